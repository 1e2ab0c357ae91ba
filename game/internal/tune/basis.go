package tune

import (
	"math"
	"math/rand/v2"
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
)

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
