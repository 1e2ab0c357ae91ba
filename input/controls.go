// Package input turns the keyboard, the mouse, gamepads and touches into commands.
//
//	var controls input.Controls
//	controls.Update(input.Read())      // once a draw
//	command := controls.Take(toCursor) // once a step
//
// [Seats] shares the devices between two players, and works menus.
//
// Draws and steps do not keep time with each other, so a press is kept until a
// step takes it. Only [Read], [Controls.Rumble] and the names in prompts touch a
// device: the rest works on a [Reading], from which a menu can first take what
// was meant for it.
package input

import (
	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/combat"
	"outnumbered/combat/geom"
)

// Device is what a player has in hand.
type Device uint8

// The devices.
const (
	Keyboard Device = iota
	Mouse           // with the keyboard under the other hand
	Gamepad
	Touchscreen
)

// Controls is one player's devices, all of which work at once. The zero value
// is ready to use.
type Controls struct {
	device    Device
	mouseAims bool
	touches   bool             // the screen was used since the keyboard and the mouse last were
	pointing  bool             // a step has had a press since the mouse was picked up, and not only a menu
	hasPad    bool             // one has been used
	pad       ebiten.GamepadID // the last one used
	brand     brand            // of that pad
	unplugged bool             // the pad in hand went away with the last reading

	down, pressed Intent // as of the last reading
	move, aim     geom.Vec
	cursor        geom.Vec
	latch         latch
	toggles       toggles
	bound         *bound
}

// Update takes in a reading.
func (c *Controls) Update(r Reading) {
	c.down, c.pressed = 0, 0
	c.move, c.aim, c.cursor = geom.Vec{}, geom.Vec{}, r.Cursor
	again := c.updateTouch(r.Touch)
	c.updateKeysAndMouse(r)
	c.updatePads(r.Pads)
	c.latch.update(c.down, c.pressed)
	c.latch.update(c.down, again)
}

func (c *Controls) updateKeysAndMouse(r Reading) {
	keyed, clicked := add(c, c.bindings().keys, r.Keys), add(c, c.bindings().mouse, r.Mouse)
	switch {
	case clicked:
		c.mouseAims = true
	case intentsOf(c.bindings().keys, r.Keys.Pressed)&(Attack|Parry) != 0:
		c.mouseAims = false
	}
	if keyed || clicked || c.device == Touchscreen && len(r.Keys.Pressed) > 0 {
		c.touches = false
		c.device = c.withoutPad()
	}
}

// withoutPad returns the device of a player who is not using a pad.
func (c *Controls) withoutPad() Device {
	switch {
	case c.touches:
		return Touchscreen
	case c.mouseAims:
		return Mouse
	}
	return Keyboard
}

func (c *Controls) updatePads(pads []Pad) {
	for _, p := range pads {
		move, aim := pastDeadZone(p.Left, c.bindings().DeadZone), pastDeadZone(p.Right, c.bindings().DeadZone)
		if add(c, c.bindings().pad, p.Buttons) || !move.IsZero() || !aim.IsZero() {
			c.pickUp(p.ID)
		}
		c.move, c.aim = c.move.Add(move), c.aim.Add(aim)
	}
	c.unplugged = c.device == Gamepad && !listed(pads, c.pad)
	if c.unplugged {
		c.device = c.withoutPad()
	}
}

func (c *Controls) pickUp(pad ebiten.GamepadID) {
	if c.device != Gamepad || c.pad != pad {
		c.device, c.hasPad, c.pad, c.brand = Gamepad, true, pad, brandOf(pad)
	}
}

// add takes in one device's switches, and reports whether a bound one was pressed.
func add[T comparable](c *Controls, bindings map[T]Intent, s Switches[T]) (used bool) {
	for _, held := range s.Down {
		c.down |= bindings[held]
	}
	for _, pressed := range s.Pressed {
		c.pressed |= bindings[pressed]
		used = used || bindings[pressed] != 0
	}
	return used
}

// Take returns the command for one step. toCursor is the way from the player's
// body to the ground under [Controls.Cursor].
func (c *Controls) Take(toCursor geom.Vec) combat.Command {
	held := c.latch.take()
	command := combat.Command{Move: c.move.Add(held.direction()), Aim: c.aim, Hold: combat.Buttons(held & fightButtons)}
	c.pointing = c.device == Mouse && (c.pointing || command.Hold != 0)
	if c.pointing {
		command.Aim = toCursor
	}
	command.Aim = command.Aim.UnitOr(geom.Vec{})
	return command.Quantised()
}

// Drop forgets the presses that no step has taken, so that the one which ends a
// pause or starts a fight does not also act in it.
func (c *Controls) Drop() { c.latch.drop() }

// Pressed reports whether the last reading had a new press for any of the intents.
func (c *Controls) Pressed(i Intent) bool { return c.pressed&i != 0 }

// Device returns the device that was used last.
func (c *Controls) Device() Device { return c.device }

// Cursor returns where the mouse is, in the screen's pixels.
func (c *Controls) Cursor() geom.Vec { return c.cursor }
