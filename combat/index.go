package combat

import (
	"cmp"
	"slices"
	"sync"

	"github.com/solarlune/resolv"

	"outnumbered/combat/arena"
	"outnumbered/combat/geom"
	"outnumbered/data"
)

// index finds the fighters near a point. Each is a dot in the cell that holds
// its centre, so that the space is touched only when a body changes cell. It is
// built when first asked, which keeps a clone that is only a snapshot small.
type index struct{ space *resolv.Space }

// entry is a fighter's place in the index.
type entry struct {
	dot    *resolv.Circle
	cell   arena.Cell
	listed bool
}

// newShape guards the counter from which resolv numbers the shapes of all spaces.
var newShape sync.Mutex

// widestBody is the most that a kind's radius may be.
const widestBody = data.CellSize / 2

func (x *index) update(f *Fighter) {
	e, cell := &f.entry, arena.CellAt(f.pos)
	switch centre := cell.Centre(); {
	case x.space == nil:
	case !f.Present():
		x.remove(f)
	case !e.listed:
		if e.dot == nil {
			newShape.Lock()
			e.dot = resolv.NewCircle(centre.X, centre.Y, 1)
			newShape.Unlock()
			e.dot.SetData(f)
		}
		e.listed, e.cell = true, cell
		x.space.Add(e.dot)
		e.dot.SetPosition(centre.X, centre.Y)
	case e.cell != cell:
		e.cell = cell
		e.dot.SetPosition(centre.X, centre.Y)
	}
}

func (x *index) remove(f *Fighter) {
	if f.entry.listed {
		x.space.Remove(f.entry.dot)
		f.entry.listed = false
	}
}

func (w *World) place(f *Fighter, at geom.Vec) {
	f.pos = at
	w.index.update(f)
}

// Near fills found with the present fighters whose bodies come within the given
// distance of a point, in order of ID, and returns it.
func (w *World) Near(found []*Fighter, at geom.Vec, distance float64) []*Fighter {
	width, height := w.arena.Size()
	if w.index.space == nil {
		w.index.space = resolv.NewSpace(width*data.CellSize, height*data.CellSize, data.CellSize, data.CellSize)
		for _, f := range w.fighters {
			w.index.update(f)
		}
	}
	found = found[:0]
	reach := geom.V(distance+widestBody, distance+widestBody)
	low, high := arena.CellAt(at.Sub(reach)), arena.CellAt(at.Add(reach))
	for y := max(low.Y, 0); y <= min(high.Y, height-1); y++ {
		for x := max(low.X, 0); x <= min(high.X, width-1); x++ {
			for _, dot := range w.index.space.Cell(x, y).Shapes {
				f := dot.Data().(*Fighter)
				if away, within := f.pos.Sub(at), distance+f.kind.Radius; away.Dot(away) <= within*within {
					found = append(found, f)
				}
			}
		}
	}
	// The order within a cell depends on history, which a clone does not share.
	slices.SortFunc(found, func(a, b *Fighter) int { return cmp.Compare(a.id, b.id) })
	return found
}

// near is Near into a list that the next call overwrites.
func (w *World) near(at geom.Vec, distance float64) []*Fighter {
	w.scratch.near = w.Near(w.scratch.near, at, distance)
	return w.scratch.near
}
