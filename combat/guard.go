package combat

import "outnumbered/combat/frame"

// deflect stops a hit with a ward, a shield or a guard, and reports whether it did.
func (w *World) deflect(h hit, f *Fighter) bool {
	if f.player != 0 {
		return false
	}
	facing := func(arc float64) bool { return arc > 0 && f.face.Within(h.dir.Neg(), arc/2) }
	var cover string
	var breached bool
	switch {
	case f.boss.warded:
		attacker := w.Fighter(h.by)
		cover, breached = ward, attacker != nil && attacker.player != 0 && attacker.summoning.by == f.id
	case facing(f.kind.Shield) && !f.Helpless():
		cover, breached = "shield", h.move.Heavy || h.move.BreaksGuard
	case f.state == frame.Guarding && facing(w.tuning.Body.GuardArc) && !h.move.Sure:
		cover, breached = "guard", h.move.BreaksGuard
	default:
		return false
	}

	event := frame.Event{
		Type: frame.Block, By: h.by, On: f.id, At: f.pos.Sub(h.dir.Scale(f.kind.Radius)), Dir: h.dir,
		Move: h.move.Name, Weight: h.move.Weight, Detail: cover,
	}
	switch {
	case breached && cover == ward:
		w.expose(f, h.by)
	case breached:
		event.Type = frame.Breach
		w.Announce(event)
		if h.move.BreaksGuard { // a heavy only gets past a shield
			w.strain(f, w.tuning.Player(h.player).Payoff.BreachPoise, h.by, h.player)
		}
	default:
		w.Announce(event)
		if by := w.present(h.by); by != nil && by.player != 0 && by.action.target == f.id {
			by.chain.last = nil // or mashing would reach the heavy that breaks it
		}
		f.knock = knock{step: w.knockStep(f, h.dir, w.tuning.Body.Recoil)}
	}
	return !breached
}
