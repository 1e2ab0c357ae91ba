package input

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"outnumbered/combat/geom"
)

// Reading is the state of every device at one moment.
type Reading struct {
	Keys   Switches[ebiten.Key]
	Mouse  Switches[ebiten.MouseButton]
	Cursor geom.Vec // in the screen's pixels
	Pads   []Pad
	Raw    []RawPad
	Touch  Touch // [Read] leaves it empty
}

// Switches are the keys or buttons of a device. A quick tap is Pressed without
// ever being Down.
type Switches[T comparable] struct {
	Down    []T
	Pressed []T // since the reading before
}

// Pad is a gamepad with the standard layout.
type Pad struct {
	ID          ebiten.GamepadID
	Buttons     Switches[ebiten.StandardGamepadButton]
	Left, Right geom.Vec // the sticks
}

// Read returns the devices as they are in this update of the game. It finds the
// pads afresh, so one can be plugged in at any time.
func Read() Reading {
	keyLabels.followFocus(ebiten.IsFocused())
	r := Reading{Keys: Switches[ebiten.Key]{inpututil.AppendPressedKeys(nil), inpututil.AppendJustPressedKeys(nil)}}
	r.Cursor.X, r.Cursor.Y = ebiten.CursorPositionF()
	for button := range ebiten.MouseButtonMax + 1 {
		if ebiten.IsMouseButtonPressed(button) {
			r.Mouse.Down = append(r.Mouse.Down, button)
		}
		if inpututil.IsMouseButtonJustPressed(button) {
			r.Mouse.Pressed = append(r.Mouse.Pressed, button)
		}
	}
	for _, id := range ebiten.AppendGamepadIDs(nil) {
		if ebiten.IsStandardGamepadLayoutAvailable(id) {
			r.Pads = append(r.Pads, readPad(id))
		} else {
			r.Raw = append(r.Raw, readRawPad(id))
		}
	}
	return r
}

// padModel returns what the system calls a pad. A save finds a [Layout] by it.
var padModel = func(id ebiten.GamepadID) string { return ebiten.GamepadName(id) + " " + ebiten.GamepadSDLID(id) }

func readPad(id ebiten.GamepadID) Pad {
	stick := func(x, y ebiten.StandardGamepadAxis) geom.Vec {
		return geom.V(ebiten.StandardGamepadAxisValue(id, x), ebiten.StandardGamepadAxisValue(id, y))
	}
	return Pad{
		ID: id,
		Buttons: Switches[ebiten.StandardGamepadButton]{
			Down:    inpututil.AppendPressedStandardGamepadButtons(id, nil),
			Pressed: inpututil.AppendJustPressedStandardGamepadButtons(id, nil),
		},
		Left:  stick(ebiten.StandardGamepadAxisLeftStickHorizontal, ebiten.StandardGamepadAxisLeftStickVertical),
		Right: stick(ebiten.StandardGamepadAxisRightStickHorizontal, ebiten.StandardGamepadAxisRightStickVertical),
	}
}

// Rumble shakes the pad in hand, if it can shake, at a strength from 0 to 1.
func (c *Controls) Rumble(strength float64) {
	const pulse = 90 * time.Millisecond // a motor takes a few ticks to spin up
	if c.device == Gamepad && strength > 0 {
		ebiten.VibrateGamepad(c.pad, &ebiten.VibrateGamepadOptions{
			Duration: pulse, StrongMagnitude: strength * strength, WeakMagnitude: strength,
		})
	}
}
