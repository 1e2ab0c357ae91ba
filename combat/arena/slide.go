package arena

import (
	"math"

	"outnumbered/combat/geom"
	"outnumbered/data"
)

// Contact is what stopped a body. Its zero value is nothing.
type Contact struct {
	Normal geom.Vec // points away from the obstacle
	Drop   bool     // the edge of the roof, and not a wall
}

// skin is how far clear of an obstacle a body is put, so that neither rounding
// nor a recording's hundredths can leave it inside.
const skin = 0.02

// Fits reports whether a body stands wholly on the floor.
func (a *Arena) Fits(p geom.Vec, radius float64) bool {
	depth, _ := a.deepest(p, radius, true)
	return depth == 0
}

// Slide moves a body by step, along whatever wall or edge it meets.
func (a *Arena) Slide(p, step geom.Vec, radius float64) (geom.Vec, Contact) {
	return a.slide(p, step, radius, true)
}

// Fly is Slide for a body that only walls can stop.
func (a *Arena) Fly(p, step geom.Vec, radius float64) geom.Vec {
	p, _ = a.slide(p, step, radius, false)
	return p
}

// Settle returns p if a body fits there, and otherwise a place nearby where it does.
func (a *Arena) Settle(p geom.Vec, radius float64) geom.Vec {
	far := float64(max(a.grid.Width, a.grid.Height) * data.CellSize)
	p = geom.V(min(max(p.X, 0), far), min(max(p.Y, 0), far))
	if q, _, ok := a.pushOut(p, radius, true); ok {
		return q
	}
	best, nearest := p, math.Inf(1)
	for i := range a.regions {
		if c := (Cell{i % a.grid.Width, i / a.grid.Width}); a.Open(c) && c.Centre().Dist(p) < nearest {
			best, nearest = c.Centre(), c.Centre().Dist(p)
		}
	}
	return best
}

func (a *Arena) slide(p, step geom.Vec, radius float64, edges bool) (geom.Vec, Contact) {
	// No part is as long as the radius, so the centre never enters an obstacle.
	parts := int(step.Len()/radius*2) + 1
	step = step.Scale(1 / float64(parts))
	var met Contact
	for range parts {
		q, contact, ok := a.pushOut(p.Add(step), radius, edges)
		if met.Normal.IsZero() {
			met = contact
		}
		if !ok {
			break
		}
		p = q
	}
	return p, met
}

func (a *Arena) pushOut(p geom.Vec, radius float64, edges bool) (_ geom.Vec, first Contact, ok bool) {
	const tries = 4 // a corner takes two
	for i := range tries {
		depth, contact := a.deepest(p, radius, edges)
		if depth == 0 {
			return p, first, true
		}
		if i == 0 {
			first = contact
		}
		p = p.Add(contact.Normal.Scale(depth + skin))
	}
	return p, first, false
}

// deepest finds the obstacle that a body overlaps most.
func (a *Arena) deepest(p geom.Vec, radius float64, edges bool) (depth float64, contact Contact) {
	reach := geom.V(radius, radius)
	low, high := CellAt(p.Sub(reach)), CellAt(p.Add(reach))
	for y := low.Y; y <= high.Y; y++ {
		for x := low.X; x <= high.X; x++ {
			cell := a.at(x, y)
			if cell.Walkable() || (cell == data.Drop && !edges) {
				continue
			}
			away := p.Sub(Cell{x, y}.nearest(p))
			if d := radius - away.Len(); d > depth {
				depth, contact = d, Contact{away.UnitOr(geom.Vec{}), cell == data.Drop}
			}
		}
	}
	return depth, contact
}

// nearest returns the point of the cell that is nearest to p.
func (c Cell) nearest(p geom.Vec) geom.Vec {
	left, top := float64(c.X*data.CellSize), float64(c.Y*data.CellSize)
	return geom.V(min(max(p.X, left), left+data.CellSize), min(max(p.Y, top), top+data.CellSize))
}
