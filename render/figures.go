package render

import (
	"math"

	"outnumbered/combat/geom"
	"outnumbered/render/internal/indicator"
	"outnumbered/render/internal/rig"
	"outnumbered/render/internal/scene"
	"outnumbered/render/internal/space"
)

// drawFigures draws every body from the back, and then shows each player through
// whoever stands in front, and through their bars.
func (v *View) drawFigures(s *scene.Scene, o Options) {
	for _, a := range s.Visible {
		a.Figure.DrawShadow(s.Canvas, s.Lens)
	}
	s.Flush() // bodies have a costlier shader, which the floor need not pay for
	defer s.Flush()
	for _, a := range s.Visible {
		if a.Player != 0 {
			a.Figure.Wear(o.inksOf(a.Player))
		}
		if !v.fallsBehind(a) {
			a.Figure.Draw(s.Canvas, s.Lens, styleOf(s, a))
		}
	}
	indicator.Vitals(s)
	for i, a := range s.Visible {
		if a.Player != 0 && a.Alive() {
			style := styleOf(s, a)
			style.Fade = 1 - 0.92*covered(a, s.Visible[i+1:])
			a.Figure.Draw(s.Canvas, s.Lens, style)
		}
	}
}

func styleOf(s *scene.Scene, a *scene.Actor) rig.Style {
	const flashTicks, crowd = 5, 60
	since := float64(a.SinceHit) + s.Alpha
	style := rig.Style{Flash: (0.4 + 0.5*s.Flash) * space.Ramp(flashTicks, 1.5, since), Rim: indicator.Rim(s.Frame, a.ID)}
	style.Sketch = a.Player == 0 && a.Stage == 0 && (len(s.Visible) > crowd || s.Quality == Low)
	if a.Frozen && since < 2*flashTicks { // the one struck shudders through hitstop
		style.Shift = geom.V(s.Px(1.3)*math.Cos(since*math.Pi), 0)
	}
	return style
}

// covered returns how fully some actors in front of another hide its chest, from 0 to 1.
func covered(a *scene.Actor, inFront []*scene.Actor) float64 {
	lens, most := space.Lens{Scale: 1}, 0.0
	chest := lens.Point(a.Figure.Chest())
	for _, b := range inFront {
		gap := geom.DistToSegment(chest, lens.Ground(b.At), lens.Point(b.Figure.Top()))
		most = max(most, space.Ramp(b.Radius+7, b.Radius-1, gap))
	}
	return most
}
