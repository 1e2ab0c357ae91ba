package input

import (
	"cmp"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
)

// Prompt returns what to call the button for one intent on the device in hand.
// A key has the name that the player's layout gives it.
func (c *Controls) Prompt(i Intent) string {
	if c.device == Gamepad {
		return padNames[i]
	}
	if name, ok := fixedNames[i]; ok {
		return name
	}
	if c.device == Mouse {
		return cmp.Or(mouseNames[i], keyName(leftHand[i]))
	}
	return keyName(rightHand[i])
}

// MovePrompt returns what to call the control that moves the hero.
func (c *Controls) MovePrompt() string {
	if c.device == Gamepad {
		return "L STICK"
	}
	return keyName(ebiten.KeyW) + keyName(ebiten.KeyA) + keyName(ebiten.KeyS) + keyName(ebiten.KeyD)
}

var (
	padNames = map[Intent]string{
		Attack: "X", Parry: "Y", Evade: "A", Switch: "B", Possess: "LT", Ultimate: "RT", Pause: "START", Retry: "A",
	}
	fixedNames = map[Intent]string{Evade: "SPACE", Pause: "ESC", Retry: "ENTER"}
	mouseNames = map[Intent]string{Attack: "LMB", Parry: "RMB"}
	leftHand   = map[Intent]ebiten.Key{Switch: ebiten.KeyQ, Possess: ebiten.KeyE, Ultimate: ebiten.KeyR}
	rightHand  = map[Intent]ebiten.Key{
		Attack: ebiten.KeyJ, Parry: ebiten.KeyK, Switch: ebiten.KeyL, Possess: ebiten.KeyI, Ultimate: ebiten.KeyU,
	}
)

// keyName falls back on the US layout, for a system that does not tell its own.
func keyName(key ebiten.Key) string {
	return strings.ToUpper(cmp.Or(ebiten.KeyName(key), key.String()))
}
