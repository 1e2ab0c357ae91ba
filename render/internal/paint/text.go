package paint

import "outnumbered/combat/geom"

// Legible is the least size of text, in pixels, that a player is asked to read.
const Legible = 9

// Face is one of the Go fonts.
type Face int

// The faces.
const (
	Display Face = iota // bold italic, for the HUD
	Plain               // medium, for sentences
	Mono                // for debugging
)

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
	Face     Face
	Size     float64 // pixels to the em
	Colour   Colour
	Align    Align
	Tracking float64 // extra space between letters, in ems
	Bare     bool    // with no ink outline
}

// Text draws a line, anchored halfway up its capitals, and returns its width.
func (c *Canvas) Text(text string, at geom.Vec, s Style) float64 {
	const halfCapital = 0.36 // ems
	width := s.Width(text)
	pen := geom.V(at.X-width*float64(s.Align), at.Y+halfCapital*s.Size)
	if c.OnText != nil && text != "" {
		c.OnText(text, Box{geom.V(pen.X, at.Y-s.Size/2), geom.V(pen.X+width, at.Y+s.Size/2)})
	}
	if !s.Bare {
		c.letters(text, pen, s, min(0.04*s.Size+1, 0.12*s.Size), Ink.Fade(float64(s.Colour.A)))
	}
	c.letters(text, pen, s, 0, s.Colour)
	return width
}

// Width returns how many pixels wide a line would be.
func (s Style) Width(text string) float64 {
	atlas := glyphAtlas()
	ems := -s.Tracking
	for _, r := range text {
		ems += atlas.glyph(s.Face, r).advance/atlasEm + s.Tracking
	}
	return max(ems, 0) * s.Size
}

// letters draws each glyph of a line, fattened by some pixels.
func (c *Canvas) letters(text string, pen geom.Vec, s Style, fatten float64, colour Colour) {
	atlas := glyphAtlas()
	scale := s.Size / atlasEm
	pixelsToALevel := 2 * fieldReach * scale
	f := form{a: float32(0.5 - fatten/pixelsToALevel), b: float32(pixelsToALevel)}
	for _, r := range text {
		g := atlas.glyph(s.Face, r)
		if !g.size.IsZero() {
			size := g.size.Scale(scale)
			c.glyphs.sheet(pen.Add(g.offset.Scale(scale)), geom.V(size.X, 0), geom.V(0, size.Y), g.source, g.source.Add(g.size), f, colour)
		}
		pen.X += g.advance*scale + s.Tracking*s.Size
	}
}
