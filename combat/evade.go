package combat

import "outnumbered/combat/frame"

// evade answers a press of evade. It returns false if the press must wait.
func (w *World) evade(p *player, f *Fighter) bool {
	t := &f.tuning.Defence
	open := func(b *blow) bool { return b.live && b.within(p.defence.at, b.window) }
	answered := w.earliest(p, open)
	if answered == nil && (f.state == frame.Evading || f.state == frame.Missing) {
		return false
	}
	rested := f.evadedAt == 0 || w.tick-f.evadedAt >= t.EvadeRest.Ticks()

	event := frame.Event{Type: frame.Evade, By: f.id, At: f.pos}
	var threat frame.ID
	if answered != nil {
		threat = answered.by
		event.On, event.Perfect = answered.by, w.perfect(p, answered)
	} else if coming := w.earliest(p, func(b *blow) bool { return b.live }); coming != nil {
		threat = coming.by
	}
	event.Dir = f.command.Move.UnitOr(f.toward(w.Fighter(threat)).Neg())
	w.Announce(event)

	// The dash is invulnerable, so it escapes every blow whose window is open.
	for b := answered; b != nil; b = w.earliest(p, open) {
		w.slip(p, b)
	}
	w.dash(f, frame.Evading, t.EvadeTime, event.Dir, t.EvadeDistance, event.On)
	f.span.answers = w.earliest(p, func(b *blow) bool { return b.within(p.defence.at, b.window) }) != nil
	f.span.steered = !f.span.answers && !f.command.Move.IsZero()
	if answered != nil || rested {
		f.safeUntil = w.tick + t.EvadeTime.Ticks() - 1
	}
	return true
}

// slip is an evade that escaped a blow. Only one that had to be evaded can earn anything.
func (w *World) slip(p *player, b *blow) {
	w.escape(b)
	w.keepCombo(p)
	if b.move.Unparriable && w.perfect(p, b) {
		p.possession.free, p.possession.freeUntil = b.by, w.tick+w.tuningOf(p).Possession.Free.Ticks()
		w.award(p, w.Fighter(b.by), w.tuningOf(p).Score.Perfect, "perfect evade")
	}
}
