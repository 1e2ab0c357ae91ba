package fight_test

import (
	"testing"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
)

// jabbed is a thug whose one blow has just shown its cue.
func jabbed(t *testing.T, sets ...string) *scene {
	s := newFight(t, room("P..t"), append(sets, oneBlow, "enemy.thug.attacks=thug.jab", "move.thug.jab.windup.time=1")...)
	s.runUntil(5*second, cued)
	return s
}

// verdict presses a button in reply to the frame whose cue shows the given impact_in.
func verdict(s *scene, b combat.Buttons, ticks int) string {
	s = s.fork()
	s.runUntil(2*second, impactIn(ticks))
	s.press(b)
	s.wait(ticks + 5)
	switch parries := s.events(frame.Parry, hero); {
	case s.meters().HitsTaken > 0:
		return "hit"
	case len(parries) > 0 && parries[0].Perfect:
		return "perfect"
	case len(parries) > 0:
		return "parry"
	}
	return "escape"
}

func TestAParryIsJudgedByItsTick(t *testing.T) {
	s := jabbed(t)
	for ticks := 1; ticks <= 60; ticks++ {
		want := "hit"
		switch {
		case ticks <= 6:
			want = "perfect"
		case ticks <= 20:
			want = "parry"
		case ticks <= 29:
			want = "escape"
		}
		if got := verdict(s, combat.Parry, ticks); got != want {
			t.Errorf("%d ticks before impact: %s, want %s", ticks, got, want)
		}
	}
	for s.wait(1); cued(s); s.wait(1) {
		if c := s.frame.Cues[0]; c.Open != (c.ImpactIn <= 20) {
			t.Errorf("%+v", c)
		}
	}
}

func TestAParryTurnsTheHeroAndLandsACounterThatIsBiggerWhenPerfect(t *testing.T) {
	reward := func(ticks int) (damage, spirit float64) {
		s := jabbed(t)
		s.holdUntil(combat.Command{Aim: west}, 2*second, impactIn(ticks))
		s.press(combat.Parry)
		s.runUntil(second, event(frame.Hit, hero))
		return s.events(frame.Hit, hero)[0].Damage, s.meters().Spirit
	}
	damage, spirit := reward(20)
	if perfectDamage, perfectSpirit := reward(1); perfectDamage <= damage || perfectSpirit <= spirit {
		t.Errorf("a parry gives %v damage and %v spirit, and a perfect one %v and %v", damage, spirit, perfectDamage, perfectSpirit)
	}
}

func TestAMoveMayWidenItsOwnWindow(t *testing.T) {
	if got := verdict(jabbed(t, "move.thug.jab.window=0.6"), combat.Parry, 36); got != "parry" {
		t.Error(got)
	}
}

func TestAnEvadeEscapesAnywhereInTheWindowEvenAgainstAWall(t *testing.T) {
	for _, text := range []string{room("P..t"), "#####\n#P.t#\n#####"} {
		s := newFight(t, text, oneBlow)
		s.runUntil(5*second, cued)
		for ticks := 1; ticks <= 20; ticks++ {
			if got := verdict(s, combat.Evade, ticks); got != "escape" {
				t.Errorf("%d ticks before impact: %s", ticks, got)
			}
		}
	}
}

func TestAnEvadeGoesAlongTheStickOrBackAndEndsFacingTheAttacker(t *testing.T) {
	for stick, want := range map[geom.Vec]geom.Vec{{}: west, north: north} {
		s := jabbed(t)
		s.runUntil(2*second, impactIn(10))
		from := s.body().Pos()
		s.step(combat.Command{Move: stick, Hold: combat.Evade})
		s.runUntil(second, free)
		if !from.Toward(s.body().Pos()).Within(want, 25) || !s.body().Face.Within(s.at(first, 0).Aim, 10) {
			t.Errorf("stick %v: went from %v to %+v", stick, from, s.body())
		}
	}
}

func TestEvadingAParriableBlowEarnsNothingAndTheStringGoesOn(t *testing.T) {
	s := newFight(t, room("P..t"), "enemy.thug.persist=1")
	s.runUntil(5*second, impactIn(3))
	s.press(combat.Evade)
	s.runUntil(second, event(frame.Attack, first))
	if m := s.meters(); m.Score != 0 || m.Spirit != 0 || m.Combo != 0 {
		t.Errorf("%+v", m)
	}
}

func TestEvadesWithNoWindowCannotBeChainedIntoInvulnerability(t *testing.T) {
	for beat := 2; beat <= second; beat++ {
		s, safe := newFight(t, room("P.....d")), 0
		for tick := range 10 * second {
			if tick%beat == 0 {
				s.press(combat.Evade)
			} else {
				s.wait(1)
			}
			if s.body().Invulnerable {
				safe++
			}
		}
		if safe == 0 || safe > 5*second {
			t.Errorf("an evade every %d ticks is invulnerable for %d of 600", beat, safe)
		}
	}
}

func TestAnUnparriableBlowMakesAParryAMiss(t *testing.T) {
	s := newFight(t, room("P..B"), "enemy.brute.attacks=brute.slam")
	s.runUntil(5*second, impactIn(10))
	s.press(combat.Parry)
	s.want(frame.Miss, hero, 1)
	saved := s.fork()
	s.wait(10)
	s.wantHitsTaken(1)

	saved.press(combat.Evade) // from inside the sidestep
	saved.wait(20)
	saved.wantHitsTaken(0)
}

func TestMissesInARowShrinkTheWindowAndASecondRestoresIt(t *testing.T) {
	s := newFight(t, room("P..t"), "enemy.thug.attacks=thug.jab", "move.thug.jab.windup.time=4")
	s.runUntil(5*second, cued)
	for _, want := range []int{20, 10, 5, 5} {
		s.press(combat.Parry)
		began := s.Tick()
		if s.runUntil(second, free); s.Tick()-began != 18 || s.frame.Cues[0].Window != want {
			t.Fatalf("a sidestep of %d ticks left a window of %d, want 18 and %d", s.Tick()-began, s.frame.Cues[0].Window, want)
		}
	}
	if s.wait(second - 17); s.frame.Cues[0].Window != 20 {
		t.Errorf("the window is still %d", s.frame.Cues[0].Window)
	}
}

func TestTheSecondMissLosesTheEarlyDodge(t *testing.T) {
	s := jabbed(t)
	for range 2 {
		s.press(combat.Parry)
		s.runUntil(second, free)
	}
	if got := verdict(s, combat.Parry, 12); got != "hit" {
		t.Errorf("two ticks before the halved window: %s", got)
	}
}

func TestMashingParryLoses(t *testing.T) {
	for _, beat := range []int{2, 4, 6, 10, 15} {
		overSeeds(t, 10, func(seed uint64) {
			s := builtIn(t, data.Sources{}, seed)
			for s.frame.Over == "" && s.Tick() < 300*second {
				s.press(combat.Parry)
				s.wait(beat - 1)
			}
			if s.frame.Over != frame.Loss {
				t.Errorf("seed %d, a press every %d ticks: %q", seed, beat, s.frame.Over)
			}
		})
	}
}

func TestAnAnswerWorksFromAnyStateButBeingHit(t *testing.T) {
	for _, busy := range []combat.Buttons{combat.Attack, combat.Evade, combat.Parry, combat.Possess, combat.Ultimate} {
		base := newFight(t, room("d.P..t"), oneBlow, fullSpirit, "defence.early=0", "defence.parry_window=0.05", "targeting.sweep=1", "move.swords.ultimate.targets=1")
		base.runUntil(5*second, cued)
		for head := 1; head <= 25; head++ {
			s := base.fork()
			s.runUntil(second, impactIn(3+head))
			s.step(combat.Command{Aim: west, Hold: busy})
			s.hold(combat.Command{Aim: west, Hold: busy & combat.Possess}, head)
			s.press(combat.Parry)
			if !event(frame.Parry, hero)(s) {
				t.Fatalf("%d ticks into %s: %s", head, busy, s.recent())
			}
		}
	}
}

func TestAPressMeantForACancelledBlowIsNoMiss(t *testing.T) {
	s := jabbed(t)
	due := s.Tick() + s.frame.Cues[0].ImpactIn
	if s.strike(first, combat.Attack); cued(s) {
		t.Fatal("a light before the window did not interrupt")
	}
	s.wait(due - s.Tick() - 5)
	s.press(combat.Parry)
	s.want(frame.Miss, hero, 0)
}

func TestALightDoesNotInterruptOnceTheWindowIsOpen(t *testing.T) {
	s := jabbed(t)
	s.runUntil(2*second, impactIn(20))
	s.strike(first, combat.Attack)
	s.want(frame.Hit, hero, 1)
	s.runUntil(20, event(frame.Hit, first))
}

func TestTheBufferNeverWidensAWindow(t *testing.T) {
	s := jabbed(t, "defence.early=0", "defence.evade_distance=0")
	s.runUntil(2*second, impactIn(32))
	s.press(combat.Evade)
	s.runUntil(second, impactIn(22))
	s.press(combat.Parry) // kept until the evade ends, which is inside the window
	s.wait(30)
	s.want(frame.Miss, hero, 1)
	s.wantHitsTaken(1)
}

func TestAFreeHeroChangesPoseOnTheNextTick(t *testing.T) {
	for _, b := range []combat.Buttons{combat.Attack, combat.Parry, combat.Evade, combat.Possess, combat.Ultimate} {
		s := newFight(t, room("P.d"), fullSpirit)
		if s.press(b); free(s) {
			t.Errorf("%s did nothing", b)
		}
	}
}

func TestAParryInTwoOpenWindowsCountersTheFirstBlowAndSlipsTheOther(t *testing.T) {
	s := newFight(t, room("t..P..t"), oneBlow, "defence.parry_window=1", "enemy.thug.attacks=thug.jab", "move.thug.jab.windup.time=1.5")
	s.runUntil(20*second, func(s *scene) bool { return len(s.frame.Cues) == 2 && s.frame.Cues[1].Open })
	first, other := s.frame.Cues[0], s.frame.Cues[1]
	s.press(combat.Parry)
	s.wait(other.ImpactIn + 5)
	s.wantHitsTaken(0)
	if parries := s.events(frame.Parry, hero); len(parries) != 1 || parries[0].On != first.By {
		t.Errorf("the parries are %+v; want one, of %d", parries, first.By)
	}
}
