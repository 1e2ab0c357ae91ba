package render

import (
	"math"

	"outnumbered/combat/geom"
	"outnumbered/render/internal/indicator"
	"outnumbered/render/internal/prop"
	"outnumbered/render/internal/rig"
	"outnumbered/render/internal/scene"
	"outnumbered/render/internal/space"
)

// drawFigures draws every body from the back, and then its statuses and bars.
func (v *View) drawFigures(s *scene.Scene, o Options) {
	for _, a := range s.Visible {
		a.Figure.DrawShadow(s.Canvas, s.Lens)
	}
	for _, p := range s.VisibleProps {
		prop.DrawShadow(s, p)
	}
	s.Flush() // bodies have a costlier shader, which the floor need not pay for
	defer s.Flush()
	for a, p := range s.BackToFront() {
		if a != nil && a.Player != 0 {
			a.Figure.Wear(o.inksOf(a.Player))
		}
		if !v.fallsBehind(a, p) {
			drawBody(s, a, p)
		}
	}
	indicator.Statuses(s)
	indicator.Vitals(s)
}

// revealPlayers shows the body of each player at this screen through all that has been drawn. Its
// outline is always there. As it is covered the outline thickens, and the body
// comes to the front: quickly, since a body that is half there is muddy.
// A remote player has only a faint outline, under those.
func (v *View) revealPlayers(s *scene.Scene) {
	for _, a := range s.Visible {
		if s.Own.Remote(a.Player) && a.Alive() {
			a.Figure.DrawOutline(s.Canvas, s.Lens, styleOf(s, a).Shift, 0.35, scene.PlayerColour(a.Player))
		}
	}
	for i, a := range s.Visible {
		if !s.Own.Has(a.Player) || !a.Alive() {
			continue
		}
		cover := max(covered(a, s.Visible[i+1:]), coveredByProps(a, s.VisibleProps), v.effects.Over(s, a))
		style := styleOf(s, a)
		style.Fade = space.Ramp(0.35, 0.25, cover)
		a.Figure.Draw(s.Canvas, s.Lens, style)
		s.FlushShapes() // the outline is many small pieces, which need not pay for a body's shader
		a.Figure.DrawOutline(s.Canvas, s.Lens, style.Shift, 0.5+0.5*cover, scene.PlayerColour(a.Player))
	}
}

// drawBody draws an actor or a prop, whichever is not nil.
func drawBody(s *scene.Scene, a *scene.Actor, p *scene.Prop) {
	if p != nil {
		prop.Draw(s, p)
	} else {
		a.Figure.Draw(s.Canvas, s.Lens, styleOf(s, a))
	}
}

// fallsBehind reports whether an actor or a prop has gone over the far edge of the roof.
func (v *View) fallsBehind(a *scene.Actor, p *scene.Prop) bool {
	if p != nil {
		return !p.State.Alive() && v.roof.Behind(p.At)
	}
	return !a.Alive() && v.roof.Behind(a.At)
}

func styleOf(s *scene.Scene, a *scene.Actor) rig.Style {
	const flashTicks, crowd = 5, 60
	since := float64(a.SinceHit) + s.Alpha
	style := rig.Style{Flash: (0.35 + 0.35*s.Flash) * space.Ramp(flashTicks, 1.5, since), Rim: indicator.Rim(s, a.ID)}
	style.Flash *= 1 - 0.65*space.Ramp(14, 18, a.Figure.Girth()) // a giant in white would be a large flash
	style.Sketch = a.Player == 0 && !a.Boss && len(s.Visible) > crowd
	if a.Frozen && since < 2*flashTicks { // the one struck shudders through hitstop
		style.Shift = geom.V(s.Px(1.3)*math.Cos(since*math.Pi), 0)
	}
	return style
}

// covered returns how fully some actors in front of another hide its chest, from 0 to 1.
func covered(a *scene.Actor, inFront []*scene.Actor) float64 {
	most := 0.0
	for _, b := range inFront {
		most = max(most, hides(scene.Body{At: b.At, Radius: max(b.Radius, b.Figure.Girth()), Height: b.Figure.Top().Z}, a))
	}
	return most
}

// coveredByProps is the same for those of some props that stand in front.
func coveredByProps(a *scene.Actor, props []*scene.Prop) float64 {
	most := 0.0
	for _, p := range props {
		if p.State.Alive() && p.At.Y > a.At.Y {
			most = max(most, hides(scene.Body{At: p.At, Radius: p.Radius, Height: p.Lift + p.Height()}, a))
		}
	}
	return most
}

func hides(b scene.Body, a *scene.Actor) float64 {
	lens := space.Lens{Scale: 1}
	gap := geom.DistToSegment(lens.Point(a.Figure.Chest()), lens.Ground(b.At), lens.Point(space.Above(b.At, b.Height)))
	return space.Ramp(b.Radius+7, b.Radius-1, gap)
}
