package input

import (
	"outnumbered/combat"
	"outnumbered/combat/frame"
)

// toggles holds buttons down for a player who would rather not.
type toggles struct {
	last        Intent
	charge, aim toggle
	swallow     bool // the press of attack that let a charge go is not an attack too
}

type toggle struct {
	on  bool
	age int
}

// grace is how many ticks a toggle stays on while its press waits in the buffer.
const grace = 12

// update flips the toggle on a press, and lets go once what it held has ended
// some other way, so that it is never a press out of step with the hero.
func (t *toggle) update(pressed, inEffect bool) bool {
	t.age++
	if pressed {
		*t = toggle{on: !t.on}
	} else if t.age > grace && !inEffect {
		t.on = false
	}
	return t.on
}

func (t *toggles) apply(held Intent, body *frame.Fighter) combat.Buttons {
	pressed := held &^ t.last
	t.last = held
	release := t.charge.on && pressed&Attack != 0
	t.swallow = release || (t.swallow && held&Attack != 0)
	held &^= Possess
	if t.swallow {
		held &^= Attack
	}
	if t.charge.update(release || pressed&Charge != 0, body.Phase == frame.Windup) {
		held |= Attack
	}
	if t.aim.update(pressed&Possess != 0, body.State == frame.Aiming) {
		held |= Possess
	}
	return combat.Buttons(held & fightButtons)
}
