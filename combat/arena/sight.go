package arena

import (
	"math"

	"outnumbered/combat/geom"
	"outnumbered/data"
)

// Sees reports whether no wall lies between p and q. Sight crosses a drop.
func (a *Arena) Sees(p, q geom.Vec) bool {
	return a.trace(p, q, func(c data.Cell) bool { return c != data.Wall })
}

// Clear reports whether a body can walk straight from p to q.
func (a *Arena) Clear(p, q geom.Vec, radius float64) bool {
	// A body is narrower than a cell, so no obstacle fits between its two flanks.
	flank := p.Toward(q).Right().Scale(radius - skin)
	return a.trace(p.Add(flank), q.Add(flank), data.Cell.Walkable) && a.trace(p.Sub(flank), q.Sub(flank), data.Cell.Walkable)
}

// trace reports whether every cell on the line from p to q passes the test.
func (a *Arena) trace(p, q geom.Vec, passes func(data.Cell) bool) bool {
	c, end := CellAt(p), CellAt(q)
	x, y := newCrossing(p.X, q.X, c.X), newCrossing(p.Y, q.Y, c.Y)
	for passes(a.grid.At(c.X, c.Y)) {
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
