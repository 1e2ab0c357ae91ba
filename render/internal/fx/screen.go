package fx

import (
	"outnumbered/combat/geom"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/scene"
	"outnumbered/render/internal/space"
)

// flashGap is the fewest ticks from one large flash to the next. More than three
// a second can cause seizures.
const flashGap = 21

// screen is the effects that cover the whole picture. Each tick is that of the
// latest such effect, or 0 for none.
type screen struct {
	strength    float64 // as tuned
	flashed     int
	flashColour paint.Colour
	hurt, surge int

	felled       int // a boss
	felledColour paint.Colour
}

func (sc *screen) flash(tick int, c paint.Colour, strength float64) {
	if sc.flashed == 0 || tick-sc.flashed >= flashGap {
		sc.flashed, sc.flashColour = tick, c.Light(0.17*strength)
	}
}

// left returns the share left of an effect that began on a tick.
func left(s *scene.Scene, began int, life float64) float64 {
	if began == 0 {
		return 0
	}
	return 1 - space.Clamp(s.Since(began)/life)
}

// DrawScreen draws flashes, and tints the edges of the screen when a player at it is
// hurt, aims a possession, spends an ultimate or fells a boss.
func (x *Effects) DrawScreen(s *scene.Scene) {
	sc := &x.screen
	strength := sc.strength * s.Flash
	if share := left(s, sc.flashed, blazeTicks) * strength; share > 0 && s.Quality < scene.Low {
		s.Rect(geom.Vec{}, s.Lens.Size, sc.flashColour.Fade(share))
	}
	vignette(s, paint.Ember.Dim(0.8).Fade(0.4*strength*left(s, sc.hurt, 26)))
	vignette(s, sc.felledColour.Dim(0.5).Fade(0.5*strength*space.Smooth(2*left(s, sc.felled, bossFall))))
	spirit := space.Smooth(2 * left(s, sc.surge, 55))
	for i := range s.Frame.Players {
		if p := &s.Frame.Players[i]; p.Cone.Radius > 0 && !s.Own.Remote(p.Player) {
			spirit = 1
		}
	}
	vignette(s, paint.Spirit.Dim(0.45).Fade(0.55*spirit))
}

func vignette(s *scene.Scene, edge paint.Colour) {
	if edge.A == 0 {
		return
	}
	size, none := s.Lens.Size, paint.Colour{}
	depth := 0.2 * min(size.X, size.Y)
	s.Gradient(geom.Vec{}, geom.V(size.X, depth), edge, none)
	s.Gradient(geom.V(0, size.Y-depth), size, none, edge)
	s.Patch(geom.Vec{}, geom.V(depth, size.Y), [4]paint.Colour{edge, none, edge, none})
	s.Patch(geom.V(size.X-depth, 0), size, [4]paint.Colour{none, edge, none, edge})
}
