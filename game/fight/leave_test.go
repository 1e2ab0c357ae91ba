package fight_test

import (
	"bytes"
	"math/rand/v2"
	"testing"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/game/fight"
	"outnumbered/game/internal/replay"
)

const partner = frame.ID(2)

var joins, leaves = fight.Action{Type: fight.Join}, fight.Action{Type: fight.Leave}

// firstPlayerDown returns a fight of two in which the first has just fallen,
// too far from the second to be helped up.
func firstPlayerDown(t *testing.T, row string, sets ...string) *scene {
	t.Helper()
	s := start(t, fight.Setup{
		Scenario: scenarioOf(t, room(row)), Tuning: tuned(t, append(sets, sameCrowd, "enemy.thug.selector=first")...),
		Players: 2, Carry: []combat.Carry{{Health: 0.01}},
	})
	for range second {
		s.step(combat.Command{}, combat.Command{Move: west})
	}
	s.runUntil(5*second, event(frame.Death, 0))
	return s
}

func (s *scene) wantToWalk() {
	s.t.Helper()
	s.runUntil(4*second, free)
	from := s.body().Pos()
	if s.hold(combat.Command{Move: north}, 5); s.body().Pos() == from {
		s.t.Fatalf("the player cannot move: %+v", s.body())
	}
}

func TestTheFallenRiseAloneOnceNobodyIsLeftFighting(t *testing.T) {
	for row, want := range map[string]frame.Outcome{"P..t": frame.Win, "P..t..............p": ""} {
		s := firstPlayerDown(t, row, "director.patrol=0", "director.alert=0")
		s.act(fight.Action{Type: fight.Remove, ID: partner + 1})
		s.wantToWalk()
		if s.want(frame.Revive, hero, 1); s.frame.Over != want {
			t.Errorf("%s: the fight is %q", row, s.frame.Over)
		}
	}
}

func TestAFallenPlayerRisesWhenTheirPartnerLeaves(t *testing.T) {
	for _, won := range []bool{false, true} {
		s := firstPlayerDown(t, "P..t")
		if won {
			s.act(fight.Action{Type: fight.Remove, ID: partner + 1})
		}
		s.act(leaves)
		s.wantToWalk()
		if s.want(frame.Revive, partner, 1); len(s.frame.Players) != 1 || s.frame.Over == frame.Loss || s.body().HP != 40 {
			t.Errorf("won %v: the fight is %q, with %+v", won, s.frame.Over, s.frame.Players)
		}
		s.runUntil(second, func(s *scene) bool { return s.frame.Fighter(partner) == nil })
	}
}

func TestAnAbandonedHeroHelpsNobodyUpAndTheFightEnds(t *testing.T) {
	s := firstPlayerDown(t, "P..t")
	s.runUntil(60*second, event(frame.Finish, 0))
	s.act(leaves)
	s.wait(5 * second)
	if s.want(frame.Revive, 0, 0); s.frame.Over != frame.Loss {
		t.Errorf("the fight is %q", s.frame.Over)
	}
}

func TestLeavingAndJoiningAgainChangesNoTotalAndHealsNobody(t *testing.T) {
	s := start(t, fight.Setup{Scenario: scenarioOf(t, room("t.P.t")), Tuning: tuned(t), Seed: 1, Players: 2})
	s.runUntil(10*second, func(s *scene) bool { return s.frame.Players[1].HitsTaken > 0 })
	for i := 0; s.frame.Players[1].Score == 0 && i < 10*second; i++ {
		s.step(combat.Command{}, combat.Command{Hold: combat.Attack * combat.Buttons(i%2)})
	}
	s.freezeBrains().wait(2 * second)
	one, two, health := s.frame.Players[0], s.frame.Players[1], s.fighter(partner).HP
	s.act(leaves)
	if s.wantHitsTaken(one.HitsTaken + two.HitsTaken); two.Score == 0 || s.meters().Score != one.Score+two.Score {
		t.Errorf("scores of %d and %d became %d", one.Score, two.Score, s.meters().Score)
	}
	s.act(joins)
	if back := s.frame.Players[1]; s.fighter(back.Body).HP != health || back.Spirit != two.Spirit {
		t.Errorf("they left with %g health and %+v, and are back with %g and %+v", health, two, s.fighter(back.Body).HP, back)
	}
}

func TestTheOnlyPlayerCannotLeave(t *testing.T) {
	s := newFight(t, room("P...t"))
	s.act(leaves)
	s.want(frame.Leave, 0, 0)
	s.wantToWalk()
}

func TestLeavingIsRecorded(t *testing.T) {
	setup := fight.Setup{Scenario: scenarioOf(t, room("P...t")), Tuning: tuned(t), Players: 2}
	var lines bytes.Buffer
	played, err := replay.Run(setup, 2*second, func(seen *frame.Frame) (fight.Input, error) {
		return fight.Input{Actions: map[int][]fight.Action{10: {leaves}, 80: {joins}}[seen.Tick]}, nil
	}, &lines)
	if err != nil || !bytes.Contains(lines.Bytes(), []byte(`"actions":[{"type":"leave"}]`)) {
		t.Fatal("no leave was written:", err)
	}
	if verified, err := replay.Verify(bytes.NewReader(lines.Bytes())); err != nil || verified != played {
		t.Errorf("%+v was played, and %+v verified: %v", played, verified, err)
	}
}

// Whoever leaves may be in a host or a grip, or have arrows and bodies in flight.
func TestPlayersMayComeAndGoAtAnyMoment(t *testing.T) {
	fromHosts := 0
	overSeeds(t, 60, func(seed uint64) {
		dice := rand.New(rand.NewPCG(seed, 4))
		s := start(t, fight.Setup{Scenario: randomScenario(t, dice), Tuning: tuned(t, fullSpirit, "spirit.possess=0"), Seed: seed, Players: 2})
		one, two := monkey{dice: dice}, monkey{dice: dice}
		for range 20 * second {
			s.step(one.next(), two.next())
			if dice.IntN(second) > 0 {
				continue
			}
			if len(s.frame.Players) == 1 {
				s.act(joins)
				continue
			}
			if s.frame.Players[1].Possession > 0 {
				fromHosts++
			}
			over := s.frame.Over
			if s.act(leaves); over != frame.Loss && s.frame.Over == frame.Loss && !event(frame.Death, 0)(s) {
				t.Fatalf("seed %d: leaving lost the fight: %s", seed, s.recent())
			}
		}
	})
	if fromHosts == 0 {
		t.Error("nobody ever left from inside a host")
	}
}
