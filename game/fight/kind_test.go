package fight_test

import (
	"math"
	"strings"
	"testing"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/game/fight"
)

func TestEachKindHasStringsThatVary(t *testing.T) {
	for _, letter := range strings.Split("tbaBgs", "") {
		s := newFight(t, room("P..."+letter), invincible)
		for s.Tick() < 90*second {
			s.runUntil(10*second, impactIn(2))
			s.press(combat.Evade)
		}
		strung, last := map[string]bool{}, happening{}
		moves := ""
		for _, h := range s.events(frame.Attack, first) {
			if h.tick-last.tick > 100 {
				strung[moves], moves = true, ""
			}
			moves, last = moves+" "+h.Move, h
		}
		longest := 0
		for moves := range strung {
			longest = max(longest, len(strings.Fields(moves)))
		}
		if len(strung) < 3 || longest < 2 || longest > 3 {
			t.Errorf("%s: %v", letter, strung)
		}
	}
}

func TestTempoScalesAWholeMove(t *testing.T) {
	length := func(tempo string) map[frame.Phase]int {
		s := newFight(t, room("P..B"), oneBlow, "enemy.brute.attacks=brute.swipe", "enemy.brute.tempo="+tempo, "move.brute.swipe.hitstop=0")
		ticks := map[frame.Phase]int{}
		for s.runUntil(5*second, cued); s.fighter(first).Action != ""; s.wait(1) {
			ticks[s.fighter(first).Phase]++
		}
		return ticks
	}
	slow := length("0.5")
	for phase, ticks := range length("1") {
		if math.Abs(float64(slow[phase]-2*ticks)) > 1 {
			t.Errorf("%s: %d ticks, and %d at half the tempo", phase, ticks, slow[phase])
		}
	}
}

func TestAnEliteIsTougherFasterAndReachesFarther(t *testing.T) {
	measure := func(letter string) (health, reach float64, warning int) {
		s := newFight(t, room("P..."+letter), "enemy.thug.attacks=thug.kick")
		s.runUntil(5*second, cued)
		warning = s.frame.Cues[0].Warning
		s.runUntil(second, event(frame.Swung, first))
		return s.fighter(first).HP, s.frame.Hitboxes[0].Radius, warning
	}
	health, reach, warning := measure("t")
	if h, r, w := measure("e"); h <= health || r <= reach || w >= warning {
		t.Errorf("health %v to %v, reach %v to %v, warning %d to %d", health, h, reach, r, warning, w)
	}
}

func TestABlockerTakesTheFirstLightAndPunishesMashing(t *testing.T) {
	for weapon := range otherWeapon {
		s := newFight(t, room("P.b"), "enemy.hero.weapons="+weapon, "enemy.blocker.block=1", "enemy.blocker.health=500", "director.wait=10")
		for b := s.bot("masher"); s.meters().HitsTaken == 0 && s.Tick() < 4*second; {
			s.step(b.Command(&s.frame))
		}
		s.wantMoves(frame.Hit, first, "blocker.punish")
		if hits, blocks := s.moves(frame.Hit, hero), s.moves(frame.Block, hero); !strings.HasPrefix(hits, weapon+".light1") || blocks == "" || strings.Contains(blocks, "light1") {
			t.Errorf("hit by %q, and blocked %q", hits, blocks)
		}
	}
}

func TestABlockerGuardsOnlyAfterItsReactionAndAChargeBreaksThat(t *testing.T) {
	s := newFight(t, room("P.b"), "enemy.blocker.block=1", noTokens)
	s.step(s.at(first, combat.Attack))
	began := s.Tick()
	s.holdUntil(s.at(first, combat.Attack), second, func(s *scene) bool { return s.fighter(first).State == frame.Guarding })
	if took := s.Tick() - began; took < 12 {
		t.Errorf("it reacted in %d ticks", took)
	}
	s.charge(first)
	s.want(frame.Breach, hero, 1)
	s.wantMoves(frame.Hit, hero, "swords.charged")
}

func TestSwingsThatFallShortDoNotPinABlockerBehindItsGuard(t *testing.T) {
	s := newFight(t, room("P.b"), "enemy.blocker.block=1", "weapon.swords.magnet.strength=0")
	for range 10 * second {
		c := s.at(first, 0)
		if s.Tick()%6 == 0 {
			c.Hold = combat.Attack
		}
		s.step(c)
	}
	if s.moves(frame.Attack, first) == "" {
		t.Errorf("it never struck: %+v", s.fighter(first))
	}
}

func TestAnArcherKeepsItsRingBeyondALungeAndTakesNoToken(t *testing.T) {
	s := newFight(t, room("P.a"), invincible, "move.archer.shot.knockback=0", "move.archer.snap.knockback=0")
	s.wait(2 * second)
	for range 10 * second {
		s.step(s.at(first, 0))
		if math.Abs(s.distance(first)-110) > s.Tuning().Ring.Band || s.meters().Mark != 0 || s.fighter(first).Token {
			t.Fatalf("at %.0f, marked %d: %+v", s.distance(first), s.meters().Mark, s.fighter(first))
		}
	}
	if s.meters().HitsTaken < 3 {
		t.Error("it hardly shot")
	}
}

func TestAnArcherHoldsFireAndStepsAsideForAnAllyOrAWall(t *testing.T) {
	for _, row := range []string{"P.ta", "P.#.a"} {
		s := newFight(t, room(row), "enemy.thug.speed=0", "enemy.thug.attacks=", "director.wait=0", "enemy.archer.rest=0")
		s.runUntil(5*second, event(frame.Shoot, 0))
		s.runUntil(second, event(frame.Hit, 0))
		s.wantHitsTaken(1)
	}
}

func TestACorneredArcherSwings(t *testing.T) {
	s := newFight(t, "####\n#Pa#\n####", invincible)
	s.runUntil(5*second, event(frame.Attack, first))
	if s.wantMoves(frame.Attack, first, "archer.swipe"); !s.fighter(first).Token {
		t.Error("it swung with no token")
	}
}

func TestAParrySendsTheArrowBackFromAnywhereInTheWindow(t *testing.T) {
	base := newFight(t, room("P...a"), oneBlow)
	base.runUntil(5*second, cued)
	for ticks := 1; ticks <= 20; ticks++ {
		s := base.fork()
		s.runUntil(2*second, impactIn(ticks))
		s.press(combat.Parry)
		s.wait(second)
		s.wantMoves(frame.Hit, hero, "archer.shot")
		s.wantHitsTaken(0)
	}
}

func TestArrowsAndUnparriableBlowsHurtEnemiesInTheirWay(t *testing.T) {
	for letter, attack := range map[string]string{"a": "enemy.archer.persist=0", "B": "enemy.brute.attacks=brute.charge"} {
		s := newFight(t, room("P.."+letter), attack)
		s.runUntil(5*second, impactIn(32))
		s.act(fight.Action{Type: fight.Spawn, Kind: "dummy", At: s.body().Pos().Lerp(s.fighter(first).Pos(), 0.5)})
		s.runUntil(second, event(frame.Hit, first))
		if on := s.events(frame.Hit, first)[0].On; on != first+1 {
			t.Errorf("%s hit %d first", letter, on)
		}
	}
}

func TestLightsDoNotInterruptABruteButAHeavyDoes(t *testing.T) {
	s := newFight(t, room("P.B"), "enemy.brute.attacks=brute.slam", "move.brute.slam.windup.time=2")
	s.runUntil(5*second, cued)
	if s.strike(first, combat.Attack); !cued(s) {
		t.Error("a light interrupted it")
	}
	if s.strike(first, combat.Switch); cued(s) {
		t.Error("a heavy did not")
	}
}

func TestACaughtPlayerGetsFreeWithOneTimedEvadeAndNeverByMashing(t *testing.T) {
	caught := newFight(t, room("P..g"), noTokens, "enemy.grabber.attacks=grabber.grab")
	caught.runUntil(6*second, event(frame.Grab, first))
	for _, ticks := range []int{1, 20} {
		if got := verdict(caught, combat.Evade, ticks); got != "escape" {
			t.Errorf("an evade %d ticks before the crush: %s", ticks, got)
		}
	}
	for beat := 2; beat <= 15; beat++ {
		s := caught.fork()
		for s.body().State == frame.Held {
			s.press(combat.Evade)
			s.wait(beat - 1)
		}
		s.wantMoves(frame.Hit, first, "grabber.crush")
	}
}

func TestAShieldStopsLightsFromTheFrontAndHasThreeAnswers(t *testing.T) {
	base := newFight(t, room("P.s")).freezeBrains()
	for name, answer := range map[string]func(*scene){
		"swords.light1": func(s *scene) {
			for _, way := range []geom.Vec{north, east, east, north.Neg()} {
				s.hold(combat.Command{Move: way}, 25)
			}
			s.strike(first, combat.Attack)
		},
		"swords.charged": func(s *scene) { s.charge(first) },
		"staff.heavy": func(s *scene) {
			s.strike(first, combat.Attack)
			s.want(frame.Block, hero, 1)
			s.strike(first, combat.Switch)
		},
	} {
		s := base.fork()
		answer(s)
		s.wantMoves(frame.Hit, hero, name)
	}
	s := newFight(t, room("P.....s"), noTokens)
	s.runUntil(6*second, event(frame.Hit, first)) // it walks up, and needs no token
}

func TestLegionOnlySummonsUpToItsCapAndKeepsBehindItsCrowd(t *testing.T) {
	s := builtIn(t, data.Sources{Scenario: "legion", Set: []string{invincible}}, 1)
	s.wait(40 * second)
	s.want(frame.Attack, first, 0)
	s.want(frame.Summon, first, s.Tuning().Stage("gathering").Cap)
	for _, f := range s.frame.Fighters[2:] {
		if s.distance(f.ID) > s.distance(first) || !s.frame.Locked || !s.fighter(first).Warded {
			t.Errorf("summon %+v, boss %+v", f, s.fighter(first))
		}
	}
}

// warded is Legion with one summon, both standing still, in a row east of the hero.
func warded(t *testing.T, sets ...string) *scene {
	s := newFight(t, "....P...L....", append(sets, "stage.gathering.cap=1", "enemy.legion.speed=0", "enemy.legion.entrance=0", fullSpirit)...)
	s.runUntil(3*second, event(frame.Summon, first))
	s.freezeBrains().wait(second)
	return s
}

func TestTheWayToLegionIsThroughItsSummons(t *testing.T) {
	const summon = first + 1
	for name, way := range map[string]func() *scene{
		"breaking one": func() *scene {
			s := warded(t, brittle)
			s.strike(summon, combat.Attack)
			return s
		},
		"throwing one": func() *scene {
			s := warded(t, "move.swords.light1.knockback=150")
			s.strike(summon, combat.Attack)
			return s
		},
		"possessing one": func() *scene {
			s := warded(t)
			s.possess(summon)
			s.strike(first, combat.Attack)
			return s
		},
	} {
		s := way()
		if s.wait(20); s.fighter(first).Warded {
			t.Errorf("%s left the ward up", name)
		}
	}
	s := warded(t, "move.swords.light1.reach=200")
	s.strike(summon, combat.Attack)
	if s.want(frame.Block, hero, 1); s.fighter(first).HP != s.fighter(first).MaxHP {
		t.Error("a plain hit passed the ward")
	}
}

func TestSummonsCannotBeFarmed(t *testing.T) {
	s := warded(t, brittle, "move.hero.takedown.knockback=0")
	s.act(fight.Action{Type: fight.Thaw})
	s.runUntil(10*second, event(frame.Hit, first+1))
	hurt := s.body().HP
	s.freezeBrains().wait(2 * second)
	s.strike(first+1, combat.Attack)
	s.strike(first+1, combat.Attack)
	if s.want(frame.Takedown, hero, 1); s.meters().Score != 0 || s.body().HP != hurt {
		t.Errorf("score %d, health from %v to %v", s.meters().Score, hurt, s.body().HP)
	}
}

func TestLegionEnragesInItsLastPhaseAndItsSummonsFallWithIt(t *testing.T) {
	s := builtIn(t, data.Sources{Scenario: "legion", Set: []string{invincible}}, 1)
	for b := s.bot("expert"); s.fighter(first).Stage < 3 && s.Tick() < 300*second; {
		s.step(b.Command(&s.frame))
	}
	s.runUntil(60*second, func(s *scene) bool { return s.tokensOut() == 3 && s.roles(hero)["attacker"] == 3 })
	s.play("expert", 300*second)
	if s.want(frame.Stage, first, 3); s.frame.Over != frame.Win || s.frame.Locked || s.fighter(first).Progress > 0.1 {
		t.Errorf("over %q, locked %v, boss %+v", s.frame.Over, s.frame.Locked, s.fighter(first))
	}
}
