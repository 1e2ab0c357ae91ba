package input

import (
	"maps"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
)

// Bindings is a player's set-up of the devices, as a save holds it. It names
// things in words, and holds only what differs from the defaults.
type Bindings struct {
	// Each maps an action's name to the names of its keys or buttons.
	Keys  map[string][]string `json:"keys,omitempty"`
	Mouse map[string][]string `json:"mouse,omitempty"`
	Pad   map[string][]string `json:"pad,omitempty"`

	// Layouts are for pads with no standard mapping, by their model.
	Layouts map[string]Layout `json:"layouts,omitempty"`

	DeadZone float64 `json:"dead_zone"` // share of a stick's travel
	Toggles  bool    `json:"toggles"`   // a press starts a charge or an aim, and another ends it
}

// DefaultBindings returns the bindings that a new player has.
func DefaultBindings() Bindings { return Bindings{DeadZone: deadZone} }

// Action is something that can be bound.
type Action struct {
	Name   string
	Intent Intent
}

// Actions lists what can be bound, in the order of a settings screen.
func Actions() []Action {
	return []Action{
		{"attack", Attack}, {"parry", Parry}, {"evade", Evade}, {"switch", Switch}, {"possess", Possess}, {"ultimate", Ultimate},
		{"charge", Charge}, {"up", Up}, {"down", Down}, {"left", Left}, {"right", Right},
	}
}

// buttonSet is one sort of device: its switches, what they are called, and what
// they do by default.
type buttonSet[T comparable] struct {
	names    map[T]string
	defaults map[T]Intent
}

var (
	keyboard = buttonSet[ebiten.Key]{bindableKeys(), keys}
	mouse    = buttonSet[ebiten.MouseButton]{map[ebiten.MouseButton]string{
		ebiten.MouseButtonLeft: "LMB", ebiten.MouseButtonRight: "RMB", ebiten.MouseButtonMiddle: "MMB",
		ebiten.MouseButton3: "MB4", ebiten.MouseButton4: "MB5",
	}, mouseButtons}
	gamepad = buttonSet[ebiten.StandardGamepadButton]{map[ebiten.StandardGamepadButton]string{
		ebiten.StandardGamepadButtonRightBottom: "A", ebiten.StandardGamepadButtonRightRight: "B",
		ebiten.StandardGamepadButtonRightLeft: "X", ebiten.StandardGamepadButtonRightTop: "Y",
		ebiten.StandardGamepadButtonFrontTopLeft: "LB", ebiten.StandardGamepadButtonFrontTopRight: "RB",
		ebiten.StandardGamepadButtonFrontBottomLeft: "LT", ebiten.StandardGamepadButtonFrontBottomRight: "RT",
		ebiten.StandardGamepadButtonLeftStick: "L3", ebiten.StandardGamepadButtonRightStick: "R3",
		ebiten.StandardGamepadButtonLeftTop: "UP", ebiten.StandardGamepadButtonLeftBottom: "DOWN",
		ebiten.StandardGamepadButtonLeftLeft: "LEFT", ebiten.StandardGamepadButtonLeftRight: "RIGHT",
	}, padButtons}
)

// bindableKeys leaves out the game's own keys, and those that a browser or the
// system would act on.
func bindableKeys() map[ebiten.Key]string {
	names := map[ebiten.Key]string{}
	for key := range ebiten.KeyMax + 1 {
		name := key.String()
		taken := keys[key]&(Pause|Lab|Fullscreen) != 0 || key == ebiten.KeyShift
		if name != "" && !taken && !strings.HasPrefix(name, "Control") && !strings.HasPrefix(name, "Meta") && !strings.HasPrefix(name, "Alt") {
			names[key] = name
		}
	}
	return names
}

// bound returns the switches of one action, by name.
func (b buttonSet[T]) bound(own map[string][]string, a Action) []T {
	chosen, changed := own[a.Name]
	var found []T
	if changed {
		for s, name := range b.names {
			if slices.Contains(chosen, name) {
				found = append(found, s)
			}
		}
	} else {
		for s, intent := range b.defaults {
			if intent&a.Intent != 0 && b.names[s] != "" {
				found = append(found, s)
			}
		}
	}
	slices.SortFunc(found, func(x, y T) int { return strings.Compare(b.names[x], b.names[y]) })
	return found
}

// table returns what each switch means.
func (b buttonSet[T]) table(own map[string][]string) map[T]Intent {
	table := maps.Clone(b.defaults)
	for _, a := range Actions() {
		for s := range table {
			table[s] &^= a.Intent
		}
		for _, s := range b.bound(own, a) {
			table[s] |= a.Intent
		}
	}
	return table
}

// bindFirst gives an action the first of the pressed switches that can be bound.
func (b buttonSet[T]) bindFirst(own *map[string][]string, a Action, pressed []T) bool {
	for _, s := range pressed {
		if name, ok := b.names[s]; ok {
			changed := map[string][]string{}
			maps.Copy(changed, *own) // copies of a Bindings share the old one
			changed[a.Name] = []string{name}
			*own = changed
			return true
		}
	}
	return false
}

func (b buttonSet[T]) clash(own map[string][]string, a Action) (other string) {
	for _, o := range Actions() {
		for _, s := range b.bound(own, o) {
			if o != a && slices.Contains(b.bound(own, a), s) {
				return o.Name
			}
		}
	}
	return ""
}

// named returns the name of each switch.
func named[T comparable](switches []T, name func(T) string) (names []string) {
	for _, s := range switches {
		names = append(names, name(s))
	}
	return names
}

// Rebind gives an action whatever has just been pressed on one device, in place
// of what it had there. It reports whether there was anything.
func (b *Bindings) Rebind(d Device, a Action, r Reading) bool {
	switch d {
	case Keyboard:
		return keyboard.bindFirst(&b.Keys, a, r.Keys.Pressed)
	case Mouse:
		return mouse.bindFirst(&b.Mouse, a, r.Mouse.Pressed)
	}
	return slices.ContainsFunc(r.Pads, func(p Pad) bool { return gamepad.bindFirst(&b.Pad, a, p.Buttons.Pressed) })
}

// Reset gives a device its default bindings again.
func (b *Bindings) Reset(d Device) {
	if own, ok := map[Device]*map[string][]string{Keyboard: &b.Keys, Mouse: &b.Mouse, Gamepad: &b.Pad}[d]; ok {
		*own = nil
	}
}

// Conflict returns the name of another action that shares a switch with this
// one on a device, or "".
func (b *Bindings) Conflict(d Device, a Action) string {
	switch d {
	case Keyboard:
		return keyboard.clash(b.Keys, a)
	case Mouse:
		return mouse.clash(b.Mouse, a)
	}
	return gamepad.clash(b.Pad, a)
}

// Labels returns what to call an action's switches on a device. A key has the
// name that the player's layout gives it, and a pad's button an Xbox pad's: see
// [Seats.Labels].
func (b *Bindings) Labels(d Device, a Action) []string { return b.labels(d, a, xbox) }

func (b *Bindings) labels(d Device, a Action, pad brand) []string {
	switch d {
	case Mouse:
		return named(mouse.bound(b.Mouse, a), func(button ebiten.MouseButton) string { return mouse.names[button] })
	case Gamepad:
		return named(gamepad.bound(b.Pad, a), pad.name)
	}
	// Those that the prompts teach come first.
	keys := keyboard.bound(b.Keys, a)
	slices.SortStableFunc(keys, func(x, y ebiten.Key) int { return slices.Index(rightHand, y) - slices.Index(rightHand, x) })
	return named(keys, keyName)
}

// Bind puts bindings in force.
func (c *Controls) Bind(b Bindings) {
	c.bound = &bound{b, keyboard.table(b.Keys), mouse.table(b.Mouse), gamepad.table(b.Pad)}
}

// bound is bindings, and the tables that follow from them.
type bound struct {
	Bindings
	keys  map[ebiten.Key]Intent
	mouse map[ebiten.MouseButton]Intent
	pad   map[ebiten.StandardGamepadButton]Intent
}

func (c *Controls) bindings() *bound {
	if c.bound == nil {
		c.Bind(DefaultBindings())
	}
	return c.bound
}
