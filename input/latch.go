package input

// latch keeps presses for the steps that take them. The rules see a press as a
// button held that was not held the tick before, so two presses of one button
// need a tick between them with that button up.
type latch struct {
	down    Intent // on the devices
	sent    Intent // in the last command
	ignored Intent // buttons held since before a drop

	// A button may have two presses waiting. A longer queue would have the hero
	// still acting out a flurry in slow motion well after it had stopped.
	first, second Intent
}

func (l *latch) update(down, pressed Intent) {
	l.down = down
	l.ignored &= down &^ pressed
	l.second |= l.first & pressed & queued
	l.first |= pressed & (queued | directions)
}

func (l *latch) take() Intent {
	lifted := l.first & l.sent & queued
	taken := l.first &^ lifted
	l.sent = (l.down&^l.ignored | taken) &^ lifted
	l.first, l.second = lifted|l.second&taken, l.second&^taken
	return l.sent
}

// drop leaves alone a hold that the rules already know of, such as a charge.
func (l *latch) drop() {
	l.first, l.second = 0, 0
	l.ignored = l.down & queued &^ l.sent
}
