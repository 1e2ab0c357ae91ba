package combat

import (
	"math"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
)

// pickTarget sweeps a circle along a player's aim, and returns the enemy that
// the move should go to, or nil.
func (w *World) pickTarget(f *Fighter, m *data.Move) *Fighter {
	magnet, sweep, aim := f.arm().Magnet, w.tuning.Targeting.Sweep, f.aim()
	reach := magnet.Reach + m.Lunge
	if w.chained(f) && f.chain.landed > 0 {
		reach += magnet.Hop
	}
	end := f.pos.Add(aim.Scale(reach + f.kind.Radius))
	return w.best(f, reach, aim, w.tuning.Targeting.FrontWeight, func(o *Fighter) bool {
		return geom.DistToSegment(o.pos, f.pos, end) <= sweep+o.kind.Radius &&
			f.toward(o).Within(aim, magnet.Angle) &&
			w.canGetAt(f, o, m)
	})
}

// canGetAt reports whether a move could land on o without crossing a drop.
func (w *World) canGetAt(f, o *Fighter, m *data.Move) bool {
	short := f.Gap(o) - f.reach(m)
	return m.Hook == data.Shot || short <= 0 || w.arena.Clear(f.pos, f.pos.Add(f.toward(o).Scale(short)), 1)
}

// best returns, of the enemies in sight within a gap that pass the test, the
// one with the lowest gap + (1 − dot with the aim) × the front weight.
func (w *World) best(f *Fighter, gap float64, aim geom.Vec, frontWeight float64, passes func(*Fighter) bool) *Fighter {
	var best *Fighter
	lowest := math.Inf(1)
	for _, o := range w.near(f.pos, f.kind.Radius+gap) {
		cost := f.Gap(o) + float64((1-f.toward(o).Dot(aim))*frontWeight)
		if cost < lowest && f.opposes(o) && o.state != frame.Entering && passes(o) && w.arena.Sees(f.pos, o.pos) {
			best, lowest = o, cost
		}
	}
	return best
}

// mark returns the enemy that a press of attack would go to.
func (w *World) mark(f *Fighter) frame.ID {
	if m, _ := w.nextLink(f); m != nil && f.Present() && f.state != frame.Aiming {
		if target := w.pickTarget(f, m); target != nil {
			return target.id
		}
	}
	return 0
}
