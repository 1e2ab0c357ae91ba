package bots

import "math"

// Interval is a range of percentages.
type Interval struct{ Low, High float64 }

// Z is how many standard errors hold 95% of what chance does.
const Z = 1.96

// Wilson returns the 95% Wilson interval of a win rate, which stays honest near
// 0 and 100%, where the usual one shrinks to nothing.
func Wilson(wins, fights int) Interval {
	if fights == 0 {
		return Interval{0, 100}
	}
	n := float64(fights)
	p := float64(wins) / n
	middle := (p + Z*Z/(2*n)) / (1 + Z*Z/n)
	half := Z * math.Sqrt(p*(1-p)/n+Z*Z/(4*n*n)) / (1 + Z*Z/n)
	return Interval{100 * max(middle-half, 0), 100 * min(middle+half, 1)}
}
