package preview

import (
	"slices"
	"testing"

	"outnumbered/combat/frame"
	"outnumbered/data"
)

func TestEveryMoveLoopsAndLandsWhereItsTimelineSays(t *testing.T) {
	tuning := data.Default()
	for _, name := range tuning.MoveNames() {
		s := New(name, tuning)
		swung, landed := 0, false
		for s.Step(); s.Frame().Tick > 0; s.Step() {
			for _, e := range s.Frame().Events {
				if e.Type == frame.Swung && swung == 0 {
					swung = s.Frame().Tick - leadIn
				}
				landed = landed || slices.Contains([]frame.EventType{frame.Hit, frame.Grab}, e.Type)
			}
			if s.Frame().Tick > 1000 {
				t.Fatalf("%s never starts again", name)
			}
		}
		if swung != s.Ticks()[0] || !landed && s.Move.Hostile() {
			t.Errorf("%s swings after %d ticks of a wind-up of %d; it lands: %t", name, swung, s.Ticks()[0], landed)
		}
		if s.Kind != s.Move.Group() && s.Kind != data.HeroKind {
			t.Errorf("%s is performed by %s", name, s.Kind)
		}
	}
}
