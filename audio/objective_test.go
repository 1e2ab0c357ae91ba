package audio

import (
	"slices"
	"testing"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
)

func TestEachTurnOfAnObjectiveHasItsOwnSound(t *testing.T) {
	for _, detail := range []string{"met", "failed", "flees", "taken"} {
		if got := newStudio(t, "").names(frame.Event{Type: frame.Goal, By: hero, Detail: detail}); got != "objective objective-"+detail {
			t.Errorf("%s plays %q", detail, got)
		}
	}
}

func TestTheLastSecondsTickEvenWhenKillsTakeTimeOff(t *testing.T) {
	want := append(slices.Repeat([]string{"objective-tick"}, countFrom-urgentFrom), slices.Repeat([]string{"objective-last"}, urgentFrom)...)
	for _, step := range []int{1, 47} {
		s := newStudio(t, "")
		var heard []string
		for left := 13 * second; left > -step; left -= step {
			s.frame.Objective = frame.Objective{Type: "survive", Left: max(left, 0)}
			heard = append(heard, s.begun()...)
		}
		if !slices.Equal(heard, want) {
			t.Errorf("%d ticks at a time, it plays %q", step, heard)
		}
	}
}

func TestAToneRisesWhileGroundIsTakenAndStopsOffIt(t *testing.T) {
	hold := func(o frame.Objective) (*studio, take) {
		s := newStudio(t, "")
		o.Type, o.Held = "capture", true
		s.frame.Objective = o
		return s, s.record(12).ticks(3, 12)
	}
	_, begun := hold(frame.Objective{})
	_, contested := hold(frame.Objective{Contested: true})
	s, nearly := hold(frame.Objective{Progress: 0.5})
	if ratio := nearly.pitch() / begun.pitch(); ratio < 1.35 || ratio > 1.47 || begun.peak() < 4*audible || slices.Equal(contested, begun) {
		t.Errorf("it peaks at %.3f, and half-way is %.2f times as high", begun.peak(), ratio)
	}
	for answer, pitch := range cuePitch {
		if margin := newStudio(t, "").record(9, cue(answer)).band(pitch).level() - begun.band(pitch).level(); margin < 6 {
			t.Errorf("the %s cue is only %.0f dB above it, before it ducks", answer, margin)
		}
	}
	s.frame.Objective.Held = false
	if peak := s.record(10).ticks(5, 10).peak(); peak > 1e-4 {
		t.Errorf("off the ground it sounds at %v", peak)
	}
}

func TestAnAlarmCallsFromAFarBeaconAndDoesNotRattle(t *testing.T) {
	alarms := func(objective string, on frame.ID) (count int) {
		s := newStudio(t, "")
		s.frame.Objective = frame.Objective{Type: objective, Target: thug}
		for range 5 * second {
			if slices.Contains(s.begun(frame.Event{Type: frame.Hit, On: on, At: geom.V(-900, 0)}), "objective-alarm") {
				count++
				if alarm := s.listener.pending[0]; alarm.gain != 1 || alarm.pan >= 0 {
					t.Errorf("it plays as %+v", alarm)
				}
			}
		}
		return count
	}
	if beacon, other, hunted := alarms("protect", thug), alarms("protect", hero), alarms("hunt", thug); beacon < 3 || beacon > 5 || other+hunted > 0 {
		t.Errorf("five seconds of hits raise %d alarms on the beacon, %d on the hero and %d on the hunted", beacon, other, hunted)
	}
}
