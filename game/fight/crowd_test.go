package fight_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/game/fight"
)

func (s *scene) tokensOut() (n int) {
	for _, f := range s.frame.Fighters {
		if f.Token {
			n++
		}
	}
	return n
}

func (s *scene) attackers() map[frame.ID]bool {
	seen := map[frame.ID]bool{}
	for _, h := range s.events(frame.Attack, 0) {
		seen[h.By] = true
	}
	return seen
}

func TestAnIdlePlayerIsNeverLeftAloneAndEveryThugGetsATurn(t *testing.T) {
	overSeeds(t, 30, func(seed uint64) {
		s := builtIn(t, data.Sources{Set: []string{invincible}}, seed)
		if s.wait(45 * second); len(s.attackers()) != 6 {
			t.Errorf("seed %d: only %v attacked in 45 s", seed, s.attackers())
		}
		last := 0
		for _, h := range append(s.events(frame.Hit, 0), happening{tick: s.Tick()}) {
			if h.tick-last > 4*second {
				t.Errorf("seed %d: no blow from tick %d to %d", seed, last, h.tick)
			}
			last = h.tick
		}
	})
}

func TestEnemiesSpreadOutAndAttackFromAnywhere(t *testing.T) {
	starts := map[string]*scene{
		"far away": newFight(t, room("P"+strings.Repeat(".", 40)+"tttt"), invincible),
		"behind walls": newFight(t, `
			###################
			#.......#...#...tt#
			#.......#.#.#.#.tt#
			#...P...#.#.#.#####
			#.......#.#.#.....#
			#.........#....~~.#
			#.......###########
			#########`, invincible),
		"on one point": newFight(t, room("P.....d"), invincible),
	}
	for range 4 {
		starts["on one point"].Step(fight.Input{Actions: []fight.Action{{Type: fight.Spawn, Kind: "thug", At: geom.V(80, 80)}, {Type: fight.Freeze}}})
	}
	starts["on one point"].act(fight.Action{Type: fight.Thaw})
	for name, s := range starts {
		if s.wait(45 * second); len(s.attackers()) != 4 {
			t.Errorf("%s: only %v attacked", name, s.attackers())
		}
		s.edit("director.max_attackers", "0")
		s.wait(5 * second)
		for i, f := range s.frame.Fighters {
			for _, other := range s.frame.Fighters[:i] {
				if f.Kind == "thug" && other.Kind == "thug" && f.Pos().Dist(other.Pos()) < 2*f.Radius {
					t.Errorf("%s: %d and %d overlap", name, f.ID, other.ID)
				}
			}
		}
	}
}

func TestAPlayerWhoKeepsMovingIsStillAttacked(t *testing.T) {
	s := newFight(t, room("t.....t", "...P...", "t.....t"), invincible)
	for tick := range 20 * second {
		s.step(combat.Command{Move: geom.Heading(float64(tick))})
	}
	if hits := s.meters().HitsTaken; hits < 8 {
		t.Errorf("running in circles for 20 s took only %d hits", hits)
	}
}

func TestTheCrowdHoldsItsRingWithoutJitter(t *testing.T) {
	s := builtIn(t, data.Sources{Set: []string{noTokens}}, 1)
	s.wait(4 * second)
	ring := s.Tuning().Ring
	reversals, steps, travelled := 0, map[frame.ID]geom.Vec{}, 0.0
	for range 10 * second {
		var before frame.Frame
		before.CopyFrom(&s.frame)
		s.wait(1)
		for i, f := range s.frame.Fighters[1:] {
			if off := math.Abs(s.distance(f.ID) - ring.Radius); off > ring.Band || f.Slot == 0 {
				t.Fatalf("thug %d is %.0f off the ring, in slot %d", f.ID, off, f.Slot)
			}
			step := f.Pos().Sub(before.Fighters[i+1].Pos())
			if step.Dot(steps[f.ID]) < 0 {
				reversals++
			}
			steps[f.ID], travelled = step, travelled+step.Len()
		}
	}
	if reversals > 6*10 || travelled < 6*50 {
		t.Errorf("six thugs turned back %d times and circled %.0f units in 10 s", reversals, travelled)
	}
}

func TestAnEnemyReservesTheSlotNearestToItself(t *testing.T) {
	s := newFight(t, room("t...P...t"), noTokens)
	if left, right := s.fighter(first).Slot, s.fighter(first+1).Slot; left != 4 || right != 1 {
		t.Errorf("slots %d and %d, want 4 in the west and 1 in the east", left, right)
	}
}

func TestNoSlotIsOfferedInAWallOrOverADrop(t *testing.T) {
	s := newFight(t, `
		#######
		~P....#
		~....t#
		~.....#
		#######`)
	if len(s.frame.Slots) != 2 || s.frame.Slots[0].Slot != 1 || s.frame.Slots[1].Slot != 2 {
		t.Errorf("offered %+v, want only the two to the east and south-east", s.frame.Slots)
	}
}

func TestWithNoSlotFreeAnEnemyWaitsOnTheOuterRingUntilThereIsOne(t *testing.T) {
	s := builtIn(t, data.Sources{Set: []string{noTokens, "ring.slots=2"}}, 1)
	outside := func() (n int) {
		for _, f := range s.frame.Fighters[1:] {
			if f.Slot == 0 && math.Abs(s.distance(f.ID)-s.frame.Rings[0].Outer) < 2*s.Tuning().Ring.Band {
				n++
			}
		}
		return n
	}
	if s.wait(4 * second); outside() != 4 {
		t.Errorf("%d on the outer ring, want 4", outside())
	}
	s.edit("ring.slots", "6")
	if s.wait(3 * second); outside() != 0 {
		t.Errorf("%d still on the outer ring with six slots", outside())
	}
}

func TestTheRingFollowsItsTargetEveryRefresh(t *testing.T) {
	s := newFight(t, room("P....t"), noTokens)
	moves := 0
	for range second {
		was := s.frame.Rings[0].At
		if s.step(combat.Command{Move: west}); s.frame.Rings[0].At != was {
			moves++
		}
	}
	if moves != 5 {
		t.Errorf("it moved %d times in a second, want 5", moves)
	}
}

func TestEveryTokenIsUsedAndNoneBeyond(t *testing.T) {
	for limit := 1; limit <= 4; limit++ {
		s := builtIn(t, data.Sources{Set: []string{invincible, fmt.Sprint("director.max_attackers=", limit)}}, 1)
		s.runUntil(30*second, func(s *scene) bool { return s.tokensOut() == limit })
		s.edit("director.max_attackers", "1") // the referee sees that the rest go back at once
		s.wait(5 * second)
	}
}

func TestAHolderWhoCannotSwingLosesItsTokenAndMustWaitForAnother(t *testing.T) {
	s := newFight(t, room("P..t"), "enemy.thug.speed=0", "enemy.thug.range=5")
	holds := func(s *scene) bool { return s.fighter(first).Token }
	s.runUntil(3*second, holds)
	claimed := s.Tick()
	s.edit("director.wait", "0")
	s.runUntil(4*second, func(s *scene) bool { return !holds(s) })
	lost := s.Tick()
	s.runUntil(3*second, holds)
	if lease, regrab := lost-claimed, s.Tick()-lost; lease != 180 || regrab != 48 {
		t.Errorf("it held the token for %d ticks and went without for %d, want 180 and 48", lease, regrab)
	}
}

func TestDuelKeepsTheTokenThroughRecoveryAndPressureDropsIt(t *testing.T) {
	kept := func(preset string) int {
		s := builtIn(t, data.Sources{Preset: preset, Set: []string{invincible, oneBlow}}, 1)
		s.runUntil(10*second, event(frame.Swung, 0))
		by := s.events(frame.Swung, 0)[0].By
		s.runUntil(second, func(s *scene) bool { return s.fighter(by).Phase == frame.Recovery })
		ended := s.Tick()
		s.runUntil(5*second, func(s *scene) bool { return !s.fighter(by).Token })
		return s.Tick() - ended
	}
	if duel, pressure := kept("duel"), kept("pressure"); duel < 2*second || pressure != 0 {
		t.Errorf("kept for %d ticks after the swing in duel and %d in pressure", duel, pressure)
	}
}

func TestAStaggerFreesTheTokenAndTheSlot(t *testing.T) {
	s := newFight(t, room("P..t"))
	s.runUntil(5*second, impactIn(10))
	if f := s.fighter(first); !f.Token || f.Slot == 0 || !f.Approach {
		t.Fatalf("an opening blow needs a token, keeps its slot and has an approach: %+v", f)
	}
	if s.press(combat.Parry); s.fighter(first).Token || s.fighter(first).Slot != 0 {
		t.Errorf("it still holds something: %+v", s.fighter(first))
	}
}

func TestTheBrainGoesThroughItsTreeInOrder(t *testing.T) {
	s := newFight(t, room("P.......t"), invincible)
	var seen frame.Inspection
	var states []string
	for len(states) < 8 && s.Tick() < 20*second {
		if s.Inspect(&seen); len(states) == 0 || states[len(states)-1] != seen.Minds[0].State {
			states = append(states, seen.Minds[0].State)
		}
		s.wait(1)
	}
	if got, want := strings.Join(states, ", "), "chase, wait, await token, attack, recover, release, chase, wait"; got != want {
		t.Errorf("got %s\nwant %s", got, want)
	}
}

func TestEnemiesThatCannotBeReachedDoNotKeepAFightFromEnding(t *testing.T) {
	for _, gap := range []string{"~~", "##"} {
		s := newFight(t, "P..."+gap+"..t.a", invincible)
		s.runUntil(15*second, event(frame.Finish, 0))
		if s.want(frame.Leave, 0, 2); s.frame.Over != frame.Win {
			t.Errorf("it ended in a %s", s.frame.Over)
		}
	}
}

func TestPatrolsTurnAtAnEdgeAndAlertEachOther(t *testing.T) {
	s := newFight(t, `
		#P..........#.......#
		#...........#.p...p.~
		#...................~
		#############~~~~~~~~`)
	turns, walked := 0, 0.0
	for range 3 * second {
		was := *s.fighter(first + 1)
		s.wait(1)
		walked += was.Pos().Dist(s.fighter(first + 1).Pos())
		if was.Face != s.fighter(first+1).Face {
			turns++
		}
	}
	if !s.fighter(first).Unaware || turns == 0 || walked < 60 {
		t.Fatalf("it walked %.0f units and turned on %d ticks: %+v", walked, turns, s.fighter(first))
	}
	for b := s.bot("reader"); !event(frame.Alert, 0)(s) && s.Tick() < 30*second; {
		s.step(b.Command(&s.frame))
	}
	s.wait(1)
	s.want(frame.Alert, 0, 2)
}

func TestWavesEnterOnceTheFloorIsClear(t *testing.T) {
	scenario := scenarioOf(t, room("P..t....S"))
	scenario.Waves = []data.Wave{{Enemies: map[string]int{"thug": 2, "elite archer": 1}}}
	s := start(t, fight.Setup{Scenario: scenario, Tuning: tuned(t, invincible)})
	s.wait(5 * second)
	s.want(frame.Enter, 0, 0)
	s.act(fight.Action{Type: fight.Remove, ID: first})
	s.runUntil(3*second, event(frame.Wave, 0))
	if s.want(frame.Enter, 0, 3); s.frame.Over != "" || s.frame.Wave != 2 || s.frame.Waves != 2 || s.fighter(first+1).Pos() != geom.V(15.5, 7.5).Scale(data.CellSize) {
		t.Errorf("%+v", s.frame)
	}
}

func TestOnlyDummiesAreNeverBeaten(t *testing.T) {
	s := newFight(t, room("P.d"))
	was := *s.fighter(first)
	s.play("masher", 20*second)
	if now := s.fighter(first); s.frame.Over != "" || !now.Alive() || now.Pos() != was.Pos() || len(s.events(frame.Hit, hero)) < 20 {
		t.Errorf("over %q, dummy %+v", s.frame.Over, now)
	}
}
