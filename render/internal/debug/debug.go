// Package debug draws what the rules see, over the picture of a fight.
//
//	debug.Hitboxes(s)
//	debug.Minds(s, &labels, inspection)
//
// Each function is one layer. Colours go by meaning: orange deals damage, green
// takes it, blue cannot be hurt, and white holds a token.
package debug

import (
	"fmt"

	"outnumbered/combat/frame"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/scene"
)

var vulnerable = paint.Hex(0x5fe08a)

// Hitboxes shows the ground that each swing covers on this tick, and each zone's edge.
func Hitboxes(s *scene.Scene) {
	for i := range s.Frame.Zones {
		outlineZone(s, &s.Frame.Zones[i])
	}
	for _, box := range s.Frame.Hitboxes {
		s.FillSector(box.Sector, paint.Ember.Fade(0.3))
		s.EdgeSector(box.Sector, 0.6, paint.Ember)
	}
	for _, shot := range s.Frame.Shots {
		s.Circle(shot.At, 2, 0.6, paint.Ember)
	}
}

// Hurtboxes shows each body's circle and the way that it faces.
func Hurtboxes(s *scene.Scene) {
	for i := range s.Frame.Props {
		if p := &s.Frame.Props[i]; p.State.Alive() {
			s.Circle(p.Pos(), p.Radius, 0.6, vulnerable)
		}
	}
	for _, a := range s.Visible {
		if !a.Alive() {
			continue
		}
		colour := vulnerable
		if a.Invulnerable {
			colour = paint.Hex(0x6f9bff)
		}
		s.Circle(a.At, a.Radius, 0.6, colour)
		s.Stroke(a.At.Add(a.Face.Scale(a.Radius)), a.At.Add(a.Face.Scale(a.Radius+4)), 0.8, colour)
	}
}

// Slots shows each ring where it is anchored, and who owns each slot.
func Slots(s *scene.Scene) {
	for _, ring := range s.Frame.Rings {
		s.Circle(ring.At, ring.Radius, 0.5, paint.Hero.Fade(0.7))
		s.Dashes(ring.At, ring.Outer, 0.5, 40, 0, 0.5, paint.Hero.Fade(0.45))
	}
	for _, slot := range s.Frame.Slots {
		colour := paint.Muted
		if owner := s.Actor(slot.Owner); owner != nil {
			colour = paint.Hero
			s.Stroke(slot.At, owner.At, 0.5, colour.Fade(0.6))
		}
		s.Circle(slot.At, 5, 0.6, colour)
		s.Text(fmt.Sprint(slot.Slot), s.Lens.Ground(slot.At), labelStyle(s, colour))
	}
}

// Tokens ties each holder to its target, and counts those out for each target.
func Tokens(s *scene.Scene, labels *Labels) {
	for _, ring := range s.Frame.Rings {
		on, out := s.Actor(ring.On), 0
		if on == nil {
			continue
		}
		for _, a := range s.Actors {
			if a.Token && a.Target == ring.On {
				out++
				s.Stroke(a.At, on.At, 0.6, paint.White.Fade(0.6))
				s.Circle(a.At, a.Radius+2.5, 1.2, paint.White)
			}
		}
		labels.write(s, on.At, on.Radius, fmt.Sprintf("tokens %d/%d", out, ring.Tokens))
	}
}

// Minds labels each fighter, zone and prop with its state. Players have first call
// on the room, and the map's traps last.
func Minds(s *scene.Scene, labels *Labels, inspection *frame.Inspection) {
	labelPlayers(s, labels, inspection)
	labelZones(s, labels, false)
	labelEnemies(s, labels, inspection)
	labelProps(s, labels, inspection)
	labelZones(s, labels, true)
}

// labelEnemies says under each what it is doing, why it is not attacking, and its
// statuses. A recording has no inspection, so there it says what the frame does. Token
// holders come first, and in a crush the last get only a number, at their feet.
func labelEnemies(s *scene.Scene, labels *Labels, inspection *frame.Inspection) {
	var minds []frame.Mind
	if inspection != nil {
		minds = inspection.Minds
	} else {
		for _, a := range s.Actors {
			minds = append(minds, frame.Mind{ID: a.ID, State: string(a.State)})
		}
	}
	for _, holders := range [2]bool{true, false} {
		for _, mind := range minds {
			a := s.Actor(mind.ID)
			if a == nil || !a.Seen || !a.Alive() || a.Player != 0 || a.Token != holders {
				continue
			}
			remarks := statuses(a.ID, &a.Statuses, inspection)
			if mind.Why != "" {
				remarks = append([]string{mind.Why}, remarks...)
			}
			if !labels.write(s, a.At, a.Radius, caption(a, mind), remarks...) {
				s.Text(fmt.Sprintf("#%d", a.ID), s.Lens.Ground(a.At), labelStyle(s, paint.White))
			}
		}
	}
}

// caption reads like "#8 wait 1.4 s · flanker".
func caption(a *scene.Actor, mind frame.Mind) string {
	text := fmt.Sprintf("#%d", a.ID)
	if mind.State != "" {
		text += " " + mind.State
	}
	if mind.Timer > 0 {
		text += " " + seconds(mind.Timer)
	}
	if a.Role != "" {
		text += " · " + a.Role
	}
	if a.Stage > 0 {
		text += fmt.Sprintf(" · stage %d", a.Stage)
	}
	return text
}
