package geom_test

import (
	"math"
	"testing"

	"outnumbered/combat/geom"
)

func TestHeadingAgreesWithTheStandardLibrary(t *testing.T) {
	for degrees := -720.0; degrees <= 720; degrees += 0.7 {
		sin, cos := math.Sincos(degrees * math.Pi / 180)
		if got := geom.Heading(degrees); got.Dist(geom.V(cos, sin)) > 1e-10 {
			t.Fatalf("%v degrees: %v, want %v, %v", degrees, got, cos, sin)
		}
	}
}

func TestATurnTakesTheShortWayAndStopsAtItsGoal(t *testing.T) {
	for goal, want := range map[float64]float64{100: 30, -100: -30, 20: 20} {
		if got := geom.Heading(0).TurnToward(geom.Heading(goal), 30); got.Dist(geom.Heading(want)) > 1e-9 {
			t.Errorf("toward %v degrees: %v", goal, got)
		}
	}
}

func TestASectorTouchesWhatOverlapsIt(t *testing.T) {
	sector := geom.Sector{Dir: geom.V(1, 0), Radius: 50, Arc: 90}
	for centre, want := range map[geom.Vec]bool{
		{X: 25}: true, {}: true, {X: 54}: true, {X: 20, Y: 26}: true, {X: 20, Y: -26}: true,
		{X: 56}: false, {X: 20, Y: 28}: false, {X: -6}: false,
	} {
		if sector.Touches(centre, 5) != want {
			t.Errorf("a circle of 5 at %v: want %v", centre, want)
		}
	}
}
