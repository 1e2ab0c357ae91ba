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

// walkTo moves a body by its own choice, which may be a bad one. With lag a player
// may not stand quite where they are shown, so their steps stop at the edge of marked
// ground until they have pushed on for long enough to see that.
func (w *World) walkTo(f *Fighter, to geom.Vec) {
	p := w.playerOf(f)
	if p == nil {
		w.place(f, to)
		return
	}
	g := &p.footing
	if g.underfoot.ticks > 0 || !w.leadsOntoMark(f.pos, to) {
		g.pushed = 0
	} else if w.lag() > 0 && g.pushed < w.notice() {
		g.pushed++
		return
	} else if w.tick <= g.guardedUntil {
		return
	}
	w.place(f, to)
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
