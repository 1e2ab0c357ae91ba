package combat

import (
	"outnumbered/combat/geom"
)

// isPass reports whether a player's knock is hard enough to throw f to a partner.
func (w *World) isPass(f *Fighter, distance float64) bool {
	return len(w.players) > 1 && !f.Prop() && !f.kind.Boss && distance/f.kind.Mass >= w.tuning.Team.Throw
}

// catcherOf returns the partner whom a thrown enemy has reached on this step, or nil.
func (w *World) catcherOf(f *Fighter, step geom.Vec) *Fighter {
	const ahead = 60 // degrees; a body that only flies past is not caught
	t := &w.tuning.Team
	if t.Catch == 0 || f.knock.player == 0 || !f.Present() || f.Friendly() || f.boss.warded {
		return nil
	}
	for i := range w.players {
		p := &w.players[i]
		body := w.Fighter(p.body)
		if p.number != f.knock.player && w.tick >= p.catchesFrom && body.Present() && !body.Helpless() &&
			f.Gap(body) <= t.Catch && f.toward(body).Within(step.UnitOr(f.face), ahead) && w.arena.Sees(f.pos, body.pos) {
			return body
		}
	}
	return nil
}

// catchPass ends a thrown enemy's flight, with a takedown if that breaks it. It
// asks nothing of the catcher, so neither lag nor a cue of their own can spoil it.
func (w *World) catchPass(f, catcher *Fighter) {
	t, thrower := &w.tuning.Team, f.knock.player
	f.knock = knock{}
	w.playerOf(catcher).catchesFrom = w.tick + t.CatchRest.Ticks()
	w.strain(f, t.CatchPoise, catcher.id, catcher.player)
	h := w.crashHit(knock{by: catcher.id, player: catcher.player}, catcher.toward(f))
	if w.broken(f) {
		h.takedown, h.damage, h.floors, h.thrower = byPartner, t.CatchDamage, true, thrower
	}
	w.strike(h, f)
}

// rewardPass pays the catcher and the thrower alike.
func (w *World) rewardPass(h hit, victim *Fighter) {
	for _, number := range [...]int{h.player, h.thrower} {
		if p := w.playerNumbered(number); p != nil && !victim.worthless() {
			p.style.techniques |= groundTakedown
			w.award(p, victim, w.tuning.Team.CatchPoints, "partner takedown")
		}
	}
}
