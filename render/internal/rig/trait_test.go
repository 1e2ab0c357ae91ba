package rig

import (
	"reflect"
	"slices"
	"testing"

	"outnumbered/combat/frame"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/rig/look"
	"outnumbered/render/internal/rig/pose"
)

func TestStageWearsAnotherKindsLookOrLaysItsOwnOverItsKinds(t *testing.T) {
	s := fixtureWith(t, map[string]string{"looks/angry.toml": "look.angry.colours.armour = '#000001'"})
	thug, brute := s.last(s.start("thug")), s.last(s.start("brute"))
	for name, want := range map[string]struct {
		armour paint.Colour
		parts  []look.Part
	}{
		"brute":   {brute.Armour(), brute.outfit.Parts},
		"angry":   {paint.Hex(1), thug.outfit.Parts},
		"unknown": {thug.Armour(), thug.outfit.Parts},
	} {
		got := s.last(s.start("thug").With(func(f *frame.Fighter) { f.Look = name }))
		if got.Armour() != want.armour || len(got.outfit.Parts) != len(want.parts) {
			t.Errorf("as %s, a thug is %v with %d parts, want %v with %d", name, got.Armour(), len(got.outfit.Parts), want.armour, len(want.parts))
		}
	}
}

func TestBossWithNoLookStandsOutFromItsKindAndGrowsWithEachStage(t *testing.T) {
	s := fixtureWith(t, map[string]string{"enemies/chief.toml": "[enemy.chief]\nextends = 'thug'\nboss = true"})
	before := s.last(s.start("thug")).outfit
	for stage := 1; stage <= 3; stage++ {
		now := s.last(s.start("chief").With(func(f *frame.Fighter) { f.Stage = stage })).outfit
		if len(now.Parts) <= len(before.Parts) || now.Scale <= 1 {
			t.Errorf("in stage %d it has %d parts after %d, and a scale of %v", stage, len(now.Parts), len(before.Parts), now.Scale)
		}
		before = now
	}
}

func TestMoveThatIsNoBlowHasThePosesOfItsAimAndNotThoseThatItExtends(t *testing.T) {
	s := fixtureWith(t, map[string]string{"enemies/more.toml": `
		move.thug.lob = { extends = "thug.jab", aim = "ground" }
		move.thug.mend = { extends = "thug.jab", aim = "ally" }
		move.thug.roar = { extends = "thug.jab", aim = "self" }`})
	var hands []Edge
	for _, name := range []string{"thug.jab", "thug.lob", "thug.mend", "thug.roar"} {
		f := s.last(s.start("thug").Move(s.tuning.Move(name)).Until(frame.Swing, 0))
		if _, strikes := f.Edges(); (strikes > 0) != (name == "thug.jab") {
			t.Errorf("%s strikes with %d limbs", name, strikes)
		}
		hand := f.edge(pose.RightHand)
		if slices.ContainsFunc(hands, func(other Edge) bool { return other.Tip.Dist(hand.Tip) < 4 }) {
			t.Errorf("%s looks like a move before it", name)
		}
		hands = append(hands, hand)
	}
}

func TestKindsThatBorrowALookAreToldApartByTheirMovesAndTheirSize(t *testing.T) {
	s := fixtureWith(t, map[string]string{"enemies/more.toml": `
		enemy.lobber = { extends = "archer", shots = ["lobber.lob"] }
		enemy.healer = { extends = "archer", shots = [], support = ["healer.mend"] }
		enemy.splinter = { extends = "thug", radius = 7 }
		move.lobber.lob = { extends = "archer.shot", aim = "ground", next = [] }
		move.healer.mend = { extends = "thug.jab", aim = "ally", next = [] }`})
	for kind, want := range map[string]struct{ bow, bombs, cross bool }{"archer": {bow: true}, "lobber": {bombs: true}, "healer": {cross: true}} {
		has := func(test func(look.Part) bool) bool {
			return slices.ContainsFunc(s.last(s.start(kind)).outfit.Parts, test)
		}
		bow := has(func(p look.Part) bool { return p.Edge })
		bombs := has(func(p look.Part) bool { return p.Colour == paint.Hazard })
		cross := has(func(p look.Part) bool { return p.Colour == paint.Healing })
		if bow != want.bow || bombs != want.bombs || cross != want.cross {
			t.Errorf("the %s has a bow: %v, bombs: %v, a cross: %v", kind, bow, bombs, cross)
		}
	}
	if small, usual := s.last(s.start("splinter")).Head().Z, s.last(s.start("thug")).Head().Z; small > 0.8*usual {
		t.Errorf("a splinter's head is %v up, and a thug's %v", small, usual)
	}
}

func TestOnlyATiedSummonWearsItsSummonersMask(t *testing.T) {
	s := newFixture(t)
	untied := s.last(s.start("thug").With(func(f *frame.Fighter) { f.Summoned, f.Untied = true, true }))
	if got, want := len(untied.outfit.Parts), len(s.last(s.start("thug")).outfit.Parts); got != want {
		t.Errorf("it has %d parts, and a thug %d", got, want)
	}
}

func TestEveryKindHasALookAndPosesOfItsOwnAndNoneHoldsTheStandInWeapon(t *testing.T) {
	s := newFixture(t)
	for _, kind := range s.tuning.KindNames() {
		// The hero stands as its weapon has it.
		if !s.looks.Has(kind) || !s.poses.Has(kind) && kind != "hero" {
			t.Errorf("%s has a look: %v, and poses: %v", kind, s.looks.Has(kind), s.poses.Has(kind))
		}
		for _, weapon := range s.tuning.Kind(kind).Weapons {
			holding := func(weapon string) *look.Outfit { return s.looks.Dress([]string{kind}, []string{weapon}, 0, 0) }
			if reflect.DeepEqual(holding(weapon), holding("unheard of")) {
				t.Errorf("the weapon %s of a %s has no parts", weapon, kind)
			}
		}
	}
}
