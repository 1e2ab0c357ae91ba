package fight_test

import (
	"testing"

	"outnumbered/combat"
	"outnumbered/combat/frame"
)

func TestAnArrowShowsItsAnswerEvenOnceItsCueHasGone(t *testing.T) {
	for set, want := range map[string]frame.Answer{
		"move.archer.shot.unparriable=false": frame.AnswerParry,
		"move.archer.shot.unparriable=true":  frame.AnswerEvade,
	} {
		s := newFight(t, room("P......a"), set)
		s.runUntil(10*second, event(frame.Shoot, first))
		s.runUntil(second, impactIn(3))
		s.step(combat.Command{Move: north, Hold: combat.Evade})
		if cued(s) || s.frame.Shots[0].Answer != want {
			t.Errorf("with %s the arrow is %+v, and the cues are %+v", set, s.frame.Shots[0], s.frame.Cues)
		}
	}
}
