// Package ui is the game's one small set of widgets, for the lab and for menus.
//
//	var u ui.UI
//	u.Begin(reader.Read(), width, height) // in Update
//	if u.Button(ui.Rect{X: 10, Y: 10, W: 80, H: 24}, "Save", ui.Primary) {
//		save()
//	}
//	u.End()
//	u.Draw(screen) // in Draw
//
// A widget is a call that both draws it and says what was done to it, so the
// caller keeps all the state. Until [UI.Draw] nothing needs a display: a test
// gives an [Input], and finds what to click on with [UI.Find].
//
// Lengths are in points. A screen has 1280 by 720 of them, or more one way. It has
// fewer where text would be too small to read or [UI.Zoom] asks for larger, and
// never fewer than 600 by 337.
package ui

import (
	"cmp"

	"outnumbered/combat/geom"
	"outnumbered/internal/font"
)

// UI is one screenful of widgets. The zero value is ready to use.
type UI struct {
	Zoom float64 // multiplies the size of everything, as far as the screen has room; 0 is 1

	in      Input // with the cursor in points
	scale   float64
	screen  Rect
	clip    Rect
	scrolls bool // the clip is a window on something longer
	marks   []mark
	named   []named

	covers []Rect // the ground that belongs to widgets and not to the game
	held   string // the widget that has the mouse until its button comes up
	owned  bool   // a button went down on a cover, and is not up yet
	deaf   bool   // the widgets being made are under a menu or a dialog
	typed  bool   // this update's keys went to a field
	tip    string

	grab  grab
	field field
	menu  menu
	batch font.Batch
}

type named struct {
	name string
	at   Rect
}

// The screens, in points, that pages are laid out for.
var roomy, cramped = Rect{W: 1280, H: 720}, Rect{W: 600, H: 337.5}

// Begin starts a screenful, for a screen of the given size in pixels.
func (u *UI) Begin(in Input, width, height int) {
	const smallest = 0.8
	fitting := func(r Rect) float64 { return min(float64(width)/r.W, float64(height)/r.H) }
	u.scale = min(max(fitting(roomy), smallest)*cmp.Or(u.Zoom, 1), fitting(cramped))
	u.screen = Rect{W: float64(width) / u.scale, H: float64(height) / u.scale}
	u.in, u.in.Cursor = in, u.Points(in.Cursor)
	u.clip, u.tip = u.screen, ""
	u.marks, u.named, u.covers = u.marks[:0], u.named[:0], u.covers[:0]
	u.deaf, u.typed, u.field.shown = u.menu.of != "", u.field.of != "", false
	if in.Click {
		u.held = ""
	}
}

// End finishes the screenful with what lies over the rest.
func (u *UI) End() {
	u.clip, u.deaf = u.screen, false
	u.showMenu()
	u.showTip()
	if !u.field.shown {
		u.field = field{}
	}
	switch {
	case u.in.Click || u.in.RightClick:
		u.owned = u.covered()
	case !u.in.Down && !u.in.RightDown:
		u.owned = false
	}
	if !u.in.Down {
		u.held = ""
	}
}

// Screen returns the whole screen.
func (u *UI) Screen() Rect { return u.screen }

// Between returns a length that is small on the most cramped screen, and large on
// one with room to spare.
func (u *UI) Between(small, large float64) float64 {
	room := min((u.screen.W-cramped.W)/(roomy.W-cramped.W), (u.screen.H-cramped.H)/(roomy.H-cramped.H), 1)
	return small + (large-small)*room
}

// Points converts a place from pixels, and Pixels converts one back.
func (u *UI) Points(pixel geom.Vec) geom.Vec { return pixel.Scale(1 / u.scale) }

// Pixels is the inverse of [UI.Points].
func (u *UI) Pixels(point geom.Vec) geom.Vec { return point.Scale(u.scale) }

// Input returns this update's input, with the cursor in points.
func (u *UI) Input() Input { return u.in }

// Cover claims the mouse over an area, which the game beneath then never hears of.
func (u *UI) Cover(r Rect) { u.covers = append(u.covers, r) }

func (u *UI) covered() bool {
	for _, r := range u.covers {
		if r.Has(u.in.Cursor) {
			return true
		}
	}
	return false
}

// HasMouse reports whether the mouse is the widgets': it is over a cover, or was
// pressed on one and is still down.
func (u *UI) HasMouse() bool { return u.owned || u.covered() }

// HasKeys reports whether this update's keys were typed into a field or a menu.
func (u *UI) HasKeys() bool { return u.typed || u.field.of != "" }

// Deafen makes the widgets that follow ignore the mouse, or hear it again. Those
// under a dialog are made deaf.
func (u *UI) Deafen(deaf bool) { u.deaf = deaf || u.menu.of != "" }

// Clip keeps what follows inside an area, until the function returned is called.
func (u *UI) Clip(r Rect) (undo func()) {
	was := u.clip
	u.clip = was.Meet(r)
	return func() { u.clip = was }
}

// Shows reports whether any of an area is inside the clip.
func (u *UI) Shows(r Rect) bool { return !u.clip.Meet(r).Empty() }

// Over reports whether the mouse is over an area, and not busy elsewhere.
func (u *UI) Over(r Rect) bool { return !u.deaf && u.held == "" && u.clip.Meet(r).Has(u.in.Cursor) }

// Clicked makes an area a widget of the given name, and reports a click on it.
func (u *UI) Clicked(r Rect, name string) bool {
	if u.Shows(r) {
		u.named = append(u.named, named{name, u.clip.Meet(r)})
	}
	return u.in.Click && u.Over(r)
}

// Dragged is [UI.Clicked], but goes on reporting until the button comes up,
// wherever the mouse goes. The name must be the only one of its kind on screen.
func (u *UI) Dragged(r Rect, name string) bool {
	if u.Clicked(r, name) {
		u.held = name
	}
	return u.held == name
}

// Dragging reports whether any widget is being dragged.
func (u *UI) Dragging() bool { return u.held != "" }

// Find returns where the topmost widget of a name is.
func (u *UI) Find(name string) (at Rect, ok bool) {
	for _, n := range u.named {
		if n.name == name {
			at, ok = n.at, true
		}
	}
	return at, ok
}
