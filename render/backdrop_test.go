package render

import (
	"testing"

	"outnumbered/combat/geom"
	"outnumbered/render/internal/space"
)

func TestHalfResolutionCoversThePictureAndKeepsTheRoofUnderfoot(t *testing.T) {
	for _, size := range []geom.Vec{geom.V(1280, 720), geom.V(995, 527)} {
		for step := -20.0; step < 20; step++ {
			lens := space.Lens{Centre: geom.V(300+0.13*step, 20*step), Scale: 2.1, Size: size}
			half, pixel := halved(lens)
			corner := geom.V(float64(pixel.X), float64(pixel.Y))
			if end := half.Size.Scale(2).Add(corner); corner.X > 0 || corner.Y > 0 || end.X < size.X || end.Y < size.Y {
				t.Errorf("%+v is covered only from %v to %v", lens, corner, end)
			}
			feet := geom.V(411, 97)
			if want, got := lens.Ground(feet), half.Ground(feet).Scale(2).Add(corner); got.Dist(want) > 0.71 {
				t.Errorf("through %+v, feet at %v stand on the ground at %v", lens, want, got)
			}
			// The baked roof is shown from a whole pixel, and would otherwise move by two.
			if origin := half.Ground(geom.Vec{}); origin.Dist(rounded(origin)) > 1e-6 {
				t.Errorf("through %+v, the roof starts at %v", lens, origin)
			}
		}
	}
}
