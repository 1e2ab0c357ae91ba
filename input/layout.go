package input

import (
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"outnumbered/combat/geom"
	"outnumbered/internal/hat"
)

// RawPad is a gamepad that has no standard mapping.
type RawPad struct {
	ID      ebiten.GamepadID
	Model   string
	Buttons Switches[ebiten.GamepadButton]
	Axes    []float64
}

func readRawPad(id ebiten.GamepadID) RawPad {
	p := RawPad{ID: id, Model: padModel(id)}
	p.Buttons.Down = inpututil.AppendPressedGamepadButtons(id, nil)
	p.Buttons.Pressed = inpututil.AppendJustPressedGamepadButtons(id, nil)
	for axis := range ebiten.GamepadAxisCount(id) {
		p.Axes = append(p.Axes, ebiten.GamepadAxisValue(id, axis))
	}
	return p
}

// Layout says where a raw pad has each of [LayoutSteps], by name.
type Layout map[string]Source

// Source is a raw pad's button, or with a Sign one way of one of its axes. The
// four ways of a hat count as buttons.
type Source struct {
	Index int `json:"index"`
	Sign  int `json:"sign,omitzero"`
}

// LayoutSteps lists what a layout needs, in the order in which to ask for it.
func LayoutSteps() []string {
	return []string{"up", "down", "left", "right", "attack", "parry", "evade", "switch", "possess", "ultimate", "pause"}
}

// standardButtons is the standard button that a step becomes.
var standardButtons = map[string]ebiten.StandardGamepadButton{
	"attack": ebiten.StandardGamepadButtonRightLeft, "parry": ebiten.StandardGamepadButtonRightTop,
	"evade": ebiten.StandardGamepadButtonRightBottom, "switch": ebiten.StandardGamepadButtonRightRight,
	"possess": ebiten.StandardGamepadButtonFrontBottomLeft, "ultimate": ebiten.StandardGamepadButtonFrontBottomRight,
	"pause": ebiten.StandardGamepadButtonCenterRight,
}

const pushed = 0.5 // the tilt at which an axis counts as a press

// Moved returns what is being pressed or pushed on the pad that was not when it
// was at rest. A trigger may rest at one end of its axis.
func (p RawPad) Moved(rest RawPad) (Source, bool) {
	if len(p.Buttons.Down) > 0 {
		return Source{Index: int(p.Buttons.Down[0])}, true
	}
	for i, tilt := range p.Axes[:min(len(p.Axes), len(rest.Axes))] {
		if hat.Centred(tilt) || hat.Centred(rest.Axes[i]) {
			if held := hat.Buttons(i, tilt); len(held) > 0 {
				return Source{Index: held[0]}, true
			}
		} else if math.Abs(tilt) > pushed && math.Abs(tilt-rest.Axes[i]) > pushed {
			return Source{i, int(math.Copysign(1, tilt))}, true
		}
	}
	return Source{}, false
}

func (l Layout) value(p RawPad, step string) float64 {
	switch s, ok := l[step]; {
	case ok && s.Sign == 0 && slices.Contains(p.Buttons.Down, ebiten.GamepadButton(s.Index)):
		return 1
	case ok && s.Sign == 0 && hat.Holds(p.Axes, s.Index):
		return 1
	case ok && s.Index >= 0 && s.Index < len(p.Axes) && !hat.Centred(p.Axes[s.Index]):
		return max(p.Axes[s.Index]*float64(s.Sign), 0)
	}
	return 0
}

// translate makes a standard pad of a raw one, given what that was last time.
func (l Layout) translate(p RawPad, last Pad) Pad {
	pad := Pad{ID: p.ID, Left: geom.V(l.value(p, "right")-l.value(p, "left"), l.value(p, "down")-l.value(p, "up"))}
	for _, step := range LayoutSteps() {
		if button, ok := standardButtons[step]; ok && l.value(p, step) > pushed {
			pad.Buttons.Down = append(pad.Buttons.Down, button)
			if !slices.Contains(last.Buttons.Down, button) {
				pad.Buttons.Pressed = append(pad.Buttons.Pressed, button)
			}
		}
	}
	return pad
}
