package rig

import (
	"math"
	"testing"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/rig/pose"
	"outnumbered/render/internal/space"
)

// wearing returns a thug with one more part, and a way to cut out that part's pieces.
func wearing(t *testing.T, part string) (*Figure, func() []piece) {
	s := fixtureWith(t, map[string]string{"looks/a.toml": "[look.thug.part.extra]\ncolour = '#000001'\n" + part})
	f := s.last(s.start("thug").With(func(f *frame.Fighter) { f.Face = geom.V(0, 1) })[1:])
	return f, func() (own []piece) {
		var cut pieces
		cut.cut(f, space.Lens{Scale: 1}, false)
		for _, p := range cut.list {
			if p.colour == paint.Hex(1) {
				own = append(own, p)
			}
		}
		return own
	}
}

func TestAFormGrowsAPartFromNothing(t *testing.T) {
	f, cut := wearing(t, "on = 'root'\npoints = [[0, 0, 0], [0, 0, 0]]\nradius = [0]\nfire = { points = [[0, 0, 20]], radius = [4] }")
	if hidden := cut(); len(hidden) > 0 {
		t.Errorf("unlit, it is %v", hidden)
	}
	f.bones.Dial[pose.Fire] = 0.5
	if p := cut()[0]; p.radii[1] != 2 || p.points[1].Dist(geom.V(0, -10*space.Rise)) > 1e-6 {
		t.Errorf("half lit, it is at %v with the radii %v", p.points, p.radii)
	}
}

func TestAShedPartFliesInAnArcAndLandsOnTheGround(t *testing.T) {
	f, cut := wearing(t, "on = 'root'\npoints = [[0, 0, 0]]\nshed.points = [[0, 30, 0]]")
	f.bones.Dial[pose.Shed] = 0.5
	flying := cut()[0].points[0]
	f.bones.Dial[pose.Shed] = 1
	if landed := cut()[0].points[0]; flying.Y > -10 || landed.Dist(geom.V(-30, 0)) > 1e-6 {
		t.Errorf("it flies through %v to %v", flying, landed)
	}
}

func TestADrumShowsOnlyTheFacesTowardTheEye(t *testing.T) {
	_, cut := wearing(t, "on = 'ground'\nshape = 'drum'\nfacets = 4\npoints = [[0, 0, 0], [0, 0, 10]]\nradius = [5]")
	if box := cut(); len(box) < 2 || len(box) > 3 || box[0].facets != len(box) || box[len(box)-1].points[0].Y > -5 {
		t.Errorf("a box is cut into %v", box)
	}
}

func TestADrumWithNoLengthIsStillDrawn(t *testing.T) {
	_, cut := wearing(t, "shape = 'drum'\nfacets = 24")
	if disc := cut(); len(disc) != 1 || len(disc[0].points) != 24 || math.IsNaN(disc[0].points[0].X) {
		t.Errorf("it is cut into %v", disc)
	}
}

func TestClothSwellsBetweenItsEnds(t *testing.T) {
	_, cut := wearing(t, "shape = 'cloth'\npoints = [[0, 0, 0], [-14, 0, 0]]\nradius = [1, 4, 1]")
	if middle := cut()[knots/2].radii[0]; middle < 3 {
		t.Errorf("its middle has a radius of %v", middle)
	}
}
