package input

import (
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
)

// Prompt returns what to call the button for one intent on the device in hand.
// A key has the name that the player's layout gives it.
func (c *Controls) Prompt(i Intent) string {
	b := c.bindings()
	at := slices.IndexFunc(Actions(), func(a Action) bool { return a.Intent == i })
	if button, ok := fixedButtons[i]; ok && c.device == Gamepad {
		return c.brand.name(button)
	} else if at < 0 {
		return fixedKeyNames[i]
	}
	action := Actions()[at]
	if c.device == Touchscreen {
		return strings.ToUpper(action.Name)
	}
	if labels := b.labels(c.device, action, c.brand); c.device != Keyboard && len(labels) > 0 {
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
	switch c.device {
	case Gamepad:
		return "L STICK"
	case Touchscreen:
		return "STICK"
	}
	names := []string{c.Prompt(Up), c.Prompt(Left), c.Prompt(Down), c.Prompt(Right)}
	if joined := strings.Join(names, ""); len([]rune(joined)) == len(names) {
		return joined
	}
	return strings.Join(names, " ")
}

// JoinPrompt returns what to call the button with which a second player joins, on
// a pad that the first has not used if there is one.
func (s *Seats) JoinPrompt() string {
	for _, p := range s.reading.Pads {
		if !s.owned(p.ID) {
			return brandOf(p.ID).name(selectButton)
		}
	}
	return s.brand().name(selectButton)
}

// PadPausePrompt returns what to call a pad's pause button, whatever is in hand.
func (s *Seats) PadPausePrompt() string { return s.brand().name(startButton) }

// Labels is [Bindings.Labels], with the names on the players' own pad.
func (s *Seats) Labels(b *Bindings, d Device, a Action) []string { return b.labels(d, a, s.brand()) }

// brand returns that of the first player's pad, or else of any that is plugged in.
func (s *Seats) brand() brand {
	if first := &s.players[0]; first.hasPad && listed(s.reading.Pads, first.pad) {
		return first.brand
	}
	if len(s.reading.Pads) > 0 {
		return brandOf(s.reading.Pads[0].ID)
	}
	return xbox
}

var (
	fixedButtons  = map[Intent]ebiten.StandardGamepadButton{Pause: startButton, Retry: confirmButton}
	fixedKeyNames = map[Intent]string{Pause: "ESC", Retry: "ENTER"}

	walking   = []ebiten.Key{ebiten.KeyW, ebiten.KeyA, ebiten.KeyS, ebiten.KeyD}
	leftHand  = slices.Concat(walking, []ebiten.Key{ebiten.KeyQ, ebiten.KeyE, ebiten.KeyR})
	rightHand = slices.Concat(walking, []ebiten.Key{ebiten.KeyL, ebiten.KeyI, ebiten.KeyU})
)
