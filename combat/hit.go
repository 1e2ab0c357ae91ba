package combat

import (
	"slices"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
)

// hit is a swing or an arrow as it meets a body.
type hit struct {
	by     frame.ID
	player int // whom it is credited to
	move   *data.Move
	damage float64
	fresh  float64
	dir    geom.Vec
}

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
		// A blow that cannot be parried spares nobody, unless a player throws it.
		fair := f.opposes(o) || (o != f && f.player == 0 && f.action.move.Unparriable)
		if fair && o.player == 0 && !slices.Contains(f.struck, o.id) && w.touches(f, o) {
			w.connect(f, o)
		}
	}
}

func (w *World) touches(f, o *Fighter) bool {
	box, ok := f.hitbox()
	return ok && o.Present() && o.state != frame.Entering && !w.invulnerable(o) &&
		box.Touches(o.pos, o.kind.Radius) && w.arena.Sees(f.pos, o.pos)
}

// connect lands f's move on a body that its hitbox touches.
func (w *World) connect(f, victim *Fighter) {
	a := &f.action
	f.struck = append(f.struck, victim.id)
	if a.move.Hook == data.Grab && victim.id == a.target && w.seize(f, victim) {
		return
	}
	if f.opposes(victim) {
		w.freeze(f, a.move.Hitstop)
	}
	first := !a.landed
	h := hit{by: f.id, player: f.player, move: a.move, damage: a.damage, fresh: a.fresh, dir: f.toward(victim)}
	if w.strike(h, victim) && first && f.state == frame.Attacking {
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

// strike applies a hit, and reports whether it got through.
func (w *World) strike(h hit, victim *Fighter) bool {
	w.Alert(victim, h.by)
	w.freeze(victim, h.move.Hitstop)
	if w.deflect(h, victim) {
		return false
	}
	takedown := h.move.Name == w.tuning.Payoff.Takedown && w.broken(victim)
	w.Announce(frame.Event{
		Type: frame.Hit, By: h.by, On: victim.id, At: victim.pos.Sub(h.dir.Scale(victim.kind.Radius)), Dir: h.dir,
		Move: h.move.Name, Damage: h.damage, Weight: h.move.Weight,
	})
	if p := w.playerNumbered(h.player); p != nil {
		w.extendCombo(p)
		w.award(p, victim, min(h.damage, victim.health)*w.tuning.Score.Damage*h.fresh, "")
	}

	interrupted := w.interrupts(h.move, victim)
	if interrupted {
		state := frame.Staggered
		if h.move.Floors {
			state = frame.Floored
		}
		w.reel(victim, state, h.move.Stun.Ticks(), h.dir, h.move.Heavy)
	}
	w.strain(victim, h.move.Poise, h.by)
	loose := w.broken(victim)
	if takedown {
		w.takeDown(h, victim)
	}
	w.wound(victim, h.damage, h.by, h.player, h.dir)
	if interrupted || loose || !victim.Present() {
		w.knockBack(victim, h, loose)
	}
	if p := w.playerOf(victim); p != nil {
		w.protect(p, victim)
	}
	return true
}

func (w *World) interrupts(m *data.Move, victim *Fighter) bool {
	if victim.player != 0 {
		return true
	}
	if own, phase := victim.Move(); own != nil && own.Hook == data.Summon && phase == frame.Windup {
		return false // or a boss could be kept from ever having a crowd
	}
	return m.Heavy || m.Floors || !(victim.kind.Armour || w.committed(victim))
}

// reel staggers or floors a body, unless it is in a worse state already.
func (w *World) reel(f *Fighter, state frame.State, ticks int, dir geom.Vec, hard bool) {
	if state == frame.Staggered && (f.state == frame.Floored || f.state == frame.Dazed) {
		return
	}
	if f.state == state {
		ticks, hard = max(ticks, f.span.left), hard || f.span.hard
	}
	if w.become(f, state, ticks) {
		f.span.push, f.span.hard = dir, hard
	}
}

// wound takes health, and kills at none.
func (w *World) wound(f *Fighter, damage float64, by frame.ID, player int, dir geom.Vec) {
	if f.kind.Dummy || (f.player != 0 && w.tuning.Assist.Invincible) {
		return
	}
	if f.health = max(f.health-damage, 0); f.health == 0 {
		w.kill(f, frame.Dead, by, player, dir)
	}
}

func (w *World) kill(f *Fighter, how frame.State, by frame.ID, player int, dir geom.Vec) {
	lingers := w.tuning.Body.Linger
	if how == frame.Falling {
		lingers = w.tuning.Body.Fall
	}
	if !w.become(f, how, lingers.Ticks()) {
		return
	}
	f.health, f.span.push = 0, dir
	w.Announce(frame.Event{Type: frame.Death, By: by, On: f.id, At: f.pos, Dir: dir})
	w.rewardKill(player, f)
}

// protect is the rule against piling on: a player who is hit is owed some
// control before anything else may land.
func (w *World) protect(p *player, f *Fighter) {
	p.style.hitsTaken++
	p.style.combo = 0
	stun := f.span.left
	if !f.Present() {
		stun = 0 // a host has died, and the hero is about to step out
	}
	p.owedUntil = max(w.tick, f.frozenUntil) + stun + w.tuning.Fairness.Control.Ticks()
	w.cancelBlows(func(b *blow) bool { return b.player == p.number && b.impact <= p.owedUntil })
}
