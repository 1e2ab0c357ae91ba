package combat

import (
	"slices"

	"outnumbered/combat/frame"
	"outnumbered/data"
)

// sweep lands f's hitbox on every body in it that no player drives, once each.
func (w *World) sweep(f *Fighter) {
	box, ok := f.hitbox()
	if !ok {
		return
	}
	serial := f.action.serial
	for _, o := range w.near(box.At, box.Radius) {
		if f.action.serial != serial {
			return // a grab has moved on to its crush
		}
		if f.mayHit(o, f.action.move) && !slices.Contains(f.struck, o.id) && w.touches(f, f.action.move, o) {
			w.connect(f, o)
		}
	}
}

// mayHit reports whether a hitbox of f's lands on o with no booking. A blow that
// cannot be parried spares neither side, unless a player throws it.
func (f *Fighter) mayHit(o *Fighter, m *data.Move) bool {
	if f.Prop() {
		return o != f && !o.Friendly()
	}
	return o.player == 0 && (f.opposes(o) || (o != f && f.player == 0 && m.Unparriable))
}

// touches reports whether o is in the hitbox of a move, as f stands now.
func (w *World) touches(f *Fighter, m *data.Move, o *Fighter) bool {
	return o.Present() && o.state != frame.Entering && !w.invulnerable(o) &&
		f.sweepOf(m).Touches(o.pos, o.kind.Radius) && w.arena.Sees(f.pos, o.pos)
}

// connect lands f's move on a body that its hitbox touches.
func (w *World) connect(f, victim *Fighter) {
	a := &f.action
	f.struck = append(f.struck, victim.id)
	if a.move.Hook == data.Grab && victim.id == a.target && w.grab(f, victim) {
		return
	}
	if f.opposes(victim) {
		w.freeze(f, a.move.Hitstop)
	}
	first := !a.landed
	h := f.hitWith(a.move, a.damage, a.fresh, f.toward(victim))
	if w.strike(h, victim) && first && f.state == frame.Attacking && !victim.Prop() {
		a.landed = true
		f.chain.landed++
		w.rewardMove(f, h.move, victim)
	}
}

func (w *World) freeze(f *Fighter, hitstop data.Seconds) {
	if ticks := hitstop.Ticks(); ticks > 0 {
		f.frozenUntil = max(f.frozenUntil, w.tick+ticks)
	}
}
