package fight_test

import (
	"slices"
	"testing"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/internal/ground"
)

var bosses = []string{"duelist", "furnace", "rival", "legion"}

func lair(t *testing.T, boss string, sets ...string) (*scene, frame.ID) {
	s := builtIn(t, data.Sources{Scenario: boss, Set: sets}, 1)
	return s, s.frame.Fighters[slices.IndexFunc(s.frame.Fighters, func(f frame.Fighter) bool { return f.Kind == boss })].ID
}

func TestEachBossMakesAnEntranceHasThreeStagesAndKeepsThePromise(t *testing.T) {
	for _, name := range bosses {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s, boss := lair(t, name)
			if s.wait(2 * second); s.fighter(boss).State != frame.Entering || len(s.frame.Cues) > 0 || !s.frame.Locked {
				t.Errorf("after two seconds it is %+v, with the cues %v", s.fighter(boss), s.frame.Cues)
			}
			s.play("reader", 300*second)
			s.wantHitsTaken(0)
			s.want(frame.Stage, boss, 3)
			if s.frame.Over != frame.Win {
				t.Errorf("the fight is not won: %s", s.recent())
			}
			if strikes := len(s.events(frame.Warn, boss)) > 0; strikes == (name == "legion") {
				t.Errorf("it strikes: %v", strikes)
			}
		})
	}
}

func TestAParryDoesNotStopTheDuelistsStringUntilItsLastBlow(t *testing.T) {
	s, duelist := lair(t, "duelist")
	for range 4 {
		s.runUntil(10*second, impactIn(12))
		s.press(combat.Parry)
	}
	s.wantMoves(frame.Parry, hero, "duelist.prime duelist.seconde duelist.tierce duelist.lunge")
	if s.wait(1); s.fighter(duelist).State != frame.Floored {
		t.Errorf("after the last she is %+v", s.fighter(duelist))
	}
}

func TestOnlookersAreNoPartOfTheFightUntilTheyAreRoused(t *testing.T) {
	scenario := scenarioOf(t, room("Pw.....t"))
	scenario.Legend = map[string]string{"w": "watching thug", "t": "thug"}
	s := start(t, fight.Setup{Scenario: scenario, Tuning: tuned(t, invincible), Seed: 1})
	s.step(s.at(first, combat.Attack))
	s.play("expert", 60*second)
	if w := s.fighter(first); s.frame.Over != frame.Win || w.State != frame.Watching || w.HP != w.MaxHP {
		t.Errorf("the fight is %q, and the onlooker %+v", s.frame.Over, w)
	}

	s, duelist := lair(t, "duelist", invincible)
	s.play("expert", 300*second)
	roused, stages := s.events(frame.Rouse, duelist), s.events(frame.Stage, duelist)
	if len(roused) < 5 || roused[0].tick != stages[1].tick {
		t.Errorf("they were roused at %v, and her stages began at %v", roused, stages)
	}
}

func TestPlatingTurnsBladesAndNotPropsOrTheGround(t *testing.T) {
	damage := func(plating, row string, act func(*scene)) float64 {
		scenario := scenarioOf(t, room(row))
		scenario.Legend = map[string]string{"F": "furnace", "o": "prop canister"}
		s := start(t, fight.Setup{Scenario: scenario, Seed: 1,
			Tuning: tuned(t, invincible, "stage.stoking.plating="+plating, "stage.stoking.cap=0", "enemy.furnace.entrance=0", "enemy.furnace.attacks=")})
		furnace, was := s.frame.Fighters[1].ID, s.frame.Fighters[1]
		act(s)
		if now := s.fighter(furnace); now.Pos() != was.Pos() {
			t.Errorf("it has moved from %v to %v", was.Pos(), now.Pos())
		}
		return was.HP - s.fighter(furnace).HP
	}
	swing := func(s *scene) {
		s.step(combat.Command{Aim: east, Hold: combat.Attack})
		s.hold(combat.Command{Aim: east}, second)
	}
	if bare, plated := damage("0", "PF", swing), damage("0.75", "PF", swing); bare == 0 || plated != bare/4 {
		t.Errorf("a cut does %v, and through plating %v", bare, plated)
	}
	if bare, plated := damage("0", "Po..F", swing), damage("0.75", "Po..F", swing); bare == 0 || plated != bare {
		t.Errorf("a canister does %v, and through plating %v", bare, plated)
	}
	lure := func(s *scene) { s.runUntil(10*second, event(frame.Erupt, 0)) }
	if bare, plated := damage("0", "PF", lure), damage("0.75", "PF", lure); bare == 0 || plated != bare {
		t.Errorf("its own shell does %v, and through plating %v", bare, plated)
	}
}

func TestTheRivalHidesInABodyUntilItIsDrivenOutOrMovesOn(t *testing.T) {
	s, rival := lair(t, "rival", invincible, fullSpirit)
	s.runUntil(10*second, event(frame.Haunt, rival))
	host := s.events(frame.Haunt, rival)[0].On
	if s.frame.Fighter(rival) != nil || s.fighter(host).Ghost.ID != rival || !s.frame.Locked {
		t.Fatalf("its host is %+v", s.fighter(host))
	}
	waited := s.fork()
	waited.runUntil(10*second, event(frame.Expel, rival))
	if e := waited.events(frame.Expel, rival)[0]; e.Detail != "" || waited.fighter(rival).State == frame.Dazed {
		t.Errorf("left alone, it came out by %+v", e)
	}
	waited.runUntil(10*second, event(frame.Haunt, rival))

	for name, drive := range map[string]func(*scene){
		"a removal": func(s *scene) { s.act(fight.Action{Type: fight.Remove, ID: host}) },
		"a possession": func(s *scene) {
			s.holdUntil(combat.Command{}, 5*second, func(s *scene) bool { return s.distance(host) < 80 && free(s) })
			s.possess(host)
		},
	} {
		s := s.fork()
		drive(s)
		if s.wait(1); s.fighter(rival).State != frame.Dazed || s.fighter(host).Ghost.ID != 0 || len(s.fighter(host).Statuses.Names()) > 0 {
			t.Errorf("after %s it is %+v", name, s.fighter(rival))
		}
	}
}

func TestLegionsLaterStagesTakeTheRoofAway(t *testing.T) {
	s, _ := lair(t, "legion")
	if len(s.frame.Zones) > 0 {
		t.Errorf("at the start there are %v", s.frame.Zones)
	}
	s.play("reader", 300*second)
	floor := func(m *data.Map) (cells int) {
		for i := range m.Width * m.Height {
			if m.At(i%m.Width, i/m.Width).Walkable() {
				cells++
			}
		}
		return cells
	}
	whole := s.setup.Scenario.Map
	if left := floor(ground.Remaining(whole, s.frame.Zones)); 5*left > 3*floor(whole) {
		t.Errorf("%d of %d cells are left", left, floor(whole))
	}
	s.want(frame.Collapse, 0, len(slices.DeleteFunc(s.setup.Scenario.Fixtures(), func(f data.PlacedFixture) bool {
		return f.Zone == "" || !s.Tuning().Zone(f.Zone).Drops
	})))
}

func TestFloorThatFallsTakesTheCrowdAndNeverCutsTheRoofInTwo(t *testing.T) {
	sink := func(text string) *scene {
		scenario := scenarioOf(t, text)
		scenario.Legend = map[string]string{"_": "zone cave_in", "t": "thug"}
		tuning := tuned(t, "zone.cave_in.stage=0", "zone.cave_in.length=96", "zone.cave_in.width=96")
		s := start(t, fight.Setup{Scenario: scenario, Tuning: tuning, Seed: 1}).freezeBrains()
		s.wait(4 * second)
		return s
	}
	s := sink(room("P_t"))
	s.wantHitsTaken(1)
	s.want(frame.Fall, 0, 1)
	if !s.body().Alive() || ground.Within(&s.frame.Zones[0], s.body().Pos(), 0) {
		t.Errorf("the hero is %+v", s.body())
	}
	sink("P..._...t").want(frame.Collapse, 0, 0)
}
