package zone

import (
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/scene"
)

// DrawExtents outlines the whole of each zone on the screen, over walls and drops
// too. Call it after [Zones.DrawGround].
func (zs *Zones) DrawExtents(s *scene.Scene) {
	width := max(s.Px(0.7), 1)
	for _, z := range zs.visible {
		colour := paint.Steel.Fade(0.8)
		if z.warns() {
			colour = paint.Hazard.Fade(0.8)
		}
		if z.shape.round {
			s.Ring(s.Lens.Ground(z.shape.at), s.Lens.Radii(z.shape.half.X), width, colour)
		} else {
			corners := z.shape.corners(s)
			s.Outline(width, colour, corners[:]...)
		}
	}
}
