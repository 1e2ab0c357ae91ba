package combat

import (
	"slices"

	"outnumbered/combat/arena"
	"outnumbered/combat/frame"
)

// arenas holds the arena with its entrances open, and with them barred.
type arenas struct {
	open, barred *arena.Arena
	lockable     bool // the floor stays whole when they are barred
}

func arenasOf(open *arena.Arena) arenas {
	barred, lockable := open.Barred()
	return arenas{open, barred, lockable}
}

// Seal bars the entrances until the fight is won.
func (w *World) Seal() {
	w.sealed = true
	w.updateLock()
}

// updateLock bars the entrances, or opens them. A boss bars them too, though
// never one that lies on the way to it. Whoever stands in one is put out.
func (w *World) updateLock() {
	bossed := w.arenas.lockable && slices.ContainsFunc(w.fighters, func(f *Fighter) bool { return f.kind.Boss && f.Foe() })
	locked := bossed || (w.sealed && w.over != frame.Win)
	if locked == w.locked {
		return
	}
	w.locked, w.arena = locked, w.arenas.open
	if locked {
		w.arena = w.arenas.barred
		w.settleBodies()
	}
}
