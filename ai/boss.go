package ai

import (
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
)

// lead is a boss's whole fight: it keeps behind its crowd, and makes more of it.
func (b *brain) lead() {
	b.state, b.why = wait, whyBoss
	kind := b.f.Kind()
	p := post{centre: b.target.Pos(), radius: max(kind.Ring, b.t.Ring.Radius)}
	if bearing := b.crowdBearing(); b.w.Arena().Clear(b.f.Pos(), p.centre.Add(bearing.Scale(p.radius)), kind.Radius) {
		p.bearing, p.room = bearing, b.t.Ring.Radius
	}
	b.hold(p)

	stage := b.w.Stage(b.f)
	if stage == nil {
		return
	}
	for _, e := range b.w.Events() {
		if e.By == b.id && e.Type == frame.Summon {
			b.until = b.w.Tick() + stage.Every.Ticks()
		} else if e.By == b.id && e.Type == frame.Stage {
			b.until = 0
		}
	}
	if b.w.Tick() >= b.until && b.f.Summons() < stage.Cap {
		b.command.Start, b.command.Target = kind.Summon, b.target.ID()
	}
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
