package combat

import (
	"slices"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
)

// flurrying reports whether f is dashing from enemy to enemy.
func (f *Fighter) flurrying() bool {
	return f.state == frame.Attacking && f.action.move.Hook == data.Flurry && f.action.phase == swing
}

// flurryStride divides the swing into one leg for each target. A leg runs
// through the nearest enemy not yet cut, whom the hitbox meets on the way.
func (w *World) flurryStride(f *Fighter) geom.Vec {
	a := &f.action
	leg := max(a.ticks[swing]/a.move.Targets, 1)
	gone := a.ticks[swing] - a.left
	if gone%leg == 0 {
		next := w.nextToCut(f, gone == 0)
		switch {
		case next != nil:
			a.lunge.goal = next.pos.Add(f.toward(next).Scale(f.kind.Radius + next.kind.Radius))
		case gone == 0:
			a.lunge.goal = f.pos.Add(f.face.Scale(a.move.Lunge))
		default:
			a.enter(recovery)
			return geom.Vec{}
		}
		f.face = a.lunge.goal.Sub(f.pos).UnitOr(f.face)
	}
	return a.lunge.goal.Sub(f.pos).Scale(1 / float64(leg-gone%leg))
}

func (w *World) nextToCut(f *Fighter, first bool) *Fighter {
	m := f.action.move
	if target := w.present(f.action.target); first && target != nil {
		return target
	}
	return w.best(f, f.arm().Magnet.Reach+m.Lunge, f.face, 0, func(o *Fighter) bool {
		return !o.Prop() && !slices.Contains(f.struck, o.id) && w.canGetAt(f, o, m)
	})
}
