// Package muster draws a wave of enemies that fits a budget.
//
//	wave := muster.Wave(tuning, 0.5, 0, dice.Float64)
//
// Each kind declares its cost, and how far into a mission it first appears.
package muster

import "outnumbered/data"

// Wave draws a wave for the given share of the way through a mission; past 1
// the budget goes on growing. Each enemy is an elite by the given chance, if
// the budget can bear it. roll returns a number from 0 up to 1.
func Wave(t *data.Tuning, progress, elites float64, roll func() float64) data.Wave {
	m := t.Mission
	budget := m.FirstBudget + float64((m.LastBudget-m.FirstBudget)*progress)
	var kinds []*data.Kind
	cheapest := budget
	for _, name := range t.KindNames() {
		if k := t.Kind(name); k.Cost > 0 && k.Debut <= progress && !k.Boss && !k.Dummy {
			kinds, cheapest = append(kinds, k), min(cheapest, k.Cost)
		}
	}
	wave, spent, left := data.Wave{Enemies: map[string]int{}}, map[*data.Kind]float64{}, budget
	for range m.Crowd {
		// The cheap kinds are the body of a crowd, so a kind's odds fall with its cost.
		var pick *data.Kind
		odds := 0.0
		for _, k := range kinds {
			if k.Cost <= left && (k.Cost == cheapest || spent[k]+k.Cost <= budget*m.Variety) {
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
	return wave
}
