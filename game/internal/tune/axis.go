package tune

import (
	"math"
	"slices"
	"strconv"
)

// axis is the values that the search tries for one key: round numbers, closer
// together where they are small, with today's and both ends among them.
type axis struct {
	Range
	today float64
	rungs []rung
	home  int // the rung of today's value, or of the end nearest to it
}

type rung struct {
	value float64
	place float64 // from -1 to 1, as the model sees it
	cost  float64 // of going there from home, in ranges
}

// point is a rung of each axis. It is an array so that it can be compared and copied.
type point [MostKeys]int

const (
	fewestRungs = 60
	costToMove  = 0.25 // of moving a key at all
	costADigit  = 0.04 // of each digit past those of a tenth of the range
)

func newAxis(r Range, today, finest float64) axis {
	a, span := axis{Range: r, today: today}, r.High-r.Low
	home := min(max(today, r.Low), r.High)

	// Most keys act by their ratios: 100 health more is a lot at 100, and nothing at 10,000.
	// Near the knee the scale is even, and far above it is logarithmic.
	knee := max(math.Abs(home)/2, r.Low, span/1e6)
	if r.Low < 0 || home == 0 {
		knee = max(knee, span)
	}
	length := math.Log1p(span / knee)
	rungs := max(fewestRungs, 50*length) // no more than 2% apart
	values := []float64{r.Low, home, r.High}
	for i := 1.0; i < rungs; i++ {
		above := knee * math.Expm1(length*i/rungs)
		step := max(stepUnder((above+knee)*length/rungs*1.5), finest)
		for _, s := range []float64{step, stepUnder(5 * step), stepUnder(10 * step)} {
			if v := roundTo(r.Low+above, s); v > r.Low && v < r.High {
				values = append(values, v)
			}
		}
	}
	slices.Sort(values)
	for i, v := range slices.Compact(values) {
		g := rung{value: v, place: 2*math.Log1p((v-r.Low)/knee)/length - 1, cost: costToMove + math.Abs(v-home)/span}
		if v == home {
			g.cost, a.home = 0, i
		} else if v != r.Low && v != r.High {
			g.cost += costADigit * max(math.Log10((v-r.Low+knee)*min(length, 1.5)/10/roundness(v)), 0)
		}
		a.rungs = append(a.rungs, g)
	}
	return a
}

// stepUnder returns the greatest of 1, 5, 10, 50 and their like that is at most n.
func stepUnder(n float64) float64 {
	power := math.Pow10(int(math.Floor(math.Log10(n) + 1e-9)))
	if n >= 4.999999*power {
		return 5 * power
	}
	return power
}

// roundTo returns the nearest multiple of a step, as it would be read from its decimals.
func roundTo(n, step float64) float64 {
	n, _ = strconv.ParseFloat(strconv.FormatFloat(math.Round(n/step)*step, 'g', 12, 64), 64)
	return n + 0
}

// roundness returns the greatest step of which n is a multiple.
func roundness(n float64) float64 {
	if n == 0 {
		return math.Inf(1)
	}
	step := stepUnder(math.Abs(n))
	for step > math.Abs(n)/1e12 && roundTo(n, step) != n {
		step = stepUnder(step * 0.9)
	}
	return step
}

// nearest returns the rung that is nearest to a place.
func (a axis) nearest(place float64) int {
	i, _ := slices.BinarySearchFunc(a.rungs, place, func(r rung, place float64) int { return int(math.Copysign(1, r.place-place)) })
	if i == len(a.rungs) || i > 0 && place-a.rungs[i-1].place < a.rungs[i].place-place {
		i--
	}
	return i
}
