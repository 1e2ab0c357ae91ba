package combat

import "outnumbered/combat/frame"

// SetTarget sets f on another fighter, and frees what it held against its last.
// A team-mate, or a fighter who is not there, counts as nobody.
func (w *World) SetTarget(f *Fighter, id frame.ID) {
	if target := w.present(id); target == nil || !f.opposes(target) || target.Prop() {
		id = 0
	}
	if id != f.target {
		w.ReleaseToken(f)
		w.ReleaseSlot(f)
		w.countHunter(f.target, -1)
		w.countHunter(id, 1)
		f.target = id
	}
	if id == 0 {
		f.role = ""
	}
}

func (w *World) countHunter(of frame.ID, change int) {
	if target := w.Fighter(of); target != nil {
		target.hunters += change
	}
}

// Hunters returns how many fighters are set on f.
func (f *Fighter) Hunters() int { return f.hunters }

// SetRole gives f a role against its target, and announces a change.
func (w *World) SetRole(f *Fighter, role string) {
	if role != f.role {
		f.role = role
		w.Announce(frame.Event{Type: frame.Role, By: f.id, On: f.target, At: f.pos, Role: role})
	}
}

// Alert makes f aware of the fight, because of the given fighter.
func (w *World) Alert(f *Fighter, of frame.ID) {
	if !f.aware {
		f.aware, f.asleep = true, false
		w.SetTarget(f, of)
		w.Announce(frame.Event{Type: frame.Alert, By: f.id, On: f.target, At: f.pos})
	}
}

// redirect turns everyone who is set on one fighter onto another, or onto nobody.
func (w *World) redirect(from *Fighter, to frame.ID) {
	for _, f := range w.fighters {
		if f.target == from.id {
			w.SetTarget(f, to)
		}
	}
	from.ring = ring{slots: from.ring.slots[:0]}
}

// turn has a body change sides for a status, or change back.
func (w *World) turn(f *Fighter) {
	if !f.ally && f.player == 0 {
		w.forgetFeuds(f)
		if f.state == frame.Attacking {
			w.become(f, frame.Free, 0)
		}
	}
	f.turned = !f.turned
}

// forgetFeuds is for a body that changes sides: its arrows in the air no longer
// count, nor does anything aimed at it by its old enemies.
func (w *World) forgetFeuds(f *Fighter) {
	w.cancelBlows(func(b *blow) bool { return b.by == f.id || b.on == f.id })
	w.SetTarget(f, 0)
	w.redirect(f, 0)
	f.aware, f.asleep = true, false
}
