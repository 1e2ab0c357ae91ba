package combat

import (
	"slices"

	"outnumbered/combat/frame"
)

// grab holds a body for the move that follows a grab, and reports whether it could.
func (w *World) grab(f, victim *Fighter) bool {
	crush := f.tuning.Move(f.action.move.Next[0])
	if crush == nil || victim.kind.Boss || victim.state == frame.Held || victim.standing() == rooted || victim.Prop() {
		return false
	}
	w.cancelBlowsOn(victim.id)
	w.Announce(frame.Event{Type: frame.Grab, By: f.id, On: victim.id, At: victim.pos, Dir: f.toward(victim)})
	if f.player != 0 {
		w.perform(f, crush, victim)
	} else {
		a := w.plan(f, crush, victim, false)
		// Whatever the move, one who is held must evade it.
		a.ticks[windup] = max(a.ticks[windup], w.tuning.Fairness.Unparriable.Ticks())
		blows, _ := w.book(f, &a, victim) // every other blow on the victim is cancelled, so this one has room
		w.throw(f, a, slices.DeleteFunc(blows, func(b blow) bool { return b.further }))
	}
	w.become(victim, frame.Held, 0)
	f.grip, victim.span.regard = victim.id, f.id
	victim.face, victim.knock = victim.toward(f), knock{}
	if p := w.playerOf(victim); p != nil {
		p.defence, p.style.combo = press{}, 0
	}
	return true
}

// letGo frees whoever f holds.
func (w *World) letGo(f *Fighter) {
	victim := w.Fighter(f.grip)
	f.grip = 0
	if victim != nil && victim.state == frame.Held {
		w.become(victim, frame.Free, 0)
	}
}

// slipGrip forgets the grip on a body that is held no longer.
func (w *World) slipGrip(victim *Fighter) {
	for _, f := range w.fighters {
		if f.grip == victim.id {
			f.grip = 0
		}
	}
}

// struggle judges a held player's press. They have one evade, so mashing spends
// it early. One that only just missed the grab itself is not counted.
func (w *World) struggle(p *player, f *Fighter) bool {
	t := &f.tuning.Defence
	grabber := w.Fighter(f.span.regard)
	b := w.blowOf(grabber)
	if b == nil || b.spent || p.defence.button != Evade {
		return true
	}
	if !b.within(p.defence.at, b.window) {
		b.spent = p.defence.at > b.booked+t.Buffer.Ticks()
		return true
	}
	w.Announce(frame.Event{Type: frame.Escape, By: f.id, On: grabber.id, At: f.pos})
	w.evade(p, f)
	w.stagger(grabber, frame.Staggered, t.Stun.Ticks(), f.toward(grabber), true)
	return true
}
