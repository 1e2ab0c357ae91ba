// Package waves draws a wave of enemies that fits a budget.
//
//	wave := waves.Draw(tuning, 0.5, 0, dice.Float64)
//
// Each kind declares its cost, and how far into a mission it first appears.
package waves

import (
	"cmp"
	"slices"

	"outnumbered/data"
)

// Draw draws a wave for the given share of the way through a mission; past 1
// the budget goes on growing. Each enemy is an elite by the given chance, if
// the budget can bear it. roll returns a number from 0 up to 1. The wave is
// never empty, whatever the budget and the costs.
func Draw(t *data.Tuning, progress, elites float64, roll func() float64) data.Wave {
	m := t.Mission
	budget := m.FirstBudget + float64((m.LastBudget-m.FirstBudget)*progress)
	first := firstKind(t)
	var kinds []*data.Kind
	cheapest := first
	for _, name := range t.KindNames() {
		if k := t.Kind(name); drawn(k) && k.Debut <= max(progress, first.Debut) {
			kinds = append(kinds, k)
			if k.Cost < cheapest.Cost {
				cheapest = k
			}
		}
	}
	wave, spent, left := data.Wave{Enemies: map[string]int{}}, map[*data.Kind]float64{}, budget
	for range m.Crowd {
		// The cheap kinds are the body of a crowd, so a kind's odds fall with its cost.
		var pick *data.Kind
		odds := 0.0
		for _, k := range kinds {
			if k.Cost <= left && (k.Cost == cheapest.Cost || spent[k]+k.Cost <= budget*m.Variety) {
				if odds += 1 / k.Cost; roll()*odds < 1/k.Cost {
					pick = k
				}
			}
		}
		if pick == nil {
			break
		}
		words, cost := pick.Name, pick.Cost
		if dear := float64(cost * t.Elite.Cost); roll() < elites && dear <= left {
			words, cost = "elite "+words, dear
		}
		wave.Enemies[words]++
		spent[pick], left = spent[pick]+cost, left-cost
	}
	if len(wave.Enemies) == 0 {
		wave.Enemies[cheapest.Name] = 1
	}
	return wave
}

func drawn(k *data.Kind) bool { return k.Cost > 0 && !k.Boss && !k.Dummy }

// firstKind returns the kind that a mission meets first. Where no kind is meant
// to be drawn, it is the one that would best stand in.
func firstKind(t *data.Tuning) *data.Kind {
	var kinds []*data.Kind
	for _, name := range t.KindNames() {
		kinds = append(kinds, t.Kind(name))
	}
	return slices.MinFunc(kinds, func(a, b *data.Kind) int {
		return cmp.Or(cmp.Compare(unfitness(a), unfitness(b)), cmp.Compare(a.Debut, b.Debut))
	})
}

func unfitness(k *data.Kind) int {
	switch {
	case drawn(k):
		return 0
	case k.Dummy:
		return 4
	case k.Boss:
		return 3
	case k.Name == data.HeroKind:
		return 2
	}
	return 1
}
