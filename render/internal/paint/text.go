package paint

import (
	"outnumbered/combat/geom"
	"outnumbered/internal/font"
)

// Legible is the least size of text, in pixels, that a player is asked to read.
const Legible = 9

// Align is the share of a line's width that lies left of its anchor.
type Align float64

// The usual alignments.
const (
	Left   Align = 0
	Centre Align = 0.5
	Right  Align = 1
)

// Style is how a line of text looks.
type Style struct {
	Face     font.Face
	Size     float64 // pixels to the em
	Colour   Colour
	Align    Align
	Tracking float64 // extra space between letters, in ems
	Bare     bool    // with no ink outline
}

// Text draws a line, anchored halfway up its capitals, and returns its width.
func (c *Canvas) Text(text string, at geom.Vec, s Style) float64 {
	width := s.Width(text)
	pen := geom.V(at.X-width*float64(s.Align), at.Y+font.HalfCapital*s.Size)
	if c.OnText != nil && text != "" {
		c.OnText(text, Box{geom.V(pen.X, at.Y-s.Size/2), geom.V(pen.X+width, at.Y+s.Size/2)})
	}
	pen, clip := pen.Add(c.shapes.origin), c.target.Bounds()
	if !s.Bare {
		outline := font.Ink{Colour: font.Colour(Ink.Fade(float64(s.Colour.A))), Spread: min(0.04*s.Size+1, 0.12*s.Size), Clip: clip}
		c.text.Text(text, pen, s.font(), outline)
	}
	c.text.Text(text, pen, s.font(), font.Ink{Colour: font.Colour(s.Colour), Clip: clip})
	return width
}

func (s Style) font() font.Style { return font.Style{Face: s.Face, Size: s.Size, Tracking: s.Tracking} }

// Width is [font.Style.Width].
func (s Style) Width(text string) float64 { return s.font().Width(text) }

// Wrap is [font.Style.Wrap].
func (s Style) Wrap(text string, width float64) []string { return s.font().Wrap(text, width) }

// Elide is [font.Style.Elide].
func (s Style) Elide(text string, width float64) string { return s.font().Elide(text, width) }
