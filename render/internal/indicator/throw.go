package indicator

import (
	"math"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/scene"
	"outnumbered/render/internal/space"
)

// throwLine shows the way that a blow would send the prop in a player's brackets.
func throwLine(s *scene.Scene, p *frame.Player, body *scene.Actor) {
	const gap, length = 11, 88
	prop := s.Prop(p.Mark)
	if prop == nil || prop.State != frame.Free || prop.Flight.Len() > 1 || body.State != frame.Free {
		return
	}
	dir, colour := throwOf(s, body, prop), scene.PlayerColour(p.Player)
	at := func(along float64) geom.Vec { return prop.At.Add(dir.Scale(prop.Radius + 7 + along)) }
	for along := math.Mod(s.Now()*0.5, gap) - gap; along < length; along += gap {
		from, to := at(max(along, 0)), at(min(max(along+0.55*gap, 0), length))
		s.Stroke(from, to, 2.6, paint.Ink.Fade(0.4))
		s.Stroke(from, to, 1.4, colour.Fade(0.8*space.Ramp(-0.55*gap, 0, along)))
	}
	tip := s.Lens.Ground(at(length + 4))
	s.Triangle(tip, scene.OnScreen(dir), s.Px(6.4), paint.Ink.Fade(0.5))
	s.Triangle(tip, scene.OnScreen(dir), s.Px(4.8), colour)
}

// throwOf is away from a body that stands. One that is steered sends a prop the way
// that it faces, or at the enemy nearest to that line. A frame holds no commands,
// so motion stands in for them.
func throwOf(s *scene.Scene, body *scene.Actor, prop *scene.Prop) geom.Vec {
	kind := s.Tuning.Prop(prop.Kind)
	if body.Pos() == body.From || kind == nil {
		return prop.Pos().Sub(body.Pos()).UnitOr(body.Face)
	}
	dir, truest := body.Face, geom.Heading(s.Tuning.Player(body.Player).Targeting.Assist).X
	for _, a := range s.Actors {
		toward := prop.Pos().Toward(a.Pos())
		if along := toward.Dot(body.Face); along > truest && a.Alive() && !a.OnPlayersSide() && prop.Pos().Dist(a.Pos()) <= kind.Kick/kind.Mass {
			dir, truest = toward, along
		}
	}
	return dir
}
