package rig

import (
	"math"
	"testing"

	"outnumbered/combat/geom"
)

func TestOutlineGoesRoundTwoCrossedLimbsAndNotThroughThem(t *testing.T) {
	const arm, radius = 30, 5
	var cross tracer
	cross.add(geom.V(-arm, 0), geom.V(arm, 0), radius, radius)
	cross.add(geom.V(0, -arm), geom.V(0, arm), radius, radius)
	cross.trace(4)
	length := 0.0
	for _, e := range cross.edges {
		length += e[0].Dist(e[1])
		if middle := e[0].Lerp(e[1], 0.5); max(cross.all[0].depth(middle), cross.all[1].depth(middle)) > 0.5 {
			t.Errorf("the edge %v is inside", e)
		}
	}
	if want := 4 * (2*(arm-radius) + math.Pi*radius); math.Abs(length-want) > 0.02*want {
		t.Errorf("the outline is %.1f long, want %.1f", length, want)
	}
}
