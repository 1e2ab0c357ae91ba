package touch

import (
	"slices"

	"outnumbered/combat/geom"
	"outnumbered/input"
	"outnumbered/render"
)

// Pad is the fingers that are on a fight's controls. The zero value is ready to use.
type Pad struct {
	thumbs  []thumb        // in the order in which they landed
	pressed []input.Intent // since the last reading
	landed  bool           // likewise
	flick   geom.Vec       // the tilt of a stick that was let go, likewise
	radius  float64        // of the stick
}

// thumb is on the stick, on a button, or on nothing.
type thumb struct {
	finger   int
	at, base geom.Vec
	steers   bool
	button   input.Intent
}

// In points from a button's rim. A thumb lands blind, so a near miss counts, and
// then has to go well into another button to press that: a thumb rolls as it holds.
const nearMiss, wellInside = 26, -4

// The shares of the stick's radius at which it begins to move the hero, and at
// which the hero runs.
const deadZone, fullTilt = 0.14, 0.62

// Feel takes in an event. It ignores a finger that did not land on it.
func (p *Pad) Feel(e Event, l Layout) {
	p.radius = l.StickRadius
	i := slices.IndexFunc(p.thumbs, func(t thumb) bool { return t.finger == e.Finger })
	switch {
	case e.Phase == Land:
		p.thumbs = slices.DeleteFunc(p.thumbs, func(t thumb) bool { return t.finger == e.Finger })
		t, reach := thumb{finger: e.Finger, at: e.At, base: e.At}, float64(nearMiss)
		onStickSide := pixel(e.At).In(l.stickSide)
		if onStickSide { // as on a narrow screen, where the two meet
			reach = 0
		}
		p.press(&t, l.buttonAt(e.At, reach))
		t.steers = onStickSide && t.button == 0
		p.thumbs, p.landed = append(p.thumbs, t), true
	case i < 0:
	case e.Phase == Move:
		p.move(&p.thumbs[i], e.At, l)
	default:
		if t := p.thumbs[i]; t.steers && e.Phase == Lift && len(p.pressed) > 0 {
			p.flick = p.tilt(t)
		}
		p.thumbs = slices.Delete(p.thumbs, i, i+1)
	}
}

func (p *Pad) move(t *thumb, to geom.Vec, l Layout) {
	t.at = to
	if t.steers { // the base trails the thumb, so that turning back is never a long way
		t.base = to.Add(t.base.Sub(to).Limit(p.radius))
	} else {
		p.press(t, l.buttonAt(to, wellInside))
	}
}

// press moves a thumb to a button. With none, it keeps hold of the one that it has.
func (p *Pad) press(t *thumb, button input.Intent) {
	if button != 0 && button != t.button {
		t.button, p.pressed = button, append(p.pressed, button)
	}
}

func (p *Pad) tilt(t thumb) geom.Vec {
	off := t.at.Sub(t.base)
	return off.UnitOr(geom.Vec{}).Scale(min(max((off.Len()/p.radius-deadZone)/(fullTilt-deadZone), 0), 1))
}

// stick returns the thumb that steers: the latest, since a palm may have landed first.
func (p *Pad) stick() (thumb, bool) {
	for _, t := range slices.Backward(p.thumbs) {
		if t.steers {
			return t, true
		}
	}
	return thumb{}, false
}

// Read returns the controls as they are, with every press since the last reading.
// A press keeps the direction that it was made with, though a slow frame may find
// the stick let go.
func (p *Pad) Read() input.Touch {
	r := input.Touch{Used: p.landed, Stick: p.flick, Buttons: input.Switches[input.Intent]{Pressed: p.pressed}}
	p.landed, p.flick, p.pressed = false, geom.Vec{}, nil
	if t, ok := p.stick(); ok {
		r.Stick = p.tilt(t)
	}
	for _, t := range p.thumbs {
		if t.button != 0 {
			r.Buttons.Down = append(r.Buttons.Down, t.button)
		}
	}
	return r
}

// Picture returns the controls for drawing, with those for some intents picked out.
// Any direction stands for the stick.
func (p *Pad) Picture(l Layout, opacity float64, urged input.Intent) *render.TouchControls {
	c := &render.TouchControls{Thumbs: l.Thumbs, Deck: l.Deck, Opacity: opacity}
	c.Stick.At, c.Stick.Radius, c.Stick.Urged = l.Rest, l.StickRadius, urged&(input.Up|input.Down|input.Left|input.Right) != 0
	if t, ok := p.stick(); ok {
		c.Stick.At, c.Stick.Tilt, c.Stick.Held = t.base, t.at.Sub(t.base).Scale(1/l.StickRadius).Limit(1), true
	}
	actions := input.Actions()
	for _, b := range l.Buttons {
		c.Buttons = append(c.Buttons, render.TouchButton{
			Action: actions[slices.IndexFunc(actions, func(a input.Action) bool { return a.Intent == b.Intent })].Name,
			At:     b.At, Radius: b.Radius, Urged: urged&b.Intent != 0,
			Held: slices.ContainsFunc(p.thumbs, func(t thumb) bool { return t.button == b.Intent }),
		})
	}
	return c
}
