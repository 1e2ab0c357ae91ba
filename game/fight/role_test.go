package fight_test

import (
	"fmt"
	"maps"
	"testing"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/fight"
)

// roles counts the roles held against a target.
func (s *scene) roles(target frame.ID) map[string]int {
	count := map[string]int{}
	for _, f := range s.frame.Fighters {
		if f.Target == target && f.Role != "" {
			count[f.Role]++
		}
	}
	return count
}

func (s *scene) wantRoles(attackers, flankers, waiters int) {
	s.t.Helper()
	if got := s.roles(hero); got["attacker"] != attackers || got["flanker"] != flankers || got["waiter"] != waiters {
		s.t.Fatalf("roles %v, want %d attackers, %d flankers and %d waiters", got, attackers, flankers, waiters)
	}
}

func TestRoleLimitsFollowTheTokensAndCanBeOverridden(t *testing.T) {
	s := builtIn(t, data.Sources{}, 1)
	s.wantRoles(2, 1, 3)
	s.edit("director.max_attackers", "3")
	s.wantRoles(3, 2, 1)
	s.act(fight.Action{Type: fight.Limit, Role: "attacker", Places: 1})
	s.wantRoles(1, 2, 3)
	s.act(fight.Action{Type: fight.Limit, Role: "attacker", Places: -1})
	s.wantRoles(3, 2, 1)
}

func TestTheFittestAreGivenTheRoles(t *testing.T) {
	s := newFight(t, room(".t.", "...", ".P.", "...", ".t.", "...", "...", ".t."), "director.max_attackers=1")
	if behind, before, far := s.fighter(first).Role, s.fighter(first+1).Role, s.fighter(first+2).Role; behind != "flanker" || before != "attacker" || far != "waiter" {
		t.Errorf("behind the hero a %s, before them a %s, and far off a %s", behind, before, far)
	}
}

func TestRolesAreDealtOnTheTimerAndEveryChangeIsAnnounced(t *testing.T) {
	for timer, rotates := range map[int]bool{8: true, 0: false} {
		s := builtIn(t, data.Sources{Set: []string{invincible, fmt.Sprint("director.reassign=", timer)}}, 1)
		s.wait(30 * second)
		announced := map[frame.ID]string{}
		for _, h := range s.events(frame.Role, 0) {
			if announced[h.By] = h.Role; h.tick%(8*second) != 0 {
				t.Errorf("a change off the timer: %+v", h)
			}
		}
		for _, f := range s.frame.Fighters[1:] {
			if announced[f.ID] != f.Role {
				t.Errorf("%d is a %s, and was announced as a %s", f.ID, f.Role, announced[f.ID])
			}
		}
		if changes := len(s.events(frame.Role, 0)) - 6; (changes > 0) != rotates {
			t.Errorf("with a timer of %d s there were %d changes", timer, changes)
		}
	}
}

func TestLoyaltyKeepsANewRoleThroughAForcedDeal(t *testing.T) {
	changes := func(loyalty string) int {
		s := builtIn(t, data.Sources{Set: []string{invincible, "director.loyalty=" + loyalty}}, 1)
		s.runUntil(6*second, func(s *scene) bool { return s.meters().HitsTaken == 3 })
		s.act(fight.Action{Type: fight.Reassign})
		return len(s.events(frame.Role, 0)) - 6
	}
	if loyal, fickle := changes("0.3"), changes("0"); loyal >= fickle {
		t.Errorf("%d changes with the bonus, and %d without", loyal, fickle)
	}
}

func TestANewcomerReshufflesNobodyAndAnAttackersPlaceIsFilledAtOnce(t *testing.T) {
	s := builtIn(t, data.Sources{}, 1)
	s.act(fight.Action{Type: fight.Spawn, Kind: "thug", At: s.body().Pos().Add(east.Scale(30))})
	s.want(frame.Role, 0, 7)
	for _, f := range s.frame.Fighters {
		if f.Role == "attacker" {
			s.act(fight.Action{Type: fight.Remove, ID: f.ID})
			break
		}
	}
	s.wantRoles(2, 1, 3)
	s.want(frame.Role, 0, 8)
}

func TestEachTargetHasItsOwnRingTokensAndRoles(t *testing.T) {
	brawl := load(t, data.Sources{Set: []string{invincible, sameCrowd}})
	s := start(t, fight.Setup{Scenario: brawl.Scenario, Tuning: brawl.Tuning, Seed: 1, Players: 2})
	if want := map[string]int{"attacker": 2, "flanker": 1}; !maps.Equal(s.roles(1), want) || !maps.Equal(s.roles(2), want) || len(s.frame.Rings) != 2 {
		t.Errorf("roles %v and %v, on %d rings", s.roles(1), s.roles(2), len(s.frame.Rings))
	}
	s.runUntil(20*second, func(s *scene) bool { return s.tokensOut() == 4 })
}

func TestSelectorsChooseAmongTargetsAndRunAgainUnlessSwitchedOff(t *testing.T) {
	const ally, thug = first, first + 1
	for _, c := range []struct {
		set           string
		before, after frame.ID
	}{
		{"enemy.thug.selector=first", hero, hero},
		{"enemy.thug.selector=nearest", ally, hero},
		{"enemy.thug.retarget=false", ally, ally},
		{"director.retarget=false", ally, ally},
	} {
		s := newFight(t, room("P.f..t"), "enemy.thug.selector=nearest", "enemy.thug.speed=0", noTokens, c.set)
		before := s.fighter(thug).Target
		s.hold(combat.Command{Move: north}, 15)
		s.hold(combat.Command{Move: east}, 75)
		if s.wait(8 * second); before != c.before || s.fighter(thug).Target != c.after {
			t.Errorf("%s: first %d, then %d", c.set, before, s.fighter(thug).Target)
		}
	}
}

func TestAnAllyFightsTheCrowdAndNeverThePlayer(t *testing.T) {
	s := newFight(t, room("P...f..t"), invincible, "enemy.thug.selector=nearest")
	s.runUntil(10*second, event(frame.Hit, first))
	s.runUntil(10*second, event(frame.Hit, first+1))
	s.wantHitsTaken(0)
}
