package bot

import (
	"outnumbered/combat"
	"outnumbered/combat/geom"
	"outnumbered/data"
)

// routine is a run of presses that the bot has committed to, as a player's
// fingers do: it plays out faster than the bot can see what it does.
type routine struct {
	presses  []press
	aim      geom.Vec // from the tick after its first press, unless that is zero
	restEnds int      // no new routine before this
}

// press holds a button from one tick to another.
type press struct {
	button   combat.Buttons
	from, to int
	move     geom.Vec
}

func (r *routine) running(now int) bool {
	return len(r.presses) > 0 && now <= r.presses[len(r.presses)-1].to
}

func (r *routine) held(now int) (buttons combat.Buttons) {
	for _, p := range r.presses {
		if now >= p.from && now <= p.to {
			buttons |= p.button
		}
	}
	return buttons
}

// play adds to a command what the routine does on this tick.
func (r *routine) play(now int, c combat.Command) combat.Command {
	if !r.running(now) {
		return c
	}
	c.Hold = r.held(now)
	if first := r.presses[0]; now == first.from {
		c.Move = first.move
	} else if !r.aim.IsZero() {
		c.Aim = r.aim
	}
	return c
}

// interrupt drops the routine for a parry or an evade.
func (r *routine) interrupt() { r.presses = r.presses[:0] }

// pause stands for a beat in which nothing is pressed.
const pause combat.Buttons = 0

// tap starts a routine of one tap on each beat.
func (b *Bot) tap(buttons ...combat.Buttons) {
	b.routine.presses, b.routine.aim = b.routine.presses[:0], geom.Vec{}
	at := b.now
	for _, button := range buttons {
		b.routine.presses = append(b.routine.presses, press{button: button, from: at, to: at})
		at += b.model.Beat.Ticks()
	}
	b.routine.restEnds = at + b.model.Breathe.Ticks()
}

// hold starts a routine of one long press.
func (b *Bot) hold(button combat.Buttons, time data.Seconds) {
	b.tap(button)
	b.routine.presses[0].to += time.Ticks()
	b.routine.restEnds += time.Ticks()
}
