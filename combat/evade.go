package combat

import "outnumbered/combat/frame"

// evade answers a press of evade. It returns false if the press must wait.
func (w *World) evade(p *player, f *Fighter) bool {
	t := &f.tuning.Defence
	meant := func(b *blow) bool { return b.within(p.defence.at, w.evadeWindow(p, b)) }
	open := func(b *blow) bool { return b.live && meant(b) }
	answered := w.earliest(p, open)
	if answered == nil && (f.state == frame.Evading || f.state == frame.Missing) {
		return false
	}
	rested := f.evadedAt == 0 || w.tick-f.evadedAt >= t.EvadeRest.Ticks()
	answers := w.earliest(p, meant) != nil // a blow that was cancelled is no fault of the player's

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
	switch {
	case answered != nil && !w.winded(p):
		p.dashes = 0
	case !answers && !w.fleeing(f):
		p.dashes++
		p.missedAt = w.tick
	}
	w.dash(f, frame.Evading, t.EvadeTime, event.Dir, t.EvadeDistance, event.On)
	f.span.answers, f.span.steered = answers, !answers && !f.command.Move.IsZero()
	if (answered != nil || rested) && !w.winded(p) {
		f.safeUntil = w.tick + t.EvadeTime.Ticks() - 1
	}
	return true
}

// winded is to evades what mashing is to parries.
func (w *World) winded(p *player) bool { return p.dashes > w.tuningOf(p).Defence.Dashes }

// evadeWindow returns what the player's idle evades have left of a blow's window.
func (w *World) evadeWindow(p *player, b *blow) int {
	return w.shrunkWindow(p, b, p.dashes-w.tuningOf(p).Defence.Dashes)
}

// slip is an evade that escaped a blow. Only one that had to be evaded can earn anything.
func (w *World) slip(p *player, b *blow) {
	w.escape(b)
	w.keepCombo(p)
	if b.move.Unparriable && w.perfect(p, b) && !w.winded(p) {
		p.possession.free, p.possession.freeUntil = b.by, w.tick+w.tuningOf(p).Possession.Free.Ticks()
		if attacker := w.Fighter(b.by); w.paysForAnswer(p, attacker) {
			w.award(p, attacker, w.tuningOf(p).Score.Perfect, "perfect evade")
		}
	}
}
