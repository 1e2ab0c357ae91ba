package combat

import (
	"outnumbered/combat/geom"
	"outnumbered/internal/ground"
)

// fleeing reports whether f is a player on marked ground, for whom the crowd makes way.
func (w *World) fleeing(f *Fighter) bool { return f.player != 0 && w.playerOf(f).footing.wayOut > 0 }

// displace moves a body by no choice of its own, though never a player onto marked ground.
func (w *World) displace(f *Fighter, to geom.Vec) {
	if p := w.playerOf(f); p != nil && len(w.zones) > 0 {
		w.disorient(p)
		if w.leadsOntoMark(f.pos, to) {
			return
		}
	}
	w.place(f, to)
}

// walkTo moves a body by its own choice, which may be a bad one.
func (w *World) walkTo(f *Fighter, to geom.Vec) {
	p := w.playerOf(f)
	guarded := p != nil && len(w.zones) > 0 && w.tick <= p.footing.guardedUntil && p.footing.underfoot.ticks == 0
	if !guarded || !w.leadsOntoMark(f.pos, to) {
		w.place(f, to)
	}
}

func (w *World) leadsOntoMark(from, to geom.Vec) bool {
	const skin = 1 // so that a recording's rounding shows nobody on it either
	for i := range w.zones {
		if z := &w.zones[i]; w.threatens(z, true) {
			before, _ := ground.Clearance(&z.Zone, from)
			if after, _ := ground.Clearance(&z.Zone, to); before >= 0 && after < min(before, skin) {
				return true
			}
		}
	}
	return false
}
