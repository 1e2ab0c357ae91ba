package render

import (
	"slices"
	"testing"

	"outnumbered/data"
)

func TestATurntableMakesEachMoveOfAKindInTurn(t *testing.T) {
	art, err := LoadArt("")
	if err != nil {
		t.Fatal(err)
	}
	for _, kind := range []string{"thug", "archer", "dummy"} {
		table, seen := Turntable{Kind: kind, Attacks: true}, []string{}
		for range 900 {
			table.Step(art, data.Default())
			seen = append(seen, table.Move())
		}
		for _, move := range newModel(kind, data.Default()).moves() {
			if !slices.Contains(seen, move.Name) {
				t.Errorf("the %s never makes %s", kind, move.Name)
			}
		}
	}
}

func TestAFileLaidOverTheArtIsCheckedAndLeavesItAsItWas(t *testing.T) {
	art, err := LoadArt("")
	if err != nil {
		t.Fatal(err)
	}
	armour := func(a *Art) string { return a.Look("thug", data.Default()).Colours["armour"] }
	was := armour(art)
	painted, err := art.With("mine", []byte(`look.thug.colours.armour = "#102030"`))
	if err != nil || armour(painted) != "#102030" || armour(art) != was {
		t.Errorf("the art has %s: %v", armour(art), err)
	}
	if _, err := art.With("mine", []byte(`look.thug.build.scale = 9`)); err == nil {
		t.Error("a scale of 9 was taken")
	}
}
