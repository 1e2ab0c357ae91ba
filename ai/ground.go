package ai

import (
	"slices"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/internal/ground"
)

// mindGround has an enemy leave ground that will hurt it, and go round any in its
// way. One that is stuck braves it, or a fire in a corridor would stop the fight.
func (b *brain) mindGround() {
	pos := b.f.Pos()
	b.scratch.dangers = b.w.Dangers(b.scratch.dangers, b.f, b.t.Ring.Radius)
	switch {
	case len(b.scratch.dangers) == 0 || b.f.Helpless() || b.f.State() == frame.Attacking:
	case b.stuck() && !b.command.Move.IsZero():
	case b.marked(pos):
		if way, _, ok := ground.WayOut(b.w.Arena(), b.scratch.dangers, pos, b.f.Kind().Radius, b.t.Ground.Margin); ok {
			b.command, b.turn.ordered, b.why = combat.Command{Move: way, Aim: b.command.Aim}, false, whyFleeing
		}
	case !b.command.Move.IsZero():
		b.command.Move = b.skirt(b.command.Move)
	}
}

func (b *brain) marked(at geom.Vec) bool {
	return slices.ContainsFunc(b.scratch.dangers, func(z frame.Zone) bool { return ground.Within(&z, at, 0) })
}

// nearsMark leaves a margin, since an enemy cannot stop or turn at once.
func (b *brain) nearsMark(to geom.Vec) bool {
	return slices.ContainsFunc(b.scratch.dangers, func(z frame.Zone) bool {
		now, _ := ground.Clearance(&z, b.f.Pos())
		return ground.Within(&z, to, min(now, b.t.Ground.Margin))
	})
}

// lungeCrossesMark reports whether a dash at the target would lead over ground
// that hurts. One that the target stands on is worth that.
func (b *brain) lungeCrossesMark() bool {
	from, to := b.f.Pos(), b.target.Pos()
	b.scratch.dangers = b.w.Dangers(b.scratch.dangers, b.f, from.Dist(to))
	return !b.stuck() && slices.ContainsFunc(b.scratch.dangers, func(z frame.Zone) bool {
		return !ground.Within(&z, to, 0) && ground.Crosses(&z, from, to)
	})
}

// skirt returns the step nearest to one that does not lead onto marked ground. It
// keeps to the side that the enemy circles to, so that it does not dither.
func (b *brain) skirt(step geom.Vec) geom.Vec {
	ahead := b.f.Kind().Radius + b.t.Ground.Margin
	for _, degrees := range [...]float64{0, 30, -30, 60, 90, 120, 150, -60, -90, -120} {
		turned := step.Rotate(geom.Heading(degrees * b.side))
		to := b.f.Pos().Add(turned.UnitOr(turned).Scale(ahead))
		if !b.nearsMark(to) && (degrees == 0 || b.w.Arena().Fits(to, b.f.Kind().Radius)) {
			return turned
		}
	}
	return geom.Vec{}
}
