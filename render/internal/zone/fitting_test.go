package zone

import (
	"reflect"
	"testing"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/scene"
	"outnumbered/render/internal/skin"
)

func TestEachFittingShowsAtRestAndChangesAsItActsAtEveryQuality(t *testing.T) {
	for _, quality := range []scene.Quality{scene.High, scene.Low} {
		seen := map[*paint.Canvas]skin.Style{}
		for style := range fittings {
			for _, startsIn := range []int{200, 10, 0} {
				z := frame.Zone{ID: 1, Radius: 70, Box: frame.Box{Dir: geom.V(1, 0), Length: 128, Width: 48}, Warning: 60, StartsIn: startsIn}
				r := (&roof{quality: quality}).step(z)
				r.all[0].Skin = skin.Skin{Style: style, Colour: paint.Steel}
				s := r.scene()
				r.DrawGround(s)
				r.DrawWarnings(s)
				for other, name := range seen {
					if reflect.DeepEqual(s.Canvas, other) {
						t.Errorf("at quality %d, %s that starts in %d looks like a state of %s", quality, style, startsIn, name)
					}
				}
				if seen[s.Canvas] = style; blank(s.Canvas) {
					t.Errorf("at quality %d, %s that starts in %d does not show", quality, style, startsIn)
				}
			}
		}
	}
}
