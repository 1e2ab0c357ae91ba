package indicator

import (
	"math"

	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/scene"
	"outnumbered/render/internal/skin"
	"outnumbered/render/internal/space"
)

// families puts a player's build on their body: a mote for each family, which grows
// with its ranks, and the strongest along whatever they strike with.
func families(s *scene.Scene, a *scene.Actor) {
	var room [8]skin.Family
	held := s.Skins.Families(room[:0], a.Player)
	body, ok := s.Body(a.ID)
	if !ok || len(held) == 0 {
		return
	}
	for i, family := range held {
		mote(s, body, s.Now()*0.05+2*math.Pi*float64(i)/float64(len(held)), family)
	}
	edges, n := a.Figure.Edges()
	for i, edge := range edges[:n] {
		base, tip, c := s.Lens.Point(edge.Base), s.Lens.Point(edge.Tip), held[i%len(held)].Colour
		s.Beam(base, tip, s.Px(4), c.Light(0.45))
		s.Capsule(base, tip, s.Px(0.8), s.Px(1.3), c.Fade(0.9))
	}
}

// mote circles the waist with a tail, and passes behind the body.
func mote(s *scene.Scene, body scene.Body, angle float64, family skin.Family) {
	const beads, mostRanks = 7, 9
	grown := float64(min(family.Ranks, mostRanks)) / mostRanks
	at := func(angle float64) space.Vec {
		return space.Above(body.At.Add(paint.Unit(angle).Scale(body.Radius+10)), body.Height*(0.45+0.08*math.Cos(angle)))
	}
	seen := func(angle float64) float64 { return space.Ramp(-0.97, -0.85, math.Sin(angle)) }
	size, step := 1.2+0.9*grown, 0.11+0.09*grown
	for i := range beads {
		from, left := angle-step*float64(i), 1-float64(i)/beads
		s.Capsule(s.Lens.Point(at(from)), s.Lens.Point(at(from-step)), s.Px(0.7*size*left), s.Px(0.7*size*(left-1.0/beads)), family.Colour.Fade(0.8*left*seen(from)))
	}
	head := s.Lens.Point(at(angle))
	s.Glow(head, s.Round(3.2*size), family.Colour.Light(0.45*seen(angle)))
	s.Disc(head, s.Px(size+0.5), paint.Ink.Fade(0.6*seen(angle)))
	s.Disc(head, s.Px(size), family.Colour.Fade(seen(angle)))
}
