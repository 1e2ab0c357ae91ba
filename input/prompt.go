package input

import (
	"cmp"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
)

// Prompt returns what to call the button for one intent on the device in hand.
// A key has the name that the player's layout gives it.
func (c *Controls) Prompt(i Intent) string {
	b := c.bindings()
	at := slices.IndexFunc(Actions(), func(a Action) bool { return a.Intent == i })
	if at < 0 && c.device == Gamepad {
		return fixedPadNames[i]
	} else if at < 0 {
		return fixedKeyNames[i]
	}
	action := Actions()[at]
	if labels := b.Labels(c.device, action); c.device != Keyboard && len(labels) > 0 {
		return labels[0]
	}
	// Of two keys, name the one under the hand that is free.
	bound, handy := keyboard.bound(b.Keys, action), rightHand
	if c.device == Mouse {
		handy = leftHand
	}
	if at := slices.IndexFunc(bound, func(k ebiten.Key) bool { return slices.Contains(handy, k) }); len(bound) > 0 && c.device != Gamepad {
		return keyName(bound[max(at, 0)])
	}
	return ""
}

// MovePrompt returns what to call the control that moves the hero.
func (c *Controls) MovePrompt() string {
	if c.device == Gamepad {
		return "L STICK"
	}
	names := []string{c.Prompt(Up), c.Prompt(Left), c.Prompt(Down), c.Prompt(Right)}
	if joined := strings.Join(names, ""); len([]rune(joined)) == len(names) {
		return joined
	}
	return strings.Join(names, " ")
}

var (
	fixedPadNames = map[Intent]string{Pause: "START", Retry: "A"}
	fixedKeyNames = map[Intent]string{Pause: "ESC", Retry: "ENTER"}

	walking   = []ebiten.Key{ebiten.KeyW, ebiten.KeyA, ebiten.KeyS, ebiten.KeyD}
	leftHand  = slices.Concat(walking, []ebiten.Key{ebiten.KeyQ, ebiten.KeyE, ebiten.KeyR})
	rightHand = slices.Concat(walking, []ebiten.Key{ebiten.KeyL, ebiten.KeyI, ebiten.KeyU})
)

// keyName falls back on the US layout, for a system that does not tell its own.
func keyName(key ebiten.Key) string {
	name := cmp.Or(strings.TrimSpace(ebiten.KeyName(key)), strings.TrimPrefix(key.String(), "Arrow"))
	return strings.ToUpper(name)
}
