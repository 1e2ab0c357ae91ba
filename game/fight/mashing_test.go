package fight_test

import (
	"testing"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/data"
)

// dash evades with nothing to answer, and waits until it could have cover again.
func (s *scene) dash() (covered bool) {
	s.step(combat.Command{Move: west, Hold: combat.Evade})
	covered = s.body().Invulnerable
	s.wait(45)
	return covered
}

func TestTwoDashesAreFreeAndAThirdHasNoCover(t *testing.T) {
	s := newFight(t, room("P..d"))
	for i, want := range []bool{true, true, false, false} {
		if covered := s.dash(); covered != want || s.body().Winded == want {
			t.Errorf("dash %d: covered %v, winded %v", i+1, covered, s.body().Winded)
		}
	}
	if s.wait(second); s.body().Winded || !s.dash() {
		t.Error("a rest did not bring the cover back")
	}
}

func TestMashedEvadesShrinkTheWindowAndAreHit(t *testing.T) {
	s := newFight(t, "#P.B#", "enemy.brute.attacks=brute.slam", invincible)
	lost := 0
	for s.Tick() < 30*second {
		s.press(combat.Evade)
		if s.wait(9); cued(s) {
			lost = max(lost, s.frame.Cues[0].Lost)
		}
	}
	if cues := len(s.events(frame.Warn, 0)); lost != 15 || 2*s.meters().HitsTaken < cues {
		t.Errorf("%d of %d blows landed, and the window lost %d ticks", s.meters().HitsTaken, cues, lost)
	}
}

func TestEvadesThatAnswerCuesAreNeverMashing(t *testing.T) {
	s := builtIn(t, data.Sources{Preset: "hard"}, 1)
	for s.Tick() < 30*second {
		s.runUntil(5*second, impactIn(10))
		if s.press(combat.Evade); s.body().Winded {
			t.Fatalf("winded on tick %d", s.Tick())
		}
	}
	s.wantHitsTaken(0)
}

func TestBlowsOnAHostHurtTheHeroAndCanKillThem(t *testing.T) {
	s := newFight(t, room("P.B.t"), fullSpirit, "enemy.hero.health=30", "possession.time=60")
	s.possess(first)
	s.runUntil(10*second, event(frame.Hit, first+1))
	if lost := s.body().MaxHP - s.body().HP; s.meters().Health != (30-lost)/30 {
		t.Errorf("the host lost %v, and the hero has %v of 30", lost, s.meters().Health)
	}
	s.runUntil(30*second, event(frame.Finish, 0))
	if s.frame.Over != frame.Loss || !s.fighter(first).Alive() {
		t.Errorf("%q with %+v", s.frame.Over, s.frame.Fighters)
	}
}
