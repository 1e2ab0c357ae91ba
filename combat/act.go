package combat

import (
	"cmp"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
)

// actOn does to one body all that an effect does to each, from a point. The
// fallen can only be raised, have a zone laid under them, or be the other of what follows.
func (w *World) actOn(fired *firing, owner, f *Fighter, from geom.Vec) {
	if f.player != 0 && fired.wearer == 0 { // a tattoo can change what the crowd's effects do to its wearer
		felt := *fired
		felt.effect, felt.wearer = cmp.Or(f.tuning.Effect(fired.effect.Name), fired.effect), f.player
		fired = &felt
	}
	e, t := fired.effect, w.valuesOf(fired.credit)
	source, warned, allowed := w.allowed(fired, f)
	if !allowed {
		return
	}
	seen := w.bodyOf(f)
	w.announceFiring(fired, seen.id, from, seen.pos)
	h := hit{
		by: fired.by, player: fired.player, source: source, dir: w.pushOf(fired, f, from),
		damage: fired.times((e.Hurt + float64(e.Share*fired.damage)) * float64(fired.stacks)), poise: fired.times(e.Poise),
		stun: e.Stun, floors: e.Floors, fresh: 1,
		own: fired.player != 0 && fired.carrier.sort != "prop",
	}
	if (e.Floors || (source == fromGround && f.player != 0)) && h.stun == 0 {
		h.stun = w.tuning.Ground.Stun
	}
	// A build fires so often that a boss would never get to move.
	steadfast := fired.rank > 0 && f.kind.Boss
	if steadfast {
		h.stun, h.floors = 0, false
		h.damage = min(h.damage, w.healthToSpare(f)/max(f.mods.taken, 1))
	}
	present := f.Present()
	if f.Prop() && present && fired.player != 0 {
		f.kicked = fired.credit
		f.kicked.rank = 0
	}
	if fired.carrier.sort == "prop" {
		h.fresh, h.technique = t.Score.Ground, kickedProp
	}
	if source == fromGround && fired.player == 0 && shoves(e) {
		w.creditThrower(&h, f, strikes(e))
	}
	// Ground that harms only later is a hit on a player all the same.
	if (f.player == 0 && strikes(e)) || (f.player != 0 && e.Harms() && (strikes(e) || source == fromGround)) {
		w.strike(h, f)
	}
	if present && e.Push != 0 && f.state != frame.Held && !f.boss.warded && !steadfast {
		w.knockBack(f, h, e.Push, w.broken(f))
	}
	if e.Raise > 0 && !present {
		w.resurrect(f, e.Raise, fired.by)
	}
	if f.state.Alive() {
		w.changeStats(fired, f, warned)
	}
	if e.Haunt && owner != nil {
		w.haunt(owner, f, e.Status)
	}
	if m := t.Move(e.Shot); m != nil && owner != nil && (f.Present() || f == owner) {
		w.shootAt(fired, owner, m, f)
	}
	if e.Zone != "" && e.To != "" {
		w.layZone(fired, f.pos)
	}
	next := fired.origin
	next.warned, next.follows = warned, true
	for _, name := range e.Then {
		if then := t.Effect(name); then != nil {
			w.enqueue(then, next, occasion{other: f.id, perfect: fired.perfect, manners: fired.manners, damage: fired.damage})
		}
	}
}

// allowed is why no data can break fairness. An effect that harms passes a player
// by, unless it is ground that they have stayed on, or follows from that or from
// a blow that they did not answer. It also returns the player whom what follows may harm.
func (w *World) allowed(fired *firing, f *Fighter) (from source, warned int, ok bool) {
	from = fromEffect
	if fired.zone != 0 {
		from = fromGround
	} else if fired.carrier.sort == "status" {
		from = fromStatus
	}
	p := w.playerOf(f)
	switch {
	case p == nil || !fired.effect.Harms():
		return from, fired.warned, true
	case w.over != "":
		return from, 0, false
	case from == fromGround && (fired.warned == p.number || p.footing.hurtBy(fired.zone, w.tick)):
		return fromEffect, p.number, true // more of the same hit
	case from == fromGround && w.caughtOn(p, f, fired.zone):
		p.footing.hitBy, p.footing.hitAt = fired.zone, w.tick
		return from, p.number, true
	}
	return from, fired.warned, from != fromGround && fired.warned == p.number
}

// pushOf returns the way in which an effect throws a body: along a box, and
// otherwise away from where it comes from.
func (w *World) pushOf(fired *firing, f *Fighter, from geom.Vec) geom.Vec {
	if z := w.zoneNumbered(fired.zone); z != nil && z.Box.Length > 0 {
		return z.Box.Dir
	}
	return f.pos.Sub(from).UnitOr(f.face.Neg())
}

// changeStats changes a living body's health, statuses and meters.
func (w *World) changeStats(fired *firing, f *Fighter, warned int) {
	e := fired.effect
	if healed := min(fired.times(e.Heal*float64(fired.stacks)), f.maxHealth()-f.health); healed > 0 {
		f.health += healed
		f.bounty.mended += healed
		seen := w.bodyOf(f)
		w.Announce(frame.Event{Type: frame.Heal, By: fired.by, On: seen.id, At: seen.pos, Damage: healed})
	}
	if e.Clears != "" {
		w.clearStatus(f, e.Clears)
	}
	if s := w.valuesOf(fired.credit).Status(e.Status); s != nil {
		w.giveStacks(f, s, e.Stacks, fired.credit, warned)
	}
	if p := w.playerOf(f); p != nil {
		w.earnSpirit(p, max(fired.times(e.Spirit), -p.spirit))
		p.stamina = min(max(p.stamina+fired.times(e.Stamina), 0), 1)
	}
}

// actAs does what an effect has its owner do.
func (w *World) actAs(fired *firing, f *Fighter) {
	e, t, other := fired.effect, w.valuesOf(fired.credit), w.present(fired.other)
	if !e.ActsOnBodies() && (len(e.Summon) > 0 || e.Prop != "" || e.Rouse > 0 || e.Dash != 0 || e.Move != "") {
		w.announceFiring(fired, f.id, f.pos, f.pos)
	}
	if len(e.Summon) > 0 {
		w.summon(f, e, fired.friendly)
	}
	if p := t.Prop(e.Prop); p != nil {
		w.dropProps(f, p, e)
	}
	w.rouse(f, e)
	if !f.Present() {
		return
	}
	if m := t.Move(e.Hitbox); m != nil {
		w.landFurther(f, m, fired.credit)
	}
	if e.Dash != 0 && f.state != frame.Held && f.standing() != rooted {
		f.knock = knock{step: f.toward(other).Scale(e.Dash * w.tuning.Body.Drag)}
	}
	if m := f.tuning.Move(e.Move); m != nil && !f.Helpless() && f.state != frame.Entering && !f.kind.Dummy {
		w.force(f, m, other)
	}
}

// useUp ends the zone or the status that lists an effect.
func (w *World) useUp(fired *firing, owner *Fighter) {
	if z := w.zoneNumbered(fired.zone); z != nil {
		z.endAt = w.tick
	} else if owner != nil && fired.carrier.sort == "status" {
		w.clearStatus(owner, fired.carrier.name)
	}
}

// force starts a move that nobody chose. An enemy's needs no token, and is booked as any is.
func (w *World) force(f *Fighter, m *data.Move, other *Fighter) {
	if other != nil && !f.opposes(other) {
		other = nil
	}
	serial := f.action.serial
	switch {
	case f.player == 0:
		w.launch(f, m, cmp.Or(other, w.present(f.target)), false)
	case other != nil && m.Hostile() && w.canGetAt(f, other, m):
		w.perform(f, m, other)
	default:
		w.perform(f, m, w.targetOf(f, m))
	}
	if f.action.serial != serial {
		f.action.depth = w.cause.depth
	}
}
