package tune

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
)

// prior is what is expected of the win rates before any fight, in log odds.
type prior struct {
	bend  float64 // the size of bumps and waves: from a plane to cliffs
	apart float64 // how much the models of players differ in what a key does to them, as a share of it
}

// Most keys help every model alike, so their fights inform each other. Without that, chance
// would seem to show some far corner in which two rates part just as the wishes need.
var (
	bends  = []float64{0.15, 0.5, 1.5, 4}
	aparts = []float64{0.04, 0.25, 0.8}
)

const (
	levelSize = 3
	slopeSize = 2
)

// sample is the fights of each wish at one point.
type sample struct {
	heights []float64
	rates   []Rate
}

// model is what is believed, given one prior, of the weights of a basis: hierarchical
// logistic regression, with Laplace's approximation. There is a block of weights for each
// wish, and last a block round which those are scattered.
type model struct {
	prior
	curves      int       // in a block
	own, shared []float64 // the precision of each curve's scatter, and of its middle

	weights  []float64 // the likeliest
	root     matrix    // the Cholesky factor of their precision
	evidence float64   // the log of how well it accounts for the fights
}

// models are rival accounts of the same fights, the best first.
type models []*model

// fit finds the bend that best accounts for the samples, and returns a model of it for each way of being apart.
func (b *basis) fit(samples []sample, yield func() error) (models, error) {
	var fitted models
	try := func(p prior) error {
		m := b.newModel(p, len(samples[0].heights), len(samples[0].rates))
		if len(fitted) > 0 {
			copy(m.weights, fitted[0].weights)
		}
		err := m.regress(samples, yield)
		fitted = append(fitted, m)
		slices.SortStableFunc(fitted, func(a, b *model) int { return cmp.Compare(b.evidence, a.evidence) })
		return err
	}
	for _, bend := range bends {
		if err := try(prior{bend, aparts[1]}); err != nil {
			return nil, err
		}
		fitted = fitted[:1]
	}
	if len(samples[0].rates) == 1 {
		return fitted, nil
	}
	bend := fitted[0].bend
	return fitted, cmp.Or(try(prior{bend, aparts[0]}), try(prior{bend, aparts[2]}))
}

func (b *basis) newModel(p prior, curves, wishes int) *model {
	m := &model{prior: p, curves: curves, weights: make([]float64, (wishes+1)*curves)}
	for j := range curves {
		size, scatter := p.bend, p.apart
		if j == 0 {
			size, scatter = levelSize, 1
		} else if j < b.straight() {
			size = max(slopeSize, 2*p.bend)
		}
		m.own, m.shared = append(m.own, math.Pow(size*scatter, -2)), append(m.shared, math.Pow(size, -2))
	}
	for i := range m.weights {
		from := i / curves * curves % (wishes * curves) // a wish's block meets only itself and the last
		m.root = append(m.root, row{from, make([]float64, i+1-from)})
	}
	return m
}

// odds returns a wish's log odds, given the height of each curve.
func odds(weights []float64, wish int, heights []float64) float64 {
	return dot(heights, weights[wish*len(heights):])
}

func logistic(odds float64) float64 { return 1 / (1 + math.Exp(-odds)) }

// softWins counts a little of each fight for the other side. Without it nothing bounds
// the odds where every fight is lost, and the model would go on doubting that they are low.
func softWins(r Rate) float64 { return float64(r.Wins) + 0.001*float64(r.Fights-2*r.Wins) }

// regress is Newton's method, with its steps halved until they gain.
func (m *model) regress(samples []sample, yield func() error) error {
	score := m.posterior(samples, m.weights)
	for range 20 {
		step, err := m.newton(samples, yield)
		if err != nil {
			return err
		}
		was := score
		for share := 1.0; share > 0.01; share /= 2 {
			tried := slices.Clone(m.weights)
			addTo(tried, step, share)
			if s := m.posterior(samples, tried); s > score {
				m.weights, score = tried, s
				break
			}
		}
		if score-was < 0.05 {
			break
		}
	}
	m.evidence = score
	for i, r := range m.root {
		precision := m.own[i%m.curves]
		if i >= len(m.weights)-m.curves {
			precision = m.shared[i%m.curves]
		}
		m.evidence += math.Log(math.Sqrt(precision) / *r.diagonal())
	}
	return nil
}

// newton returns the next step, and leaves the root as it is at the present weights.
func (m *model) newton(samples []sample, yield func() error) (step []float64, err error) {
	step = make([]float64, len(m.weights))
	last := len(m.weights) - m.curves
	for _, r := range m.root {
		clear(r.cells)
	}
	for j, shared := range m.shared {
		middle := last + j
		*m.root[middle].diagonal(), step[middle] = shared, -shared*m.weights[middle]
		for i := j; i < last; i += m.curves {
			pull := m.own[j] * (m.weights[middle] - m.weights[i])
			step[i], step[middle] = pull, step[middle]-pull
			*m.root[i].diagonal(), m.root[middle].cells[i] = m.own[j], -m.own[j]
			*m.root[middle].diagonal() += m.own[j]
		}
	}
	for _, s := range samples {
		for wish, r := range s.rates {
			p, fights := logistic(odds(m.weights, wish, s.heights)), float64(r.Fights)
			for j, h := range s.heights {
				step[wish*m.curves+j] += (softWins(r) - fights*p) * h
				addTo(m.root[wish*m.curves+j].cells, s.heights, fights*p*(1-p)*h)
			}
		}
		if err := yield(); err != nil {
			return nil, err
		}
	}
	if err := m.root.factor(yield); err != nil {
		return nil, err
	}
	m.root.solveLower(step)
	m.root.solveUpper(step)
	return step, nil
}

// posterior returns the log of how likely some weights are, less a constant.
func (m *model) posterior(samples []sample, weights []float64) (sum float64) {
	for _, s := range samples {
		for wish, r := range s.rates {
			o := odds(weights, wish, s.heights)
			sum += softWins(r)*o - float64(r.Fights)*(max(o, 0)+math.Log1p(math.Exp(-math.Abs(o))))
		}
	}
	last := len(weights) - m.curves
	for j, middle := range weights[last:] {
		sum -= m.shared[j] * middle * middle / 2
		for i := j; i < last; i += m.curves {
			sum -= m.own[j] * (weights[i] - middle) * (weights[i] - middle) / 2
		}
	}
	return sum
}

// shares returns how far to believe each model.
func (ms models) shares() (shares []float64) {
	total := 0.0
	for _, m := range ms {
		total += math.Exp(m.evidence - ms[0].evidence)
	}
	for _, m := range ms {
		shares = append(shares, math.Exp(m.evidence-ms[0].evidence)/total)
	}
	return shares
}

// belief is some worlds that the fights so far allow, each as its weights.
type belief [][]float64

// imagine draws pairs of worlds, one on each side of a model's likeliest. Each model
// has as many pairs as its share deserves.
func (ms models) imagine(pairs int, dice *rand.Rand) (b belief) {
	shares, start := ms.shares(), dice.Float64()
	for pair := range pairs {
		i := 0
		for left := (start + float64(pair)) / float64(pairs); i < len(ms)-1 && left >= shares[i]; i++ {
			left -= shares[i]
		}
		off := make([]float64, len(ms[i].weights))
		for j := range off {
			off[j] = dice.NormFloat64()
		}
		ms[i].root.solveUpper(off)
		for _, side := range []float64{1, -1} {
			world := slices.Clone(ms[i].weights)
			addTo(world, off, side)
			b = append(b, world)
		}
	}
	return b
}
