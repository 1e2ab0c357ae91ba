package debug

import (
	"slices"
	"testing"

	"outnumbered/combat/geom"
	"outnumbered/render/internal/paint"
)

func TestLabelsOfACrowdNeverOverlapOrLeaveTheSides(t *testing.T) {
	var labels Labels
	var placed []paint.Box
	screen := geom.V(1280, 720)
	for i := range 40 {
		box, ok := labels.place(geom.V(float64(i%8*30), float64(300+i/8*20)), geom.V(180, 32), screen)
		if !ok {
			continue
		}
		if slices.ContainsFunc(placed, box.Overlaps) || box.Lo.X < 0 {
			t.Errorf("label %d is at %v", i, box)
		}
		placed = append(placed, box)
	}
	if len(placed) < 6 {
		t.Errorf("only %d labels found room", len(placed))
	}
}
