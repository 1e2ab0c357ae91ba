package tune

import (
	"math"
	"slices"
)

// Misses are in standard errors of the check: about three points of a rate near a half,
// at the usual number of runs.
const (
	slack   = 0.35 // how much nearer than the answer another point may be
	tooFar  = 2    // a miss that is not expected to pass the check
	certain = 1.5  // standard deviations by which a change must help, if the wish is out of reach
)

// off returns how far a rate is from a wish. The arcsine makes a standard error the
// same length everywhere, so that 99% is as far from 100% as the check will find it.
func (s *search) off(wish int, rate float64) float64 {
	return (math.Asin(math.Sqrt(rate)) - s.aims[wish]) * 2 * math.Sqrt(float64(s.Runs))
}

// miss returns how far from all the wishes a point is expected to be. It is never
// under 1, so that misses too small for the check to see all count about the same.
func (s *search) miss(b belief, p point) (mean float64) {
	s.heights = s.basis.at(s.heights[:0], p)
	for _, world := range b {
		squares := 1.0
		for wish := range s.Wishes {
			off := s.off(wish, logistic(odds(world, wish, s.heights)))
			squares += off * off
		}
		mean += math.Sqrt(squares) / float64(len(b))
	}
	return mean
}

func (s *search) cost(p point) (sum float64) {
	for i, a := range s.axes {
		sum += a.rungs[p[i]].cost
	}
	return sum
}

// choose returns the smallest change among those that come about as near to the wishes as any.
func (s *search) choose(b belief, tries int) (point, error) {
	starts := []point{s.home}
	for _, v := range s.visits[max(len(s.visits)-tries/10, 0):] {
		starts = append(starts, v.at)
	}
	for range tries / 5 {
		starts = append(starts, s.anywhere())
	}
	nearest, err := s.minimise(starts, tries, func(p point) float64 { return s.miss(b, p) })
	if err != nil {
		return nearest, err
	}
	// A rough search has long standard errors, and must not give up more points for a small
	// change. At the usual runs, a change of a whole range is worth a miss of one.
	thrift := min(math.Sqrt(float64(s.Runs)/Careful), 1)
	allowed := s.miss(b, nearest) + thrift*slack
	return s.minimise(append(starts, nearest), tries, func(p point) float64 {
		miss := s.miss(b, p)
		return miss + thrift*s.cost(p) + 3*max(miss-allowed, 0)
	})
}

// minimise climbs down from the best of some points by random steps, and now and
// then by starting again with one key moved far, which gets it along a narrow valley.
func (s *search) minimise(starts []point, tries int, height func(point) float64) (point, error) {
	type spot struct {
		at     point
		height float64
	}
	known := map[point]float64{}
	lower := func(than spot, p point) spot {
		h, ok := known[p]
		if !ok {
			if h = math.Inf(1); !s.seemsRefused(p) {
				h = height(p)
			}
			known[p] = h
		}
		if h < than.height {
			return spot{p, h}
		}
		return than
	}
	best := spot{starts[0], math.Inf(1)}
	for _, p := range starts {
		if best = lower(best, p); s.worker.Yield() != nil {
			break
		}
	}
	const climb = 40
	for round := range tries / climb {
		here, held := best, -1
		if round%2 == 1 && len(s.live) > 1 {
			held = s.live[s.dice.IntN(len(s.live))]
			if here.at[held] = s.axes[held].home; here.at == best.at || s.dice.IntN(2) == 0 {
				here.at[held] = s.stray(held, best.at[held], 1)
			}
			here = lower(spot{here.at, math.Inf(1)}, here.at)
		}
		for range climb {
			p := here.at
			for range 1 + s.dice.IntN(2) {
				if i := s.live[s.dice.IntN(len(s.live))]; i != held {
					p[i] = s.stray(i, p[i], math.Pow(0.02, s.dice.Float64()))
				}
			}
			here = lower(here, p)
			if err := s.worker.Yield(); err != nil {
				return best.at, err
			}
		}
		best = lower(best, here.at)
	}
	return best.at, nil
}

// stray returns another rung, about so far from one, or now and then home.
func (s *search) stray(axis, from int, far float64) int {
	a, step := s.axes[axis], s.dice.NormFloat64()*far
	if s.dice.IntN(10) == 0 {
		return a.home
	}
	if to := a.nearest(a.rungs[from].place + step); to != from {
		return to
	}
	return min(max(from+int(math.Copysign(1, step)), 0), len(a.rungs)-1)
}

func (s *search) anywhere() point {
	p := s.home
	for _, i := range s.live {
		p[i] = s.axes[i].nearest(2.2*s.dice.Float64() - 1.1) // the ends too
	}
	return p
}

// seemsRefused reports whether the loader refused the nearest point that it has been given.
func (s *search) seemsRefused(p point) bool {
	if len(s.refused) == 0 {
		return false
	}
	apart := func(q point) (squares float64) {
		for i, a := range s.axes {
			d := a.rungs[p[i]].place - a.rungs[q[i]].place
			squares += d * d
		}
		return squares
	}
	least := math.Inf(1)
	for _, q := range s.refused {
		least = min(least, apart(q))
	}
	return !slices.ContainsFunc(s.visits, func(v *visit) bool { return apart(v.at) < least })
}

// forecast returns the rate that is expected of each wish at a point.
func (s *search) forecast(ms models, p point) []float64 {
	heights, rates := s.basis.at(nil, p), make([]float64, len(s.Wishes))
	for i, share := range ms.shares() {
		for wish := range rates {
			rates[wish] = min(rates[wish]+share*logistic(odds(ms[i].weights, wish, heights)), 1)
		}
	}
	return rates
}

// outOfReach reports whether some rates are too far from the wishes for the check to be expected to pass.
func (s *search) outOfReach(rates []float64) bool {
	var squares float64
	for wish, rate := range rates {
		squares += math.Pow(s.off(wish, rate), 2)
	}
	return math.Sqrt(squares) > tooFar
}

// settle tidies the nearest point to a wish that is out of reach. There any key that
// seems to help would move, so one that may only seem to goes home. One that does help
// goes on to the end of its range, unless that seems worse.
func (s *search) settle(b belief, p point) point {
	gain := func(from, to point) (mean, deviation float64) {
		var squares float64
		for i := range b {
			g := s.miss(b[i:i+1], from) - s.miss(b[i:i+1], to)
			mean, squares = mean+g/float64(len(b)), squares+g*g/float64(len(b))
		}
		return mean, math.Sqrt(max(squares-mean*mean, 0))
	}
	for _, i := range s.live {
		a, home, end := s.axes[i], p, p
		if home[i], end[i] = a.home, 0; p[i] > a.home {
			end[i] = len(a.rungs) - 1
		}
		if mean, deviation := gain(home, p); mean <= max(certain*deviation, slack) && !s.seemsRefused(home) {
			p = home
		} else if mean, deviation := gain(p, end); mean > -deviation/2 && !s.seemsRefused(end) {
			p = end
		}
	}
	return p
}
