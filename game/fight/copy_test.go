package fight_test

import (
	"testing"

	"outnumbered/combat"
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
