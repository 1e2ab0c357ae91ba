package fight_test

import (
	"slices"
	"strings"
	"testing"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/game/fight"
)

// fell strikes a fighter until it is dead.
func (s *scene) fell(id frame.ID) {
	s.t.Helper()
	for end := s.Tick() + 20*second; s.fighter(id).Alive(); {
		if s.Tick() > end {
			s.t.Fatalf("fighter %d still stands: %s", id, s.recent())
		}
		c := s.at(id, combat.Attack*combat.Buttons(s.Tick()%2))
		if s.distance(id) > 60 {
			c.Move, c.Hold = c.Aim, 0
		}
		s.step(c)
	}
}

func (s *scene) bearing(status string) (ids []frame.ID) {
	for _, f := range s.frame.Fighters {
		if slices.Contains(f.Statuses.Names(), status) && f.Alive() {
			ids = append(ids, f.ID)
		}
	}
	return ids
}

func TestABomberBurnsWhoeverStaysAndLeavesFire(t *testing.T) {
	s := newFight(t, room("P...x"))
	s.runUntil(10*second, event(frame.Marked, first))
	stepped := s.fork()
	stepped.wait(18)
	stepped.hold(combat.Command{Move: north}, 30)
	stepped.runUntil(second, event(frame.Erupt, first))
	stepped.wait(second / 2)
	stepped.wantHitsTaken(0)
	stepped.holdUntil(combat.Command{Move: north.Neg()}, second, event(frame.Hit, first))

	s.runUntil(2*second, event(frame.Erupt, first))
	s.wantHitsTaken(1)
	s.want(frame.Warn, 0, 0)
}

func TestAPossessedBomberBombsTheCrowdAndNeverItself(t *testing.T) {
	s := newFight(t, room("P.x.t"), fullSpirit)
	s.possess(first)
	s.step(s.at(first+1, combat.Attack))
	s.runUntil(second, event(frame.Erupt, first))
	if hits := s.events(frame.Hit, first); len(hits) != 1 || hits[0].On != first+1 || s.meters().Score == 0 {
		t.Errorf("%+v", hits)
	}
}

func TestAMedicRaisesTheDeadWhoAreThenWorthNothing(t *testing.T) {
	s := newFight(t, room("Pt...m"), noTokens, "effect.medic_mend.heal=0")
	s.fell(first)
	s.runUntil(6*second, event(frame.Raise, first+1))
	s.runUntil(5*second, func(s *scene) bool { return s.fighter(first).Role != "" && s.fighter(first).State == frame.Free })
	score := s.meters().Score
	if s.freezeBrains().fell(first); !s.fighter(first).Raised || s.meters().Score != score {
		t.Errorf("%d points, and then %d%s", score, s.meters().Score, s.recent())
	}
}

func TestTheDeadLieOnlyWhileAMedicStands(t *testing.T) {
	s := newFight(t, room("Pt...m"), noTokens).freezeBrains()
	s.fell(first)
	if s.wait(10 * second); !s.fighter(first).Raisable {
		t.Fatalf("%+v", s.fighter(first))
	}
	s.fell(first + 1)
	if s.wait(3 * second); len(s.frame.Fighters) != 1 || s.frame.Over != frame.Win {
		t.Errorf("%q with %+v", s.frame.Over, s.frame.Fighters)
	}
}

func TestMedicsDoNotRaiseEachOther(t *testing.T) {
	s := newFight(t, room("Pm...m"), noTokens, "effect.medic_mend.heal=0")
	s.fell(first)
	s.wait(10 * second)
	s.want(frame.Raise, 0, 0)
}

func TestAMedicOutpacesAimlessBlowsAndFallsToAimedOnes(t *testing.T) {
	const ring = "P.t.t.t.m"
	seconds := func(model, row string) (total int) {
		overSeeds(t, 4, func(seed uint64) {
			setup := newFight(t, room(row), invincible).setup
			setup.Seed = seed
			s := start(t, setup)
			s.play(model, 120*second)
			total += s.Tick() / second
		})
		return total
	}
	if aimless, aimed := seconds("masher", ring), seconds("regular", ring); aimless < 3*aimed {
		t.Errorf("aimless blows take %d s, and aimed ones %d", aimless, aimed)
	}
}

func TestTheBackLineKeepsOutOfReachUntilItIsAlone(t *testing.T) {
	for _, letter := range []string{"m", "C"} {
		s := newFight(t, room("P."+letter+"..", "....t"), invincible)
		s.wait(5 * second)
		marked := 0
		for range 20 * second {
			if s.step(s.at(first, 0)); s.meters().Mark == first {
				marked++
			}
		}
		if marked > second {
			t.Errorf("a plain attack would have reached %s on %d ticks", letter, marked)
		}
		s.want(frame.Warn, first, 0)
		s.edit("enemy.thug.health", "1")
		s.edit("enemy.medic.support", "medic.mend")
		s.fell(first + 1)
		s.runUntil(10*second, event(frame.Warn, first))
	}
}

func TestPossessingAMedicHealsTheHeroOnce(t *testing.T) {
	s := newFight(t, room("m.P.t"), fullSpirit, oneBlow, "enemy.medic.speed=0")
	s.runUntil(30*second, func(s *scene) bool { return s.body().HP < 35 && free(s) })
	hurt := s.freezeBrains().body().HP
	for range 2 {
		s.wait(second)
		s.runUntil(2*second, free)
		s.possess(first)
		s.wait(1)
		s.press(combat.Possess)
	}
	if healed := s.caused(frame.Heal, "medic_host"); len(healed) != 1 || s.body().HP <= hurt {
		t.Errorf("from %v to %v: %+v", hurt, s.body().HP, healed)
	}
}

func rallied(t *testing.T, sets ...string) *scene {
	t.Helper()
	s := newFight(t, room("P.C.t.t.t.t"), append(sets, invincible)...)
	s.runUntil(5*second, func(s *scene) bool { return len(s.bearing("rallied")) == 4 })
	s.wait(1)
	return s
}

func TestACaptainRalliesHisMenUntilHeIsBroken(t *testing.T) {
	s := rallied(t, "enemy.captain.health=1000")
	s.runUntil(20*second, func(s *scene) bool { return s.tokensOut() == 3 })
	if man := s.fighter(first + 1); man.Leader != first {
		t.Fatalf("%+v", man)
	}
	s.freezeBrains()
	for !event(frame.Break, hero)(s) || s.fighter(first).Strain < 1 {
		c := s.at(first, combat.Attack*combat.Buttons(s.Tick()%2))
		c.Move = c.Aim
		s.step(c)
	}
	if s.wait(1); len(s.bearing("rallied")) > 0 || s.frame.Rings[0].Tokens != 2 {
		t.Errorf("%v are still rallied, with %d tokens", s.bearing("rallied"), s.frame.Rings[0].Tokens)
	}
}

func TestTheCrowdScattersWhenItsCaptainFalls(t *testing.T) {
	for name, text := range map[string]string{"dead": room("PC.t.t"), "over the edge": "....t...PC~"} {
		s := newFight(t, text, "enemy.captain.poise=1", "enemy.captain.speed=0", "enemy.thug.speed=60", invincible)
		captain := s.frame.Fighters[slices.IndexFunc(s.frame.Fighters, func(f frame.Fighter) bool { return f.Kind == "captain" })].ID
		s.fell(captain)
		men := s.bearing("scattered")
		if len(men) == 0 || (s.fighter(captain).State == frame.Falling) != (name != "dead") {
			t.Fatalf("%s: %+v", name, s.frame.Fighters)
		}
		s.runUntil(2*second, func(s *scene) bool { return s.fighter(men[0]).State == frame.Free })
		from, was, cues := s.body().Pos(), s.fighter(men[0]).Pos(), len(s.events(frame.Warn, 0))
		if s.wait(second / 2); s.fighter(men[0]).Pos().Dist(from) <= was.Dist(from) || len(s.events(frame.Warn, 0)) > cues {
			t.Errorf("%s: a man went from %v to %v", name, was, s.fighter(men[0]).Pos())
		}
	}
}

func TestAPossessedCaptainTurnsHisMenForAsLongAsItLasts(t *testing.T) {
	s := rallied(t, fullSpirit, "possession.range=400", "possession.cone=5", "enemy.thug.health=500")
	s.possess(first)
	s.wait(1)
	turned := s.bearing("turned")
	if len(turned) != 3 || len(s.bearing("rallied")) > 0 || !s.fighter(turned[0]).Friendly {
		t.Fatalf("%+v", s.frame.Fighters)
	}
	s.runUntil(8*second, func(s *scene) bool { return s.meters().Score > 0 })
	s.runUntil(second, free)
	s.press(combat.Possess)
	if s.wait(1); len(s.bearing("turned")) > 0 || s.fighter(turned[0]).Friendly {
		t.Errorf("%+v", s.frame.Fighters)
	}
}

func TestAReturnedArrowGoesWhereTheStickPoints(t *testing.T) {
	for aim, want := range map[geom.Vec]frame.ID{{}: first + 1, west: first} {
		s := newFight(t, room("m...P...a"), "enemy.medic.speed=0", "enemy.archer.speed=0", oneBlow)
		s.runUntil(10*second, impactIn(3))
		s.step(combat.Command{Aim: aim, Hold: combat.Parry})
		s.holdUntil(combat.Command{Aim: aim}, 2*second, event(frame.Hit, hero))
		if hit := s.events(frame.Hit, hero)[0]; hit.On != want {
			t.Errorf("aiming %v: %+v", aim, hit)
		}
	}
}

// withWave is a corridor of one row, into which a wave comes once its floor is clear.
func withWave(t failer, row string, enemies map[string]int, sets ...string) *scene {
	wall := strings.Repeat("#", len(row))
	scenario := scenarioOf(t, wall+"\n"+row+"\n"+wall)
	scenario.Waves = []data.Wave{{Enemies: enemies}}
	return start(t, fight.Setup{Scenario: scenario, Tuning: tuned(t, sets...), Seed: 1})
}

func TestAMedicLeavesTheDeadOfAnEarlierWave(t *testing.T) {
	s := withWave(t, "S....Pt.........#", map[string]int{"medic": 1, "thug": 1}, noTokens, "body.linger=30")
	s.fell(first)
	s.runUntil(10*second, event(frame.Wave, 0))
	s.wait(25 * second)
	s.want(frame.Raise, 0, 0)
}

func TestTheBackLineEntersFarthestFromThePlayers(t *testing.T) {
	for _, row := range []string{"SP........S", "S........PS"} {
		for _, kind := range []string{"medic", "captain"} {
			s := withWave(t, row, map[string]int{"thug": 1, kind: 1})
			s.runUntil(10*second, event(frame.Wave, 0))
			gaps := map[string]float64{}
			for _, f := range s.frame.Fighters {
				gaps[f.Kind] = s.distance(f.ID)
			}
			if gaps[kind] <= gaps["thug"] {
				t.Errorf("in %s: %v", row, gaps)
			}
		}
	}
}
