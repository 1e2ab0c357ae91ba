package settings

import (
	"cmp"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/game/internal/ui"
	"outnumbered/game/internal/ui/menu"
	"outnumbered/input"
)

var deviceNames = [...]string{input.Keyboard: "Keyboard", input.Mouse: "Mouse", input.Gamepad: "Pad"}

// bindingPage lists the actions of one device.
type bindingPage struct {
	device  input.Device
	menu    menu.Menu
	waiting input.Action // for a press; zero if none is
}

func (b *bindingPage) update(p page) (closed bool) {
	listening, nav := b.waiting != input.Action{}, p.nav
	if listening {
		p.nav = input.Nav{}
	}
	area, closed := p.frame(strings.ToUpper(deviceNames[b.device]))
	if listening && !closed {
		b.listen(p, nav)
	}
	p.u.Deafen(listening)
	defer p.u.Deafen(false)
	b.menu.ShowWithHelp(p.u, p.nav, area, func() {
		for _, a := range input.Actions() {
			if a.Intent != input.Charge || p.Bindings.Toggles {
				b.row(p, a)
			}
		}
		if b.menu.Button("Reset", "Gives this device its first bindings again.") {
			p.Bindings.Reset(b.device)
		}
	})
	return closed
}

// listen binds a press. One on any other device calls it off, so that nobody is trapped here.
func (b *bindingPage) listen(p page, nav input.Nav) {
	r := p.seats.Reading()
	if slices.Contains(r.Mouse.Pressed, ebiten.MouseButtonLeft) && !p.u.Input().Click {
		return // the rest of the double click that chose the row
	}
	other := slices.Contains(r.Keys.Pressed, ebiten.KeyEscape) || nav.Pause || nav.Back || len(r.Mouse.Pressed) > 0 || p.u.Input().Click
	if p.Bindings.Rebind(b.device, b.waiting, r) || other {
		b.waiting = input.Action{}
	}
}

func (b *bindingPage) row(p page, a input.Action) {
	value, colour, help := cmp.Or(strings.Join(p.seats.Labels(&p.Bindings, b.device, a), "  ·  "), "none"), ui.Accent, "Choose it, and then press its new button."
	if other := p.Bindings.Conflict(b.device, a); other != "" {
		value, colour, help = "also "+other+"!   "+value, ui.Warm, "This button is bound to "+other+" too. Give one of them another."
	}
	if b.waiting == a {
		value, colour, help = "Press a button…", ui.White, "Esc, or "+p.seats.PadPausePrompt()+" on a pad, leaves it as it is. Ctrl, Alt, F1 and F11 cannot be bound."
		if p.u.Touch() {
			help = "This waits for a keyboard, a mouse or a pad. Back leaves it as it is."
		}
	}
	if b.menu.Entry(title(a.Name), value, colour, help) {
		b.waiting = a
	}
}
