package fight_test

import (
	"testing"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/fight"
)

func TestASecondPlayerJoinsAtAnyTimeAndTheCrowdDivides(t *testing.T) {
	s := builtIn(t, data.Sources{Set: []string{invincible, noTokens}}, 1)
	s.wait(3 * second)
	s.act(fight.Action{Type: fight.Join})
	hunters := map[frame.ID]int{}
	for _, f := range s.frame.Fighters {
		hunters[f.Target]++
	}
	if hunters[hero] != 3 || hunters[s.frame.Players[1].Body] != 3 {
		t.Errorf("the thugs' targets are %v", hunters)
	}
}

func TestPlayersCannotHurtEachOther(t *testing.T) {
	s := start(t, fight.Setup{Scenario: scenarioOf(t, room("P.....d")), Tuning: tuned(t, fullSpirit, "enemy.hero.weapons=staff"), Players: 2})
	s.press(combat.Ultimate)
	s.wait(2 * second)
	s.want(frame.Swung, hero, 1)
	s.want(frame.Hit, 0, 0)
}

func TestAPartnerRevivesAFallenPlayerAndOnlyBothFallingLoses(t *testing.T) {
	s := start(t, fight.Setup{
		Scenario: scenarioOf(t, room("P..t")), Tuning: tuned(t, "enemy.thug.selector=first"),
		Players: 2, Carry: []combat.Carry{{Health: 0.01}},
	})
	s.runUntil(5*second, event(frame.Death, 0))
	alone := s.fork()
	s.freezeBrains()
	for !event(frame.Revive, 2)(s) && s.Tick() < 10*second {
		s.step(combat.Command{}, combat.Command{Move: s.fighter(2).Pos().Toward(s.fighter(hero).Pos())})
	}
	if s.want(frame.Revive, 2, 1); s.frame.Over != "" || s.fighter(hero).HP != 40 {
		t.Errorf("over %q, hero %+v", s.frame.Over, s.fighter(hero))
	}

	alone.edit("revive.time", "20")
	alone.edit("revive.range", "0")
	if alone.runUntil(60*second, event(frame.Finish, 0)); alone.frame.Over != frame.Loss {
		t.Error(alone.frame.Over)
	}
}

func TestAnEndlessFightGrowsAndIsNeverWon(t *testing.T) {
	s := builtIn(t, data.Sources{Scenario: "endless"}, 1)
	s.play("reader", 300*second)
	waves, sizes := s.events(frame.Wave, 0), map[int]int{}
	for _, h := range s.events(frame.Enter, 0) {
		sizes[h.tick]++
	}
	if s.frame.Over != "" || len(waves) < 8 || sizes[waves[len(waves)-1].tick] <= sizes[waves[0].tick] {
		t.Errorf("over %q, with waves of %v", s.frame.Over, sizes)
	}
}
