package fight_test

import (
	"slices"
	"testing"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/game/fight"
)

// The hero starts facing south, so a fighter to the north is behind.

func (s *scene) wantMark(id frame.ID) {
	s.t.Helper()
	if s.meters().Mark != id {
		s.t.Fatalf("%d is marked, want %d", s.meters().Mark, id)
	}
}

// wantHitOn waits, with the stick idle, for the player's next hit.
func (s *scene) wantHitOn(id frame.ID, move string) {
	s.t.Helper()
	s.wait(1)
	s.runUntil(2*second, event(frame.Hit, s.meters().Body))
	if !slices.ContainsFunc(s.frame.Events, func(e frame.Event) bool { return e.Type == frame.Hit && e.On == id && e.Move == move }) {
		s.t.Fatalf("%s did not hit %d: %s", move, id, s.recent())
	}
}

func TestWithTheStickIdleEveryAttackTurnsToTheNearestEnemyBehind(t *testing.T) {
	const nearest = first + 1
	for move, press := range map[string]func(*scene){
		"swords.light1":   func(s *scene) { s.press(combat.Attack) },
		"swords.ultimate": func(s *scene) { s.press(combat.Ultimate) },
		"swords.charged": func(s *scene) {
			s.holdUntil(combat.Command{Hold: combat.Attack}, second, event(frame.Charged, hero))
			s.wantMark(nearest)
		},
	} {
		s := newFight(t, room("d..", "..d", "..P"), fullSpirit)
		s.wait(1)
		s.wantMark(nearest)
		press(s)
		s.wantHitOn(nearest, move)
	}
}

func TestTheStickAndAnEnemyInFrontBothComeBeforeOneBehind(t *testing.T) {
	s := newFight(t, room("d", "P", ".", "d"))
	s.wait(1)
	s.wantMark(first + 1)

	for _, steered := range []combat.Command{{Move: geom.V(0, 0.1)}, {Aim: geom.V(0, 1)}} {
		s = newFight(t, room("d", ".", "P"))
		s.step(steered)
		s.wantMark(0)
		steered.Hold = combat.Attack
		s.step(steered)
		s.wait(second)
		s.want(frame.Hit, hero, 0)
	}
}

func TestNoAttackTurnsToAnEnemyOutOfReach(t *testing.T) {
	for _, text := range []string{"d\n#\nP", "d\n~\nP", "d\n.\n.\n.\nP"} {
		s := newFight(t, text)
		s.wait(1)
		s.wantMark(0)
	}
}

func TestAHeldChargeTurnsToAnEnemyWhoComesUpBehind(t *testing.T) {
	s := newFight(t, room("P.....d"))
	held := combat.Command{Hold: combat.Attack}
	s.holdUntil(held, second, event(frame.Charged, hero))
	s.input(fight.Input{Commands: []combat.Command{held}, Actions: []fight.Action{{Type: fight.Spawn, Kind: "dummy", At: s.body().Pos().Add(north.Scale(110))}}})
	s.hold(held, 15)
	if s.wantMark(first + 1); !s.body().Face.Within(north, 1) {
		t.Errorf("the hero faces %v", s.body().Face)
	}
	s.wantHitOn(first+1, "swords.charged")
}

// The staff is given too short a magnet to find that enemy for itself.
func TestASwitchStrikeGoesToTheMarkedEnemy(t *testing.T) {
	s := newFight(t, room("d", ".", "P", "t"), "enemy.thug.health=1", "weapon.staff.magnet.reach=0", "weapon.staff.magnet.hop=0").freezeBrains()
	s.press(combat.Attack)
	s.runUntil(second, func(s *scene) bool { return s.body().Phase == frame.Recovery })
	s.wait(6)
	s.wantMark(first)
	s.press(combat.Switch)
	s.wantHitOn(first, "staff.heavy")
}

func TestAPossessionAndItsHostTurnToWhoeverIsBehind(t *testing.T) {
	const other, host = first, first + 1
	s := newFight(t, room("t..", "...", "..t", "...", "..P"), fullSpirit).freezeBrains()
	s.press(combat.Possess)
	if m := s.meters(); m.Host != host || !m.Cone.Touches(s.fighter(host).Pos(), 1) {
		t.Fatalf("%d is marked, by the cone %+v", m.Host, m.Cone)
	}
	s.wait(2)
	s.wantMark(other)
	s.press(combat.Attack)
	s.wantHitOn(other, "thug.jab")
}

func TestASwitchPressedInTheWindupIsNotLost(t *testing.T) {
	s := newFight(t, room("P", ".", "d"), "enemy.hero.weapons=staff,swords")
	s.press(combat.Attack)
	s.press(combat.Switch)
	s.wait(2 * second)
	s.wantMoves(frame.Hit, hero, "staff.light1 swords.heavy")
}
