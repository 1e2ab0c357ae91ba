package indicator

import (
	"math"
	"slices"

	"outnumbered/combat/frame"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/scene"
	"outnumbered/render/internal/space"
)

// supportLines tie whatever helps an enemy to its source, so that a player can
// tell who must fall first. These are the ones on the ground.
func supportLines(s *scene.Scene) {
	for _, a := range s.Actors {
		if leader := s.Actor(a.Leader); leader != nil && leader != a && a.Alive() {
			leaderLine(s, leader, a)
		}
		if a.Raisable && a.Seen {
			s.Dashes(lying(a).Ground(), a.Radius+9, 0.8, 10, s.Now()*0.008, 0.45, paint.Healing.Light(0.4))
		}
		if ally := helped(s.Cast, a); ally != nil {
			s.Dashes(ally.At, ally.Radius+4+12*(1-a.Progress), 1.3, 8, s.Now()*0.03, 0.55, helpColour(s, a).Light(0.4+0.5*a.Progress))
		}
	}
	for i := range s.Frame.Zones {
		z := &s.Frame.Zones[i]
		if by := s.Actor(z.By); by != nil && by.Foe() && !z.Harms {
			tether(s, by.At, z.Pos(), s.Skins.Zone(z).Colour)
		}
	}
}

// leaderLine is thin and has one bead, since a leader may have a dozen. It is
// brightest at the leader, where they all meet.
func leaderLine(s *scene.Scene, leader, follower *scene.Actor) {
	colour := leaderColour(s, leader, follower)
	dir := leader.At.Toward(follower.At)
	from, to := leader.At.Add(dir.Scale(leader.Radius+4)), follower.At.Sub(dir.Scale(follower.Radius+2))
	s.Circle(leader.At, leader.Radius+4, 1.3, colour)
	s.Circle(follower.At, follower.Radius+2, 0.7, colour.Fade(0.5))
	if to.Sub(from).Dot(dir) <= 0 {
		return
	}
	a, b := s.Lens.Ground(from), s.Lens.Ground(to)
	half, near, far := a.Toward(b).Right().Scale(s.Px(0.4)), colour.Fade(0.7), colour.Fade(0.28)
	s.Band([]paint.Rib{{A: a.Sub(half), B: a.Add(half), ColourA: near, ColourB: near}, {A: b.Sub(half), B: b.Add(half), ColourA: far, ColourB: far}})
	_, t := math.Modf(s.Now()/70 + space.Noise(int(follower.ID), 0, 0))
	s.Disc(a.Lerp(b, t), s.Px(1.2), colour)
}

// leaderColour is a player's own, or else that of the status which the leader keeps up.
func leaderColour(s *scene.Scene, leader, follower *scene.Actor) paint.Colour {
	if follower.OnPlayersSide() {
		return scene.PlayerColour(leader.Player)
	}
	for _, name := range follower.Statuses.Names() {
		if status := s.Tuning.Status(name); status != nil && status.Bound {
			return s.Skins.Status(name).Colour
		}
	}
	return paint.Steel
}

// lying returns the middle of a body that is seen, wherever its fall has left that.
func lying(a *scene.Actor) space.Vec { return a.Figure.Chest().Lerp(space.Above(a.At, 0), 0.4) }

// supportBeams show whom a move is about to help, in time to stop it, and who may yet be raised.
func supportBeams(s *scene.Scene) {
	for _, a := range s.Actors {
		if a.Raisable && a.Seen {
			at := s.Lens.Point(lying(a).Add(space.Up.Scale(13 + 1.5*s.Pulse(0.5))))
			s.Cross(at, 3.3, paint.Ink.Fade(0.6))
			s.Cross(at, 2.4, paint.Healing.Dim(0.85))
		}
		ally := helped(s.Cast, a)
		if ally == nil {
			continue
		}
		source, _ := s.Body(a.ID)
		target, standing := s.Body(ally.ID)
		if !standing {
			target.Height = 6
		}
		from, to := s.Lens.Point(source.Chest()), s.Lens.Point(target.Chest())
		reached := from.Lerp(to, space.Clamp(a.Progress))
		colour := helpColour(s, a)
		s.Line(from, to, s.Px(0.7), colour.Fade(0.65))
		s.Beam(from, reached, s.Px(3.5), colour.Light(0.35))
		s.Line(from, reached, s.Px(1.3), colour)
		s.Glow(from, s.Round(9), colour.Light(0.5))
		if colour == paint.Healing {
			s.Cross(reached, 3.6, paint.Ink)
			s.Cross(reached, 2.7, colour.Mix(paint.White, 0.5))
		}
	}
}

// helpColour tells a ghost that is about to jump from one who mends.
func helpColour(s *scene.Scene, a *scene.Actor) paint.Colour {
	if m := s.Tuning.Move(a.Action); m != nil && slices.ContainsFunc(m.Effects, func(name string) bool { return s.Tuning.Effect(name).Haunt }) {
		return HauntColour
	}
	return paint.Healing
}

// helped returns the ally at whom an actor is winding up a move, or nil.
func helped(cast *scene.Cast, a *scene.Actor) *scene.Actor {
	on := cast.Actor(a.Helps)
	if a.Phase != frame.Windup || on == nil || !on.Alive() && !on.Raisable {
		return nil
	}
	return on
}
