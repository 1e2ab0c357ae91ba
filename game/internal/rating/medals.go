package rating

import (
	"math"
	"slices"
)

// Medals is the least score for each.
type Medals struct{ Bronze, Silver, Gold int }

// fewestScores is how many it takes for a median to mean something.
const fewestScores = 5

// mostScore is the most that an [arena] table takes.
const mostScore = 100_000_000

// Medals suggests scores by the rule of the built-in arenas. Any win is bronze, silver
// is a usual win for the lesser models of people, and gold is a usual one for the expert,
// but out of the plodder's reach. If it cannot suggest any, it says why.
func (r *Rating) Medals() (m Medals, whyNot string) {
	var lesser, best, plodding []int
	for _, t := range r.Models {
		switch t.Model {
		case expert:
			best = t.scores
		case plodder:
			plodding = t.scores
		default:
			lesser = append(lesser, t.scores...)
		}
	}
	all := slices.Concat(lesser, best)
	switch {
	case r.Endless && r.total().Stopped > 0:
		return m, "None to suggest: a model that never falls would pass any score."
	case len(all) < fewestScores:
		return m, "Too few wins to suggest any."
	case quantile(all, 0.5) == 0:
		return m, "None to suggest: the models score nothing here."
	}
	if len(best) < fewestScores {
		best = all
	}
	if len(lesser) < fewestScores {
		lesser = []int{slices.Min(all)}
	}
	if r.Endless { // where bronze takes no win
		m.Bronze = max(rounded(quantile(lesser, 0.4)/4, math.Floor), 1)
	}
	m.Gold = max(rounded(quantile(best, 0.5), math.Round), rounded(reach(plodding)+1, math.Ceil), m.Bronze+2)
	m.Silver = max(rounded(min(quantile(lesser, 0.4), 0.9*float64(m.Gold)), math.Floor), m.Bronze+1)
	if m.Gold > mostScore {
		return Medals{}, "None to suggest: the models score more than a medal can ask."
	}
	return m, ""
}

func quantile(scores []int, share float64) float64 {
	return float64(slices.Sorted(slices.Values(scores))[int(share*float64(len(scores)))])
}

// reach returns a score that some hundreds of such fights would hardly pass.
func reach(scores []int) float64 {
	const deviations = 3.5
	if len(scores) == 0 {
		return 0
	}
	var mean, squares float64
	for _, s := range scores {
		mean += float64(s) / float64(len(scores))
	}
	for _, s := range scores {
		squares += (float64(s) - mean) * (float64(s) - mean)
	}
	return max(float64(slices.Max(scores)), mean+deviations*math.Sqrt(squares/float64(max(len(scores)-1, 1))))
}

// rounded keeps two or three figures, as a person would.
func rounded(score float64, way func(float64) float64) int {
	step := 1.0
	for score >= 200*step {
		step *= 10
	}
	return int(way(score/step) * step)
}
