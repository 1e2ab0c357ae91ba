package fight_test

import (
	"testing"

	"outnumbered/combat"
	"outnumbered/combat/frame"
)

func (s *scene) pointsFor(feat string) (points int) {
	for _, h := range s.events(frame.Score, 0) {
		if h.Detail == feat {
			points += h.Points
		}
	}
	return points
}

func TestParriesCannotBeFarmedFromOneEnemy(t *testing.T) {
	s := newFight(t, room("P..t"), "enemy.thug.poise=0", "move.hero.counter.damage=0")
	var first int
	for i := range 6 {
		s.runUntil(10*second, impactIn(10))
		s.press(combat.Parry)
		if i == 0 {
			first = s.meters().Score
		}
	}
	if s.want(frame.Parry, hero, 6); first == 0 || s.meters().Score != first {
		t.Errorf("%d points for one parry, and %d for six", first, s.meters().Score)
	}
}

func TestTakedownsCannotBeFarmedFromOneWhoIsMended(t *testing.T) {
	s := newFight(t, room("Pt"), "enemy.thug.effects=a", "effect.a.on=hurt", "effect.a.heal=99", "enemy.thug.poise=1", "enemy.thug.mass=20").freezeBrains()
	for range 6 {
		s.strike(first, combat.Attack)
		s.wait(second)
	}
	if s.want(frame.Takedown, hero, 3); len(s.events(frame.Score, 0)) != 1 {
		t.Errorf("%+v", s.events(frame.Score, 0))
	}
}

func TestEverySecondOfWaitingCostsPoints(t *testing.T) {
	last := 0
	for _, seconds := range []int{120, 60, 1, 0} {
		s := newFight(t, room("Pt")).freezeBrains()
		s.wait(seconds * second)
		if s.fell(first); s.pointsFor("speed") <= last {
			t.Errorf("%d points after %d s, and %d for waiting longer", s.pointsFor("speed"), seconds, last)
		}
		last = s.pointsFor("speed")
	}
}

func TestVarietyAndTheGroundPay(t *testing.T) {
	plain := newFight(t, "Pt.......", "enemy.thug.poise=0").freezeBrains()
	for plain.frame.Over == "" {
		plain.strike(first, combat.Attack)
		plain.wait(second)
	}
	thrown := newFight(t, "Pt.#").freezeBrains()
	thrown.throwEast(first)
	if plain.pointsFor("variety") > 0 || thrown.pointsFor("variety") == 0 || thrown.pointsFor("wall takedown") == 0 {
		t.Errorf("%+v for lights, and %+v for a throw", plain.events(frame.Score, 0), thrown.events(frame.Score, 0))
	}
}

func TestStoppingAMedicPaysOnceAndByHowManyStillStand(t *testing.T) {
	fresh := newFight(t, room("tt", "Pm"), fullSpirit).freezeBrains()
	const medic = first + 2
	early, late, taken := fresh.fork(), fresh.fork(), fresh.fork()
	early.fell(medic)
	for _, id := range []frame.ID{first, first + 1, medic} {
		late.fell(id)
	}
	taken.possess(medic)
	taken.press(combat.Possess)
	taken.wait(second)
	taken.fell(medic)
	if want := 2 * int(tuned(t).Score.Priority); early.pointsFor("priority") != want || taken.pointsFor("priority") != want || late.pointsFor("priority") != 0 {
		t.Errorf("first %d, possessed and then felled %d, last %d", early.pointsFor("priority"), taken.pointsFor("priority"), late.pointsFor("priority"))
	}
}
