package combat

import (
	"slices"

	"outnumbered/combat/frame"
	"outnumbered/data"
)

// blow is an impact booked on a target's calendar. It owns its cue, and can
// outlive the move that threw it. One that is answered or cancelled stays on the
// calendar: it still keeps others at a distance, and a press meant for it is no miss.
type blow struct {
	serial int // of the move
	by, on frame.ID
	player int // who drove the target when it was booked
	move   *data.Move

	booked, impact int
	window         int

	arrow   bool
	flight  int  // ticks for which that is in the air
	further bool // it is a further hitbox of its move, at this beat
	beat    float64

	live   bool // it will land unless something stops it
	loosed bool // its arrow is in the air
	spent  bool // its held victim has used their one try
}

// book times a planned move so that its blows are fair, or says why they cannot
// be. The next call overwrites the list.
func (w *World) book(f *Fighter, a *action, target *Fighter) ([]blow, Refusal) {
	blows := w.scratch.blows[:0]
	if a.move.Aim == data.AtEnemy {
		// Tempo shortens the wind-up only down to this floor, whatever comes after it.
		a.ticks[windup], a.booked = max(a.ticks[windup]+w.lag(), w.warningOf(a.move)), true
		b := w.blowAt(f, a.move, target)
		if a.move.Hook == data.Shot {
			b.arrow, b.flight = true, flightOf(f, a.move, target)
		}
		b.impact = w.tick + a.ticks[windup] + a.travel(b.flight)
		blows = append(blows, b)
	}
	blows = w.addFurther(blows, f, a, target)
	w.scratch.blows = blows
	for _, b := range blows {
		if refusal := w.refusalOf(b, f, target); refusal != "" {
			return blows, refusal
		}
	}
	return blows, ""
}

func (w *World) warningOf(m *data.Move) int {
	fair := &w.tuning.Fairness
	if m.Unparriable {
		return max(fair.Warning.Ticks(), fair.Unparriable.Ticks()) + w.lag()
	}
	return fair.Warning.Ticks() + w.lag()
}

// lag returns how many ticks late a player may be shown a warning, as they are online.
func (w *World) lag() int { return w.tuning.Fairness.Lag.Ticks() }

// blowAt returns a blow that has yet to be given its impact.
func (w *World) blowAt(f *Fighter, m *data.Move, target *Fighter) blow {
	return blow{
		by: f.id, on: target.id, player: target.player, move: m, live: true, booked: w.tick,
		window: max(target.tuning.Defence.ParryWindow.Ticks(), m.Window.Ticks()) + w.tuning.Assist.Window.Ticks(),
	}
}

// travel returns the ticks from the start of the swing to the main blow's impact.
func (a *action) travel(flight int) int {
	if a.move.Hook == data.Rush {
		return a.ticks[swing] - 1
	}
	return flight
}

func (w *World) refusalOf(b blow, f, target *Fighter) Refusal {
	if target.state == frame.Held && f.grip != target.id {
		return TargetHeld
	}
	if p := w.playerOf(target); p != nil && b.impact <= p.owedUntil {
		return TargetRecovering
	}
	for _, other := range w.blows {
		if b.sharesCalendar(other) && max(b.impact-other.impact, other.impact-b.impact) < w.tuning.Fairness.Spacing.Ticks() {
			return CalendarFull
		}
	}
	return ""
}

// sharesCalendar follows a player from body to body.
func (b blow) sharesCalendar(o blow) bool {
	return b.on == o.on || (b.player != 0 && b.player == o.player)
}

// throw starts a move whose blows have been booked.
func (w *World) throw(f *Fighter, a action, blows []blow) {
	w.begin(f, a)
	for _, b := range blows {
		b.serial = f.action.serial
		if b.further {
			f.action.dueBy = b.impact
		}
		w.enter(b, f)
	}
}

// enter puts a blow on the calendar, and shows its cue.
func (w *World) enter(b blow, f *Fighter) {
	at := slices.IndexFunc(w.blows, func(o blow) bool { return o.impact > b.impact })
	if at < 0 {
		at = len(w.blows)
	}
	w.blows = slices.Insert(w.blows, at, b)
	if b.player != 0 {
		w.Announce(frame.Event{Type: frame.Warn, By: f.id, On: b.on, At: f.pos, Answer: b.answer(), Move: b.move.Name})
	}
}

func (b *blow) answer() frame.Answer { return answerTo(b.move) }

func answerTo(m *data.Move) frame.Answer {
	if m.Unparriable {
		return frame.AnswerEvade
	}
	return frame.AnswerParry
}

// within reports whether a press on the given tick falls in the blow's last so
// many ticks. A press from before its cue showed cannot be meant for it.
func (b *blow) within(pressed, ticks int) bool {
	return pressed > b.booked && pressed <= b.impact && b.impact-pressed < ticks
}

func (w *World) blowNumbered(serial int) *blow {
	for i := range w.blows {
		if w.blows[i].serial == serial && !w.blows[i].further {
			return &w.blows[i]
		}
	}
	return nil
}

// blowOf returns the main blow of the move that f is in, or nil.
func (w *World) blowOf(f *Fighter) *blow {
	if !f.action.booked {
		return nil
	}
	return w.blowNumbered(f.action.serial)
}

// attackerOf returns the fighter who is still in the blow's move, or nil.
func (w *World) attackerOf(b *blow) *Fighter {
	if f := w.Fighter(b.by); f != nil && f.action.serial == b.serial {
		return f
	}
	return nil
}

// escape closes a blow whose target got away. The attacker swings where they were.
func (w *World) escape(b *blow) {
	b.live = false
	if f := w.attackerOf(b); f != nil {
		f.action.lunge.tracking = false
	}
}

// cancel closes a blow that would be unfair. An attacker that is still winding
// up thinks better of it, since a swing that passed through would look wrong.
func (w *World) cancel(b *blow) {
	w.escape(b)
	if f := w.attackerOf(b); f != nil && f.action.phase == windup {
		w.become(f, frame.Free, 0)
		f.chain = chain{}
	}
}

func (w *World) cancelBlowsOn(id frame.ID) { w.cancelBlows(func(b *blow) bool { return b.on == id }) }

func (w *World) cancelBlows(unfair func(*blow) bool) {
	for i := range w.blows {
		if b := &w.blows[i]; b.live && unfair(b) {
			w.cancel(b)
		}
	}
}

// committed reports whether f's blow is too near for a light hit to stop it.
func (w *World) committed(f *Fighter) bool {
	if f.state != frame.Attacking || f.action.phase == recovery {
		return false
	}
	b := w.blowOf(f)
	return f.action.move.Steady || (b != nil && b.impact-w.tick <= b.window)
}

// landBlows resolves every swing. A blow hurts a player only here, or as a booked
// arrow or further hitbox, and only on the tick that their cue gave.
func (w *World) landBlows() {
	for _, f := range w.fighters {
		w.sweep(f)
	}
	// A grab books a blow of its own, but always behind those that are due.
	for i := 0; i < len(w.blows) && w.blows[i].impact <= w.tick; i++ {
		b := &w.blows[i]
		if !b.live || b.further {
			continue
		}
		b.live = false
		if f, victim := w.attackerOf(b), w.present(b.on); f != nil && victim != nil && victim.player != 0 && f.swinging() && w.touches(f, b.move, victim) {
			w.connect(f, victim)
		}
	}
}

// closeBlows closes any that was due and has not landed, and forgets those that
// are too old to keep others away.
func (w *World) closeBlows() {
	for i := 0; i < len(w.blows) && w.blows[i].impact <= w.tick; i++ {
		w.blows[i].live = false
	}
	w.blows = slices.DeleteFunc(w.blows, func(b blow) bool {
		return w.tick > b.impact+w.tuning.Fairness.Spacing.Ticks()
	})
}
