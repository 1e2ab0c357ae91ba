package fight_test

import (
	"testing"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/fight"
)

// tasked starts a yard with an objective, a goal well away from the hero, and so many waves of thugs.
func tasked(t *testing.T, objective data.Objective, waves int, sets ...string) *scene {
	scenario := scenarioOf(t, `
		#######S#######
		#.............#
		#.*...........#
		S.............S
		#.............#
		#.........P...#
		###############`)
	scenario.Objective, scenario.Legend = objective, map[string]string{"*": "goal"}
	for range waves {
		scenario.Waves = append(scenario.Waves, data.Wave{Enemies: map[string]int{"thug": 4}})
	}
	return start(t, fight.Setup{Scenario: scenario, Tuning: tuned(t, append(sets, invincible)...), Seed: 1, Sealed: true})
}

func decided(s *scene) bool { return s.frame.Objective.Result != "" }

func (s *scene) wantResult(result frame.Result, over frame.Outcome) {
	s.t.Helper()
	if s.frame.Objective.Result != result || s.frame.Over != over {
		s.t.Fatalf("the fight is %q and its objective %+v; want %q and %q", s.frame.Over, s.frame.Objective, over, result)
	}
}

func TestAModelMeetsEachObjectiveAndIsPaid(t *testing.T) {
	for _, objective := range []data.Objective{data.Hunt, data.Survive, data.Protect, data.Capture} {
		s := tasked(t, objective, 3)
		s.play("expert", 120*second)
		s.wantResult(frame.Met, frame.Win)
		paid := 0
		for _, e := range s.events(frame.Score, 0) {
			if e.Detail == "objective" {
				paid += e.Points
			}
		}
		if float64(paid) != s.Tuning().Objectives.Points || s.frame.Locked {
			t.Errorf("%s paid %d, and the doors are locked: %v", objective, paid, s.frame.Locked)
		}
	}
}

func TestARunnerWhoIsLeftAloneEscapesAndTheRestMustStillBeBeaten(t *testing.T) {
	s := tasked(t, data.Hunt, 1, "objectives.escape=5")
	s.runUntil(7*second, func(s *scene) bool { return s.frame.Objective.Fleeing })
	s.runUntil(15*second, decided)
	s.wantResult(frame.Failed, "")
	s.play("expert", 60*second)
	s.wantResult(frame.Failed, frame.Win)
}

func TestHoldingOutEndsOnTimeAndSoonerForEachWhoFalls(t *testing.T) {
	idle, busy := tasked(t, data.Survive, 9, "objectives.survive=30"), tasked(t, data.Survive, 9, "objectives.survive=30", "objectives.respite=1")
	idle.runUntil(31*second, decided)
	idle.wantResult(frame.Met, frame.Win)
	busy.play("expert", 31*second)
	fallen := len(busy.events(frame.Death, 0))
	if saved := idle.Tick() - busy.Tick(); idle.Tick() != 30*second || saved < (fallen-1)*second || saved > fallen*second || fallen < 4 {
		t.Errorf("it took %d ticks, and with %d fallen %d", idle.Tick(), fallen, busy.Tick())
	}
}

func TestABeaconThatIsLeftAloneFallsAndTheFightGoesOn(t *testing.T) {
	s := tasked(t, data.Protect, 2)
	at := s.fighter(s.frame.Objective.Target).Pos()
	s.runUntil(120*second, decided)
	s.wantResult(frame.Failed, "")
	if now := s.fighter(s.frame.Objective.Target).Pos(); now != at {
		t.Errorf("it was moved from %v to %v", at, now)
	}
	s.play("expert", 60*second)
	s.wantResult(frame.Failed, frame.Win)
}

func TestGroundIsTakenOnlyByStandingOnIt(t *testing.T) {
	s := tasked(t, data.Capture, 9, "objectives.capture=5", "objectives.contested=1").freezeBrains()
	if s.wait(10 * second); s.frame.Objective.Progress != 0 {
		t.Fatalf("from afar it is %+v", s.frame.Objective)
	}
	s.holdUntil(combat.Command{Move: s.body().Pos().Toward(s.frame.Objective.At)}, 5*second, func(s *scene) bool { return s.frame.Objective.Held })
	s.wait(5*second - 3)
	s.wantResult("", "")
	s.wait(3)
	s.wantResult(frame.Met, frame.Win)
}

func TestASleeperCanBeTakenDownInSilenceAndWakesTheRestIfItStirs(t *testing.T) {
	scenario := scenarioOf(t, room("P.z...z"))
	scenario.Legend = map[string]string{"z": "sleeping thug"}
	s := start(t, fight.Setup{Scenario: scenario, Tuning: tuned(t), Seed: 1})
	clumsy := s.fork()

	s.strike(first, combat.Attack)
	s.want(frame.Takedown, hero, 1)
	if s.wait(2 * second); s.fighter(first).Alive() || !s.fighter(first+1).Asleep {
		t.Errorf("the sleepers are %+v", s.frame.Fighters[1:])
	}
	clumsy.hold(combat.Command{Move: east}, 2*second)
	if clumsy.fighter(first).Asleep || clumsy.fighter(first+1).Asleep {
		t.Errorf("after loitering they are %+v", clumsy.frame.Fighters[1:])
	}
}

func TestEachEliteDrawsOneTraitAndAllAreDrawn(t *testing.T) {
	s, drawn := newFight(t, room("P..t........", "eeeeeeeeeeee", "eeeeeeeeeeee", "eeeeeeeeeeee")), map[string]bool{}
	for _, f := range s.frame.Fighters {
		if names := f.Statuses.Names(); f.Elite != (len(names) == 1 && names[0] == f.Trait) {
			t.Errorf("%+v", f)
		}
		drawn[f.Trait] = true
	}
	if len(drawn) != 1+len(s.Tuning().Traits.Statuses) {
		t.Errorf("only %v were drawn", drawn)
	}
}

func TestAPostedArcherShootsFromWhereItStands(t *testing.T) {
	for words, stays := range map[string]bool{"posted archer": true, "archer": false} {
		scenario := scenarioOf(t, room("P.~~.a"))
		scenario.Legend = map[string]string{"a": words}
		s := start(t, fight.Setup{Scenario: scenario, Tuning: tuned(t), Seed: 1})
		at := s.fighter(first).Pos()
		if s.runUntil(10*second, event(frame.Shoot, first)); (s.fighter(first).Pos() == at) != stays {
			t.Errorf("the %s went from %v to %v", words, at, s.fighter(first).Pos())
		}
	}
}
