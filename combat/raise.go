package combat

import (
	"slices"

	"outnumbered/combat/frame"
	"outnumbered/data"
)

// death is how a body fell, and whether it may rise again.
type death struct {
	at       int
	final    bool // the ground took it down, or its wave is over
	raisable bool // one of its side could raise it, so it does not leave
	raised   bool
}

// Raisable reports whether f is dead, and lies in wait for one who can raise it.
func (f *Fighter) Raisable() bool { return f.death.raisable }

// lie passes a tick of a body's time on the floor. One that could be raised stays halfway through it.
func (w *World) lie(f *Fighter) {
	f.death.raisable = f.mayRise() && 2*f.span.left <= f.span.ticks && !f.raises() &&
		slices.ContainsFunc(w.fighters, func(o *Fighter) bool { return o.raises() && o.Present() && o.ally == f.ally })
	if !f.death.raisable {
		f.span.left--
	}
}

func (f *Fighter) mayRise() bool {
	return f.state == frame.Dead && f.player == 0 && !f.death.final && !f.kind.Boss && !f.Prop() && f.summoning.by == 0
}

// raises reports whether f has a support move that raises the dead. Those who do
// are not kept for each other, or two of them could never be beaten.
func (f *Fighter) raises() bool {
	return slices.ContainsFunc(f.kind.Support, func(move string) bool { return f.raisesWith(f.tuning.Move(move)) })
}

func (f *Fighter) raisesWith(m *data.Move) bool {
	return m != nil && slices.ContainsFunc(m.Effects, func(name string) bool {
		e := f.tuning.Effect(name)
		return e != nil && e.Raise > 0
	})
}

// fallenFor returns the nearest of f's side that lies in wait within reach of a move, or nil.
func (w *World) fallenFor(f *Fighter, m *data.Move) *Fighter {
	var nearest *Fighter
	for _, o := range w.fighters {
		if o.death.raisable && !f.opposes(o) && f.Gap(o) <= f.reach(m) && (nearest == nil || f.Gap(o) < f.Gap(nearest)) && w.arena.Sees(f.pos, o.pos) {
			nearest = o
		}
	}
	return nearest
}

// resurrect brings a body back from the dead, which become would refuse.
func (w *World) resurrect(f *Fighter, share float64, by frame.ID) {
	if !f.mayRise() || w.over != "" {
		return
	}
	f.state, f.health, f.poise, f.knock, f.death = frame.Free, float64(share*f.maxHealth()), poise{}, knock{}, death{raised: true}
	push := f.span.push
	w.become(f, frame.Floored, w.tuning.Body.Enter.Ticks())
	f.span.push = push
	w.place(f, w.arena.Settle(f.pos, f.kind.Radius))
	w.Announce(frame.Event{Type: frame.Raise, By: by, On: f.id, At: f.pos, Damage: f.health})
}
