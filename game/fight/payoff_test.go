package fight_test

import (
	"testing"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/data"
)

const brittle = "enemy.thug.poise=1"

func TestThePaceOfStandard(t *testing.T) {
	s := newFight(t, room("P.t"), noTokens)
	s.play("masher", 20*second)
	s.want(frame.Hit, hero, 5)

	ticks := 0
	overSeeds(t, 20, func(seed uint64) {
		idle, reader := builtIn(t, data.Sources{}, seed), builtIn(t, data.Sources{}, seed)
		if idle.play("idle", 60*second); idle.frame.Over != frame.Loss || idle.meters().HitsTaken < 7 || idle.meters().HitsTaken > 9 {
			t.Errorf("seed %d: %q after %d hits", seed, idle.frame.Over, idle.meters().HitsTaken)
		}
		if reader.play("reader", 120*second); reader.frame.Over != frame.Win {
			t.Errorf("seed %d: reader did not win", seed)
		}
		reader.wantHitsTaken(0)
		ticks += reader.Tick()
	})
	if mean := ticks / 20; mean < 20*second || mean > 40*second {
		t.Errorf("brawl takes reader %d ticks, want about half a minute", mean)
	}
}

func TestAnAttackOnBrokenPoiseIsATakedownThatHeals(t *testing.T) {
	s := newFight(t, room("P..t"), brittle, oneBlow)
	s.runUntil(5*second, event(frame.Hit, first))
	hurt := s.body().HP
	s.runUntil(10*second, impactIn(10))
	s.press(combat.Parry)
	s.want(frame.Break, hero, 1)
	s.runUntil(second, free)
	s.strike(first, combat.Attack)
	if s.want(frame.Takedown, hero, 1); s.body().HP != hurt+s.Tuning().Payoff.Heal {
		t.Errorf("health went from %v to %v", hurt, s.body().HP)
	}
}

func TestPoiseComesBack(t *testing.T) {
	s := newFight(t, room("P.t")).freezeBrains()
	if s.strike(first, combat.Attack); s.fighter(first).Strain == 0 {
		t.Fatal("a hit took no poise")
	}
	s.runUntil(10*second, func(s *scene) bool { return s.fighter(first).Strain == 0 })
}

func TestBodiesKnockedIntoWallsOrBodiesAreHurt(t *testing.T) {
	for row, hurt := range map[string]int{"Pt....": 1, "Pt#": 2, "Pt.t...": 3} {
		s := newFight(t, row, "move.swords.light1.knockback=90").freezeBrains()
		s.strike(first, combat.Attack)
		s.wait(second)
		s.want(frame.Hit, hero, hurt)
	}
}

func TestOnlyBrokenPoiseLetsAnEnemyBeKnockedOffAndNeverABoss(t *testing.T) {
	for _, c := range []struct {
		row, set string
		falls    int
	}{{"Pt~", brittle, 1}, {"Pt~", "enemy.thug.poise=500", 0}, {"PL~", "enemy.legion.poise=1", 0}} {
		s := newFight(t, c.row, c.set, "move.swords.light1.knockback=200", "enemy.legion.summon=").freezeBrains()
		s.strike(first, combat.Attack)
		s.wait(second)
		s.want(frame.Fall, hero, c.falls)
		s.want(frame.Death, hero, c.falls)
	}
}

func TestAPlayerIsNeverKnockedOff(t *testing.T) {
	s := newFight(t, "~P..B", invincible, "enemy.hero.poise=1")
	if s.wait(20 * second); s.meters().HitsTaken < 3 || !s.body().Alive() {
		t.Errorf("%+v", s.body())
	}
}

func TestTheComboSurvivesAnEvadeAndEndsOnAHitOrAPause(t *testing.T) {
	s := newFight(t, room("P..t"), oneBlow, "score.combo_pause=8", "enemy.thug.poise=0")
	s.runUntil(5*second, impactIn(10))
	s.press(combat.Parry)
	s.runUntil(5*second, impactIn(10))
	if s.press(combat.Evade); s.meters().Combo != 2 {
		t.Fatalf("a parry, its counter and an evade make a combo of %d", s.meters().Combo)
	}
	paused := s.fork().freezeBrains()
	paused.wait(8 * second)
	if s.runUntil(6*second, event(frame.Hit, first)); s.meters().Combo != 0 || paused.meters().Combo != 0 {
		t.Errorf("%d after a hit, and %d after a pause", s.meters().Combo, paused.meters().Combo)
	}
}

func TestScoreGrowsWithTheComboAndWithVariety(t *testing.T) {
	score := func(pause int, sets ...string) int {
		s := atDummy(t, "swords", sets...)
		for range 2 {
			s.strike(first, combat.Attack)
			s.wait(pause)
		}
		return s.meters().Score
	}
	if flat, repeated, varied := score(second, "score.combo_step=0"), score(second), score(0); flat >= repeated || repeated >= varied {
		t.Errorf("no multiplier %d, one move twice %d, two moves %d", flat, repeated, varied)
	}
}

func TestAFightEndsWithAGradeAndItsReasons(t *testing.T) {
	won, lost := builtIn(t, data.Sources{}, 1), builtIn(t, data.Sources{}, 1)
	won.play("reader", 120*second)
	lost.play("idle", 120*second)
	if g := won.frame.Grade; g.Letter == "D" || g.Reasons[0].Detail != "0 hits taken" || g.Reasons[0].Points != g.Reasons[0].Of {
		t.Errorf("a clean win: %+v", g)
	}
	if g := lost.frame.Grade; g.Letter != "D" || g.Reasons[0].Points != 0 {
		t.Errorf("a loss: %+v", g)
	}
}
