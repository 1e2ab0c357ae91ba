package input

import "outnumbered/combat/geom"

// Touch is a stick and buttons on the screen, which the caller lays out and draws.
type Touch struct {
	Used    bool // a finger has been on the screen, on a control or not
	Stick   geom.Vec
	Buttons Switches[Intent] // one that was tapped twice is Pressed twice
}

// updateTouch returns the buttons that were pressed more than once. A slow frame
// may bring two taps, and neither is to be lost.
func (c *Controls) updateTouch(t Touch) (again Intent) {
	if t.Used {
		c.device, c.touches = Touchscreen, true
	}
	for _, held := range t.Buttons.Down {
		c.down |= held
	}
	for _, pressed := range t.Buttons.Pressed {
		again |= c.pressed & pressed
		c.pressed |= pressed
	}
	c.move = c.move.Add(t.Stick)
	return again
}
