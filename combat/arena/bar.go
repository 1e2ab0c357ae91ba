package arena

import (
	"slices"

	"outnumbered/data"
)

// Barred returns the arena as it is with its entrances shut, which makes walls
// of them. It returns false, and the arena itself, if that would cut a stretch
// of floor in two or leave an entrance with no floor before it.
func (a *Arena) Barred() (*Arena, bool) {
	barred := measure(a.grid, true)
	survives := make([]bool, a.stretches+1)
	for i, region := range barred.regions {
		if region != 0 {
			survives[a.regions[i]] = true
		}
	}
	if barred.stretches != a.stretches || slices.Contains(survives[1:], false) {
		return a, false
	}
	return barred, true
}

// at returns what a cell is to a body.
func (a *Arena) at(x, y int) data.Cell {
	cell := a.grid.At(x, y)
	if a.barred && cell == data.Entrance {
		return data.Wall
	}
	return cell
}
