package indicator

import (
	"outnumbered/combat/frame"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/scene"
)

// supportLines show whom a move is about to help, and who laid ground that is of
// use only to the enemy, so that a player can tell who must fall first.
func supportLines(s *scene.Scene) {
	for _, a := range s.Actors {
		if ally := helped(s.Cast, a); ally != nil {
			tether(s, a.At, ally.At, paint.Healing)
			s.Dashes(ally.At, ally.Radius+4+9*(1-a.Progress), 1.1, 8, s.Now()*0.03, 0.55, paint.Healing.Light(0.3+0.5*a.Progress))
		}
	}
	for i := range s.Frame.Zones {
		z := &s.Frame.Zones[i]
		if by := s.Actor(z.By); by != nil && by.Foe() && !z.Harms {
			tether(s, by.At, z.Pos(), s.Skins.Zone(z).Colour)
		}
	}
}

// helped returns the ally at whom an actor is winding up a move, or nil.
func helped(cast *scene.Cast, a *scene.Actor) *scene.Actor {
	on := cast.Actor(a.AimedAt)
	if a.Phase != frame.Windup || on == nil || on == a || !on.Alive() || on.OnPlayersSide() != a.OnPlayersSide() {
		return nil
	}
	return on
}
