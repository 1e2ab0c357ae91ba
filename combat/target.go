package combat

import (
	"cmp"
	"math"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
)

// targetOf returns the enemy that a player's move goes to, or nil. With the
// stick idle that is the one in brackets, even if this move would look elsewhere.
func (w *World) targetOf(f *Fighter, m *data.Move) *Fighter {
	switch m.Aim {
	case data.AtAlly:
		return cmp.Or(w.allyFor(f, m), f)
	case data.AtSelf:
		return nil
	}
	if shown := w.present(w.playerOf(f).autoTarget); shown != nil && !f.steering() && f.opposes(shown) && w.canGetAt(f, shown, m) {
		return shown
	}
	return w.pickTarget(f, m)
}

// pickTarget sweeps a circle along a player's aim, and returns the best enemy
// for a move, or nil. With the stick idle and nobody in front, it is the nearest,
// and a prop only when no enemy will do.
func (w *World) pickTarget(f *Fighter, m *data.Move) *Fighter {
	magnet, sweep, aim := f.arm().Magnet, f.tuning.Targeting.Sweep, f.aim()
	reach := magnet.Reach + m.Lunge
	if w.chained(f) && f.chain.landed > 0 {
		reach += magnet.Hop
	}
	end := f.pos.Add(aim.Scale(reach + f.kind.Radius))
	inFront := w.best(f, reach, aim, f.tuning.Targeting.FrontWeight, func(o *Fighter) bool {
		return geom.DistToSegment(o.pos, f.pos, end) <= sweep+o.kind.Radius &&
			f.toward(o).Within(aim, magnet.Angle) &&
			w.canGetAt(f, o, m) && (f.steering() || !o.Prop())
	})
	if inFront != nil || f.steering() {
		return inFront
	}
	if nearest := w.best(f, reach, aim, 0, func(o *Fighter) bool { return !o.Prop() && w.canGetAt(f, o, m) }); nearest != nil {
		return nearest
	}
	return w.best(f, reach, aim, 0, func(o *Fighter) bool { return w.canGetAt(f, o, m) })
}

// canGetAt reports whether a move could land on o without crossing a drop.
func (w *World) canGetAt(f, o *Fighter, m *data.Move) bool {
	short := f.Gap(o) - f.reach(m)
	return !m.Melee() || short <= 0 || w.arena.Clear(f.pos, f.pos.Add(f.toward(o).Scale(short)), 1)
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

// aimedAt returns, of the enemies within a distance of a point that pass the test,
// the one that lies most nearly along a player's aim from there, or nil. Eight
// directions on a keyboard are too few to throw anything by.
func (w *World) aimedAt(f *Fighter, from geom.Vec, distance float64, passes func(*Fighter) bool) *Fighter {
	var best *Fighter
	aim, truest := f.aim(), geom.Heading(f.tuning.Targeting.Assist).X
	for _, o := range w.fighters {
		along := from.Toward(o.pos).Dot(aim)
		if along > truest && o.Present() && f.opposes(o) && !o.Prop() && from.Dist(o.pos) <= distance && passes(o) && w.arena.Sees(from, o.pos) {
			best, truest = o, along
		}
	}
	return best
}

// autoTargetOf returns the enemy that a press of attack would go to, or letting go of a charge.
func (w *World) autoTargetOf(f *Fighter) frame.ID {
	m, _ := w.nextLink(f)
	if f.action.charge.full {
		m = f.tuning.Move(f.arm().Charged)
	}
	if m != nil && m.Hostile() && f.Present() && f.state != frame.Aiming {
		if target := w.pickTarget(f, m); target != nil {
			return target.id
		}
	}
	return 0
}
