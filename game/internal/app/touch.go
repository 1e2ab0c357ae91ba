package app

import (
	"image"
	"slices"
	"time"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/game/internal/flow"
	"outnumbered/game/internal/touch"
	"outnumbered/game/internal/ui"
	"outnumbered/input"
	"outnumbered/render"
)

// fingers is the touch screen, and what is on it.
type fingers struct {
	screen  touch.Screen
	reading touch.Reading // whose events the next update takes
	pad     touch.Pad
	pointer touch.Pointer
	begun   bool
	buzz    func(time.Duration)
}

// display describes the screen for the device in hand.
func (l *loop) display() ui.Display {
	s := l.fingers.reading.Surface
	pixel := func(v geom.Vec) image.Point { return image.Pt(int(v.X+0.5), int(v.Y+0.5)) }
	return ui.Display{
		Size: l.screen, Density: s.Density, Touch: l.seats.Player(1).Device() == input.Touchscreen,
		Safe: image.Rectangle{Min: pixel(s.NearInset), Max: l.screen.Sub(pixel(s.FarInset))},
	}
}

// feel gives each finger to the widgets or to the hero's controls, whichever it
// landed on, and adds what they have done to an update's input.
func (l *loop) feel(devices *input.Reading, widgets *ui.Input, elapsed time.Duration) {
	f, layout := &l.fingers, l.touchLayout()
	for _, e := range f.reading.Events {
		onWidgets := e.Phase == touch.Land && l.onWidgets(e.At)
		if onWidgets || e.Phase != touch.Land {
			f.pointer.Feel(e, f.reading.Density)
		}
		if !onWidgets {
			f.pad.Feel(e, layout)
		}
	}
	used := devices.Touch.Used || !f.begun && f.reading.OnlyFingers
	devices.Touch = f.pad.Read()
	// Pages change their layout for a finger only once it has lifted, so that its tap
	// goes where it was aimed. A phone has that layout from the start.
	if mousing := widgets.Click || widgets.Down || widgets.Wheel != 0; f.pointer.Busy() || l.display().Touch && !mousing {
		lifting := f.pointer.Busy()
		*widgets = f.pointer.Read(*widgets)
		used = used || lifting && !f.pointer.Busy()
	}
	devices.Touch.Used = devices.Touch.Used || used
	widgets.Elapsed = elapsed
	l.steerRecording(&devices.Touch, *widgets)
	if f.reading.Turned && l.display().Touch {
		l.pause()
	}
	f.begun, f.reading = true, touch.Reading{Surface: f.reading.Surface}
}

func (l *loop) onWidgets(pixel geom.Vec) bool {
	lab := l.viewer.lab
	return !l.takesThumbs() || lab.Covers(pixel) || !lab.IsOpen() && l.screens.Covers(pixel)
}

// takesThumbs reports whether there is a hero for the controls to work.
func (l *loop) takesThumbs() bool {
	lab := l.viewer.lab
	if lab.IsOpen() {
		return l.hasControls() && !lab.HasScene()
	}
	return l.hasControls() && l.screens.Page() == ""
}

// hasControls reports whether the picture keeps room for them, as it does under a page too.
func (l *loop) hasControls() bool {
	return l.game.Place() != flow.Title && !l.viewer.session.Watching() && !l.viewer.lab.Previewing()
}

// steerRecording has a tap on either side of a recording skip that way.
func (l *loop) steerRecording(t *input.Touch, in ui.Input) {
	if !in.Finger || !in.Click || !l.viewer.session.Watching() || l.viewer.lab.IsOpen() || l.screens.Covers(in.Cursor) {
		return
	}
	way := input.Right
	if in.Cursor.X < float64(l.screen.X)/2 {
		way = input.Left
	}
	t.Buttons.Pressed = append(t.Buttons.Pressed, way|input.Retry)
}

func (l *loop) touchLayout() touch.Layout {
	area, settings := image.Rectangle{Max: l.screen}, l.game.Settings()
	if l.viewer.lab.IsOpen() {
		area = l.viewer.lab.SceneBounds()
	}
	return touch.NewLayout(area, l.display(), settings.Touch, settings.Bindings.Toggles)
}

// touchControls returns them as they are to be drawn, or nil, and the part of the
// screen that they leave to the picture.
func (l *loop) touchControls() (controls *render.TouchControls, picture image.Rectangle) {
	if !l.display().Touch || !l.hasControls() {
		return nil, image.Rectangle{Max: l.screen}
	}
	layout, opacity := l.touchLayout(), l.game.Settings().Touch.Opacity
	if !l.takesThumbs() {
		opacity = 0
	}
	return l.fingers.pad.Picture(layout, opacity, l.screens.Urged()), layout.Picture
}

// touchPreview returns the controls to show over the settings that change them, or nil.
func (l *loop) touchPreview() *render.TouchControls {
	if !l.screens.PreviewsControls() {
		return nil
	}
	controls := new(touch.Pad).Picture(l.touchLayout(), l.game.Settings().Touch.Opacity, 0)
	controls.Deck = image.Rectangle{}
	return controls
}

// buzzOnParry shakes a phone. One cannot buzz softly, so the setting shortens it instead.
func (l *loop) buzzOnParry(f *frame.Frame) {
	const plain, perfect = 30 * time.Millisecond, 60 * time.Millisecond
	strength := l.game.Settings().Rumble
	own := slices.IndexFunc(f.Players, func(p frame.Player) bool { return p.Player == l.game.Hero(1) })
	if !l.display().Touch || strength == 0 || own < 0 {
		return
	}
	for _, e := range f.Events {
		if e.Type != frame.Parry || e.By != f.Players[own].Body {
			continue
		}
		length := plain
		if e.Perfect {
			length = perfect
		}
		l.fingers.buzz(time.Duration(float64(length) * (0.4 + 0.6*strength)))
	}
}
