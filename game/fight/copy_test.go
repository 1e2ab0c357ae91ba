package fight_test

import (
	"testing"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/fight"
)

// One fight is copied into over and over, from fights on other maps too.
func TestACopyGoesOnExactlyAsTheFightDoes(t *testing.T) {
	var reused fight.Fight
	overSeeds(t, 25, func(seed uint64) {
		s := start(t, fairFight(t, seed))
		b := s.bot("regular")
		for s.Tick() < 20*second {
			if s.Tick()%second == 0 {
				for range second { // it runs on, as a wrong guess does
					if s.Tick() > 0 {
						reused.Step(fight.Input{Commands: []combat.Command{{Move: east, Hold: combat.Buttons(reused.Tick() % 2)}}})
					}
				}
				reused.CopyFrom(s.Fight)
			}
			in := fight.Input{Commands: []combat.Command{b.Command(&s.frame)}}
			s.input(in)
			reused.Step(in)
			if s.Tick()%10 == 0 && reused.Hash() != s.Hash() {
				t.Fatalf("seed %d: they differ by tick %d", seed, s.Tick())
			}
		}
	})
}

func TestARollbackAllocatesNothing(t *testing.T) {
	s := builtIn(t, data.Sources{Scenario: "brawl"}, 1)
	s.play("expert", 3*second)
	early, crowd := s.Clone(), len(s.frame.Fighters)
	for b := s.bot("expert"); len(s.frame.Fighters) == crowd; { // so that a copy must bring one back
		s.step(b.Command(&s.frame))
	}
	live := s.Clone()
	rollBack := func() {
		for _, snapshot := range []*fight.Fight{early, s.Fight} {
			live.CopyFrom(snapshot)
			for range 8 {
				live.Step(fight.Input{})
			}
		}
	}
	for range 4 { // every list reaches its longest
		rollBack()
	}
	if each := testing.AllocsPerRun(20, rollBack); each > 0 {
		t.Errorf("%v allocations", each)
	}
}

// teamRollback returns what an online game does when it has guessed wrong: four
// players fighting 24 enemies are restored, and stepped 8 ticks.
func teamRollback(t failer) func() {
	sets := []string{invincible, sameCrowd}
	for _, kind := range fightingKinds {
		sets = append(sets, "enemy."+kind+".health=100000")
	}
	s := start(t, fight.Setup{Scenario: horde(t, 24), Tuning: tuned(t, sets...), Seed: 1, Players: fight.MaxPlayers})
	for team := s.team("regular"); s.Tick() < 3*second || !cued(s); {
		s.stepWith(team)
	}
	live := s.Clone()
	in := fight.Input{Commands: []combat.Command{{Hold: combat.Attack}, {Hold: combat.Parry}, {Hold: combat.Evade}, {Move: east}}}
	var seen frame.Frame
	return func() {
		live.CopyFrom(s.Fight)
		for range 8 {
			live.Step(in)
			live.Frame(&seen)
		}
	}
}

func TestATeamsRollbackAllocatesNothing(t *testing.T) {
	if each := testing.AllocsPerRun(20, teamRollback(t)); each > 0 {
		t.Errorf("%v allocations", each)
	}
}

func BenchmarkTeamRollback(b *testing.B) {
	rollBack := teamRollback(b)
	rollBack() // every list reaches its longest
	b.ReportAllocs()
	for b.Loop() {
		rollBack()
	}
}

// BenchmarkRollback restores a fight and steps it once, by a copy and, as the
// baseline, by a clone.
func BenchmarkRollback(b *testing.B) {
	snapshot := fight.New(fight.Setup{Scenario: horde(b, 12), Tuning: tuned(b, invincible), Seed: 1})
	for range settling {
		snapshot.Step(fight.Input{})
	}
	b.Run("copy", func(b *testing.B) {
		live := snapshot.Clone()
		for b.Loop() {
			live.CopyFrom(snapshot)
			live.Step(fight.Input{})
		}
	})
	b.Run("clone", func(b *testing.B) {
		for b.Loop() {
			snapshot.Clone().Step(fight.Input{})
		}
	})
}
