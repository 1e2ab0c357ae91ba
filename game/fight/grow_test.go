package fight_test

import (
	"maps"
	"testing"

	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/fight"
)

const oneCrowdEach = "team.crowd=1"

// census counts the bodies that no player drives, by kind.
func (s *scene) census() map[string]int {
	kinds := map[string]int{}
	for _, f := range s.frame.Fighters {
		if f.Player == 0 {
			kinds[f.Kind]++
		}
	}
	return kinds
}

func TestPlacedEnemiesGrowWithThePlayersButNotBossesDummiesOrAllies(t *testing.T) {
	scenario := scenarioOf(t, room("P..t.t.a.L.d.f.r"))
	scenario.Legend = map[string]string{"t": "thug", "a": "archer", "L": "legion", "d": "dummy", "f": "ally blocker", "r": "courier"}
	for n := 1; n <= fight.MaxPlayers; n++ {
		s := start(t, fight.Setup{Scenario: scenario, Tuning: tuned(t, oneCrowdEach), Players: n})
		want := map[string]int{"thug": 2 * n, "archer": n, "legion": 1, "dummy": 1, "blocker": 1, "courier": 1}
		if got := s.census(); !maps.Equal(got, want) {
			t.Errorf("%d players face %v", n, got)
		}
	}
}

func TestAWaveIsSizedForThoseWhoAreThereAsItComesUpToALimit(t *testing.T) {
	scenario := scenarioOf(t, room("P....S"))
	scenario.Waves = []data.Wave{{Enemies: map[string]int{"thug": 4}}}
	for limit, want := range map[string]int{"40": 12, "9": 9, "2": 4} {
		s := start(t, fight.Setup{Scenario: scenario, Tuning: tuned(t, oneCrowdEach, "team.most="+limit), Players: 2})
		s.act(joins)
		if s.want(frame.Wave, 0, 1); s.census()["thug"] != want {
			t.Errorf("with a limit of %s, three face %v", limit, s.census())
		}
	}
}

func TestABossLastsLongerAndSummonsMoreWhileThereAreMorePlayers(t *testing.T) {
	s := newFight(t, room("P....L"), noTokens, "team.boss=1", "team.crew=1", "stage.gathering.every=1")
	health, most := s.fighter(first).HP, s.Tuning().Stage("gathering").Cap
	s.act(joins)
	s.wait(10 * second)
	if s.want(frame.Summon, first, 2*most); s.fighter(first).HP != 2*health {
		t.Errorf("two face %+v", s.fighter(first))
	}
	if s.act(leaves); s.fighter(first).HP != health {
		t.Errorf("one faces %+v", s.fighter(first))
	}
}

func TestEnemiesHitATeamHarder(t *testing.T) {
	damage := func(players int) float64 {
		s := start(t, fight.Setup{Scenario: scenarioOf(t, room("P..t")), Tuning: tuned(t, sameCrowd, "team.damage=0.5", "enemy.thug.attacks=thug.jab"), Players: players})
		s.runUntil(5*second, event(frame.Hit, 0))
		return s.events(frame.Hit, 0)[0].Damage
	}
	if one, three := damage(1), damage(3); three != 2*one {
		t.Errorf("a jab takes %g from one player, and %g from one of three", one, three)
	}
}

func TestATeamsEnemiesAreTougherOnlyLateInAMission(t *testing.T) {
	for progress, want := range map[string]float64{"0": 1, "1": 2} {
		tuning := tuned(t, sameCrowd, "team.late=1", "mission.progress="+progress)
		s := start(t, fight.Setup{Scenario: scenarioOf(t, room("P..t")), Tuning: tuning, Players: 2})
		if got := s.fighter(foe).HP / tuning.Kind("thug").Health; got != want {
			t.Errorf("at a progress of %s, a thug has %g times its health", progress, got)
		}
	}
}
