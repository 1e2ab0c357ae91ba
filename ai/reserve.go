package ai

import (
	"slices"

	"outnumbered/combat"
	"outnumbered/combat/geom"
)

// inReserve reports whether the enemy's role has it leave the fighting to others just now.
// Those who have no way to its target do not count.
func (b *brain) inReserve() bool {
	if !b.role.Reserve || b.state == attack || b.state == recovering || b.cornered() {
		return false
	}
	return slices.ContainsFunc(b.w.Fighters(), func(o *combat.Fighter) bool {
		if o.Raisable() {
			return len(b.moves().Support) > 0
		}
		role := b.t.Role(o.Role())
		return o.Target() != 0 && o.Friendly() == b.f.Friendly() && (role == nil || !role.Reserve) &&
			b.w.Arena().Connected(o.Pos(), b.target.Pos())
	})
}

// scatter runs from the target, and along any wall that is in the way.
func (b *brain) scatter() {
	b.state, b.why = idle, whyScattered
	b.w.ReleaseToken(b.f)
	b.w.ReleaseSlot(b.f)
	away := b.target.Pos().Toward(b.f.Pos())
	b.command = combat.Command{Move: away, Aim: away}
}

// runErrand leaves the fight for the place that the enemy has been sent to.
func (b *brain) runErrand() {
	b.state, b.why, b.goal = idle, whyScattered, b.errand
	b.w.ReleaseToken(b.f)
	b.w.ReleaseSlot(b.f)
	way, _ := b.scratch.paths.Toward(b.f.Pos(), b.errand, b.f.Kind().Radius)
	b.command = combat.Command{Move: way, Aim: way}
}

// hangBack keeps an enemy that is not to attack behind its crowd.
func (b *brain) hangBack(reason why) {
	b.state, b.why = wait, reason
	b.w.ReleaseToken(b.f)
	b.w.ReleaseSlot(b.f)
	p := post{centre: b.target.Pos(), radius: max(b.distance(), b.t.Ring.Radius)}
	if bearing := b.crowdBearing(); b.w.Arena().Clear(b.f.Pos(), p.centre.Add(bearing.Scale(p.radius)), b.f.Kind().Radius) {
		p.bearing, p.room = bearing, b.t.Ring.Radius
	}
	b.hold(p)
}

// crowdBearing returns the side of the target on which the enemy's crowd is thickest.
func (b *brain) crowdBearing() geom.Vec {
	from := b.target.Pos()
	sum := from.Toward(b.f.Pos()) // an even ring leaves it where it is
	for _, o := range b.w.Fighters() {
		if o.Target() == b.target.ID() {
			sum = sum.Add(from.Toward(o.Pos()))
		}
	}
	return sum.UnitOr(geom.Vec{})
}
