// Package debug draws what the rules see, over the picture of a fight.
//
//	debug.Hitboxes(s)
//	debug.Minds(s, inspection)
//
// Each function is one layer. Colours go by meaning: orange deals damage, green
// takes it, blue cannot be hurt, and white holds a token.
package debug

import (
	"fmt"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/space"
	"outnumbered/render/internal/stage"
)

var vulnerable = paint.Hex(0x5fe08a)

// label writes the nth line under a place on the ground.
func label(s *stage.Stage, at geom.Vec, line float64, text string, c paint.Colour) {
	const smallest = 11 // pixels
	size := max(s.Px(5.2), smallest)
	s.Text(text, s.Lens.Ground(at).Add(geom.V(0, line*1.25*size)), paint.Style{Face: paint.Mono, Size: size, Colour: c, Align: paint.Centre})
}

// Hitboxes shows the ground that each swing covers on this tick.
func Hitboxes(s *stage.Stage) {
	for _, box := range s.Frame.Hitboxes {
		s.FillSector(box.Sector, stage.Ember.Fade(0.3))
		s.EdgeSector(box.Sector, 0.6, stage.Ember)
	}
	for _, shot := range s.Frame.Shots {
		s.Circle(shot.At, 2, 0.6, stage.Ember)
	}
}

// Hurtboxes shows each body's circle and the way that it faces.
func Hurtboxes(s *stage.Stage) {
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
func Slots(s *stage.Stage) {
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
		label(s, slot.At, 0, fmt.Sprint(slot.Slot), colour)
	}
}

// Tokens ties each holder to its target, and counts those out for each target.
func Tokens(s *stage.Stage) {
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
		label(s, foot(on), 0.7, fmt.Sprintf("tokens %d/%d", out, ring.Tokens), paint.White)
	}
}

func foot(a *stage.Actor) geom.Vec { return a.At.Add(geom.V(0, a.Radius+2)) }

// Minds says under each enemy what it is doing and why it is not attacking. A
// recording has no inspection, so there it says what the frame does.
func Minds(s *stage.Stage, inspection *frame.Inspection) {
	if inspection == nil {
		for _, a := range s.Visible {
			if a.Player == 0 && a.Alive() {
				label(s, foot(a), 0.7, caption(a, frame.Mind{State: string(a.State)}), paint.White)
			}
		}
		return
	}
	for _, mind := range inspection.Minds {
		a := s.Actor(mind.ID)
		if a == nil || !a.Seen || !a.Alive() || a.Player != 0 {
			continue
		}
		if !mind.Goal.IsZero() {
			s.Stroke(a.At, mind.Goal, 0.4, vulnerable.Fade(0.5))
		}
		label(s, foot(a), 0.7, caption(a, mind), paint.White)
		label(s, foot(a), 1.7, mind.Why, paint.Muted.Dim(1.25))
	}
}

// caption reads like "#8 wait 1.4 s · flanker".
func caption(a *stage.Actor, mind frame.Mind) string {
	text := fmt.Sprintf("#%d", a.ID)
	if mind.State != "" {
		text += " " + mind.State
	}
	if mind.Timer > 0 {
		text += fmt.Sprintf(" %.1f s", float64(mind.Timer)*space.Tick)
	}
	if a.Role != "" {
		text += " · " + a.Role
	}
	return text
}
