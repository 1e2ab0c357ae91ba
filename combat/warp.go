package combat

import (
	"outnumbered/combat/geom"
	"outnumbered/data"
)

// lunge carries a move to its target.
type lunge struct {
	goal     geom.Vec // where the target is, or was when it got away
	girth    float64  // the target's radius
	gap      float64  // how far there was to go at the start
	budget   float64  // how much farther the move may travel
	tracking bool
}

func (f *Fighter) planLunge(m *data.Move, target *Fighter, approach bool) lunge {
	l := lunge{budget: m.Warp}
	if approach {
		l.budget = m.Approach.Reach
	}
	if !m.Melee() {
		l.budget = 0
	}
	if target == nil {
		// A swing at the air steps into it, and a rush runs its whole length.
		l.goal = f.pos.Add(f.aim().Scale(f.kind.Radius + f.reach(m)))
		if m.Hook == data.Rush {
			l.goal = f.pos.Add(f.aim().Scale(l.budget))
		}
		return l
	}
	l.goal, l.girth, l.gap, l.tracking = target.pos, target.kind.Radius, f.Gap(target), true
	if strength := f.arm().Magnet.Strength; f.player != 0 && strength < 1 {
		l.budget = min(l.budget, max(l.gap, 0)*strength)
	}
	return l
}

// shortfall returns how far f's move has still to travel, within its budget.
func (w *World) shortfall(f *Fighter) float64 {
	a := &f.action
	short := f.pos.Dist(a.lunge.goal)
	if a.lunge.tracking || a.move.Hook != data.Rush { // a rush that has missed runs on
		short -= f.kind.Radius + a.lunge.girth + float64(f.reach(a.move)*w.tuning.Body.Standoff)
	}
	return min(max(short, 0), a.lunge.budget)
}

// warp turns an attacker to its target, and returns this tick's step toward it.
func (w *World) warp(f *Fighter) geom.Vec {
	a := &f.action
	rushing := a.move.Hook == data.Rush
	switch {
	case f.flurrying():
		return w.flurryStride(f)
	case a.charge.posed:
		w.aimCharge(f)
		return geom.Vec{}
	case a.phase == recovery, a.phase == swing && !rushing:
		return geom.Vec{}
	}
	if target := w.present(a.target); target != nil && a.lunge.tracking {
		a.lunge.goal = target.pos
	}
	dir := a.lunge.goal.Sub(f.pos).UnitOr(f.face)
	if f.player != 0 {
		f.face = dir
	} else {
		f.turn(dir)
	}

	step := w.shortfall(f) / float64(a.left)
	dashing := f.player != 0 || a.left <= max(ticksAt(a.move.Approach.Time, f.tempo()), 1)
	if a.phase == windup && (rushing || !dashing) {
		// Until its dash an enemy only keeps up, so that its wind-up can be read.
		lost := f.pos.Dist(a.lunge.goal) - f.kind.Radius - a.lunge.girth - max(a.lunge.gap, 0)
		step = min(max(lost, 0), perTick(f.Speed()), w.shortfall(f))
	}
	a.lunge.budget -= step
	return dir.Scale(step)
}

// landing returns the ground that a hitbox of f's move will hit if its target stays put.
func (w *World) landing(f *Fighter, m *data.Move) geom.Sector {
	area := f.sweepOf(m)
	if f.action.phase != windup && f.action.move.Hook != data.Rush {
		return area
	}
	area.Dir = f.action.lunge.goal.Sub(f.pos).UnitOr(f.face)
	area.At = f.pos.Add(area.Dir.Scale(w.shortfall(f)))
	return area
}
