package scene

import (
	"slices"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
)

const (
	correctionEase    = 0.3 // the share of what is left that a tick makes up
	longestCorrection = 80  // units; a figure that slid further would mislead more than a jump
	settled           = 0.05
)

// Corrections hides the jumps of a rollback. A fighter is shown where it would have
// been, and closes on where it is. The zero value has none.
type Corrections []correction

type correction struct {
	id     frame.ID
	offset geom.Vec // from where the fighter is to where it is shown
	eased  geom.Vec // how far that moved it on the latest tick
}

// Add notes that the next frame has a fighter further on than its own motion explains.
func (all *Corrections) Add(id frame.ID, by geom.Vec) {
	i := slices.IndexFunc(*all, func(c correction) bool { return c.id == id })
	if i < 0 {
		i, *all = len(*all), append(*all, correction{id: id})
	}
	(*all)[i].offset = (*all)[i].offset.Sub(by)
}

// Apply moves the fighters of a tick's frame to where they are shown.
func (all *Corrections) Apply(f *frame.Frame) {
	*all = slices.DeleteFunc(*all, func(c correction) bool {
		length := c.offset.Len()
		return f.Fighter(c.id) == nil || !(length > settled && length <= longestCorrection)
	})
	for i := range *all {
		c := &(*all)[i]
		c.eased = c.offset.Scale(-correctionEase)
		c.offset = c.offset.Add(c.eased)
		b := f.Fighter(c.id)
		b.X, b.Y = b.X+c.offset.X, b.Y+c.offset.Y
	}
}

// Stride returns how far an actor has gone on the latest tick, not counting any correction.
func (c *Cast) Stride(a *Actor) geom.Vec {
	step := a.Pos().Sub(a.From)
	for _, fix := range c.Corrections {
		if fix.id == a.ID {
			return step.Sub(fix.eased)
		}
	}
	return step
}
