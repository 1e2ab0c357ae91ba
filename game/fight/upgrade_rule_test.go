package fight_test

import (
	"math"
	"slices"
	"testing"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/game/fight"
)

// upgraded is a frozen fight with sturdy thugs, in which the player has the effect e as an upgrade of rank 2.
func upgraded(t *testing.T, text string, sets ...string) *scene {
	t.Helper()
	return newFight(t, room(text), append([]string{
		fullSpirit, "enemy.thug.health=900", "enemy.thug.poise=0", "upgrade.u.families=fire", "upgrade.u.effects=e", "build.upgrades=u,u",
	}, sets...)...).freezeBrains()
}

// hitsBy returns the hits that an effect has made.
func (s *scene) hitsBy(effect string) []happening {
	return slices.DeleteFunc(s.events(frame.Hit, 0), func(h happening) bool { return h.Effect != effect })
}

func TestARankReachesThroughWhatFollowsAZoneAndAStatus(t *testing.T) {
	for name, sets := range map[string][]string{
		"then":                 {"effect.e.then=harm"},
		"a zone":               {"effect.e.zone=z", "zone.z.warning=0", "zone.z.effects=harm", "effect.harm.to=enemies"},
		"a status":             {"effect.e.status=s", "status.s.time=1", "status.s.effects=harm"},
		"a status that stacks": {"effect.e.status=s", "status.s.time=1", "status.s.effects=harm", "status.s.stacks=9"},
	} {
		s := upgraded(t, "Pt", append(sets, "effect.e.on=hit", "effect.e.to=other", "effect.harm.hurt=5")...)
		s.strike(first, combat.Attack)
		if hits := s.hitsBy("harm"); len(hits) != 1 || hits[0].Damage != 10 {
			t.Errorf("through %s: %+v", name, hits)
		}
	}
}

func TestAStatusThatDoesNotStackIsAsStrongAsItsCardSaysHoweverOftenItIsGiven(t *testing.T) {
	s := upgraded(t, "Pt", "effect.e.on=hit", "effect.e.to=other", "effect.e.status=s", "status.s.time=9", "status.s.taken=1.5")
	for range 3 {
		s.strike(first, combat.Attack)
		s.wait(second + 20)
	}
	if hits := s.events(frame.Hit, hero); hits[1].Damage != 2.25*hits[0].Damage || hits[2].Damage != hits[1].Damage {
		t.Errorf("%+v", hits)
	}
}

func TestAnEchoLandsAfterItsDelayForAShareOfTheBlow(t *testing.T) {
	s := upgraded(t, "Pt", "effect.e.on=hit", "effect.e.to=other", "effect.e.delay=0.5", "effect.e.share=0.25")
	s.strike(first, combat.Attack)
	s.wait(2 * second)
	if hits := s.events(frame.Hit, hero); len(hits) != 2 || hits[1].tick != hits[0].tick+second/2 || hits[1].Damage != hits[0].Damage/2 {
		t.Errorf("%+v", hits)
	}
}

func TestAnEffectWaitsForItsSortOfBlow(t *testing.T) {
	for with, want := range map[string]int{"light": 1, "heavy": 2, "switch": 1, "charge": 1, "switch,charge": 2, "counter": 0, "crash": 0, "host": 0} {
		s := upgraded(t, "Pt", "enemy.thug.mass=20", "effect.e.on=hit", "effect.e.to=other", "effect.e.hurt=1", "effect.e.with="+with)
		s.strike(first, combat.Attack)
		s.strike(first, combat.Switch)
		s.wait(2 * second)
		s.charge(first)
		if got := len(s.hitsBy("e")); got != want {
			t.Errorf("with %s it fired %d times, want %d", with, got, want)
		}
	}
}

func TestACrashIsAHitOnlyToAnEffectThatAsksForIt(t *testing.T) {
	for with, want := range map[string]int{"crash": 2, "": 1} {
		s := upgraded(t, "Pt.t", "move.swords.light1.knockback=200", "effect.e.on=hit", "effect.e.to=other", "effect.e.hurt=1", "effect.e.with="+with)
		s.strike(first, combat.Attack)
		s.wait(second)
		if s.want(frame.Crash, first, 1); len(s.hitsBy("e")) != want {
			t.Errorf("with %q: %+v", with, s.hitsBy("e"))
		}
	}
}

func TestAnEffectCanAskForAStatusOfItsOwnerAndOfEachThatItFinds(t *testing.T) {
	s := upgraded(t, "Ptt", "upgrade.u.effects=e,mark,arm", "status.s.time=9",
		"effect.mark.on=hit", "effect.mark.to=other", "effect.mark.status=s", "effect.arm.on=switch", "effect.arm.status=s",
		"effect.e.on=evade", "effect.e.while=s", "effect.e.to=enemies", "effect.e.within=300", "effect.e.only=s", "effect.e.hurt=1")
	s.strike(first, combat.Attack)
	for _, b := range []combat.Buttons{combat.Evade, combat.Switch, combat.Evade} {
		s.press(b)
		s.wait(second)
	}
	if hits := s.hitsBy("e"); len(hits) != 1 || hits[0].On != first {
		t.Errorf("%+v", hits)
	}
}

func TestAnUpgradeHurtsABossButNeverStaggersOrThrowsIt(t *testing.T) {
	s := upgraded(t, "tP.d", "enemy.dummy.boss=true", "effect.e.on=switch", "effect.e.to=enemies", "effect.e.within=200",
		"effect.e.hurt=1", "effect.e.floors=true", "effect.e.stun=2", "effect.e.push=90")
	was := s.fighter(first + 1).Pos()
	s.press(combat.Switch)
	s.wait(10)
	if thug, boss := s.fighter(first), s.fighter(first+1); len(s.hitsBy("e")) != 2 || thug.State != frame.Floored || boss.State != frame.Free || boss.Pos() != was {
		t.Errorf("the thug is %q, and the boss %q at %v", thug.State, boss.State, boss.Pos())
	}
}

func TestNoBuildSkipsAStageOfABoss(t *testing.T) {
	s := upgraded(t, "PL", "enemy.legion.health=500", "enemy.legion.entrance=0", "enemy.legion.mass=20", "enemy.legion.stages=one,two", "stage.one.below=1", "stage.two.below=0.5", "bounds.stage=4",
		"effect.e.on=every", "effect.e.every=0.1", "effect.e.to=enemies", "effect.e.within=200", "effect.e.hurt=1000",
		"effect.e.status=s", "status.s.time=9", "status.s.taken=5")
	s.wait(10)
	for range 3 { // the first may get the whole of the status, but the rest must then do without
		s.strike(first, combat.Attack)
	}
	if blows := s.hitsBy(""); len(blows) != 3 {
		t.Fatalf("%+v", blows)
	}
	s.runUntil(10*second, event(frame.Death, 0))
	if stages := s.events(frame.Stage, first); len(stages) != 2 || stages[1].tick < 4*second || s.Tick() < 8*second {
		t.Errorf("it fell on tick %d, after %+v", s.Tick(), stages)
	}
}

func TestAStatusMultipliesAnEchoOnlyOnce(t *testing.T) {
	s := upgraded(t, "Pt", "upgrade.u.effects=e,hex", "effect.e.on=hit", "effect.e.to=other", "effect.e.share=0.5", "status.s.time=9", "status.s.taken=2",
		"effect.hex.to=enemies", "effect.hex.status=s")
	s.strike(first, combat.Attack)
	if hits := s.events(frame.Hit, hero); len(hits) != 2 || hits[0].Damage != 4*s.Tuning().Move(hits[0].Move).Damage || hits[1].Damage != hits[0].Damage {
		t.Errorf("%+v", hits)
	}
}

func TestTheBombsOfOneWhomAnUpgradeHasTurnedSpareThePlayer(t *testing.T) {
	s := newFight(t, room("Px......t"), "upgrade.u.families=fire", "upgrade.u.effects=e", "build.upgrades=u", "status.enthralled.time=60",
		"effect.e.to=enemies", "effect.e.within=300", "effect.e.pick=nearest", "effect.e.status=enthralled", invincible)
	s.runUntil(20*second, event(frame.Marked, 0))
	if z := s.frame.Zones[0]; z.Harms || !s.fighter(z.By).Friendly {
		t.Errorf("%+v", z)
	}
}

func TestNoCursePassesToAPlayerAndNoBlessingToAnEnemy(t *testing.T) {
	s := upgraded(t, "Pt.t", "upgrade.u.effects=e,bless", "status.curse.time=60", "status.blessing.time=60",
		"effect.e.on=hit", "effect.e.to=other", "effect.e.status=curse", "effect.bless.on=possess", "effect.bless.status=blessing")
	has := func(want ...string) {
		t.Helper()
		if got := s.fighter(first).Statuses.Names(); !slices.Equal(got, want) {
			t.Fatalf("it has %q, want %q", got, want)
		}
	}
	s.strike(first, combat.Attack)
	has("curse")
	s.possess(first)
	has("blessing")
	s.press(combat.Possess)
	has()
}

func TestAnUpgradeGivesNoHealthOrSpiritForKillingASummon(t *testing.T) {
	after := func(pay string) combat.Carry {
		s := start(t, fight.Setup{Scenario: scenarioOf(t, room("P.t")), Seed: 1, Carry: []combat.Carry{{Health: 0.2}}, Tuning: tuned(t,
			"upgrade.u.families=fire", "upgrade.u.effects=e,slay", "build.upgrades=u", "effect.e.on=kill", "effect.e.to=self", pay,
			"effect.slay.on=switch", "effect.slay.to=enemies", "effect.slay.within=300", "effect.slay.hurt=999",
			"enemy.thug.effects=call", "effect.call.summon=blocker", "effect.call.count=3", noTokens)})
		s.wait(2 * second)
		s.press(combat.Switch)
		s.want(frame.Death, hero, 4)
		return s.Carry()[0]
	}
	healed, inspired := after("effect.e.heal=5"), after("effect.e.spirit=0.25")
	if math.Abs(healed.Health-inspired.Health-0.05) > 1e-9 || math.Abs(inspired.Spirit-healed.Spirit-0.25) > 1e-9 {
		t.Errorf("it has %+v with health for a kill, and %+v with spirit", healed, inspired)
	}
}

func TestEachPlayersBuildIsTheirOwn(t *testing.T) {
	s := start(t, fight.Setup{Scenario: scenarioOf(t, room("P..d")), Seed: 1, Players: 2, Tuning: tuned(t,
		"upgrade.u.families=fire", "upgrade.u.effects=e", "effect.e.on=switch", "effect.e.to=enemies", "effect.e.within=300", "effect.e.hurt=1", "effect.e.cooldown=9",
		"upgrade.v.families=fire", "upgrade.v.effects=f", "effect.f.extends=e", "effect.f.hurt=10",
		"player.1.build.upgrades=u", "player.2.build.upgrades=u,u,u,v")})
	s.step(combat.Command{Hold: combat.Switch}, combat.Command{Hold: combat.Switch})
	for i, want := range [][]float64{{1}, {3, 10}} {
		var got []float64
		for _, h := range s.events(frame.Hit, s.frame.Players[i].Body) {
			got = append(got, h.Damage)
		}
		if !slices.Equal(got, want) {
			t.Errorf("player %d dealt %v, want %v", i+1, got, want)
		}
	}
}
