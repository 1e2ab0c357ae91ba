package combat

import (
	"slices"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
)

// shot is an arrow. While its blow is live it homes, at whatever speed brings
// it in on the booked tick. After that it flies straight, and cannot hurt a player.
type shot struct {
	hit
	serial   int // of the move that loosed it, and so of its blow
	at       geom.Vec
	left     float64 // how much farther it can fly
	friendly bool
	cause    cause // the effect that loosed it, if any

	on      frame.ID // whom it homes on
	due     int
	parried bool     // it turns round when it arrives
	steered frame.ID // whom it was sent back at, over the heads of the rest
	done    bool
}

func (w *World) shoot(f *Fighter) {
	a := &f.action
	s := shot{
		hit:   f.hitWith(a.move, a.damage, a.fresh, f.face),
		cause: cause{depth: a.depth}, serial: a.serial, at: f.pos, left: f.kind.Radius + f.reach(a.move), friendly: f.Friendly(),
	}
	if b := w.blowOf(f); b != nil && b.live {
		b.loosed = true
		s.on, s.due = b.on, b.impact
	}
	w.shots = append(w.shots, s)
	w.Announce(frame.Event{Type: frame.Shoot, By: f.id, On: a.target, At: f.pos, Dir: f.face, Move: a.move.Name})
}

func flightOf(f *Fighter, m *data.Move, target *Fighter) int {
	return max(int(f.Gap(target)/perTick(m.Speed)), 1)
}

// shootAt looses an effect's arrow. At a player it takes the first fair place on
// their calendar, and is not loosed if there is none soon.
func (w *World) shootAt(fired *firing, f *Fighter, m *data.Move, target *Fighter) {
	if len(w.shots) >= w.tuning.Bounds.Shots || w.over != "" {
		return
	}
	s := shot{hit: f.hitWith(m, m.Damage, 1, f.toward(target)), serial: w.serial(), at: f.pos, left: f.kind.Radius + f.reach(m), friendly: fired.friendly, cause: w.cause}
	s.player = fired.player
	if target.player != 0 && !fired.friendly {
		b := w.blowAt(f, m, target)
		b.serial, b.arrow, b.loosed = s.serial, true, true
		soonest := w.tick + max(w.warningOf(m), flightOf(f, m, target)+w.lag())
		for b.impact = soonest; w.refusalOf(b, f, target) != "" || target.state == frame.Held; b.impact++ {
			if b.impact > soonest+data.TickRate {
				return
			}
		}
		s.on, s.due = b.on, b.impact
		w.enter(b, f)
	}
	w.shots = append(w.shots, s)
	w.Announce(frame.Event{Type: frame.Shoot, By: f.id, On: s.on, At: f.pos, Dir: s.dir, Move: m.Name})
}

// hurryArrow brings a parried arrow in to meet the parry, from the bow if need be.
func (w *World) hurryArrow(b *blow) {
	if archer := w.attackerOf(b); archer != nil && !b.loosed {
		w.beginSwing(archer)
	}
	for i := range w.shots {
		if s := &w.shots[i]; s.serial == b.serial {
			s.parried, s.due = true, min(s.due, w.tick+w.tuning.Player(b.player).Defence.Swat.Ticks())
		}
	}
}

func (w *World) flyShots() {
	for i := range w.shots {
		w.cause = w.shots[i].cause
		w.fly(&w.shots[i])
	}
	w.cause = cause{}
	w.shots = slices.DeleteFunc(w.shots, func(s shot) bool { return s.done })
}

func (w *World) fly(s *shot) {
	b, target := w.blowNumbered(s.serial), w.present(s.on)
	homing := target != nil && (s.parried || (b != nil && b.live))
	from, length := s.at, perTick(s.move.Speed)
	if homing {
		s.dir = target.pos.Sub(s.at).UnitOr(s.dir)
		length = max(s.at.Dist(target.pos)-target.kind.Radius, 0) / float64(s.due-w.tick+1)
	}
	if mark := w.present(s.steered); mark != nil {
		s.dir = mark.pos.Sub(s.at).UnitOr(s.dir)
	}
	s.at = s.at.Add(s.dir.Scale(length))
	s.left -= length

	victim := w.inTheWay(s, from)
	switch {
	case !w.arena.Sees(from, s.at):
		w.Announce(frame.Event{Type: frame.Shatter, By: s.by, At: from, Dir: s.dir})
	case victim != nil:
		w.pierce(s, victim)
	case homing && w.tick == s.due && s.parried:
		w.sendBack(s, target)
		return
	case homing && w.tick == s.due && !w.invulnerable(target):
		b.live = false
		w.pierce(s, target)
	case homing || s.left > 0:
		return
	}
	s.done = true
	if b != nil {
		b.live = false
	}
}

// inTheWay returns the first body on an arrow's step that it can hurt.
func (w *World) inTheWay(s *shot, from geom.Vec) *Fighter {
	var first *Fighter
	for _, o := range w.near(s.at, from.Dist(s.at)) {
		spared := s.parried || o.id == s.by || o.player != 0 || (s.friendly && o.Friendly()) || o.state == frame.Entering ||
			(s.steered != 0 && o.id != s.steered)
		if !spared && geom.DistToSegment(o.pos, from, s.at) < o.kind.Radius && (first == nil || o.pos.Dist(from) < first.pos.Dist(from)) {
			first = o
		}
	}
	return first
}

func (w *World) pierce(s *shot, victim *Fighter) {
	if archer := w.present(s.by); w.strike(s.hit, victim) && archer != nil {
		w.rewardMove(archer, s.move, victim)
	}
}

// sendBack makes a parried arrow the parrier's own, and turns it on its archer,
// or on another who hangs back if the stick points at one.
func (w *World) sendBack(s *shot, by *Fighter) {
	dir, distance := s.dir.Neg(), s.move.Reach
	mark := w.present(s.by)
	if o := w.aimedAt(by, by.pos, distance, func(o *Fighter) bool { return o.kind.Ring > 0 }); o != nil && o != mark && by.steering() {
		mark, s.steered = o, o.id
	}
	if mark != nil {
		dir, distance = mark.pos.Sub(s.at).UnitOr(dir), max(distance, s.at.Dist(mark.pos))
	}
	w.Announce(frame.Event{Type: frame.Reflect, By: by.id, On: s.by, At: s.at, Dir: dir})
	s.hit = by.hitWith(s.move, s.damage*by.tuning.Defence.Returned, 1, dir)
	s.left, s.friendly, s.on, s.parried = distance, true, 0, false
}
