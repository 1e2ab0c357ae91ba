package combat

import (
	"slices"

	"outnumbered/combat/frame"
	"outnumbered/data"
)

// occasion is a trigger as it happens to one fighter.
type occasion struct {
	on      data.Trigger
	other   frame.ID
	perfect bool
	crashed bool    // the hit is no blow, but a crash of a body that was thrown
	manners manners // worked out as it is queued
	damage  float64
	warned  int        // the player on whom a blow or the ground has just landed
	move    *data.Move // that it is about, if that may not be the one under way
}

// trigger queues the effects that an event sets off.
func (w *World) trigger(e *frame.Event) {
	both := func(by, on data.Trigger) {
		w.raise(w.Fighter(e.By), occasion{on: by, other: e.On, perfect: e.Perfect})
		w.raise(w.Fighter(e.On), occasion{on: on, other: e.By, perfect: e.Perfect})
	}
	switch e.Type {
	case frame.Attack:
		both(data.OnAttack, "")
	case frame.Swung:
		if f := w.Fighter(e.By); f != nil && e.Effect == "" {
			w.raise(f, occasion{on: data.OnSwing, other: f.action.target})
		}
	case frame.Hit:
		w.triggerHit(e)
	case frame.Death:
		dead := w.Fighter(e.On)
		if dead != nil && !dead.Prop() {
			both(data.OnKill, "")
		}
		if dead != nil && dead.state != frame.Falling { // which takes its effects over the edge with it
			both("", data.OnDeath)
		}
	case frame.Parry:
		both(data.OnParry, data.OnParried)
	case frame.Evade:
		both(data.OnEvade, "")
	case frame.Break:
		both(data.OnBreak, "")
	case frame.Takedown:
		both(data.OnTakedown, "")
	case frame.Crash:
		both(data.OnCrash, "")
	case frame.Fall:
		both("", data.OnFall)
	case frame.Switch:
		both(data.OnSwitch, "")
	case frame.Possess:
		both("", data.OnPossess)
	case frame.Release:
		both(data.OnRelease, "")
	}
}

// triggerHit counts only a blow as a hit, so that harm from an effect does not
// set off the effect that did it.
func (w *World) triggerHit(e *frame.Event) {
	by, victim, from := w.Fighter(e.By), w.Fighter(e.On), source(e.Detail)
	if victim == nil {
		return
	}
	warned := 0
	if from == fromBlow || from == fromGround {
		warned = victim.player
	}
	dealt := e.Damage // before the victim's statuses, which would otherwise multiply an echo twice
	if victim.mods.taken > 0 {
		dealt /= victim.mods.taken
	}
	if by != nil && from == fromBlow && !victim.Prop() {
		w.raise(by, occasion{on: data.OnHit, other: e.On, damage: dealt, warned: warned, move: by.tuning.Move(e.Move)})
	}
	if from == fromCrash && !victim.Prop() {
		w.raise(by, occasion{on: data.OnHit, other: e.On, crashed: true, damage: dealt})
	}
	w.raise(victim, occasion{on: data.OnHurt, other: e.By, damage: dealt, warned: warned})
}

// raise queues, in a fixed order, each effect of f's that waits for the occasion.
func (w *World) raise(f *Fighter, o occasion) {
	if f == nil || o.on == "" {
		return
	}
	w.raiseOwn(f, o)
	w.raiseStage(f, o)
	for i := range f.statuses {
		w.raiseStatus(f, &f.statuses[i], o)
	}
	if o.move == nil {
		o.move = f.action.move
	}
	if o.move != nil && len(o.move.Effects) > 0 {
		w.queueAll(o.move.Effects, w.moveOrigin(f, o.move), o, f.action.began)
	}
}

// raiseOwn is for the effects of f's kind, of the build of whoever drives it, and of the heat.
func (w *World) raiseOwn(f *Fighter, o occasion) {
	if effects := f.kind.Effects; len(effects) > 0 {
		sort := "kind"
		if f.Prop() {
			sort = "prop"
		}
		w.queueAll(effects, w.originOf(f, carrier{sort, f.kind.Name}), o, f.arrivedAt)
	}
	if f.player != 0 && len(f.tuning.Build.Effects) > 0 {
		w.queueAll(f.tuning.Build.Effects, w.originOf(f, carrier{sort: "build"}), o, 0)
	}
	if f.player != 0 {
		for _, held := range f.tuning.Build.Held() {
			from := w.originOf(f, carrier{"upgrade", held.Name})
			from.rank = held.Rank
			w.queueAll(held.Effects, from, o, 0)
		}
	}
	if f.heated() {
		effects := w.tuning.Heat().Effects
		if f.kind.Boss {
			effects = w.tuning.Heat().BossEffects
		}
		w.queueAll(effects, w.originOf(f, carrier{sort: "heat"}), o, f.arrivedAt)
	}
}

// queueAll is given the tick since which the effects have been carried.
func (w *World) queueAll(effects []string, from origin, o occasion, since int) {
	for _, name := range effects {
		e := w.valuesOf(from.credit).Effect(name)
		if e == nil || e.On != o.on || (o.crashed && !slices.Contains(e.With, data.WithCrash)) {
			continue
		}
		if e.On != data.OnEvery || (w.tick > since || from.zone != 0) && (w.tick-since)%e.Every.Ticks() == 0 {
			w.enqueue(e, from, o)
		}
	}
}

// mayHaveEffects is false of most of a crowd on most ticks.
func (f *Fighter) mayHaveEffects() bool {
	return len(f.kind.Effects)+len(f.statuses) > 0 || f.boss.stage > 0 || f.player != 0 || f.action.move != nil || f.heated()
}

// triggerTimers queues the effects that wait for a time and not for an event.
func (w *World) triggerTimers() {
	for _, f := range w.fighters {
		if f.arrivedAt == 0 && f.Present() {
			f.arrivedAt = w.tick
			w.raiseOwn(f, occasion{on: data.OnStart, other: f.target})
		}
		if f.mayHaveEffects() && f.Present() {
			w.triggerBeats(f)
			w.raise(f, occasion{on: data.OnEvery, other: f.target})
		}
		if len(f.statuses) > 0 {
			w.expireStatuses(f)
		}
	}
}
