package arena

import (
	"math"

	"outnumbered/combat/geom"
	"outnumbered/data"
)

// Sees reports whether no wall lies between p and q. Sight crosses a drop.
func (a *Arena) Sees(p, q geom.Vec) bool {
	return a.allFloor(p, q, 0) || a.trace(p, q, func(c data.Cell) bool { return c != data.Wall })
}

// Clear reports whether a body can walk straight from p to q.
func (a *Arena) Clear(p, q geom.Vec, radius float64) bool {
	if a.allFloor(p, q, radius) {
		return true
	}
	// A body is narrower than a cell, so no obstacle fits between its two flanks.
	flank := p.Toward(q).Right().Scale(radius - skin)
	return a.trace(p.Add(flank), q.Add(flank), data.Cell.Walkable) && a.trace(p.Sub(flank), q.Sub(flank), data.Cell.Walkable)
}

func (a *Arena) countObstacles() {
	stride := a.grid.Width + 1
	a.obstacles = make([]int32, stride*(a.grid.Height+1))
	for y := range a.grid.Height {
		inRow := int32(0)
		for x := range a.grid.Width {
			if !a.Open(Cell{x, y}) {
				inRow++
			}
			a.obstacles[(y+1)*stride+x+1] = a.obstacles[y*stride+x+1] + inRow
		}
	}
}

// allFloor reports whether the box about p and q, with a margin, is all floor.
// Most lines in a fight cross open ground, and this spares tracing them.
func (a *Arena) allFloor(p, q geom.Vec, margin float64) bool {
	low := CellAt(geom.V(min(p.X, q.X)-margin, min(p.Y, q.Y)-margin))
	high := CellAt(geom.V(max(p.X, q.X)+margin, max(p.Y, q.Y)+margin))
	if low.X < 0 || low.Y < 0 || high.X >= a.grid.Width || high.Y >= a.grid.Height {
		return false
	}
	top, bottom := a.obstacles[low.Y*(a.grid.Width+1):], a.obstacles[(high.Y+1)*(a.grid.Width+1):]
	return bottom[high.X+1]-bottom[low.X] == top[high.X+1]-top[low.X]
}

// trace reports whether every cell on the line from p to q passes the test.
func (a *Arena) trace(p, q geom.Vec, passes func(data.Cell) bool) bool {
	c, end := CellAt(p), CellAt(q)
	x, y := newCrossing(p.X, q.X, c.X), newCrossing(p.Y, q.Y, c.Y)
	for passes(a.at(c.X, c.Y)) {
		switch {
		case c == end:
			return true
		case c.Y == end.Y || (c.X != end.X && x.next < y.next):
			c.X += x.step
			x.next += x.every
		default:
			c.Y += y.step
			y.next += y.every
		}
	}
	return false
}

// crossing tells at which shares of its length a line crosses the grid, on one axis.
type crossing struct {
	step        int
	next, every float64
}

func newCrossing(from, to float64, cell int) crossing {
	length := math.Abs(to - from)
	if to > from {
		return crossing{1, (float64((cell+1)*data.CellSize) - from) / length, data.CellSize / length}
	}
	return crossing{-1, (from - float64(cell*data.CellSize)) / length, data.CellSize / length}
}
