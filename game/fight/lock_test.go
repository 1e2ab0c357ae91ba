package fight_test

import (
	"math/rand/v2"
	"testing"

	"outnumbered/combat"
	"outnumbered/combat/arena"
	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/fight"
)

// The referee fails any tick on which a body touches a barred entrance.

const doorRoom = `
	###S###
	#..P..#
	S.....S
	#.....#
	###SS##`

func sealedRoom(t *testing.T, seed uint64, wave map[string]int, sets ...string) *scene {
	t.Helper()
	scenario := scenarioOf(t, doorRoom)
	scenario.Waves = []data.Wave{{Enemies: wave}, {Enemies: wave}}
	return start(t, fight.Setup{Scenario: scenario, Tuning: tuned(t, sets...), Seed: seed, Sealed: true})
}

func (s *scene) inEntrance() bool {
	cell := arena.CellAt(s.body().Pos())
	return s.setup.Scenario.Map.At(cell.X, cell.Y) == data.Entrance
}

func TestASealedRoomLetsItsWavesInAndNobodyOutUntilItIsWon(t *testing.T) {
	s := sealedRoom(t, 1, map[string]int{"thug": 3}, invincible)
	s.hold(combat.Command{Move: north}, second)
	s.step(combat.Command{Move: north, Hold: combat.Evade})
	if s.wait(second); !s.frame.Locked || s.inEntrance() {
		t.Fatalf("locked %v, and the hero is at %v", s.frame.Locked, s.body().Pos())
	}
	s.play("expert", 120*second)
	if s.want(frame.Enter, 0, 6); s.frame.Over != frame.Win || s.frame.Locked {
		t.Fatalf("over %q, locked %v", s.frame.Over, s.frame.Locked)
	}
	b := s.bot("expert")
	b.Errand = arena.Cell{X: 3}.Centre()
	for end := s.Tick() + 5*second; !s.inEntrance(); s.step(b.Command(&s.frame)) {
		if s.Tick() > end {
			t.Fatalf("the hero got no nearer to the door than %v", s.body().Pos())
		}
	}
}

func TestNoLungeKnockDashSummonOrSpawnGoesThroughTheBars(t *testing.T) {
	wave := map[string]int{"thug": 2, "brute": 1, "grabber": 1, "archer": 1, "legion": 1}
	overSeeds(t, 15, func(seed uint64) {
		s := sealedRoom(t, seed, wave, invincible, fullSpirit, "spirit.possess=0", "spirit.ultimate=0")
		m := monkey{dice: rand.New(rand.NewPCG(seed, 5))}
		s.act(fight.Action{Type: fight.Spawn, Kind: "shield", At: arena.Cell{X: 3}.Centre()})
		for range 30 * second {
			s.step(m.next())
		}
		if !s.frame.Locked {
			t.Errorf("seed %d: the room is open", seed)
		}
	})
}

func TestABossBarsTheEntrancesAndPutsOutWhoeverStandsInOne(t *testing.T) {
	s := newFight(t, doorRoom)
	s.hold(combat.Command{Move: north}, second)
	if !s.inEntrance() {
		t.Fatal("an open entrance cannot be walked into")
	}
	s.act(fight.Action{Type: fight.Spawn, Kind: "legion", At: arena.Cell{X: 3, Y: 4}.Centre()})
	if !s.frame.Locked || s.inEntrance() {
		t.Errorf("locked %v, and the hero is at %v", s.frame.Locked, s.body().Pos())
	}
	s.act(fight.Action{Type: fight.Remove, ID: first})
	s.holdUntil(combat.Command{Move: north}, second, (*scene).inEntrance)
}

func TestABossDoesNotBarTheOnlyWayToIt(t *testing.T) {
	for text, locked := range map[string]bool{"P..S..L": false, "P..L~S": false, "P..L..S": true} {
		s := newFight(t, text)
		if s.wait(10 * second); s.frame.Locked != locked || len(s.events(frame.Leave, 0)) > 0 {
			t.Errorf("%s: locked %v, and the last events were %s", text, s.frame.Locked, s.recent())
		}
	}
}
