package hub

import (
	"slices"
	"testing"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/fight"
)

func TestEverySpotIsAShortStraightWalkFromTheStart(t *testing.T) {
	setup, err := data.Load(data.Sources{Scenario: Scenario})
	if err != nil {
		t.Fatal(err)
	}
	spots, reached := Spots(setup.Scenario), map[Use]bool{}
	for _, spot := range spots {
		f := fight.New(fight.Setup{Scenario: setup.Scenario, Tuning: setup.Tuning})
		var seen frame.Frame
		for f.Frame(&seen); Near(spots, &seen) == nil && seen.Tick < 2*data.TickRate; f.Frame(&seen) {
			f.Step(fight.Input{Commands: []combat.Command{{Move: seen.Fighters[0].Pos().Toward(spot.At)}}})
		}
		if near := Near(spots, &seen); near != nil && seen.Over == "" {
			reached[near.Use] = true
		}
	}
	if !reached[Mission] || !reached[Arenas] || !reached[Artist] || !reached[History] || !reached[Bestiary] || !reached[Campaigns] || !reached[Together] {
		t.Errorf("the hero gets to %v", reached)
	}
}

func TestARooftopThatWasDrawnWithTwoGoalsHasTheLaterSpotsToo(t *testing.T) {
	m, err := data.ParseMap("####S####\n#.......#\n#g..P..g#\n#.......#\n#.......#\n#.......#\n#.......#\n#.......#")
	if err != nil {
		t.Fatal(err)
	}
	spots := Spots(&data.Scenario{Map: m, Legend: map[string]string{"g": "goal"}})
	for _, use := range []Use{Campaigns, Together} {
		i := slices.IndexFunc(spots, func(s Spot) bool { return s.Use == use })
		if i < 0 || slices.ContainsFunc(spots[:i], func(s Spot) bool { return s.At.Dist(spots[i].At) <= 2*reach }) {
			t.Errorf("%s has no room of its own among %v", use, spots)
		}
	}
}
