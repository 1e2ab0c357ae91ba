package ui

import (
	"math"

	"outnumbered/combat/geom"
	"outnumbered/internal/font"
)

// Tone is how much a button stands out.
type Tone uint8

// The tones.
const (
	Plain    Tone = iota
	Primary       // the thing to do, or the choice in force
	Disabled      // it cannot be clicked
)

// When returns the tone if something is so, and otherwise Plain.
func (t Tone) When(so bool) Tone {
	if so {
		return t
	}
	return Plain
}

// face paints a button's ground, and returns the colour to write on it in.
func (u *UI) face(r Rect, tone Tone) Colour {
	ground, ink := Raised, White
	switch over := u.Over(r); {
	case tone == Disabled:
		ground, ink = Well, Faint
	case tone == Primary && over:
		ground, ink = 0xaaf8ffff, Ink
	case tone == Primary:
		ground, ink = Accent, Ink
	case over:
		ground = Lit
	}
	u.Fill(r, ground)
	return ink
}

// Button reports a click on a labelled button.
func (u *UI) Button(r Rect, label string, tone Tone) bool { return u.ButtonAs(r, label, label, tone) }

// IconButton is a [UI.Button] with a picture, whose name shows as its tip.
func (u *UI) IconButton(r Rect, icon Icon, name string) bool {
	u.Icon(icon, r.Centre(), 5, u.face(r, Plain))
	u.Tip(r, name)
	return u.Clicked(r, name)
}

// Tabs shows a row of names, and returns which is chosen.
func (u *UI) Tabs(r Rect, names []string, chosen int) int {
	style, spare := Style{font.Bold, 14, Muted, Left}, r.W
	for _, name := range names {
		spare -= u.Width(name, style)
	}
	gap := spare / float64(len(names)-1)
	was := chosen
	for i, name := range names {
		tab, colour := r.CutLeft(u.Width(name, style)), Muted
		r.CutLeft(gap)
		if i == was {
			colour = Accent
			u.Fill(Rect{tab.X, tab.Bottom() - 3, tab.W, 2}, Accent)
		} else if u.Over(tab.Inset(-gap/2, 0)) {
			colour = White
		}
		u.Text(tab, name, style.In(colour))
		if u.Clicked(tab.Inset(-gap/2, 0), name) {
			chosen = i
		}
	}
	return chosen
}

// Switch draws a switch at the right of an area, and reports a click on any of it.
func (u *UI) Switch(r Rect, name string, on bool) bool {
	const radius, travel = 7, 13
	right := geom.V(r.Right()-radius, r.Centre().Y)
	left := right.Sub(geom.V(travel, 0))
	track, knob, at := Lit, Muted, left
	if on {
		track, knob, at = Accent, Ink, right
	}
	u.Icon(Disc, left, radius, track)
	u.Icon(Disc, right, radius, track)
	u.Fill(Rect{left.X, left.Y - radius, travel, 2 * radius}, track)
	u.Icon(Disc, at, radius-2, knob)
	return u.Clicked(r, name)
}

// grab is how a slider's knob was taken hold of.
type grab struct {
	from, offset float64
	moved        bool
}

// Slider shows a share from 0 to 1, and returns the one that it is being dragged
// to. Taking hold of the knob moves nothing, and a click elsewhere brings it there.
func (u *UI) Slider(r Rect, name string, share float64, fill Colour) (to float64, dragged bool) {
	const knob = 6
	grip := r.Inset(-knob, 0)
	over, x := u.Over(grip), u.in.Cursor.X
	held := u.Dragged(grip, name)
	if held && u.Grabbing() {
		u.grab = grab{from: x, offset: x - r.Along(share)}
		if math.Abs(u.grab.offset) > u.Target(2*knob)/2 {
			u.grab = grab{moved: true}
		}
	}
	if held {
		u.grab.moved = u.grab.moved || x != u.grab.from
	}
	track := r.Inset(0, r.H/2-2)
	u.Fill(track, Raised)
	u.Fill(track.CutLeft(share*r.W), fill)
	at := geom.V(r.Along(share), r.Centre().Y)
	if over || held {
		u.Icon(Disc, at, knob+4, Accent.Fade(0.25))
	}
	u.Icon(Disc, at, knob, White)
	return r.Share(x - u.grab.offset), held && u.grab.moved
}

// Tip shows a line by the mouse while that is over an area.
func (u *UI) Tip(r Rect, text string) {
	if u.Over(r) {
		u.tip = text
	}
}

func (u *UI) showTip() {
	if u.tip == "" {
		return
	}
	style := Prose.In(White).To(Centre)
	w := min(u.Width(u.tip, style)+16, u.screen.W)
	box := Rect{min(max(u.in.Cursor.X-w/2, 0), u.screen.W-w), max(u.in.Cursor.Y-18-u.Target(22), 0), w, 22}
	u.Fill(box, Lit)
	u.Text(box, u.tip, style)
}
