package ai

import (
	"slices"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
)

// jam is how long an enemy has been trying to get on from one spot.
type jam struct {
	at    geom.Vec
	ticks int
}

func (b *brain) stuck() bool { return b.jam.ticks >= b.t.Director.Patience.Ticks() }

// offersRole is true once, on the tick after an enemy with a part to play is
// first stuck.
func (b *brain) offersRole() bool {
	role := b.t.Role(b.f.Role())
	return b.jam.ticks == b.t.Director.Patience.Ticks() && role != nil && !role.Fallback
}

// watchProgress notes whether the enemy is getting anywhere. One that is stuck,
// and has kept its role even so, squeezes past whoever is in its way.
func (b *brain) watchProgress() {
	moved := b.f.Pos().Dist(b.jam.at) > data.CellSize
	switch {
	case b.target == nil || b.f.State() == frame.Attacking || (moved && !b.midSqueeze()):
		b.jam = jam{at: b.f.Pos()}
	case b.stuck() || b.why == whyClosing || b.why == whyAllyInLine || !b.arrived():
		b.jam.ticks++
	}
	b.w.SetSqueezing(b.f, b.jam.ticks > b.t.Director.Patience.Ticks() && (b.may(data.MayStrike) || b.may(data.MayShoot)))
}

// midSqueeze reports whether it is still passing through somebody.
func (b *brain) midSqueeze() bool {
	if !b.f.Squeezing() {
		return false
	}
	b.scratch.near = b.w.Near(b.scratch.near, b.f.Pos(), b.f.Kind().Radius)
	return slices.ContainsFunc(b.scratch.near, func(o *combat.Fighter) bool { return o != b.f && !o.Squeezing() })
}
