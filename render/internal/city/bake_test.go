package city

import (
	"math"
	"testing"

	"outnumbered/combat/geom"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/space"
)

func TestARoofIsBakedAgainOnlyForAnotherRoofOrALastingZoom(t *testing.T) {
	var b bakery
	roof := dress(t, "...")
	bakes := func(r *Roof, scales ...float64) (n int) {
		for _, scale := range scales {
			if !b.settle(r, scale) {
				n++
			}
		}
		return n
	}
	for _, c := range []struct {
		what   string
		roof   *Roof
		scales []float64
		want   int
	}{
		{"entering", roof, []float64{2, 2, 2}, 1},
		{"the punch of a blow", roof, []float64{2.1, 2.2, 2.1, 2.03, 2.002, 2, 2}, 0},
		{"a small zoom that stays", roof, []float64{2.05, 2.1, 2.1, 2.1}, 1},
		{"a zoom to twice the size, in steps of 5%", roof, []float64{2.2, 2.31, 2.43, 2.55, 2.68, 2.81, 2.95, 3.1, 3.26, 3.42, 3.59, 3.77, 3.96, 4.16}, 4},
		{"the next room", dress(t, "..."), []float64{4.16, 4.16}, 1},
	} {
		if got := bakes(c.roof, c.scales...); got != c.want {
			t.Errorf("%s bakes %d times; want %d", c.what, got, c.want)
		}
	}
}

func TestTheCityIsDrawnOnceWhereItShowsAndNowhereElse(t *testing.T) {
	for seed := range uint64(20) {
		lens := space.Lens{Centre: geom.V(13*float64(seed), 40), Scale: 1.7, Size: geom.V(640, 400)}
		p := dress(t, randomMap(seed, 8)).pen(nil, lens, Moment{})
		p.findGaps()
		for n := range 64 * 40 {
			at := geom.V(float64(n%64)*10+0.5, float64(n/64)*10+0.5)
			under, gaps := cellAt(lens.ToWorld(at)), 0
			if middle := lens.Ground(middleOf(under.x, under.y)); math.Abs(at.X-middle.X) > cell/2*lens.Scale-1 || math.Abs(at.Y-middle.Y) > cellDeep/2*lens.Scale-1 {
				continue // gaps end on whole pixels
			}
			for _, gap := range p.gaps {
				if gap.Overlaps(paint.Box{Lo: at, Hi: at.Add(geom.V(0.1, 0.1))}) {
					gaps++
				}
			}
			if gaps > 1 || (gaps == 1) != p.isGap(under.x, under.y) {
				t.Fatalf("seed %d: %v, in the cell %v, is in %d gaps", seed, at, under, gaps)
			}
		}
	}
}
