package combat

import (
	"slices"

	"outnumbered/combat/arena"
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
)

// Rehearsal is a world in which one fighter performs one move on a dummy, with
// no brain, token or press to wait for.
type Rehearsal struct {
	world            *World
	performer, dummy *Fighter
	action           action
	blows            *[]blow // of a kind that a brain drives; a pointer, so that a Rehearsal can be compared
	unfloored        int
}

// Rehearse stands a kind before a dummy: in reach, or far enough for the move's
// variant with an approach. Both kind and move must be in the tuning.
func Rehearse(a *arena.Arena, t *data.Tuning, kind, move string, at geom.Vec, approach bool) *Rehearsal {
	w, m := NewWorld(a, t, 1), t.Move(move)
	dummy := *t.Kind(data.HeroKind)
	dummy.Name, dummy.Dummy, dummy.Poise = "dummy", true, 0

	gap := float64(m.Reach * t.Body.Standoff)
	if approach {
		gap = m.Reach + float64(m.Approach.Reach/3)
	}
	half := geom.V(float64((min(gap, data.CellSize*4)+dummy.Radius+t.Kind(kind).Radius)/2), 0)
	r := &Rehearsal{world: w, blows: new([]blow)}
	if kind == data.HeroKind {
		r.performer = w.Join(at.Sub(half))
		r.dummy = w.Spawn(Spawn{Recruit: data.Recruit{Kind: data.HeroKind}, At: at.Add(half)})
		r.performer.weapon = max(slices.IndexFunc(r.performer.kind.Weapons, func(weapon string) bool { return m.Group() == weapon }), 0)
	} else {
		r.dummy = w.Join(at.Add(half)) // only a player's body is shown a cue
		r.performer = w.Spawn(Spawn{Recruit: data.Recruit{Kind: kind}, At: at.Sub(half)})
	}
	r.dummy.kind = &dummy
	if m.Aim == data.AtAlly {
		r.dummy.health /= 2 // so that there is something to heal
	}
	r.performer.face, r.dummy.face = geom.V(1, 0), geom.V(-1, 0)

	r.action = w.plan(r.performer, m, r.dummy, approach)
	r.unfloored = r.action.ticks[windup]
	if r.performer.player == 0 {
		blows, _ := w.book(r.performer, &r.action, r.dummy) // on an empty calendar
		*r.blows = slices.Clone(blows)
	}
	return r
}

// Begin starts the move.
func (r *Rehearsal) Begin() {
	blows := slices.Clone(*r.blows)
	for i := range blows {
		blows[i].booked, blows[i].impact = r.world.tick, r.world.tick+blows[i].impact
	}
	r.world.throw(r.performer, r.action, blows)
}

// Step advances by one tick.
func (r *Rehearsal) Step() { r.world.Step(nil) }

// Show fills a frame, and returns the performer in it.
func (r *Rehearsal) Show(out *frame.Frame) *frame.Fighter {
	r.world.Show(out)
	if dummy := out.Fighter(r.dummy.id); dummy != nil && dummy.Player != 0 {
		dummy.Player, dummy.Friendly, out.Players[0].Mark = 0, false, 0 // or it would look possessed
	}
	return out.Fighter(r.performer.id)
}

// Ticks returns how long the wind-up, the swing and the recovery take.
func (r *Rehearsal) Ticks() [3]int { return r.action.ticks }

// Unfloored returns how long the wind-up would take but for the least warning.
func (r *Rehearsal) Unfloored() int { return r.unfloored }

// Window returns the ticks of the move between which its main blow can be answered.
// Both are 0 for a player's move.
func (r *Rehearsal) Window() (opens, impact int) {
	for _, b := range *r.blows {
		if !b.further {
			return max(b.impact-b.window, 0), b.impact
		}
	}
	return 0, 0
}

// BeatAt returns the beat (see [data.Span]) at a time in the move, in ticks.
func (r *Rehearsal) BeatAt(tick float64) float64 {
	for p, ticks := range r.action.ticks {
		if tick < float64(ticks) {
			return float64(p) + curveOf(r.action.move, phase(p)).progress(max(tick, 0)/float64(ticks))
		}
		tick -= float64(ticks)
	}
	return float64(len(r.action.ticks))
}

// TimeFor returns the Time that a segment (0 is the wind-up) must have to take
// so many ticks at its present rate.
func (r *Rehearsal) TimeFor(segment, ticks int) data.Seconds {
	seconds := float64(float64(ticks) / data.TickRate * r.performer.tempo())
	if phase(segment) == windup && r.action.approach {
		seconds -= float64(r.action.move.Approach.Time)
	}
	return data.Seconds(curveOf(r.action.move, phase(segment)).covered(max(seconds, 0)))
}
