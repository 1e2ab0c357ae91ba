package tune

import (
	"math"
	"math/rand/v2"
	"slices"
)

// basis is the curves whose weighted sum is a model of the log odds of a win: a level,
// a slope for each key, bumps along each key, and waves across several at once.
type basis struct {
	axes  []axis
	live  []int         // the axes that have an effect
	bumps [][][]float64 // by live axis and rung
	waves []wave
}

type wave struct {
	along []float64 // by live axis
	phase float64
}

const (
	bumpsAKey = 9
	waveCount = 20

	// The sizes that are expected of each, in log odds.
	levelSize = 3
	slopeSize = 2
)

// bends are the sizes of bumps and waves among which the fights choose: from a
// plane to cliffs.
var bends = []float64{0.15, 0.5, 1.5, 4}

func newBasis(axes []axis, live []int, dice *rand.Rand) *basis {
	const apart = 2.0 / (bumpsAKey - 1)
	b := &basis{axes: axes, live: live}
	for _, i := range live {
		var byRung [][]float64
		for _, r := range axes[i].rungs {
			heights := make([]float64, bumpsAKey)
			for j := range heights {
				off := (r.place + 1 - float64(j)*apart) / apart
				heights[j] = 0.6*math.Exp(-off*off) + 0.3*math.Exp(-off*off/8)
			}
			byRung = append(byRung, heights)
		}
		b.bumps = append(b.bumps, byRung)
	}
	for len(live) > 1 && len(b.waves) < waveCount {
		w := wave{phase: 2 * math.Pi * dice.Float64()}
		for range live {
			w.along = append(w.along, dice.NormFloat64()*2/math.Sqrt(float64(len(live))))
		}
		b.waves = append(b.waves, w)
	}
	return b
}

// straight is how many of the curves come before the first that bends.
func (b *basis) straight() int { return 1 + len(b.live) }

// at appends the height of each curve at a point.
func (b *basis) at(heights []float64, p point) []float64 {
	heights = append(heights, 1)
	for _, i := range b.live {
		heights = append(heights, b.axes[i].rungs[p[i]].place)
	}
	for j, i := range b.live {
		heights = append(heights, b.bumps[j][p[i]]...)
	}
	places := heights[1:b.straight()]
	for _, w := range b.waves {
		heights = append(heights, math.Cos(dot(w.along, places)+w.phase)*math.Sqrt(1.0/waveCount))
	}
	return heights
}

// sample is the fights of one model of a player at one point.
type sample struct {
	heights      []float64
	wins, fights float64
}

// model is what is believed of the weights of a basis: Bayesian logistic regression,
// with Laplace's approximation.
type model struct {
	weights  []float64   // the likeliest
	root     [][]float64 // the lower Cholesky factor of their precision
	evidence float64     // the log of how well it accounts for the fights
}

// fit returns the model whose size of bends best accounts for the samples.
func (b *basis) fit(samples []sample, yield func() error) (best model, err error) {
	for i, bend := range bends {
		precision := make([]float64, len(samples[0].heights))
		for j := range precision {
			size := bend
			if j == 0 {
				size = levelSize
			} else if j < b.straight() {
				size = max(slopeSize, 2*bend)
			}
			precision[j] = 1 / (size * size)
		}
		m, err := regress(samples, precision, yield)
		if err != nil {
			return m, err
		}
		if i == 0 || m.evidence > best.evidence {
			best = m
		}
	}
	return best, nil
}

// regress is Newton's method, with its steps halved until they gain.
func regress(samples []sample, precision []float64, yield func() error) (model, error) {
	n := len(precision)
	m := model{weights: make([]float64, n), root: make([][]float64, n)}
	for i := range m.root {
		m.root[i] = make([]float64, i+1)
	}
	score := posterior(samples, precision, m.weights)
	for range 20 {
		step := make([]float64, n)
		for i, row := range m.root {
			clear(row)
			row[i], step[i] = precision[i], -precision[i]*m.weights[i]
		}
		for _, s := range samples {
			p := logistic(dot(s.heights, m.weights))
			for i, h := range s.heights {
				step[i] += (s.wins - s.fights*p) * h
				addTo(m.root[i], s.heights, s.fights*p*(1-p)*h)
			}
			if err := yield(); err != nil {
				return m, err
			}
		}
		cholesky(m.root)
		solveLower(m.root, step)
		solveUpper(m.root, step)
		was := score
		for share := 1.0; share > 0.01; share /= 2 {
			tried := slices.Clone(m.weights)
			addTo(tried, step, share)
			if s := posterior(samples, precision, tried); s > score {
				m.weights, score = tried, s
				break
			}
		}
		if score-was < 0.01 {
			break
		}
	}
	m.evidence = score
	for i, row := range m.root {
		m.evidence += math.Log(math.Sqrt(precision[i]) / row[i])
	}
	return m, nil
}

// posterior returns the log of how likely some weights are, less a constant.
func posterior(samples []sample, precision, weights []float64) (sum float64) {
	for _, s := range samples {
		odds := dot(s.heights, weights)
		sum += s.wins*odds - s.fights*(max(odds, 0)+math.Log1p(math.Exp(-math.Abs(odds))))
	}
	for i, w := range weights {
		sum -= precision[i] * w * w / 2
	}
	return sum
}

// draw returns two sets of weights that the fights so far allow, one on each side of the likeliest.
func (m model) draw(dice *rand.Rand) (one, other []float64) {
	off := make([]float64, len(m.weights))
	for i := range off {
		off[i] = dice.NormFloat64()
	}
	solveUpper(m.root, off)
	one, other = slices.Clone(m.weights), slices.Clone(m.weights)
	addTo(one, off, 1)
	addTo(other, off, -1)
	return one, other
}

func logistic(odds float64) float64 { return 1 / (1 + math.Exp(-odds)) }
