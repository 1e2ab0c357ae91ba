package indicator

import (
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/scene"
	"outnumbered/render/internal/space"
)

// Arriving reports whether a fighter is a boss who is making an entrance.
func Arriving(f *frame.Fighter, t *data.Tuning) bool {
	if f.State != frame.Entering {
		return false
	}
	kind := t.Kind(f.Kind)
	return kind != nil && kind.Boss && kind.Entrance > 0
}

// spotlight stands a boss who arrives in a shaft of its own light.
func spotlight(s *scene.Scene, a *scene.Actor) {
	const height = 190 // units
	strength := space.Smooth(min(space.Ramp(0, 0.12, a.Progress), space.Ramp(1, 0.8, a.Progress)))
	light, radius, foot := a.Figure.Light(), 2*a.Radius+16, s.Lens.Ground(a.At)
	top, wide, narrow := foot.Sub(down.Scale(s.Px(height))), geom.V(s.Px(radius), 0), geom.V(s.Px(0.35*radius), 0)
	glow, below := light.Light(0.13*strength), foot.Add(down.Scale(s.Px(radius*space.Squash)))
	s.Band([]paint.Rib{{A: below.Sub(wide), B: below.Add(wide)}, {A: foot.Sub(wide), B: foot.Add(wide), ColourA: glow, ColourB: glow}, {A: top.Sub(narrow), B: top.Add(narrow)}})
	s.Glow(foot, s.Lens.Radii(2.6*radius), light.Light(0.2*strength))
	s.Oval(foot, s.Lens.Radii(radius), s.Px(7), light.Light(0.12*strength))
}
