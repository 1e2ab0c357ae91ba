package settings_test

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/game/internal/save"
	"outnumbered/game/internal/settings"
	"outnumbered/game/internal/ui"
	"outnumbered/input"
)

// visit is a player on the settings screen.
type visit struct {
	t *testing.T
	save.Settings
	screen settings.Screen
	seats  input.Seats
	u      ui.UI
	closed bool
}

func open(t *testing.T) *visit {
	v := &visit{t: t, Settings: save.DefaultSettings()}
	v.screen.Host = v
	v.update(input.Reading{}, ui.Input{})
	return v
}

func (v *visit) Frame(string) (area ui.Rect, back bool) {
	area = v.u.Screen().Inset(300, 40)
	return area, v.u.Clicked(area.CutBottom(30), "Back")
}

func (v *visit) ExportSave() {}
func (v *visit) ImportSave() {}

func (v *visit) update(r input.Reading, mouse ui.Input) {
	v.seats.Update(r)
	v.u.Begin(mouse, ui.Display{Size: image.Pt(1280, 720)})
	changed, closed := v.screen.Update(&v.u, &v.seats, v.seats.Nav(time.Second/60), &v.Settings)
	if v.u.End(); changed {
		v.seats.Bind(v.Bindings)
	}
	v.closed = closed
}

func (v *visit) keys(keys ...ebiten.Key) {
	for _, key := range keys {
		v.update(input.Reading{Keys: input.Switches[ebiten.Key]{Pressed: []ebiten.Key{key}}}, ui.Input{})
	}
}

func (v *visit) pad(buttons ...ebiten.StandardGamepadButton) {
	for _, b := range buttons {
		v.update(input.Reading{Pads: []input.Pad{{Buttons: input.Switches[ebiten.StandardGamepadButton]{Pressed: []ebiten.StandardGamepadButton{b}}}}}, ui.Input{})
	}
}

func (v *visit) click(name string, share float64) {
	v.t.Helper()
	r, ok := v.u.Find(name)
	if !ok {
		v.t.Fatalf("no %q among %q", name, v.u.Texts())
	}
	at := v.u.Pixels(geom.V(r.Along(share), r.Centre().Y))
	v.update(input.Reading{Mouse: input.Switches[ebiten.MouseButton]{Pressed: []ebiten.MouseButton{ebiten.MouseButtonLeft}}}, ui.Input{Cursor: at, Click: true, Down: true})
	closed := v.closed
	v.update(input.Reading{}, ui.Input{Cursor: at})
	v.closed = closed
}

func (v *visit) shows(text string) bool {
	return slices.ContainsFunc(v.u.Texts(), func(line string) bool { return strings.Contains(line, text) })
}

const (
	up, down, left = ebiten.StandardGamepadButtonLeftTop, ebiten.StandardGamepadButtonLeftBottom, ebiten.StandardGamepadButtonLeftLeft
	south, east    = ebiten.StandardGamepadButtonRightBottom, ebiten.StandardGamepadButtonRightRight
)

func TestEachDeviceAloneCanWorkTheScreen(t *testing.T) {
	for device, work := range map[string]func(*visit){
		"keyboard": func(v *visit) {
			v.keys(ebiten.KeyLeft, ebiten.KeyDown, ebiten.KeyLeft, ebiten.KeyDown, ebiten.KeyDown, ebiten.KeyEnter, ebiten.KeyEscape)
		},
		"pad": func(v *visit) { v.pad(left, down, left, down, down, south, east) },
		"mouse": func(v *visit) {
			v.click("Difficulty", 0.9)
			v.click("Difficulty", 0.9)
			v.click("Game speed slider", 0.87)
			v.click("Invincible", 0.5)
			v.click("Back", 0.5)
		},
	} {
		v := open(t)
		if work(v); v.Difficulty != "easy" || v.Speed != 0.95 || !v.Invincible || !v.closed || !v.Assisted() {
			t.Errorf("%s: closed %v, %+v", device, v.closed, v.Settings)
		}
	}
}

func TestTheLastRowScrollsIntoView(t *testing.T) {
	v := open(t)
	v.pad(up, up, up, left)
	if r, ok := v.u.Find("Music"); !ok || r.Bottom() > 720 || v.Music != 0.7 {
		t.Errorf("at %v, with a value of %v", r, v.Music)
	}
}

func TestAConflictIsShownUntilAReset(t *testing.T) {
	v := open(t)
	v.click("Pad", 0.5)
	v.pad(south, east, down) // attack, to the button that is switch, and in menus is back
	if !v.shows("also switch!") || !v.shows("also attack!") {
		t.Errorf("%q", v.u.Texts())
	}
	if v.click("Reset", 0.5); v.shows("also") || v.Bindings.Pad != nil {
		t.Errorf("%q", v.u.Texts())
	}
}

func TestAnUnknownPadIsLaidOutByHandWithNoOtherDevice(t *testing.T) {
	v := open(t)
	raw := func(x, y, trigger float64, buttons ...ebiten.GamepadButton) input.Reading {
		return input.Reading{Raw: []input.RawPad{{
			Model: "odd", Axes: []float64{x, y, trigger}, Buttons: input.Switches[ebiten.GamepadButton]{Down: buttons, Pressed: buttons},
		}}}
	}
	rest := raw(0, 0, -1)
	for _, r := range []input.Reading{
		raw(0, 0, -1, 9), raw(0, -1, -1), raw(0, 1, -1), raw(-1, 0, -1), raw(1, 0, -1),
		raw(0, 0, -1, 0), raw(0, 0, -1, 0), raw(0, 0, -1, 1), raw(0, 0, -1, 2), raw(0, 0, -1, 3), raw(0, 0, 1), raw(0, 0, -1, 5), raw(0, 0, -1, 9),
	} {
		v.update(r, ui.Input{})
		v.update(rest, ui.Input{})
	}
	v.seats.Update(raw(1, 0, 1, 1))
	f := frame.Frame{Fighters: []frame.Fighter{{ID: 1}}, Players: []frame.Player{{Body: 1}}}
	if c := v.seats.Commands(&f, geom.Vec.Neg)[0]; c.Hold != combat.Parry|combat.Possess || c.Move != geom.V(1, 0) {
		t.Errorf("%+v, from %+v", c, v.Bindings.Layouts)
	}
}
