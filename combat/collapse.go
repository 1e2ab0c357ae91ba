package combat

import (
	"outnumbered/combat/arena"
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/internal/ground"
)

// collapseFloor takes away the floor under each zone that drops, once its effects have acted.
func (w *World) collapseFloor() {
	for i := range w.zones {
		z := &w.zones[i]
		if !z.Drops || w.tick != z.startAt {
			continue
		}
		open, changed := w.arenas.open.Without(func(c arena.Cell) bool { return ground.Within(&z.Zone, c.Centre(), 0) })
		if !changed {
			continue
		}
		after := arenasOf(open)
		if after.lockable != w.arenas.lockable {
			continue
		}
		z.Fallen, z.Harms, z.harmsCrowd, z.trap, z.endAt = true, false, false, true, never
		w.arenas, w.arena = after, after.open
		if w.locked {
			w.arena = after.barred
		}
		w.Announce(frame.Event{Type: frame.Collapse, By: z.By, At: z.Pos(), Zone: z.ID, Detail: z.Kind})
		w.dropBodies()
		w.settleBodies()
	}
}

// dropBodies takes the crowd down with the floor. A player, a boss and an onlooker scramble clear.
func (w *World) dropBodies() {
	for _, f := range w.fighters {
		switch {
		case w.arenas.open.Open(arena.CellAt(f.pos)) || w.wearerOf(f) != 0:
		case f.Present() && !f.kind.Boss:
			f.knock = knock{}
			w.fall(f, geom.Vec{})
		case f.state == frame.Dead:
			f.state, f.death.final = frame.Falling, true
		}
	}
}
