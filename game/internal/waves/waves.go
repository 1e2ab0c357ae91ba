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

// Draw draws a wave for the given share of the way up an endless fight's ramp; past 1
// the budget goes on growing. Each enemy is an elite by the given chance, if
// the budget can bear it. roll returns a number from 0 up to 1.
func Draw(t *data.Tuning, progress, elites float64, roll func() float64) data.Wave {
	m, first := t.Mission, firstKind(t)
	kinds := slices.DeleteFunc(Drawn(t), func(k *data.Kind) bool { return k.Debut > max(progress, first.Debut) })
	return Crowd{kinds, m.FirstBudget + float64((m.LastBudget-m.FirstBudget)*progress), elites}.Draw(t, roll)
}

// Drawn returns, by name, the kinds that a wave can be drawn from.
func Drawn(t *data.Tuning) (kinds []*data.Kind) {
	for _, name := range t.KindNames() {
		if k := t.Kind(name); drawn(k) {
			kinds = append(kinds, k)
		}
	}
	return kinds
}

// Cheapest returns the kind that costs least, the earliest of equals, or nil if there are none.
func Cheapest(kinds []*data.Kind) *data.Kind {
	if len(kinds) == 0 {
		return nil
	}
	return slices.MinFunc(kinds, func(a, b *data.Kind) int { return cmp.Or(cmp.Compare(a.Cost, b.Cost), cmp.Compare(a.Debut, b.Debut)) })
}

// Crowd is what a wave is drawn from.
type Crowd struct {
	Kinds  []*data.Kind
	Budget float64
	Elites float64 // the chance of each
}

// Draw returns a wave that is never empty, whatever the kinds, the budget and the costs.
func (c Crowd) Draw(t *data.Tuning, roll func() float64) data.Wave {
	m, cheapest := t.Mission, cmp.Or(Cheapest(c.Kinds), firstKind(t))
	wave, spent, left := data.Wave{Enemies: map[string]int{}}, map[*data.Kind]float64{}, c.Budget
	for range m.Crowd {
		// The cheap kinds are the body of a crowd, so a kind's odds fall with its cost.
		var pick *data.Kind
		odds := 0.0
		for _, k := range c.Kinds {
			if k.Cost <= left && (k.Cost == cheapest.Cost || spent[k]+k.Cost <= c.Budget*m.Variety) {
				if odds += 1 / k.Cost; roll()*odds < 1/k.Cost {
					pick = k
				}
			}
		}
		if pick == nil {
			break
		}
		words, cost := pick.Name, pick.Cost
		if dear := float64(cost * t.Elite.Cost); roll() < c.Elites && dear <= left {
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
		return cmp.Or(cmp.Compare(unfitness(a), unfitness(b)), cmp.Compare(a.Debut, b.Debut), cmp.Compare(len(a.Extends), len(b.Extends)))
	})
}

func unfitness(k *data.Kind) int {
	switch {
	case drawn(k):
		return 0
	case k.Dummy || len(k.Attacks)+len(k.Shots) == 0 && !k.Boss:
		return 4
	case k.Boss:
		return 3
	case k.Name == data.HeroKind:
		return 2
	}
	return 1
}
