package combat

import (
	"slices"

	"outnumbered/combat/arena"
	"outnumbered/combat/frame"
)

// ground is the arena with its entrances open, and with them barred.
type ground struct {
	open, barred *arena.Arena
	lockable     bool // the floor stays whole when they are barred
}

func groundOf(open *arena.Arena) ground {
	barred, lockable := open.Barred()
	return ground{open, barred, lockable}
}

// Seal bars the entrances until the fight is won.
func (w *World) Seal() {
	w.sealed = true
	w.tendLock()
}

// tendLock bars the entrances, or opens them. A boss bars them too, though
// never one that lies on the way to it. Whoever stands in one is put out.
func (w *World) tendLock() {
	bossed := w.ground.lockable && slices.ContainsFunc(w.fighters, func(f *Fighter) bool { return f.kind.Boss && f.Foe() })
	locked := bossed || (w.sealed && w.over != frame.Win)
	if locked == w.locked {
		return
	}
	w.locked, w.arena = locked, w.ground.open
	if locked {
		w.arena = w.ground.barred
		w.settleBodies()
	}
}
