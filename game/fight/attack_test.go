package fight_test

import (
	"math"
	"strings"
	"testing"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/data"
)

// atDummy is a hero with a dummy in reach to the east, and the named weapon in hand.
func atDummy(t *testing.T, weapon string, sets ...string) *scene {
	s := newFight(t, room("Pd"), sets...)
	if s.hold(combat.Command{Aim: east}, 10); s.meters().Weapon != weapon {
		s.press(combat.Switch)
		s.wait(1)
	}
	return s
}

var otherWeapon = map[string]string{"swords": "staff", "staff": "swords"}

// eachMove runs a test on the first tick of each of a weapon's moves.
func eachMove(t *testing.T, test func(t *testing.T, s *scene)) {
	for weapon, other := range otherWeapon {
		begin := func(s *scene, b combat.Buttons) {
			s.step(s.at(first, b))
			s.runUntil(second, event(frame.Attack, hero))
		}
		chain := func(links int) *scene {
			s := atDummy(t, weapon, fullSpirit)
			for range links {
				s.strike(first, combat.Attack)
			}
			return s
		}
		scenes := []*scene{chain(0), chain(1), chain(2), chain(2), chain(0), chain(0), chain(0), atDummy(t, other)}
		scenes[3].runUntil(second, free)
		scenes[3].wait(12)
		scenes[4].press(combat.Evade)
		scenes[4].runUntil(second, free)
		for _, s := range scenes[:5] {
			begin(s, combat.Attack)
		}
		scenes[5].holdUntil(scenes[5].at(first, combat.Attack), second, event(frame.Charged, hero))
		begin(scenes[5], 0)
		begin(scenes[6], combat.Ultimate)
		scenes[7].strike(first, combat.Attack)
		begin(scenes[7], combat.Switch)

		seen := map[string]bool{}
		for _, s := range scenes {
			seen[s.body().Action] = true
			t.Run(s.body().Action, func(t *testing.T) {
				s.t = t
				test(t, s)
			})
		}
		for _, name := range data.Default().MoveNames() {
			if strings.HasPrefix(name, weapon+".") && !seen[name] {
				t.Errorf("no input led to %s", name)
			}
		}
	}
}

func TestParryCancelsEachMoveOnTheNextTick(t *testing.T) {
	eachMove(t, func(t *testing.T, s *scene) {
		for ; !free(s); s.wait(1) {
			try := s.fork()
			if try.press(combat.Parry); try.body().State != frame.Missing {
				t.Errorf("in %s at %.2f: %s", s.body().Phase, s.body().Progress, try.body().State)
			}
		}
	})
}

func TestAPressWithinTheBufferFiresOnceOnTheFirstTickThatItMay(t *testing.T) {
	eachMove(t, func(t *testing.T, s *scene) {
		patient := s.fork()
		patient.edit("defence.buffer", "1")
		patient.wait(1)
		patient.runUntil(2*second, func(s *scene) bool { return s.body().Phase != frame.Windup })
		patient.press(combat.Attack)
		patient.runUntil(2*second, event(frame.Attack, hero))
		mayAt := patient.Tick()

		for s.wait(1); !free(s); s.wait(1) {
			try, waited := s.fork(), 0
			early := try.body().Phase == frame.Windup // the built-in buffer windows open with the swing
			for try.press(combat.Attack); try.Tick() < mayAt; try.wait(1) {
				if !try.body().Frozen || event(frame.Hit, hero)(try) { // hitstop starts after the tick of the hit
					waited++
				}
			}
			try.wait(2 * second)
			fired := try.events(frame.Attack, hero)
			if len(fired) > 1 || (len(fired) == 0 && (waited <= 9 || !early)) || (len(fired) == 1 && fired[0].tick != max(mayAt, s.Tick()+1)) {
				t.Errorf("pressed on tick %d, %d before it may on %d: %+v", s.Tick()+1, waited, mayAt, fired)
			}
		}
	})
}

func TestAPressOlderThanTheBufferIsDropped(t *testing.T) {
	for early, fires := range map[int]int{9: 1, 10: 0} {
		s := atDummy(t, "swords")
		s.press(combat.Parry) // a sidestep of 18 ticks
		s.wait(17 - early)
		s.press(combat.Attack)
		s.wait(second)
		s.want(frame.Attack, hero, fires)
	}
}

func TestTheBufferLastsThroughHitstop(t *testing.T) {
	s := atDummy(t, "swords", "move.swords.light1.hitstop=0.5", "move.swords.light1.buffer.from=3")
	s.press(combat.Attack)
	s.runUntil(second, event(frame.Hit, hero))
	s.press(combat.Attack)
	s.wait(2 * second)
	s.wantMoves(frame.Attack, hero, "swords.light1 swords.light2")
}

func TestOfAttackAndSwitchTheLaterPressWins(t *testing.T) {
	for want, presses := range map[string][2]combat.Buttons{
		"swords.light1 staff.heavy":   {combat.Attack, combat.Switch},
		"swords.light1 swords.light2": {combat.Switch, combat.Attack},
	} {
		s := atDummy(t, "swords")
		s.press(combat.Attack)
		s.runUntil(second, event(frame.Hit, hero))
		s.press(presses[0])
		s.press(presses[1])
		s.wait(2 * second)
		s.wantMoves(frame.Attack, hero, want)
	}
}

func TestEveryHoldLengthGivesExactlyOneAttack(t *testing.T) {
	for weapon := range otherWeapon {
		for _, tired := range []bool{false, true} {
			base := atDummy(t, weapon, "charge.cost=1", "charge.refill=0")
			if tired {
				base.charge(first)
				base.wait(2 * second)
			}
			for ticks := range 2*second + 1 {
				s, want := base.fork(), weapon+".light1"
				s.hold(combat.Command{Hold: combat.Attack}, ticks+1)
				if s.meters().Charge == 1 && !tired {
					want = weapon + ".charged"
				}
				if (ticks <= 11 && s.meters().Charge > 0) || (ticks >= second && s.meters().Charge < 1) {
					t.Errorf("after %d ticks the charge is %v", ticks, s.meters().Charge)
				}
				s.wait(2 * second)
				s.wantMoves(frame.Swung, hero, want)
				s.wantMoves(frame.Hit, hero, want)
			}
		}
	}
}

func TestStaminaRefillsAndDefenceCostsNone(t *testing.T) {
	s := atDummy(t, "swords")
	s.charge(first)
	for was := s.meters().Stamina; was < 1; was = s.meters().Stamina {
		if s.press([]combat.Buttons{combat.Parry, combat.Evade}[s.Tick()%2]); s.meters().Stamina <= was {
			t.Fatalf("stamina went from %v to %v", was, s.meters().Stamina)
		}
	}
}

func TestAChainGoesOnToTheHeavyAndPastTheResetTimeStartsAgain(t *testing.T) {
	s := atDummy(t, "swords")
	for range 3 {
		s.strike(first, combat.Attack)
	}
	s.strike(first, combat.Attack)
	s.wait(2 * second)
	s.strike(first, combat.Attack)
	s.wantMoves(frame.Hit, hero, "swords.light1 swords.light2 swords.light3 swords.heavy swords.light1")
	s.want(frame.Score, hero, 0) // it is no switch strike
}

func TestASwitchFromEachLightIsTheOtherHeavyAndGrowsWithTheChain(t *testing.T) {
	for weapon, other := range otherWeapon {
		last := 0.0
		for links := 1; links <= 3; links++ {
			s := atDummy(t, weapon)
			for range links {
				s.strike(first, combat.Attack)
			}
			s.strike(first, combat.Switch)
			heavy := s.events(frame.Hit, hero)[links]
			if heavy.Move != other+".heavy" || heavy.Damage <= last || s.meters().Weapon != other {
				t.Errorf("after %d links of %s: %+v, with %s in hand", links, weapon, heavy, s.meters().Weapon)
			}
			last = heavy.Damage
		}
	}
}

func TestALinkOrAWeaponTakesOnlyData(t *testing.T) {
	s := atDummy(t, "swords", "weapon.club.extends=staff", "weapon.club.first=club.one", "enemy.hero.weapons=swords,club",
		"move.club.one.extends=staff.light1", "move.club.one.next=club.two", "move.club.two.extends=staff.light3")
	s.press(combat.Switch)
	s.strike(first, combat.Attack)
	s.strike(first, combat.Attack)
	s.wantMoves(frame.Hit, hero, "club.one club.two")
}

func TestARateMovesHitboxAndPoseTogether(t *testing.T) {
	swingsAfter := func(sets ...string) (ticks int, halfway float64) {
		s := atDummy(t, "swords", append(sets, "move.swords.light1.windup.time=1")...)
		var progress []float64
		for s.press(combat.Attack); !free(s); s.wait(1) {
			if (len(s.frame.Hitboxes) == 1) != (s.body().Phase == frame.Swing) {
				t.Fatalf("%v: hitboxes %v in the %s", sets, s.frame.Hitboxes, s.body().Phase)
			}
			if s.body().Phase == frame.Windup {
				progress = append(progress, s.body().Progress)
			}
		}
		s.want(frame.Hit, hero, 1)
		return len(progress), progress[len(progress)/2]
	}
	for _, c := range []struct {
		rate, ease string
		ticks      int
		halfway    float64
	}{
		{"1", "0", 60, 0.5},
		{"2", "0", 30, 0.5},
		{"3", "0.5", 30, 0.375}, // from 1 to 3 evenly: a mean of 2
		{"3", "2", 44, 0.433},   // it ends while still easing
	} {
		ticks, halfway := swingsAfter("move.swords.light1.windup.rate="+c.rate, "move.swords.light1.windup.ease="+c.ease)
		if ticks != c.ticks || math.Abs(halfway-c.halfway) > 0.001 {
			t.Errorf("%+v: %d ticks, and %v halfway", c, ticks, halfway)
		}
	}
}

func TestALightConnectsWithinTwelveTicksStandingOrWithAnApproach(t *testing.T) {
	for weapon := range otherWeapon {
		for row, approach := range map[string]bool{"Pd": false, "P.d": true} {
			s := newFight(t, room(row), "enemy.hero.weapons="+weapon)
			if s.step(s.at(first, 0)); s.meters().Mark != first {
				t.Errorf("%s, %s: the dummy is not marked", weapon, row)
			}
			if s.step(s.at(first, combat.Attack)); s.body().Approach != approach {
				t.Errorf("%s, %s: approach is %v", weapon, row, !approach)
			}
			s.runUntil(11, event(frame.Hit, hero))
		}
	}
}

func TestNoTargetIsMarkedThroughAWallOrOverADrop(t *testing.T) {
	for _, between := range []string{"#", "~"} {
		s := newFight(t, "P"+between+"d")
		if s.strike(first, combat.Attack); s.meters().Mark != 0 {
			t.Errorf("marked across %q", between)
		}
		s.want(frame.Hit, hero, 0)
	}
}

func TestTheMarkWeighsNearnessAgainstTheAim(t *testing.T) {
	for weight, want := range map[string]frame.ID{"0": first, "200": first + 1} {
		s := newFight(t, room("d..", "P.d"), "targeting.front_weight="+weight)
		if s.step(combat.Command{Aim: east}); s.meters().Mark != want {
			t.Errorf("with a weight of %s the mark is %d", weight, s.meters().Mark)
		}
	}
}

func TestAChainHopsAcrossTheRingByTheStickAlone(t *testing.T) {
	s := newFight(t, room("d.P.d"))
	for _, id := range []frame.ID{first, first + 1, first} {
		stick := combat.Command{Move: s.at(id, 0).Aim, Hold: combat.Attack}
		s.step(stick)
		stick.Hold = 0
		s.holdUntil(stick, second, event(frame.Hit, hero))
	}
	if s.wantMoves(frame.Hit, hero, "swords.light1 swords.light2 swords.light3"); s.events(frame.Hit, hero)[1].On != first+1 {
		t.Error("the second link did not cross the ring")
	}
}

func TestSwordsAreForOneAndTheStaffForTheCrowd(t *testing.T) {
	for weapon, hits := range map[string]int{"swords": 1, "staff": 3} {
		s := newFight(t, room(".d", "Pd", ".d"), "enemy.hero.weapons="+weapon)
		s.strike(first+1, combat.Attack)
		s.want(frame.Hit, hero, hits)
	}
}

func TestUltimatesCostSpiritAndReachTheWholeRing(t *testing.T) {
	ring := room("..t..", ".....", "t.P.t", ".....", "..t..")
	for weapon := range otherWeapon {
		poor := newFight(t, ring, "enemy.hero.weapons="+weapon)
		poor.press(combat.Ultimate)
		poor.want(frame.Attack, hero, 0)
		poor.want(frame.Refuse, hero, 1)

		s := newFight(t, ring, "enemy.hero.weapons="+weapon, fullSpirit, noTokens)
		s.wait(second)
		for s.step(s.at(first, combat.Ultimate)); !free(s); s.wait(1) {
			if !s.body().Invulnerable {
				t.Fatalf("%s: vulnerable in the %s", weapon, s.body().Phase)
			}
		}
		hits := s.events(frame.Hit, hero)
		if s.want(frame.Hit, hero, 4); s.meters().Spirit != 1 {
			t.Errorf("%s left %v spirit", weapon, s.meters().Spirit)
		}
		if inTurn, floored := hits[0].tick < hits[3].tick, s.fighter(first).State == frame.Floored; inTurn != (weapon == "swords") || floored != (weapon == "staff") {
			t.Errorf("%s: in turn %v, floored %v", weapon, inTurn, floored)
		}
	}
}
