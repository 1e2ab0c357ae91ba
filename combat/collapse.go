package combat

import (
	"math"

	"outnumbered/combat/arena"
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/internal/ground"
)

// collapseFloors takes away the floor under each zone that drops, on the tick after it has acted.
func (w *World) collapseFloors() {
	for i := range w.zones {
		if z := &w.zones[i]; z.Drops && w.tick == z.startAt+1 {
			w.collapse(z)
		}
	}
}

// collapse does nothing if it would cut the floor in two, or leave a player no safe ground.
func (w *World) collapse(z *zone) {
	open, changed := w.arenas.open.Without(func(c arena.Cell) bool { return ground.Within(&z.Zone, c.Centre(), 0) })
	if !changed {
		return
	}
	after, now := arenasOf(open), open
	if w.locked {
		now = after.barred
	}
	if after.lockable != w.arenas.lockable {
		return
	}
	bodies := w.Bodies()
	landings := make([]geom.Vec, len(bodies))
	for i, f := range bodies {
		var safe bool
		if landings[i], safe = w.footholdOn(now, f, z); !safe {
			return
		}
	}
	z.Fallen, z.Harms, z.harmsCrowd, z.trap, z.endAt = true, false, false, true, never
	w.arenas, w.arena = after, now
	w.Announce(frame.Event{Type: frame.Collapse, By: z.By, At: z.Pos(), Zone: z.ID, Detail: z.Kind})
	for i, f := range bodies {
		if f.pos != landings[i] {
			w.place(f, landings[i])
			w.resetLeeway(w.playerOf(f))
		}
	}
	w.dropBodies()
	w.settleBodies()
}

// footholdOn returns where a player scrambles to on what a zone leaves of the floor,
// which is never onto other marked ground.
func (w *World) footholdOn(left *arena.Arena, f *Fighter, fallen *zone) (geom.Vec, bool) {
	safe := func(at geom.Vec) bool {
		for i := range w.zones {
			if z := &w.zones[i]; z != fallen && w.threatens(z, true) && ground.Within(&z.Zone, at, 0) && !ground.Within(&z.Zone, f.pos, 0) {
				return false
			}
		}
		return true
	}
	best := left.Settle(f.pos, f.kind.Radius)
	if safe(best) {
		return best, true
	}
	nearest := math.Inf(1)
	width, height := left.Size()
	for i := range width * height {
		if at := (arena.Cell{X: i % width, Y: i / width}).Centre(); left.Connected(best, at) && at.Dist(f.pos) < nearest && safe(at) {
			best, nearest = at, at.Dist(f.pos)
		}
	}
	return best, !math.IsInf(nearest, 1)
}

// dropBodies takes the crowd down with the floor. A boss and an onlooker scramble clear.
func (w *World) dropBodies() {
	for _, f := range w.fighters {
		switch {
		case w.arenas.open.Open(arena.CellAt(f.pos)) || w.wearerOf(f) != 0:
		case f.Present() && !f.kind.Boss:
			f.knock = knock{}
			w.fall(f, geom.Vec{})
		case f.state == frame.Dead && !f.kind.Boss:
			f.state, f.death.final = frame.Falling, true
		}
	}
}
