package combat

import (
	"slices"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
)

// span is the course of a state other than a move.
type span struct {
	ticks, left int      // 0 for a state that lasts until something ends it
	push        geom.Vec // the way of a dash, or of the blow being reeled from
	glide       float64  // how far the state carries the body along push
	regard      frame.ID // whom the body faces meanwhile
	hard        bool     // a stagger that no guard can be raised from
	steered     bool     // a dash that a player aimed, with nothing to answer
	answers     bool     // a dash in reply to a cue, though its blow may have been cancelled
}

func (s *span) progress() float64 {
	if s.ticks == 0 {
		return 0
	}
	return 1 - float64(s.left)/float64(s.ticks)
}

// become is the one way in which a fighter's state changes. It refuses to bring
// back the fallen, and settles all that the old state leaves undone.
func (w *World) become(f *Fighter, to frame.State, ticks int) bool {
	if !f.state.Alive() {
		return false
	}
	from := f.state
	f.state, f.span = to, span{ticks: ticks, left: ticks}
	switch from {
	case frame.Attacking:
		w.endMove(f)
	case frame.Evading:
		f.evadedAt = w.tick
	case frame.Held:
		w.slipGrip(f)
	}
	if f.Helpless() || !f.Present() {
		f.chain = chain{turn: f.chain.turn}
		w.ReleaseToken(f)
		w.ReleaseSlot(f)
	}
	if !to.Alive() {
		w.cancelBlowsOn(f.id)
		w.SetTarget(f, 0)
		w.redirect(f, 0)
	}
	w.index.update(f)
	return true
}

// Helpless reports whether f is being hit or held, and can do nothing.
func (f *Fighter) Helpless() bool {
	switch f.state {
	case frame.Staggered, frame.Floored, frame.Dazed, frame.Held:
		return true
	}
	return false
}

func (w *World) frozen(f *Fighter) bool { return w.tick <= f.frozenUntil }

func (w *World) invulnerable(f *Fighter) bool {
	return w.tick <= f.safeUntil || (f.player != 0 && f.state == frame.Attacking && f.action.move.Invulnerable)
}

func (w *World) advanceStates() {
	for _, f := range w.fighters {
		w.regainPoise(f)
		switch {
		case f.state == frame.Attacking:
			w.advanceMove(f)
		case f.span.left == 0 || w.frozen(f):
		case !f.state.Alive():
			w.lie(f)
		case f.span.left > 1:
			f.span.left--
		case w.broken(f):
			w.become(f, frame.Dazed, f.poise.brokenUntil-w.tick)
		default:
			w.become(f, frame.Free, 0)
		}
	}
}

// Dismiss makes a fighter give up and leave. A player's body stays.
func (w *World) Dismiss(f *Fighter) {
	if f.player == 0 && f.Present() && w.become(f, frame.Leaving, w.tuning.Body.Fall.Ticks()) {
		w.Announce(frame.Event{Type: frame.Leave, By: f.id, At: f.pos})
	}
	w.stock = slices.DeleteFunc(w.stock, func(s stocked) bool { return s.id == f.id })
}

// removeDead removes bodies that have lain their time. A player's stays.
func (w *World) removeDead() {
	w.fighters = slices.DeleteFunc(w.fighters, func(f *Fighter) bool {
		gone := !f.state.Alive() && f.span.left == 0 && f.player == 0
		if gone {
			w.retire(f)
		}
		return gone
	})
}
