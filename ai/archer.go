package ai

import (
	"math"

	"outnumbered/combat/geom"
	"outnumbered/data"
)

// lineOfFire returns why the enemy cannot shoot, or "". When an ally is first in
// line it also steps aside.
func (b *brain) lineOfFire() why {
	from, to := b.f.Pos(), b.target.Pos()
	if !b.w.Arena().Sees(from, to) {
		return whyWallInLine
	}
	if shot := b.t.Move(b.moves().Shots[0]); shot == nil || b.f.Gap(b.target) > shot.Reach { // an edit may have removed it
		return whyOutOfRange
	}
	middle := from.Lerp(to, 0.5)
	b.scratch.near = b.w.Near(b.scratch.near, middle, from.Dist(middle))
	for _, o := range b.scratch.near {
		if o != b.f && o.Friendly() == b.f.Friendly() && geom.DistToSegment(o.Pos(), from, to) < o.Kind().Radius+b.t.Ring.Spacing {
			b.stepAside(o.Pos())
			return whyAllyInLine
		}
	}
	return ""
}

// stepAside goes the way that clears an obstacle soonest, or the other if that is walled.
func (b *brain) stepAside(obstacle geom.Vec) {
	pos := b.f.Pos()
	across := pos.Toward(b.target.Pos()).Right()
	if b.w.Tick() >= b.dodgeUntil {
		b.dodge = across.Scale(math.Copysign(1, across.Dot(pos.Sub(obstacle))))
		if !b.w.Arena().Clear(pos, pos.Add(b.dodge.Scale(b.f.Kind().Radius+b.t.Ring.Band)), b.f.Kind().Radius) {
			b.dodge = b.dodge.Neg()
		}
		b.dodgeUntil = b.w.Tick() + b.t.Ring.Veer.Ticks()
	}
	b.command.Move = b.command.Move.Add(across.Scale(math.Copysign(1, across.Dot(b.dodge)))).Limit(1)
}

// cornered reports whether the target is close, and there is no way back.
func (b *brain) cornered() bool {
	pos, kind := b.f.Pos(), b.f.Kind()
	back := pos.Sub(b.command.Aim.Scale(kind.Radius + b.t.Ring.Band))
	return b.may(data.MayStrike) && b.direct && b.f.Gap(b.target) <= kind.Cornered && !b.w.Arena().Clear(pos, back, kind.Radius)
}
