package ai

import (
	"slices"

	"outnumbered/combat/geom"
	"outnumbered/data"
)

// bossRole is what a boss may do. It is dealt no role, so it never has to wait for one.
var bossRole = data.Role{
	Post: data.OnRing, Pace: 1,
	Actions:   []data.Action{data.MayStrike, data.MayShoot},
	Reactions: []data.Reaction{data.MayGuard, data.MayPunish, data.MayRetreat},
}

// bossStrikes has a boss with both shots and attacks take them in turn, and
// close in when it has no line of fire.
func (b *brain) bossStrikes() bool {
	return b.f.Kind().Boss && b.may(data.MayStrike) && (slices.Contains(b.moves().Shots, b.turn.opener) || b.lineOfFire() != "")
}

// hangBack keeps a boss that has no attacks behind its crowd.
func (b *brain) hangBack() {
	b.state, b.why = wait, whyBoss
	b.w.ReleaseToken(b.f)
	b.w.ReleaseSlot(b.f)
	p := post{centre: b.target.Pos(), radius: max(b.distance(), b.t.Ring.Radius)}
	if bearing := b.crowdBearing(); b.w.Arena().Clear(b.f.Pos(), p.centre.Add(bearing.Scale(p.radius)), b.f.Kind().Radius) {
		p.bearing, p.room = bearing, b.t.Ring.Radius
	}
	b.hold(p)
}

// crowdBearing returns the side of the target on which the boss's crowd is thickest.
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
