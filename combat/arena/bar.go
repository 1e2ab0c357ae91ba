package arena

import (
	"slices"

	"outnumbered/combat/geom"
	"outnumbered/data"
)

// Barred returns the arena as it is with its entrances shut, which makes walls
// of them. It returns false, and the arena itself, if that would cut a stretch
// of floor in two or leave an entrance with no floor before it.
func (a *Arena) Barred() (*Arena, bool) {
	barred := measure(a.grid, true)
	if !a.wholeIn(barred) {
		return a, false
	}
	return barred, true
}

// wholeIn reports whether each stretch of floor is still one in an arena that has less of it.
func (a *Arena) wholeIn(less *Arena) bool {
	survives := make([]bool, a.stretches+1)
	for i, region := range less.regions {
		if region != 0 {
			survives[a.regions[i]] = true
		}
	}
	return less.stretches == a.stretches && !slices.Contains(survives[1:], false)
}

// Doorsteps returns the centres of the floor that is next to an entrance.
func (a *Arena) Doorsteps() []geom.Vec {
	return slices.DeleteFunc(a.Approaches(), func(at geom.Vec) bool {
		c := CellAt(at)
		return !slices.Contains([]data.Cell{a.grid.At(c.X-1, c.Y), a.grid.At(c.X+1, c.Y), a.grid.At(c.X, c.Y-1), a.grid.At(c.X, c.Y+1)}, data.Entrance)
	})
}

// at returns what a cell is to a body.
func (a *Arena) at(x, y int) data.Cell {
	cell := a.grid.At(x, y)
	if a.barred && cell == data.Entrance {
		return data.Wall
	}
	return cell
}
