package fight_test

import (
	"testing"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/game/fight"
)

// foe is the first enemy to come after two heroes.
const foe = partner + 1

var (
	idle    = combat.Command{}
	parries = combat.Command{Hold: combat.Parry}
)

// pair returns two players on an empty floor, the second so far from the first.
func pair(t *testing.T, apart geom.Vec, sets ...string) *scene {
	t.Helper()
	s := start(t, fight.Setup{Scenario: scenarioOf(t, room("...P...", ".......")), Tuning: tuned(t, sets...), Seed: 1, Players: 2})
	for goal := s.body().Pos().Add(apart); s.fighter(partner).Pos().Dist(goal) > 3 && s.Tick() < 5*second; {
		s.step(idle, combat.Command{Move: s.fighter(partner).Pos().Toward(goal)})
	}
	return s
}

func (s *scene) spawn(kind string, fromHero geom.Vec) {
	s.act(fight.Action{Type: fight.Spawn, Kind: kind, At: s.body().Pos().Add(fromHero)})
}

// threatened returns a pair whose first player has a blow from the east due in 10 ticks.
func threatened(t *testing.T, kind string, apart geom.Vec, sets ...string) *scene {
	t.Helper()
	s := pair(t, apart, append(sets, "base.enemy.selector=first", oneBlow)...)
	s.spawn(kind, east.Scale(200))
	s.runUntil(10*second, impactIn(10))
	return s
}

func (s *scene) wantCovers(by frame.ID, count int) {
	s.t.Helper()
	covers := 0
	for _, h := range s.events(frame.Parry, by) {
		if h.Detail == "cover" {
			covers++
		}
	}
	if covers != count {
		s.t.Fatalf("%d parries for a partner, want %d; the last events were %s", covers, count, s.recent())
	}
}

func TestAPlayerParriesForAPartnerWhoIsNear(t *testing.T) {
	s := threatened(t, "thug", west.Scale(50))
	if cover := s.frame.Cues[0].Cover; !cover.Has(2) || cover.Has(1) {
		t.Fatalf("the cue can be covered by %v", cover)
	}
	own := s.fork()
	own.step(parries, idle)
	s.step(idle, parries)
	if mine, theirs := own.meters(), s.frame.Players[1]; theirs.Spirit != mine.Spirit || theirs.Score <= mine.Score {
		t.Errorf("it paid %+v, and a player's own parry %+v", theirs, mine)
	}
	s.wait(second / 2)
	s.wantCovers(partner, 1)
	s.wantMoves(frame.Hit, 0, "hero.counter")
}

func TestNobodyParriesForAPartnerWhoIsFarOrAgainstARedCue(t *testing.T) {
	for name, s := range map[string]*scene{
		"far":  threatened(t, "thug", west.Scale(120)),
		"red":  threatened(t, "brute", west.Scale(50), "enemy.brute.attacks=brute.slam"),
		"off":  threatened(t, "thug", west.Scale(50), "team.cover=0"),
		"held": heldBesideAPartner(t),
	} {
		if s.frame.Cues[0].Cover != 0 {
			t.Errorf("%s: the cue is %+v", name, s.frame.Cues[0])
		}
		s.step(idle, parries)
		s.wait(10)
		s.wantHitsTaken(1)
	}
}

func heldBesideAPartner(t *testing.T) *scene {
	s := threatened(t, "grabber", west.Scale(50), "enemy.grabber.attacks=grabber.grab", "move.grabber.grab.next=thug.jab")
	s.runUntil(second, event(frame.Grab, foe))
	s.runUntil(2*second, impactIn(10))
	return s
}

func TestAPlayerInTheLineOfFireSendsAPartnersArrowBack(t *testing.T) {
	s := pair(t, east.Scale(80), "base.enemy.selector=first", "enemy.archer.speed=0")
	s.spawn("archer", east.Scale(115))
	s.runUntil(10*second, event(frame.Shoot, foe))
	s.step(idle, parries)
	s.runUntil(second, event(frame.Hit, partner))
	s.want(frame.Reflect, partner, 1)
	s.wantHitsTaken(0)
}

func TestOfTwoPressesOnOneTickTheBlowIsItsTargetsAndNeitherMisses(t *testing.T) {
	for _, side := range []geom.Vec{west, east} { // so that each player is the target once
		s := pair(t, side.Scale(50), "base.enemy.selector=nearest", "base.enemy.retarget=false")
		s.spawn("thug", east.Scale(110))
		s.runUntil(10*second, impactIn(10))
		target := s.frame.Cues[0].On
		s.step(parries, parries)
		s.want(frame.Parry, target, 1)
		s.wantCovers(0, 0)
		s.want(frame.Miss, 0, 0)
	}
}

func TestAPressForABlowThatAPartnerHasParriedIsNoMiss(t *testing.T) {
	s := threatened(t, "thug", west.Scale(50))
	s.step(idle, parries)
	s.step(parries, idle)
	s.want(frame.Miss, 0, 0)
}

func TestAPartnersBlowExcusesOnePressThoughTheyHaveDashedAway(t *testing.T) {
	s := threatened(t, "thug", west.Scale(65))
	s.step(combat.Command{Hold: combat.Evade, Move: north}, idle)
	s.wait(6)
	s.step(idle, parries)
	s.want(frame.Miss, 0, 0)
	s.wait(1)
	s.step(idle, parries)
	s.want(frame.Miss, partner, 1)
}

func TestAPlayersOwnBlowComesBeforeAPartnersThatIsSooner(t *testing.T) {
	s := pair(t, west.Scale(40), invincible)
	for _, side := range []geom.Vec{east, east, west, west} {
		s.spawn("thug", side.Scale(120))
	}
	s.runUntil(60*second, func(s *scene) bool {
		c := s.frame.Cues
		return len(c) > 1 && c[0].On == hero && c[0].Cover.Has(2) && c[0].ImpactIn > 1 && c[1].On == partner && c[1].Open
	})
	own := s.frame.Cues[1].By
	s.step(idle, parries)
	if caught := s.events(frame.Parry, partner); len(caught) != 1 || caught[0].On != own {
		t.Errorf("the parries were %+v, and the player's own blow was from %d", caught, own)
	}
}

func TestMashingShrinksTheWindowForAPartnersBlowToo(t *testing.T) {
	s := pair(t, west.Scale(40), "base.enemy.selector=first", "defence.slip=0", "defence.forgive=5")
	for range 4 {
		s.step(idle, parries)
		s.wait(second / 3)
	}
	s.spawn("thug", east.Scale(90))
	s.runUntil(4*second, impactIn(10))
	s.step(idle, parries)
	s.wantCovers(0, 0)
	s.want(frame.Miss, partner, 5)
}

func TestTheExpertParriesForAPartnerAndTheRegularDoesNot(t *testing.T) {
	for model, want := range map[string]int{"expert": 1, "regular": 0} {
		s := pair(t, west.Scale(40), "base.enemy.selector=first", oneBlow)
		s.spawn("thug", east.Scale(120))
		for b := s.team(model)[1]; len(s.events(frame.Parry, 0))+s.meters().HitsTaken == 0 && s.Tick() < 10*second; {
			s.step(idle, combat.Command{Hold: b.Command(&s.frame).Hold & combat.Parry})
		}
		s.wantCovers(partner, want)
	}
}

// Two stand together in a crowd and tap parry to a beat, blind. Were an early press
// for a partner's blow excused too, their own windows would seldom shrink.
func TestTappingParryBackToBackIsNoShield(t *testing.T) {
	for _, beat := range []int{6, 28} {
		s := start(t, fight.Setup{Scenario: scenarioOf(t, room("t.t.P.t.t")), Tuning: tuned(t, invincible, "enemy.thug.health=9999"), Seed: 1, Players: 2})
		for s.Tick() < 20*second {
			s.step(parries, parries)
			s.wait(beat - 1)
		}
		hits, caught := s.frame.Players[0].HitsTaken+s.frame.Players[1].HitsTaken, len(s.events(frame.Parry, 0))
		if hits < caught/2 {
			t.Errorf("tapping every %d ticks parries %d blows, and lets only %d land", beat, caught, hits)
		}
	}
}
