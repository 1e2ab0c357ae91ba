package fight_test

import (
	"testing"

	"outnumbered/combat"
	"outnumbered/combat/frame"
)

const lag, lagTicks = "fairness.lag=0.25", 15

func TestLagLengthensEveryWarningWhetherOrNotItIsAtItsFloor(t *testing.T) {
	for _, tempo := range []string{"base.enemy.tempo=0.5", "base.enemy.tempo=10"} {
		warning := func(sets ...string) int {
			s := newFight(t, room("P..t"), append(sets, tempo, "enemy.thug.attacks=thug.jab")...)
			s.runUntil(10*second, cued)
			return s.frame.Cues[0].Warning
		}
		if plain, lagged := warning(), warning(lag); lagged != plain+lagTicks {
			t.Errorf("with %s a warning of %d ticks became one of %d", tempo, plain, lagged)
		}
	}

	s := withFire(t, room("P"), "zone.fire.warning=0", lag)
	s.lightFire(s.body().Pos())
	marked := s.Tick()
	if s.runUntil(2*second, event(frame.Hit, 0)); s.Tick()-marked != second+lagTicks {
		t.Errorf("the ground hurt after %d ticks", s.Tick()-marked)
	}
}

func TestWithLagAStepStopsAtMarkedGroundUntilThePlayerPushesOn(t *testing.T) {
	burntAfter := func(sets ...string) int {
		s := withFire(t, room("P"), append(sets, "zone.fire.time=10", "zone.fire.radius=30")...)
		s.lightFire(s.body().Pos().Add(east.Scale(50)))
		s.wait(2 * second)
		began := s.Tick()
		s.holdUntil(combat.Command{Move: east}, 2*second, event(frame.Hit, 0))
		return s.Tick() - began
	}
	const notice, betweenBurns = 21, 6
	if plain, lagged := burntAfter(), burntAfter(lag); lagged < plain+notice+lagTicks-betweenBurns {
		t.Errorf("a walk onto it burns after %d ticks, and with lag after %d", plain, lagged)
	}
}
