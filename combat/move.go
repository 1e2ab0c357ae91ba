package combat

import (
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
)

// action is a move under way.
type action struct {
	move      *data.Move
	serial    int
	began     int
	chosenAt  int // the tick on which a player's press began it; 0 if none did
	depth     int // how many effects led up to it
	approach  bool
	technique techniques
	damage    float64
	fresh     float64 // the share of its points that it is still worth

	ticks  [3]int
	phase  phase
	left   int     // ticks of this phase, the present one included
	share  float64 // of this phase's time that has been played
	played int     // ticks whose effects have been triggered

	target  frame.ID
	steered bool // the stick chose a target other than the last
	lunge   lunge
	booked  bool // it has a blow on the calendar, and must keep its time
	dueBy   int  // the impact of its last further hitbox, up to which it must too
	landed  bool
	charge  charge
}

// plan works out a move without starting it.
func (w *World) plan(f *Fighter, m *data.Move, target *Fighter, approach bool) action {
	approach = approach && target != nil && m.Melee() && m.Approach.Reach > 0
	a := action{
		move: m, approach: approach, damage: w.damageOf(f, m), fresh: 1,
		ticks: w.phaseTicks(f, m, approach),
	}
	if target != nil {
		a.target = target.id
	}
	a.lunge = f.planLunge(m, target, approach)
	return a
}

func (w *World) damageOf(f *Fighter, m *data.Move) float64 {
	if w.borrowed(f, m) {
		return m.Damage * f.mods.damage * f.tuning.Possession.Damage
	}
	return m.Damage * f.mods.damage
}

// begin starts a planned move, in place of whatever f was doing.
func (w *World) begin(f *Fighter, a action) {
	if !w.become(f, frame.Attacking, 0) {
		return
	}
	a.serial, a.began, a.left = w.serial(), w.tick, a.ticks[windup]
	f.action, f.struck = a, f.struck[:0]
	f.chain.last = a.move
	if !a.move.Hostile() {
		return
	}
	event := frame.Event{Type: frame.Attack, By: f.id, On: a.target, At: f.pos, Move: a.move.Name}
	if a.steered {
		event.Detail = "steered"
	}
	w.Announce(event)
}

// endMove tidies up after a move, whether it ran its course or was cut short.
func (w *World) endMove(f *Fighter) {
	for i := range w.blows {
		if b := &w.blows[i]; b.serial == f.action.serial && !b.loosed {
			b.live = false
		}
	}
	f.action = action{}
	f.chain.endedAt = w.tick
	w.letGo(f)
}

func (w *World) advanceMove(f *Fighter) {
	a := &f.action
	frozen := w.frozen(f)
	if frozen && !a.onTheClock() && w.tick > a.dueBy {
		return
	}
	if a.left > 1 {
		// Hitstop holds the pose but not the clock, so the rest plays faster.
		if !frozen {
			a.share += (1 - a.share) / float64(a.left)
		}
		a.left--
		return
	}
	f.frozenUntil = 0
	switch {
	case a.phase == windup && w.holdCharge(f):
	case a.phase == windup:
		w.beginSwing(f)
	case a.phase == swing:
		a.enter(recovery)
	default:
		w.become(f, frame.Free, 0)
	}
}

// onTheClock reports whether a booked impact is still to come from this body.
func (a *action) onTheClock() bool {
	return a.booked && (a.phase == windup || (a.phase == swing && a.move.Hook == data.Rush))
}

func (a *action) enter(p phase) { a.phase, a.left, a.share = p, a.ticks[p], 0 }

func (w *World) beginSwing(f *Fighter) {
	a := &f.action
	a.enter(swing)
	w.Announce(frame.Event{Type: frame.Swung, By: f.id, At: f.pos, Dir: f.face, Move: a.move.Name, Weight: a.move.Weight})
	if a.move.Hook == data.Shot {
		w.shoot(f)
	}
}

func (a *action) progress() float64 { return curveOf(a.move, a.phase).progress(a.share) }

// open reports whether one of the move's windows is open now.
func (a *action) open(window data.Span) bool { return window.Has(float64(a.phase) + a.progress()) }

// Move returns the move that f is in, and its phase, or nil.
func (f *Fighter) Move() (*data.Move, frame.Phase) {
	if f.state != frame.Attacking {
		return nil, ""
	}
	return f.action.move, phaseNames[f.action.phase]
}

// hitbox returns the ground that f's swing covers on this tick, if any.
func (f *Fighter) hitbox() (geom.Sector, bool) {
	if !f.swinging() {
		return geom.Sector{}, false
	}
	return f.sweepOf(f.action.move), true
}

func (f *Fighter) swinging() bool {
	return f.state == frame.Attacking && f.action.phase == swing && f.action.move.Melee()
}

func (f *Fighter) sweepOf(m *data.Move) geom.Sector {
	return geom.Sector{At: f.pos, Dir: f.face, Radius: f.kind.Radius + f.reach(m), Arc: m.Arc}
}
