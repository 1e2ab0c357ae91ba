package balance

import (
	"fmt"
	"math"
	"outnumbered/game/internal/bots"
	"slices"
)

// findings says in a sentence what each step of the sweep does.
func (e *Experiment) findings() []string {
	var found []string
	for i := 1; i < len(e.Variants); i++ {
		from, to := e.Variants[i-1], e.Variants[i]
		a, b := e.pooled(from), e.pooled(to)
		found = append(found, fmt.Sprintf("From %s to %s: %s. Wins %.0f%% → %.0f%%, hits taken %.1f → %.1f, blows a minute %.0f → %.0f, length %.0f s → %.0f s.",
			from.Value, to.Value, verdict(e.Models, from.Tallies, to.Tallies),
			a.WinRate(), b.WinRate(), a.HitsTaken(), b.HitsTaken(), a.BlowsAMinute(), b.BlowsAMinute(), a.Seconds(), b.Seconds()))
	}
	return found
}

// verdict says whether the models of people win more or less than chance explains,
// at 95%. It compares each with itself: pooled, the gaps between them would pass
// for noise. Each is given one more win and one more loss, as Agresti and Caffo
// do, so that a few fights with one outcome do not look certain.
func verdict(models []string, from, to []Tally) string {
	var change, variance float64
	var changes []float64
	var compared []int
	for i, name := range models {
		if !slices.Contains(bots.People, name) {
			continue
		}
		var rates [2]float64
		for side, t := range [2]Tally{from[i], to[i]} {
			n := float64(t.Fights + 2)
			rates[side] = float64(t.Wins+1) / n
			variance += rates[side] * (1 - rates[side]) / n
		}
		change += rates[1] - rates[0]
		changes, compared = append(changes, rates[1]-rates[0]), append(compared, i)
	}
	if math.Abs(change) <= bots.Z*math.Sqrt(variance) {
		return "no clear change in wins"
	}
	way, furthest := "easier", slices.Max(changes)
	if change < 0 {
		way, furthest = "harder", slices.Min(changes)
	}
	i := compared[slices.Index(changes, furthest)]
	return fmt.Sprintf("%s, most for %s (%.0f%% → %.0f%%)", way, models[i], from[i].WinRate(), to[i].WinRate())
}
