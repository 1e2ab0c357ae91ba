package paint

import (
	"testing"

	"outnumbered/combat/geom"
)

func TestBoxMovesToTheNearestFreePlace(t *testing.T) {
	bounds, size := Box{Hi: geom.V(100, 100)}, geom.V(10, 10)
	obstacles := []Box{{Hi: geom.V(40, 20)}, {Lo: geom.V(0, 25), Hi: geom.V(20, 40)}}
	for from, want := range map[geom.Vec]geom.Vec{
		{X: 70, Y: 70}:  {X: 70, Y: 70},
		{X: 200, Y: 70}: {X: 95, Y: 70},
		{X: 36, Y: -50}: {X: 45, Y: 5},
		{X: 10, Y: 18}:  {X: 25, Y: 25}, // the gap between the two is too narrow
	} {
		if got, ok := Around(from, size).Place(bounds, obstacles); !ok || got != Around(want, size) {
			t.Errorf("from %v it went to %v, %v; want %v", from, got.Middle(), ok, want)
		}
	}
	for _, size := range []geom.Vec{{X: 101, Y: 10}, {X: 90, Y: 90}} {
		if got, ok := (Box{Hi: size}).Place(bounds, obstacles); ok {
			t.Errorf("a box of %v found room at %v", size, got)
		}
	}
}
