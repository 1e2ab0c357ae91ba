package ground

import (
	"slices"

	"outnumbered/combat/arena"
	"outnumbered/combat/frame"
	"outnumbered/data"
)

// Collapses counts the zones whose floor has fallen. [Remaining] changes only when that does.
func Collapses(zones []frame.Zone) (n int) {
	for i := range zones {
		if zones[i].Fallen {
			n++
		}
	}
	return n
}

// Remaining returns what is left of a scenario's map among a frame's zones.
func Remaining(m *data.Map, zones []frame.Zone) *data.Map {
	return m.Without(func(x, y int) bool {
		return slices.ContainsFunc(zones, func(z frame.Zone) bool { return z.Fallen && Within(&z, arena.Cell{X: x, Y: y}.Centre(), 0) })
	})
}
