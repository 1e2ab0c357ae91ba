// Package ui is the game's one small set of widgets, for the lab and for menus.
//
//	var u ui.UI
//	u.Begin(reader.Read(), display) // in Update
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
// never fewer than 600 by 337, or with [UI.Upright] that turned on its end.
//
// A finger is a mouse that clicks as it lifts, unless it has begun to swipe.
package ui

import (
	"math"
	"slices"

	"outnumbered/combat/geom"
	"outnumbered/internal/font"
)

// UI is one screenful of widgets. The zero value is ready to use.
type UI struct {
	Zoom    float64 // multiplies the size of everything, as far as the screen has room; 0 is 1
	Upright bool    // the caller has a layout for a [UI.Narrow] screen

	display Display
	in      Input // with the cursor in points
	scale   float64
	screen  Rect
	safe    Rect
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
	name  string
	at    Rect // as far as it shows
	whole Rect
}

// Begin starts a screenful.
func (u *UI) Begin(in Input, d Display) {
	u.measure(d)
	u.in, u.in.Cursor = in, u.Points(in.Cursor)
	u.clip, u.tip = u.screen, ""
	u.marks, u.named, u.covers = u.marks[:0], u.named[:0], u.covers[:0]
	u.deaf, u.typed, u.field.shown = u.menu.of != "", u.field.of != "", false
	if u.Grabbing() {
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
	case u.Grabbing() || u.in.RightClick:
		u.owned = u.covered()
	case !u.in.Down && !u.in.RightDown:
		u.owned = false
	}
	if !u.in.Down {
		u.held = ""
	}
}

// Points converts a place from pixels, and Pixels converts one back.
func (u *UI) Points(pixel geom.Vec) geom.Vec { return pixel.Scale(1 / u.scale) }

// Pixels is the inverse of [UI.Points].
func (u *UI) Pixels(point geom.Vec) geom.Vec { return point.Scale(u.scale) }

// Input returns this update's input, with the cursor in points.
func (u *UI) Input() Input { return u.in }

// Cover claims the mouse over an area, which the game beneath then never hears of.
func (u *UI) Cover(r Rect) { u.covers = append(u.covers, r) }

// Covers reports whether a pixel is under a cover.
func (u *UI) Covers(pixel geom.Vec) bool { return u.coveredAt(u.Points(pixel)) }

func (u *UI) covered() bool { return u.coveredAt(u.in.Cursor) }

func (u *UI) coveredAt(point geom.Vec) bool {
	return slices.ContainsFunc(u.covers, func(r Rect) bool { return r.Has(point) })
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
		u.named = append(u.named, named{name, u.clip.Meet(r), r})
	}
	return u.in.Click && u.Over(r)
}

// Dragged is [UI.Clicked], but goes on reporting until the button comes up,
// wherever the mouse goes. The name must be the only one of its kind on screen.
// In a list it leaves a swipe up or down to the list.
func (u *UI) Dragged(r Rect, name string) bool {
	swiped := u.in.Swiping() && u.Over(r) && (!u.scrolls || math.Abs(u.in.Swipe.X) > math.Abs(u.in.Swipe.Y))
	if u.Clicked(r, name) || swiped {
		u.held = name
	}
	return u.held == name
}

// Grabbing reports whether a drag could begin on this update.
func (u *UI) Grabbing() bool { return u.in.Click || u.in.Swiping() }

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
