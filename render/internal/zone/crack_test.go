package zone

import (
	"math"
	"strings"
	"testing"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/internal/ground"
)

var caveIn = frame.Zone{ID: 1, X: 112, Y: 80, Radius: 58, Drops: true, Warning: 60}

func TestCracksOpenInJustTheCellsThatWillFall(t *testing.T) {
	arena, err := data.ParseMap(strings.Repeat(".......\n", 6))
	if err != nil {
		t.Fatal(err)
	}
	fallen := caveIn
	fallen.Fallen = true
	left, r := ground.Remaining(arena, []frame.Zone{fallen}), new(roof).step(startingIn(caveIn, 1))
	cracked := map[[2]int]bool{}
	for from, to := range r.all[0].cracks(r.scene()) {
		at := from.Lerp(to, 0.5).Scale(1.0 / data.CellSize)
		cracked[[2]int{int(math.Floor(at.X)), int(math.Floor(at.Y))}] = true
	}
	for n := range arena.Width * arena.Height {
		if x, y := n%arena.Width, n/arena.Width; cracked[[2]int{x, y}] != (left.At(x, y) == data.Drop) {
			t.Errorf("(%d, %d) is cracked: %v", x, y, cracked[[2]int{x, y}])
		}
	}
}

func TestFloorThatFallsIsWarnedOfThoughItDoesNoHarmAndIsNotDrawnOnceFallen(t *testing.T) {
	r := new(roof).step(startingIn(caveIn, 60))
	s := r.scene()
	r.DrawGround(s)
	if size := s.Extent(func() { r.DrawWarnings(s) }).Size(); size.X < s.Px(2*caveIn.Radius-2) {
		t.Errorf("its warning covers %v", size)
	}
	fallen := caveIn
	fallen.Fallen, fallen.From = true, geom.V(1, 1)
	if r.step(caveIn).step(fallen); !blank(r.drawn((*Zones).DrawGround)) || !blank(r.drawn((*Zones).DrawWarnings)) {
		t.Error("it is drawn over its hole")
	}
}
