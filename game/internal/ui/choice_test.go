package ui

import (
	"fmt"
	"image"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

func TestALongMenuAtTheFootOpensUpwardsAndIsFilteredByTyping(t *testing.T) {
	var u UI
	box, chosen := Rect{1150, 690, 120, 24}, "name250"
	do := func(inputs ...Input) {
		for _, in := range inputs {
			u.Begin(in, Display{Size: image.Pt(1280, 720)})
			if picked, ok := u.Picker(box, "picker", chosen, func() (options []Option) {
				for i := range 500 {
					options = append(options, Option{fmt.Sprint("name", i), fmt.Sprintf("a note of some length, on the square %d", i*i)})
				}
				return options
			}); ok {
				chosen = picked
			}
			u.End()
		}
	}
	open, enter := Input{Cursor: box.Centre(), Click: true, Down: true}, Input{Keys: []ebiten.Key{ebiten.KeyEnter}}
	do(open, Input{})
	if at, ok := u.Find(chosen); !ok || at.Bottom() > box.Y || !u.Screen().Holds(at) {
		t.Fatalf("the option in force is at %v", at)
	}
	for typed, want := range map[string]string{"NAME49": "name49", "square 1369": "name37", "nothing such": "name250"} {
		chosen = "name250"
		if do(Input{Keys: []ebiten.Key{ebiten.KeyEscape}}, open, Input{Text: []rune(typed)}, enter, Input{}); chosen != want {
			t.Errorf("typing %q picks %s", typed, chosen)
		}
	}
	down := Input{Repeat: []ebiten.Key{ebiten.KeyArrowDown}}
	if do(Input{Keys: []ebiten.Key{ebiten.KeyEscape}}, open, Input{Text: []rune("e49")}, down, down, enter, Input{}); chosen != "name491" {
		t.Errorf("the arrows pick %s", chosen)
	}
}
