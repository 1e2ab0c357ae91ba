package indicator

import (
	"math"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/rig"
	"outnumbered/render/internal/scene"
	"outnumbered/render/internal/space"
)

// HauntColour is that of an enemy's ghost. The players' own is violet, and their light cyan.
var HauntColour = paint.Hex(0x7dff5a)

func haunted(f *frame.Fighter) bool { return f.Ghost.ID != 0 && f.Alive() }

// hauntShade is a larger, dark double of a haunted body, which looms behind it.
func hauntShade(s *scene.Scene, a *scene.Actor) {
	const flames = 7
	feet := s.Lens.Ground(a.At)
	s.Glow(feet, s.Lens.Radii(a.Radius+44), HauntColour.Light(0.28))
	s.Oval(feet, s.Lens.Radii(a.Radius+12), s.Px(6), paint.Ink.Fade(0.85))
	lens := space.Lens{Centre: a.At, Scale: s.Px(1.55 + 0.05*s.Pulse(0.6))}
	sway := geom.V(s.Px(3*math.Sin(s.Now()*0.05)), s.Px(-9))
	lens = lens.Reframed(s.Lens.Size, feet.Add(sway))
	a.Figure.Draw(s.Canvas, lens, rig.Style{Silhouette: HauntColour.Dim(0.2), Fade: 0.15, Sketch: true})
	a.Figure.DrawOutline(s.Canvas, lens, geom.Vec{}, 0.6, HauntColour)
	for i := range flames {
		_, t := math.Modf(1 + s.Now()/44 + space.Noise(i, 0, 0))
		s.Flame(space.Above(a.At.Add(paint.Unit(2*math.Pi*float64(i)/flames).Scale(a.Radius+6)), 0), 17, t, HauntColour.Dim(0.75))
	}
}

// hauntSign hangs a ghost over a haunted body, or points to it.
func hauntSign(s *scene.Scene, a *scene.Actor) {
	markBody(s, a, scene.IconPossess, "DRIVE IT OUT", HauntColour)
}
