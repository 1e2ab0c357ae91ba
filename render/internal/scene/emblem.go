package scene

import (
	"math"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/internal/font"
	"outnumbered/render/internal/paint"
)

// The shapes here are shared by the indicators in the world and the HUD, so that a
// player learns each once. Their sizes are in pixels.

// CueColour returns the colour that asks for an answer.
func CueColour(answer frame.Answer) paint.Colour {
	if answer == frame.AnswerEvade {
		return paint.Evade
	}
	return paint.Parry
}

// Diamond fills the shape that stands for a parry.
func (s *Scene) Diamond(at geom.Vec, radius float64, c paint.Colour) {
	x, y := geom.V(0.76*radius, 0), geom.V(0, radius)
	s.Polygon(c, at.Sub(y), at.Add(x), at.Add(y), at.Sub(x))
}

// Triangle fills the shape that stands for an evade, or an arrowhead.
func (s *Scene) Triangle(at, dir geom.Vec, radius float64, c paint.Colour) {
	back, side := at.Sub(dir.Scale(radius/2)), dir.Right().Scale(0.87*radius)
	s.Polygon(c, at.Add(dir.Scale(radius)), back.Add(side), back.Sub(side))
}

// Plate fills a parallelogram that leans like the HUD's italics.
func (s *Scene) Plate(at geom.Vec, width, height float64, c paint.Colour) {
	const lean = 0.3
	if width <= 0 {
		return
	}
	// A band is smooth at its slanted sides; its top and foot fall on whole pixels.
	at.Y, height = math.Round(at.Y), max(math.Round(height), 1)
	foot, across := at.Add(geom.V(-lean*height, height)), geom.V(width, 0)
	s.Band([]paint.Rib{{A: at, B: at.Add(across), ColourA: c, ColourB: c}, {A: foot, B: foot.Add(across), ColourA: c, ColourB: c}})
}

// Meter draws a gauge as a plate that fills from the left.
func (s *Scene) Meter(at geom.Vec, width, height float64, g Gauge, c paint.Colour) {
	edge := math.Ceil(min(0.5+0.14*height, 0.4*height))
	s.Plate(at.Sub(geom.V(0.8*edge, edge)), width+2.2*edge, height+2*edge, paint.Ink)
	s.Plate(at, width, height, paint.Trough)
	s.Plate(at, width*g.Lost, height, paint.Ember.Mix(paint.Trough, 0.25))
	s.Plate(at, width*g.Share, height, c)
}

// capType is the size of a button's name, as a share of its label's.
const capType = 0.95

// SmallestType returns the least size of a prompt, in pixels, whose button is legible.
func (s Surface) SmallestType() float64 { return s.Legible() / capType }

// Prompt is a button's name on a key cap, and what it does.
type Prompt struct {
	Key, Label string
	Size       float64 // of the text
	Colour     paint.Colour
	Align      paint.Align
	Lit        bool // the cap is filled: press it now
}

func (p Prompt) styles() (key, label paint.Style) {
	return paint.Style{Face: font.Medium, Size: capType * p.Size, Colour: p.Colour, Align: paint.Centre, Bare: true},
		paint.Style{Size: p.Size, Colour: p.Colour, Tracking: 0.03}
}

func (p Prompt) capWidth() float64 {
	key, _ := p.styles()
	return max(key.Width(p.Key)+0.8*p.Size, 1.5*p.Size)
}

// Width returns how wide the prompt is drawn.
func (p Prompt) Width() float64 {
	if _, label := p.styles(); p.Label != "" {
		return p.capWidth() + 0.45*p.Size + label.Width(p.Label)
	}
	return p.capWidth()
}

// Extent returns the prompt's width and height.
func (p Prompt) Extent() geom.Vec { return geom.V(p.Width(), 1.5*p.Size) }

// Prompt draws a prompt, anchored halfway up. One with no key draws nothing.
func (s *Scene) Prompt(at geom.Vec, p Prompt) {
	if p.Key == "" {
		return
	}
	key, label := p.styles()
	half := geom.V(p.capWidth()/2, 0.75*p.Size)
	at.X += half.X - p.Width()*float64(p.Align)
	ink, line := paint.Ink.Fade(float64(p.Colour.A)), max(0.1*p.Size, 1.2)
	s.keyCap(at, half, line, ink)
	s.keyCap(at, half, 0, p.Colour)
	if p.Lit {
		key.Colour, key.Face = ink, font.Display
	} else {
		s.keyCap(at, half, -line, ink)
	}
	s.Text(p.Key, at, key)
	s.Text(p.Label, at.Add(geom.V(half.X+0.45*p.Size, 0)), label)
}

func (s *Scene) keyCap(at, half geom.Vec, grow float64, c paint.Colour) {
	x, y, cut := half.X+grow, half.Y+grow, 0.25*half.Y+0.6*grow
	corners := [8]geom.Vec{
		{X: cut - x, Y: -y}, {X: x - cut, Y: -y}, {X: x, Y: cut - y}, {X: x, Y: y - cut},
		{X: x - cut, Y: y}, {X: cut - x, Y: y}, {X: -x, Y: y - cut}, {X: -x, Y: cut - y},
	}
	for i := range corners {
		corners[i] = corners[i].Add(at)
	}
	s.Polygon(c, corners[:]...)
}
