package fight_test

import (
	"strings"
	"testing"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/game/fight"
)

// throwEast is two lights and a switch to the staff's heavy.
func (s *scene) throwEast(id frame.ID) {
	s.t.Helper()
	s.strike(id, combat.Attack)
	s.strike(id, combat.Attack)
	s.strike(id, combat.Switch)
	s.wait(second)
}

func TestWallsEdgesAndHazardsTakeDownWhoeverIsThrownAtThem(t *testing.T) {
	for row, want := range map[string]string{"Pt.#": "wall", "Pt.~": "edge", "Pt..=.....": "ground", "Pt.%....": "ground", "Pt.......": "none"} {
		s := newFight(t, "m."+row, "enemy.thug.health=90").freezeBrains()
		s.throwEast(first + 1)
		got := "none"
		for _, h := range s.events(frame.Takedown, hero) {
			got = h.Detail
		}
		if got != want {
			t.Fatalf("%s: the takedown was %q%s", row, got, s.recent())
		}
		if s.wait(4 * second); (s.frame.Fighter(first+1) == nil) != (want != "none") {
			t.Errorf("%s: a medic could raise %+v", row, s.frame.Fighter(first+1))
		}
	}
}

func TestTheGroundTakesNobodyDownWhoHasPoiseToSpare(t *testing.T) {
	for _, row := range []string{"Pt.#", "Pt.~", "Pt..=....."} {
		s := newFight(t, row, "enemy.thug.health=500", "enemy.thug.poise=300").freezeBrains()
		s.throwEast(first)
		s.want(frame.Takedown, 0, 0)
	}
}

func TestAFanBlowsAThrownEnemyOverTheEdge(t *testing.T) {
	s := newFight(t, "Pt...>.~", "enemy.thug.health=500", "zone.fan.rest=0").freezeBrains()
	s.throwEast(first)
	s.wait(second)
	s.want(frame.Fall, hero, 1)
}

func TestEnemiesKeepOffEveryHazard(t *testing.T) {
	for _, words := range fixtures {
		if !strings.HasPrefix(words, "zone") {
			continue
		}
		scenario := scenarioOf(t, room("P.....z.....t", ".............", "............t"))
		scenario.Legend = map[string]string{"z": words, "t": "thug"}
		s := start(t, fight.Setup{Scenario: scenario, Tuning: tuned(t, invincible, "zone."+words[5:]+".rest=0"), Seed: 1})
		s.runUntil(15*second, cued)
		if fired := s.events(frame.Fire, 0); len(fired) > 0 {
			t.Errorf("%s: %+v", words, fired)
		}
	}
}

// kick strikes the first prop, and swings the stick as the blow comes.
func (s *scene) kick(way geom.Vec) {
	s.step(combat.Command{Aim: s.body().Pos().Toward(s.frame.Props[0].Pos()), Hold: combat.Attack})
	s.hold(combat.Command{Aim: way}, second)
}

func TestACrateBowlsALineOver(t *testing.T) {
	s := newFight(t, room("Pc.t.t.t", "........", ".....t..")).freezeBrains()
	s.kick(east)
	for i, want := range []bool{true, true, true, false} {
		if f := s.fighter(first + frame.ID(i)); (f.State == frame.Floored) != want {
			t.Errorf("%+v", f)
		}
	}
}

func TestAPropFindsTheEnemyThatTheStickRoughlyPointsAt(t *testing.T) {
	s := newFight(t, room("..t", "...", "...", "...", "Po.")).freezeBrains()
	s.kick(north)
	if hits := s.caused(frame.Hit, "canister_burst"); len(hits) != 1 || hits[0].By != hero {
		t.Errorf("%+v%s", hits, s.recent())
	}
}

func TestABatteryArcsToTheBackLineAndLeavesItOpen(t *testing.T) {
	s := newFight(t, room("Py.t..t..C")).freezeBrains()
	if s.kick(east); s.fighter(first+2).Strain != 1 {
		t.Errorf("%+v", s.fighter(first+2))
	}
}

func TestPropsComeBackWithTheNextWave(t *testing.T) {
	scenario := scenarioOf(t, room("Po.t", "c..S"))
	scenario.Waves = []data.Wave{{Enemies: map[string]int{"thug": 1}}}
	s := start(t, fight.Setup{Scenario: scenario, Tuning: tuned(t, "enemy.thug.health=10"), Seed: 1}).freezeBrains()
	placed := s.frame.Props[0]
	s.kick(east)
	s.runUntil(3*second, event(frame.Wave, 0))
	s.wait(3 * second)
	if props := s.frame.Props; len(props) != 2 || props[1].Kind != "canister" || props[1].Pos() != placed.Pos() || props[1].State != frame.Free {
		t.Errorf("%+v", props)
	}
}

func TestAGuardFallsFarSoonerToItsToolThanToParries(t *testing.T) {
	for _, letter := range []string{"b", "s"} {
		charged, parried := newFight(t, room("P.."+letter)), newFight(t, room("P.."+letter))
		for charged.frame.Over == "" {
			if charged.fighter(first).Strain == 1 {
				charged.strike(first, combat.Attack)
			} else {
				charged.charge(first)
			}
			charged.wait(20)
		}
		for parried.frame.Over == "" {
			switch {
			case parried.fighter(first).Strain == 1:
				parried.step(parried.at(first, combat.Attack*combat.Buttons(parried.Tick()%2)))
			case impactIn(2)(parried):
				parried.press(map[frame.Answer]combat.Buttons{frame.AnswerParry: combat.Parry, frame.AnswerEvade: combat.Evade}[parried.frame.Cues[0].Answer])
			default:
				parried.wait(1)
			}
		}
		t.Logf("%s: %d ticks by the charge, %d by perfect parries", letter, charged.Tick(), parried.Tick())
		if charged.frame.Over != frame.Win || 3*charged.Tick() > 2*parried.Tick() {
			t.Errorf("%s: that saves less than a third", letter)
		}
	}
}

func TestBlockedLightsNeverReachTheHeavy(t *testing.T) {
	s := newFight(t, room("Ps")).freezeBrains()
	for range 6 {
		s.strike(first, combat.Attack)
	}
	s.want(frame.Block, hero, 6)
}
