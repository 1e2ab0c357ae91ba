package render

import (
	"slices"
	"testing"

	"outnumbered/render/internal/paint"
)

func TestEachPlayerWearsTheirOwnInksOrElseTheCommonOnes(t *testing.T) {
	o := Options{Inks: []string{"#0000ff"}, PlayerInks: [][]string{{"#ff0000", "teal", "#00ff00"}, nil}}
	for player, want := range map[int][]paint.Colour{
		1: {paint.Hex(0xff0000), paint.Hex(0x00ff00)},
		2: nil,
		3: {paint.Hex(0x0000ff)},
	} {
		if got := o.inksOf(player); !slices.Equal(got, want) {
			t.Errorf("player %d wears %v, want %v", player, got, want)
		}
	}
}
