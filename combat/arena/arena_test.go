package arena_test

import (
	"testing"

	"pgregory.net/rapid"

	"outnumbered/combat/arena"
	"outnumbered/combat/geom"
	"outnumbered/data"
)

func yard(t *testing.T) *arena.Arena {
	m, err := data.ParseMap(`
		.....#..
		.#.~.#..
		.....~..
		...#..#.`)
	if err != nil {
		t.Fatal(err)
	}
	return arena.New(m)
}

func centre(x, y int) geom.Vec { return arena.Cell{X: x, Y: y}.Centre() }

func TestNoStepTakesABodyOffItsOwnFloor(t *testing.T) {
	a := yard(t)
	rapid.Check(t, func(t *rapid.T) {
		p, radius := centre(0, 0), rapid.Float64Range(4, 15).Draw(t, "radius")
		for range 20 {
			step := geom.Heading(rapid.Float64Range(0, 360).Draw(t, "way")).Scale(rapid.Float64Range(0, 200).Draw(t, "length"))
			if p, _ = a.Slide(p, step, radius); !a.Fits(p, radius) || !a.Connected(centre(0, 0), p) {
				t.Fatalf("it ended at %v", p)
			}
		}
	})
}

func TestABodySlidesAlongAnEdge(t *testing.T) {
	p, contact := yard(t).Slide(centre(0, 0), geom.V(60, -60), 10)
	if p.Dist(geom.V(76, 10)) > 0.1 || contact != (arena.Contact{Normal: geom.V(0, 1), Drop: true}) {
		t.Errorf("it ended at %v, against %+v", p, contact)
	}
}

func TestSightCrossesADropAndFeetDoNot(t *testing.T) {
	a := yard(t)
	if !a.Sees(centre(2, 1), centre(4, 1)) || a.Clear(centre(2, 1), centre(4, 1), 10) || a.Sees(centre(0, 1), centre(2, 1)) {
		t.Error("a wall should stop sight, and a drop only feet")
	}
	if grazing := geom.V(0, 10); !a.Clear(centre(0, 0).Add(grazing), centre(2, 0).Add(grazing), 5) || a.Clear(centre(0, 0).Add(grazing), centre(2, 0).Add(grazing), 7) {
		t.Error("a corner should stop only the wider body")
	}
}

func TestABodyPutInAWallSettlesOnTheFloor(t *testing.T) {
	a := yard(t)
	for _, p := range []geom.Vec{centre(1, 1), centre(3, 1), {X: -1e300, Y: 1e300}} {
		if q := a.Settle(p, 15); !a.Fits(q, 15) {
			t.Errorf("%v settled at %v", p, q)
		}
	}
}
