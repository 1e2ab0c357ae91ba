package input

import (
	"regexp"

	"github.com/hajimehoshi/ebiten/v2"
)

// brand says what is printed on a pad's buttons.
type brand uint8

const (
	xbox brand = iota // and any that is not known
	playStation3
	playStation4
	playStation5
	nintendo
)

// A pad's model has its name, and its maker's USB number: in a browser as
// "Vendor: 054c" or "054c-", and elsewhere in its SDL ID, low byte first.
var brandModels = []struct {
	brand brand
	model *regexp.Regexp
}{
	{playStation3, regexp.MustCompile(`(?i)\bPS3\b|playstation(\(R\)| )?3|dualshock ?3`)},
	{playStation5, regexp.MustCompile(`(?i)\bPS5\b|dualsense|54c(-| Product: )0?(ce6|df2)|4c050000(e60c|f20d)`)},
	{playStation4, regexp.MustCompile(`(?i)\bPS4\b|playstation|dualshock|Vendor: 054c|^0?54c-| \w{8}4c050000`)},
	{nintendo, regexp.MustCompile(`(?i)nintendo|joy-con|^pro controller|Vendor: 057e|^0?57e-| \w{8}7e050000`)},
}

func brandOf(id ebiten.GamepadID) brand {
	model := padModel(id)
	for _, b := range brandModels {
		if b.model.MatchString(model) {
			return b.brand
		}
	}
	return xbox
}

const (
	selectButton = ebiten.StandardGamepadButtonCenterLeft
	startButton  = ebiten.StandardGamepadButtonCenterRight
)

// buttonNames has the buttons whose names differ from brand to brand. A PlayStation's
// shapes are in words, since the Go fonts draw □ and ○ too small to tell apart.
var buttonNames = map[ebiten.StandardGamepadButton][nintendo + 1]string{
	ebiten.StandardGamepadButtonRightBottom:      {"A", "CROSS", "CROSS", "CROSS", "B"},
	ebiten.StandardGamepadButtonRightRight:       {"B", "CIRCLE", "CIRCLE", "CIRCLE", "A"},
	ebiten.StandardGamepadButtonRightLeft:        {"X", "SQUARE", "SQUARE", "SQUARE", "Y"},
	ebiten.StandardGamepadButtonRightTop:         {"Y", "TRIANGLE", "TRIANGLE", "TRIANGLE", "X"},
	ebiten.StandardGamepadButtonFrontTopLeft:     {"LB", "L1", "L1", "L1", "L"},
	ebiten.StandardGamepadButtonFrontTopRight:    {"RB", "R1", "R1", "R1", "R"},
	ebiten.StandardGamepadButtonFrontBottomLeft:  {"LT", "L2", "L2", "L2", "ZL"},
	ebiten.StandardGamepadButtonFrontBottomRight: {"RT", "R2", "R2", "R2", "ZR"},
	ebiten.StandardGamepadButtonLeftStick:        {"L3", "L3", "L3", "L3", "L STICK"},
	ebiten.StandardGamepadButtonRightStick:       {"R3", "R3", "R3", "R3", "R STICK"},

	selectButton: {"SELECT", "SELECT", "SHARE", "CREATE", "MINUS"},
	startButton:  {"START", "START", "OPTIONS", "OPTIONS", "PLUS"},
}

// name returns what to call a button. Saves keep to the names in [gamepad].
func (b brand) name(button ebiten.StandardGamepadButton) string {
	if names, ok := buttonNames[button]; ok {
		return names[b]
	}
	return gamepad.names[button]
}
