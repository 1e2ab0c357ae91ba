package app

import (
	"fmt"
	"image"
	"slices"
	"time"

	"outnumbered/combat/geom"
	"outnumbered/game/internal/touch"
	"outnumbered/game/internal/ui"
	"outnumbered/input"
)

// phone is a screen that has only fingers. Its lengths are in points.
type phone struct {
	size      image.Point
	density   float64
	near, far geom.Vec // the notch
}

var (
	smallSideways, smallUpright = phone{size: image.Pt(640, 320), density: 2}, phone{size: image.Pt(320, 640), density: 2}

	notchedSideways = phone{image.Pt(844, 390), 3, geom.V(47, 0), geom.V(47, 21)}
	notchedUpright  = phone{image.Pt(390, 844), 3, geom.V(0, 47), geom.V(0, 34)}
	tablet          = phone{image.Pt(1180, 820), 2, geom.V(0, 24), geom.V(0, 20)}

	phones = []phone{
		smallSideways, smallUpright, notchedSideways, notchedUpright, tablet,
		{size: image.Pt(375, 553), density: 2}, // with the browser's bars
		{size: image.Pt(820, 1180), density: 1},
	}
)

func (p phone) String() string { return fmt.Sprintf("a phone of %dx%d", p.size.X, p.size.Y) }

// pickUp has the game find itself on a phone.
func (l *sitting) pickUp(p phone) {
	l.screen, l.fingers.begun = p.size.Mul(int(p.density)), false
	l.fingers.reading.Surface = touch.Surface{Density: p.density, NearInset: p.near.Scale(p.density), FarInset: p.far.Scale(p.density), OnlyFingers: true}
	for range 2 {
		l.update(input.Reading{Raw: l.raw}, ui.Input{}, 0)
	}
}

// touch has a finger do something before the next update.
func (l *sitting) touch(phase touch.Phase, finger int, at geom.Vec) {
	l.touched += 10 * time.Millisecond
	l.fingers.reading.Events = append(l.fingers.reading.Events, touch.Event{Phase: phase, Finger: finger, At: at, Time: l.touched})
}

// dab is a tap so short that no update sees the finger down.
func (l *sitting) dab(at geom.Vec) {
	l.touch(touch.Land, 0, at)
	l.touch(touch.Lift, 0, at)
}

// swipe drags a finger by some points. Unless it flings, it rests before it lifts.
func (l *sitting) swipe(from, by geom.Vec, flings bool) {
	const steps = 5
	by = by.Scale(l.fingers.reading.Density)
	l.touch(touch.Land, 0, from)
	for i := range steps {
		l.wait(1)
		l.touch(touch.Move, 0, from.Add(by.Scale(float64(i+1)/steps)))
	}
	if !flings {
		l.touched += time.Second
	}
	l.touch(touch.Lift, 0, from.Add(by))
	l.wait(2)
}

// button returns the middle of one of the hero's.
func (l *sitting) button(i input.Intent) geom.Vec {
	buttons := l.touchLayout().Buttons
	return buttons[slices.IndexFunc(buttons, func(b touch.Button) bool { return b.Intent == i })].At
}

// pixelOf returns the middle of a widget.
func (l *sitting) pixelOf(u *ui.UI, name string) geom.Vec {
	l.t.Helper()
	r, ok := u.Find(name)
	if !ok {
		l.t.Fatalf("there is no %q among %q", name, u.Texts())
	}
	return u.Pixels(r.Centre())
}

// scrollTo swipes a page up until a widget is in full view.
func (l *sitting) scrollTo(label string) geom.Vec {
	l.t.Helper()
	u := l.screens.Widgets()
	for range 60 {
		if r, _ := u.Find(label); r.H >= u.Target(0)-0.01 {
			break
		}
		l.swipe(u.Pixels(geom.V(u.Safe().X+120, 0.6*u.Screen().H)), geom.V(0, -30), false)
	}
	return l.pixelOf(u, label)
}

// tapOn taps widgets of the page in turn.
func (l *sitting) tapOn(labels ...string) {
	l.t.Helper()
	for _, label := range labels {
		l.look()
		l.dab(l.scrollTo(label))
		l.wait(2)
	}
}
