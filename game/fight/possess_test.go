package fight_test

import (
	"strings"
	"testing"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/fight"
)

func TestEveryKindButABossCanBePossessedAndFightsWithItsOwnMoves(t *testing.T) {
	for _, letter := range strings.Split("tbaBgse", "") {
		s := newFight(t, room("P."+letter+".t"), fullSpirit, "enemy.thug.health=500").freezeBrains()
		s.possess(first)
		if s.meters().Spirit != 2 || s.frame.Fighter(hero) != nil {
			t.Errorf("%s: spirit %v, hero %+v", letter, s.meters().Spirit, s.frame.Fighter(hero))
		}
		s.step(s.at(first+1, combat.Attack))
		s.runUntil(20, event(frame.Swung, first)) // an enemy would take 30 at least
		s.runUntil(second, func(s *scene) bool { return strings.TrimSpace(s.moves(frame.Hit, first)) != "" })
		if move := strings.TrimSpace(s.moves(frame.Hit, first)); !strings.HasPrefix(move, s.body().Kind+".") {
			t.Errorf("a %s hit with %s", s.body().Kind, move)
		}
	}
	s := newFight(t, room("P.L"), fullSpirit)
	s.step(s.at(first, combat.Possess))
	s.step(s.at(first, 0))
	s.want(frame.Possess, 0, 0)
}

func TestPossessionNeedsSpiritRangeTheConeAndSight(t *testing.T) {
	for row, want := range map[string]frame.ID{"P..t": first, "P~~t": first, "P.#t": 0, "P......t": 0, "t..P": 0} {
		s := newFight(t, row+"~~~~~~~d", fullSpirit).freezeBrains()
		if s.hold(combat.Command{Aim: east, Hold: combat.Possess}, 5); s.meters().Host != want || s.body().State != frame.Aiming {
			t.Errorf("%s: %d is marked", row, s.meters().Host)
		}
		if s.step(combat.Command{Aim: east}); s.meters().Body != max(want, hero) || (want == 0) != (s.meters().Spirit == 3) {
			t.Errorf("%s: %+v", row, s.meters())
		}
	}
	s := newFight(t, room("P.t"))
	s.press(combat.Possess)
	s.want(frame.Refuse, hero, 1)
}

func TestLettingGoOfStickAndButtonTogetherTakesTheBodyThatWasMarked(t *testing.T) {
	s := newFight(t, room("t.P.t"), fullSpirit).freezeBrains()
	s.hold(combat.Command{Move: west, Hold: combat.Possess}, 20)
	s.step(combat.Command{Move: east, Hold: combat.Possess})
	marked := s.meters().Host
	if s.step(combat.Command{}); marked != first+1 || s.meters().Body != marked {
		t.Errorf("#%d was marked, and #%d taken", marked, s.meters().Body)
	}
}

func TestPossessionIsFreeAfterAPerfectEvadeOfAnUnparriableBlow(t *testing.T) {
	for ticks, want := range map[int]int{6: 1, 7: 0} {
		s := newFight(t, room("P..B.......d"), "enemy.brute.attacks=brute.slam")
		s.runUntil(5*second, impactIn(ticks))
		s.press(combat.Evade)
		s.wait(20)
		s.press(combat.Possess)
		s.wait(1)
		s.want(frame.Possess, hero, want)
	}
}

func TestTheCrowdTurnsOnAPossessedBodyWhichCanStillParry(t *testing.T) {
	s := newFight(t, room("P.B.t"), fullSpirit)
	s.possess(first)
	s.runUntil(5*second, impactIn(5))
	s.press(combat.Parry)
	s.runUntil(second, event(frame.Hit, first))
	s.want(frame.Parry, first, 1)
}

func TestEveryEndOfAPossessionLeavesTheHeroStandingAndTheFightRunning(t *testing.T) {
	const corridor = "P.a..t"
	for name, end := range map[string]func(*scene){
		"a second press":   func(s *scene) { s.press(combat.Possess) },
		"the timer":        func(s *scene) { s.edit("assist.invincible", "true") },
		"the host's death": func(s *scene) { s.edit("enemy.archer.health", "1") },
		"nobody else left": func(s *scene) { s.act(fight.Action{Type: fight.Remove, ID: first + 1}) },
	} {
		s := newFight(t, corridor, fullSpirit)
		s.possess(first)
		end(s)
		s.runUntil(11*second, event(frame.Release, hero))
		if early := s.Tick() < 10*second; early == (name == "the timer") {
			t.Errorf("%s: it ended on tick %d", name, s.Tick())
		}
		if host, died := s.fighter(first), name == "the host's death"; (s.body().HP < 100) != died || (host.State != frame.Dazed) != died {
			t.Errorf("%s: hero %+v, host %+v", name, s.body(), host)
		}
		if s.play("reader", 120*second); s.frame.Over != frame.Win {
			t.Errorf("%s: the fight did not end", name)
		}
	}
}

func TestPossessingAHolderFreesItsTokenAndCancelsEveryBlow(t *testing.T) {
	overSeeds(t, 10, func(seed uint64) {
		s := builtIn(t, data.Sources{Set: []string{fullSpirit, invincible}}, seed)
		s.runUntil(5*second, impactIn(25))
		holder := s.frame.Cues[0].By
		if s.possess(holder); cued(s) {
			t.Errorf("seed %d: %+v", seed, s.frame.Cues)
		}
		s.runUntil(8*second, func(s *scene) bool { return s.tokensOut() == 2 })
	})
}
