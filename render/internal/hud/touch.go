package hud

import (
	"image"
	"math"
	"slices"
	"strings"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/internal/font"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/scene"
)

// TouchControls is a stick and buttons on the screen, in its pixels.
type TouchControls struct {
	Stick   TouchStick
	Buttons []TouchButton
	Thumbs  [2]image.Rectangle // the room that the left takes, and the right
	Deck    image.Rectangle    // that the controls stand on, if they are under the picture
	Opacity float64
}

// TouchStick is where a thumb has landed, or else where it might.
type TouchStick struct {
	At          geom.Vec
	Radius      float64
	Tilt        geom.Vec // no longer than 1
	Held, Urged bool
}

// Bounds returns the pixels that the stick's base takes.
func (s TouchStick) Bounds() image.Rectangle {
	return image.Rect(int(s.At.X-s.Radius), int(s.At.Y-s.Radius), int(s.At.X+s.Radius), int(s.At.Y+s.Radius))
}

// TouchButton is a round button.
type TouchButton struct {
	Action      string
	At          geom.Vec
	Radius      float64
	Held, Urged bool
}

// face is how a button looks just now.
type face struct {
	colour paint.Colour
	icon   scene.Icon
	usable bool
	now    bool    // this is the moment for it
	filled float64 // the share of its rim that a meter has reached
}

func faceOf(s *scene.Scene, action string, p *frame.Player) face {
	open := func(answer frame.Answer) bool {
		return slices.ContainsFunc(s.Frame.Cues, func(c frame.Cue) bool { return c.On == p.Body && c.Answer == answer && c.Open })
	}
	switch action {
	case "parry":
		if !open(frame.AnswerParry) && slices.ContainsFunc(s.RemoteCues, func(c frame.Cue) bool { return c.Open && c.Cover.Has(p.Player) }) {
			return face{colour: paint.Parry, icon: scene.IconProtect, usable: true, now: true}
		}
		return face{colour: paint.Parry, icon: scene.IconParry, usable: true, now: open(frame.AnswerParry)}
	case "evade":
		return face{colour: paint.Evade, icon: scene.IconEvade, usable: true, now: open(frame.AnswerEvade)}
	case "switch":
		return face{colour: paint.Hero, icon: scene.IconSwitch, usable: p.Possession == 0 && p.Other != p.Weapon}
	case "possess":
		return face{colour: paint.Spirit, icon: scene.IconPossess, usable: p.CanPossess || p.FreeHost != 0 || p.Possession > 0, now: p.FreeHost != 0, filled: p.Possession}
	case "ultimate":
		return face{colour: paint.Spirit, icon: scene.IconReward, usable: p.Ultimate}
	case "charge":
		return face{colour: paint.White, icon: scene.IconMission, usable: !p.Tired, now: p.Charge >= 1, filled: p.Charge}
	}
	return face{colour: paint.White, icon: scene.IconFight, usable: true, now: p.Charge >= 1, filled: p.Charge}
}

// Draw draws the controls as they stand for the first player at this screen. One who
// only watches has none.
func (t *TouchControls) Draw(s *scene.Scene) {
	opacity, point := t.Opacity, max(s.Density, 1)
	if !t.Deck.Empty() {
		deck(s, t.Deck, point)
	}
	first := slices.IndexFunc(s.Frame.Players, func(p frame.Player) bool { return s.Own.Device(p.Player) == 0 })
	if opacity == 0 || first < 0 {
		return
	}
	stick(s, t.Stick, point, opacity)
	for _, b := range t.Buttons {
		button(s, b, faceOf(s, b.Action, &s.Frame.Players[first]), point, opacity)
	}
}

func deck(s *scene.Scene, r image.Rectangle, point float64) {
	lo, hi := geom.V(float64(r.Min.X), float64(r.Min.Y)), geom.V(float64(r.Max.X), float64(r.Max.Y))
	s.Gradient(lo, hi, paint.Ink, paint.Ink.Mix(paint.Trough, 0.45))
	s.Rect(lo, geom.V(hi.X, lo.Y+point), paint.Trough)
}

func round(radius float64) geom.Vec { return geom.V(radius, radius) }

func stick(s *scene.Scene, k TouchStick, point, opacity float64) {
	const knob = 0.46 // of the base
	colour := paint.Hero
	if !k.Held {
		colour, opacity = paint.Muted, 0.6*opacity
	}
	s.Disc(k.At, k.Radius, paint.Ink.Fade(0.45*opacity))
	s.Ring(k.At, round(k.Radius), 1.5*point, colour.Fade(0.6*opacity))
	for way := range 4 {
		dir := geom.Heading(90 * float64(way))
		s.Triangle(k.At.Add(dir.Scale(0.76*k.Radius)), dir, 4*point, colour.Fade(0.6*opacity))
	}
	at := k.At.Add(k.Tilt.Scale(0.75 * k.Radius))
	s.Disc(at, knob*k.Radius, colour.Mix(paint.Ink, 0.6).Fade(opacity))
	s.Ring(at, round(knob*k.Radius), 2*point, colour.Fade(opacity))
	if k.Urged && !k.Held {
		urge(s, k.At, k.Radius, point, paint.Hero)
	}
}

func button(s *scene.Scene, b TouchButton, f face, point, opacity float64) {
	ground, rim, ink, label := f.colour.Mix(paint.Ink, 0.8).Fade(0.75), f.colour, f.colour, paint.White
	switch {
	case !f.usable:
		ground, rim, ink, label = paint.Ink.Fade(0.55), paint.Muted.Fade(0.3), paint.Muted.Mix(paint.Ink, 0.55), paint.Muted
		if b.Held {
			ground = paint.Trough
		}
	case b.Held:
		ground, ink, opacity = f.colour.Dim(0.85), paint.Ink, max(opacity, 0.8)
	case f.now:
		ground, ink, opacity = f.colour.Mix(paint.Ink, 0.45), f.colour.Mix(paint.White, 0.5), max(opacity, 0.8)
	}
	if f.now {
		s.Glow(b.At, round(1.6*b.Radius), f.colour.Light(0.4))
	}
	s.Disc(b.At, b.Radius, ground.Fade(opacity))
	s.Ring(b.At, round(b.Radius-point), 2*point, rim.Fade(opacity))
	if f.filled > 0 { // outside the rim, where the thumb does not hide it
		s.Arc(b.At, round(b.Radius+4*point), -math.Pi/2, 2*math.Pi*min(f.filled, 1), 4*point, f.colour)
	}
	if b.Urged && !b.Held {
		urge(s, b.At, b.Radius, point, f.colour)
	}
	// A small button has no room for its name, which goes across its foot.
	style := paint.Style{Face: font.Medium, Size: max(s.Legible(), 0.29*b.Radius), Colour: label.Fade(opacity), Align: paint.Centre}
	name, drop := strings.ToUpper(b.Action), 0.52
	if style.Width(name) > 1.45*b.Radius {
		drop = 0.9
	} else if b.Held && f.usable {
		style.Colour, style.Bare = ink, true
	}
	s.Icon(f.icon, b.At.Sub(geom.V(0, (0.4-0.4*drop)*b.Radius)), 0.46*b.Radius, ink.Fade(opacity))
	s.Text(name, b.At.Add(geom.V(0, drop*b.Radius)), style)
}

// urge sends ripples out from the control that a lesson is about.
func urge(s *scene.Scene, at geom.Vec, radius, point float64, c paint.Colour) {
	const period = 60 // ticks
	age := float64(s.Frame.Tick%period) / period
	s.Ring(at, round(radius+(2+10*age)*point), 2.5*point, c.Fade(1-age))
}
