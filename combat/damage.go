package combat

import (
	"cmp"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
)

// hit is harm of any sort as it meets a body.
type hit struct {
	by     frame.ID
	player int // whom it is credited to
	source source
	move   *data.Move // of a blow, and otherwise nil
	dir    geom.Vec

	damage, poise float64
	stun          data.Seconds // 0 does not stagger
	heavy, floors bool
	own           bool    // it is by the hero's hand or build, and not by the ground, a prop or another body
	fresh         float64 // the share of its points that it is worth
	takedown      takedown
	thrower       int // the player who threw the body to this one, who is paid too
	technique     techniques
}

// source is where a hit comes from, as its event's Detail says it.
type source string

const (
	fromBlow   source = "" // a swing or an arrow
	fromCrash  source = "crash"
	fromGround source = "ground"
	fromStatus source = "status"
	fromEffect source = "effect"
)

// hitWith returns a blow of f's.
func (f *Fighter) hitWith(m *data.Move, damage, fresh float64, dir geom.Vec) hit {
	return hit{
		by: f.id, player: cmp.Or(f.player, f.mods.sponsor), move: m, dir: dir, own: f.kind.Name == data.HeroKind,
		damage: damage, poise: m.Poise, stun: m.Stun, heavy: m.Heavy, floors: m.Floors, fresh: fresh, technique: f.action.technique,
	}
}

// strike is the one path for harm. It reports whether the hit got through.
func (w *World) strike(h hit, victim *Fighter) bool {
	blow := h.source == fromBlow
	if !victim.Present() || (victim.boss.warded && !blow) {
		return false
	}
	if victim.asleep { // it is as open to this hit as it looked
		victim.poise.brokenUntil = w.tick + 1
		h.damage = float64(h.damage * w.tuning.Player(h.player).Payoff.Sneak)
	}
	w.Alert(victim, h.by)
	if blow {
		w.freeze(victim, h.move.Hitstop)
		if w.deflect(h, victim) {
			return false
		}
	}
	if victim.Prop() && blow {
		victim.kicked = creditTo(h.by, h.player)
	}
	h.damage = float64(h.damage * victim.mods.taken)
	if h.own && w.plated(victim) {
		left := 1 - w.Stage(victim).Plating
		h.damage, h.poise = float64(h.damage*left), float64(h.poise*left)
	}
	takedown := h.takedown != byBlow || (blow && h.move.Name == w.tuning.Player(h.player).Payoff.Takedown && w.broken(victim))
	w.Announce(h.event(victim))
	w.rewardHit(h, victim)

	interrupted := w.interrupts(h, victim)
	if interrupted {
		w.stagger(victim, h.knocksInto(), max(h.stun.Ticks(), 1), h.dir, h.heavy)
	}
	w.strain(victim, h.poise, h.by, h.player)
	loose := w.broken(victim)
	if takedown {
		w.takeDown(h, victim)
	}
	w.damage(victim, h)
	switch {
	case blow && victim.Prop():
		w.kick(victim, h)
	case blow && (interrupted || loose || !victim.Present()):
		w.knockBack(victim, h, h.move.Knockback, loose)
	}
	if p := w.playerOf(victim); p != nil && (interrupted || !victim.Present()) {
		w.protect(p, victim, blow || h.source == fromGround)
	}
	return true
}

func (h hit) event(victim *Fighter) frame.Event {
	e := frame.Event{Type: frame.Hit, By: h.by, On: victim.id, At: victim.pos, Dir: h.dir, Damage: h.damage, Detail: string(h.source)}
	if h.source == fromBlow {
		e.At, e.Move, e.Weight = victim.pos.Sub(h.dir.Scale(victim.kind.Radius)), h.move.Name, h.move.Weight
	}
	return e
}

func (h hit) knocksInto() frame.State {
	if h.floors {
		return frame.Floored
	}
	return frame.Staggered
}

func (w *World) interrupts(h hit, victim *Fighter) bool {
	own, phase := victim.Move()
	switch {
	case victim.Prop() || h.stun == 0:
		return false
	case victim.player != 0:
		return h.source != fromStatus // or it could keep them from ever answering
	case own != nil && own.Relentless:
		return false
	case h.source == fromCrash:
		return !victim.mods.armour
	case own != nil && own.Unstoppable && phase == frame.Windup:
		return false
	}
	return h.heavy || h.floors || !(victim.mods.armour || w.committed(victim))
}

// stagger staggers or floors a body, unless it is in a worse state already.
func (w *World) stagger(f *Fighter, state frame.State, ticks int, dir geom.Vec, hard bool) {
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

// damage takes a hit's health, and kills at none.
func (w *World) damage(f *Fighter, h hit) {
	if (f.kind.Dummy && !f.Prop()) || (f.player != 0 && w.tuning.Assist.Invincible) {
		return
	}
	if p := w.playerOf(f); p != nil && p.possessing() {
		w.shareDamage(p, h)
	}
	f.health = max(f.health-h.damage, 0)
	if f.health == 0 {
		f.death.final = h.takedown != byBlow
		w.kill(f, frame.Dead, h.by, h.player, h.dir)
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
	f.health, f.span.push, f.death.at = 0, dir, w.tick
	w.Announce(frame.Event{Type: frame.Death, By: by, On: f.id, At: f.pos, Dir: dir})
	w.rewardKill(player, f)
}

// protect is the rule against piling on: a player who is hit is owed some
// control before anything else may land. What only follows from a hit is not counted as one.
func (w *World) protect(p *player, f *Fighter, counted bool) {
	if counted {
		p.style.hitsTaken++
	}
	p.style.combo = 0
	w.resetLeeway(p)
	stun := f.span.left
	if !f.Present() {
		stun = 0 // a host has died, and the hero is about to step out
	}
	p.owedUntil = max(w.tick, f.frozenUntil) + stun + w.tuning.Fairness.Control.Ticks()
	w.cancelBlows(func(b *blow) bool { return b.player == p.number && b.impact <= p.owedUntil })
}
