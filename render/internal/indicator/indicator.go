// Package indicator draws what a frame says about a fight, where it happens: cues,
// the slot ring, the target mark, shots, wards, haunts, objectives, statuses and each
// enemy's health.
//
//	indicator.Ground(s)   // under the figures
//	indicator.Statuses(s) // among them
//	indicator.Vitals(s)
//	indicator.Tags(s)     // before other words, which make way for them
//	indicator.Air(s)      // over the figures
//	indicator.Cues(s)     // over everything, the HUD included
//
// Indicators keep no state, so they are right on the first picture after a seek.
package indicator

import (
	"math"
	"slices"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/scene"
	"outnumbered/render/internal/space"
)

// Ground draws the indicators that go under the figures. Areas stop at the edge of the
// floor, but what joins or marks bodies goes on over a drop.
func Ground(s *scene.Scene) {
	s.Within(s.Floor, func() { areas(s) })
	for _, a := range s.Visible {
		if a.Warded && a.Alive() {
			wardLines(s, a)
			ward(s, a)
		}
		if Arriving(&a.Fighter, s.Tuning) {
			spotlight(s, a)
		}
		if haunted(&a.Fighter) {
			hauntShade(s, a)
		}
	}
	goalMarks(s)
	supportLines(s)
	for i := range s.RemoteCues {
		c := &s.RemoteCues[i]
		chevrons(s, c, targetColour(s, c).Fade(0.6))
		coverLine(s, c)
	}
	for i := range s.Frame.Cues {
		if c := &s.Frame.Cues[i]; !hasArea(c) {
			chevrons(s, c, scene.CueColour(c.Answer))
		}
		coverLine(s, &s.Frame.Cues[i])
	}
	for i := range s.Frame.Players {
		p := &s.Frame.Players[i]
		body, host := s.Actor(p.Body), s.Actor(p.Host)
		switch {
		case body == nil || !body.Alive():
			continue
		case s.Own.Remote(p.Player): // where their next press would go is their own affair
		case p.Cone.Radius <= 0:
			brackets(s, p.Mark, scene.PlayerColour(p.Player))
		case host != nil:
			tether(s, body.At, host.At, paint.Spirit)
			brackets(s, host.ID, paint.Spirit)
		}
		footing(s, p, body)
	}
}

func areas(s *scene.Scene) {
	goalArea(s)
	if s.Frame.Over == "" {
		slotRings(s)
	}
	for i := range s.Frame.Players {
		p := &s.Frame.Players[i]
		switch body := s.Actor(p.Body); {
		case body == nil:
		case s.Fallen(body):
			revivalRing(s, p, body)
		case s.Own.Remote(p.Player):
		case p.Cone.Radius > 0:
			cone(s, p, body)
		default:
			throwLine(s, p, body)
		}
	}
	for i := range s.RemoteCues {
		if c := &s.RemoteCues[i]; hasArea(c) {
			partnerArea(s, c)
		}
	}
	for i := range s.Frame.Cues {
		if c := &s.Frame.Cues[i]; hasArea(c) {
			blowArea(s, c)
		}
	}
}

// Air draws the indicators that float among and over the figures.
func Air(s *scene.Scene) {
	for _, a := range s.Visible {
		if a.State == frame.Dazed {
			stars(s, a)
		}
		if a.Asleep && a.Alive() {
			snore(s, a)
		}
		if body, ok := s.Body(a.ID); ok && a.Winded {
			sweat(s, body, paint.Steel, 0)
		}
	}
	for i := range s.Frame.Shots {
		arrow(s, &s.Frame.Shots[i])
	}
	for i := range s.Frame.Players {
		offers(s, &s.Frame.Players[i])
	}
	traits(s)
	offscreenPlayers(s)
	offscreenEnemies(s)
}

// Rim returns the colour that a fighter is outlined in, if any.
func Rim(s *scene.Scene, id frame.ID) paint.Colour {
	if c := cueBy(s.Frame.Cues, id); c != nil {
		return scene.CueColour(c.Answer)
	}
	for i := range s.Frame.Players {
		if p := &s.Frame.Players[i]; (p.Host == id || p.FreeHost == id) && !s.Own.Remote(p.Player) {
			return paint.Spirit
		}
	}
	return paint.Colour{}
}

func cueBy(cues []frame.Cue, id frame.ID) *frame.Cue {
	for i := range cues {
		if cues[i].By == id {
			return &cues[i]
		}
	}
	return nil
}

// slotRings draws each ring about its target as it moves. The rules re-anchor a
// ring in jumps, which would flicker; the debug layer shows it where it truly is.
func slotRings(s *scene.Scene) {
	for _, ring := range s.Frame.Rings {
		on := s.Actor(ring.On)
		if on == nil || !on.Seen || !manned(s.Frame, ring.On) {
			continue
		}
		s.Circle(on.At, ring.Radius, 0.6, paint.Hero.Light(0.11))
		for _, slot := range s.Frame.Slots {
			if slot.On != ring.On {
				continue
			}
			at, owner := slot.At.Sub(ring.At).Add(on.At), s.Actor(slot.Owner)
			if owner != nil && owner.Token {
				// A holder leaves its slot to strike, and a bright spot with nobody on it looks like a pickup.
				near := space.Ramp(48, 16, at.Dist(owner.At))
				s.Glow(s.Lens.Ground(at), s.Lens.Radii(15), paint.White.Light(0.22*near))
				s.Circle(at, 5, 0.9, paint.Hero.Mix(paint.White, near).Light(0.25+0.35*near))
			} else {
				s.Circle(at, 5, 0.7, paint.Hero.Light(0.14))
			}
		}
	}
}

// manned reports whether anyone holds a slot about a fighter.
func manned(f *frame.Frame, on frame.ID) bool {
	return slices.ContainsFunc(f.Slots, func(slot frame.Slot) bool { return slot.On == on && slot.Owner != 0 })
}

// brackets mark the enemy, or the prop, that a press would go to.
func brackets(s *scene.Scene, id frame.ID, c paint.Colour) {
	body, ok := s.Body(id)
	if !ok {
		return
	}
	radius := body.Radius + 5 + 0.8*s.Pulse(1.5)
	s.Dashes(body.At, radius, 2.4, 4, math.Pi/4, 0.56, paint.Ink.Fade(0.5))
	s.Dashes(body.At, radius, 1.3, 4, math.Pi/4, 0.52, c)
}

// footing shows at a player's feet what is running out or building up: a
// possession, and a charge.
func footing(s *scene.Scene, p *frame.Player, body *scene.Actor) {
	dial := func(radius, share float64, c paint.Colour) {
		s.Circle(body.At, radius, 3.2, paint.Ink.Fade(0.55))
		s.Arc(s.Lens.Ground(body.At), s.Lens.Radii(radius), math.Pi/2, 2*math.Pi*space.Clamp(share), s.Px(1.9), c)
	}
	if p.Possession > 0 {
		dial(body.Radius+7, p.Possession, paint.Spirit)
	}
	if p.Charge <= 0 {
		return
	}
	colour := scene.PlayerColour(p.Player)
	switch {
	case p.Tired:
		colour = paint.Muted.Dim(0.7)
	case p.Charge >= 1:
		colour = paint.White
		s.Glow(s.Lens.Ground(body.At), s.Lens.Radii(40), paint.Hero.Light(0.25+0.15*s.Pulse(2.5)))
	}
	dial(body.Radius+12, p.Charge, colour)
}

// cone shows where a possession can reach, with ripples that run outward.
func cone(s *scene.Scene, p *frame.Player, body *scene.Actor) {
	reach := p.Cone
	reach.At = body.At
	s.FillSector(reach, paint.Spirit.Fade(0.17))
	s.EdgeSector(reach, 1, paint.Spirit.Fade(0.85))
	for i := range 3 {
		_, t := math.Modf(s.Now()/24 + float64(i)/3)
		reach.Radius = p.Cone.Radius * t
		s.EdgeSector(reach, 0.8, paint.Spirit.Light(0.4*math.Sin(t*math.Pi)))
	}
}

// tether draws beads that run along the ground from one place to another.
func tether(s *scene.Scene, from, to geom.Vec, c paint.Colour) {
	const gap = 16
	s.Stroke(from, to, 0.6, c.Light(0.3))
	length := min(from.Dist(to), 60*gap)
	for along := math.Mod(s.Now()*0.7, gap); along < length; along += gap {
		s.Oval(s.Lens.Ground(to.Add(to.Toward(from).Scale(length-along))), s.Lens.Radii(1.3), 0, c.Light(0.7))
	}
}
