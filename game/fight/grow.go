package fight

import (
	"math"

	"outnumbered/combat"
	"outnumbered/combat/geom"
	"outnumbered/data"
)

// crowdGrowth returns what the players in the fight multiply its crowds by.
func crowdGrowth(w *combat.World) float64 {
	return data.ForPlayers(w.Tuning().Team.Crowd, len(w.Bodies()))
}

// grow returns a group with the copies that further players add, after it. They
// are spread evenly, so that the mix of kinds stays as it was designed.
func grow[T any](w *combat.World, group []T, recruit func(T) data.Recruit) []T {
	var common []T
	for _, member := range group {
		if mayCopy(w.Tuning(), recruit(member)) {
			common = append(common, member)
		}
	}
	extra := int(math.Round(float64(len(common)) * (crowdGrowth(w) - 1)))
	extra = min(extra, w.Tuning().Team.Most-len(group))
	for i := range max(extra, 0) {
		group = append(group, common[(2*i+1)*len(common)/(2*extra)])
	}
	return group
}

// mayCopy is false of those whom a fight is about, and of those who are no part of it.
func mayCopy(t *data.Tuning, r data.Recruit) bool {
	kind := t.Kind(r.Kind)
	return kind != nil && !r.Ally && !kind.Boss && !kind.Dummy && r.Kind != t.Objectives.Runner && r.Kind != t.Objectives.Protect
}

// beside returns a place for the nth of a map's enemies, next to the one that it
// copies and on the same floor. The golden angle never repeats.
func beside(w *combat.World, at geom.Vec, n int) geom.Vec {
	const step, girth = 0.75 * data.CellSize, data.CellSize/2 - 1
	to, _ := w.Arena().Slide(at, geom.Heading(float64(137.5*float64(n))).Scale(step), girth)
	return to
}
