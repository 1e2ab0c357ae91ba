package ui

import "outnumbered/internal/font"

// Colour is 0xRRGGBBAA, not premultiplied.
type Colour uint32

// The colours. Parry and Evade are the cues', and mean here what they do in a fight.
const (
	Ink    Colour = 0x080a12ff
	Ground Colour = 0x0a0b16ff // of a panel
	Well   Colour = 0x171c30ff // of a field, or an empty cell
	Raised Colour = 0x232a45ff // of a button
	Lit    Colour = 0x343e5eff // of one under the mouse
	Faint  Colour = 0x66739fff
	Muted  Colour = 0x8f9bc0ff
	Soft   Colour = 0xc9d0e4ff
	White  Colour = 0xeef1f6ff
	Accent Colour = 0x5ff2ffff
	Spirit Colour = 0xb98cffff
	Warm   Colour = 0xff8c3aff // of a warning
	Parry  Colour = 0xffd23fff
	Evade  Colour = 0xff3d5eff
)

// Fade returns the colour at a share of its opacity.
func (c Colour) Fade(share float64) Colour { return c&^0xff | Colour(float64(c&0xff)*share) }

func (c Colour) premultiplied() font.Colour {
	channel := func(shift int) float32 { return float32(c>>shift&0xff) / 255 }
	alpha := channel(0)
	return font.Colour{R: channel(24) * alpha, G: channel(16) * alpha, B: channel(8) * alpha, A: alpha}
}

// Align is the share of the spare width that lies left of a line.
type Align float64

// The usual alignments.
const (
	Left   Align = 0
	Centre Align = 0.5
	Right  Align = 1
)

// Style is how text looks.
type Style struct {
	Face   font.Face
	Size   float64 // points to the em
	Colour Colour
	Align  Align
}

// The usual styles.
var (
	Heading = Style{Face: font.Bold, Size: 13, Colour: White}
	Prose   = Style{Face: font.Regular, Size: 12.5, Colour: Muted}
	Code    = Style{Face: font.Mono, Size: 12, Colour: Soft}
	Small   = Style{Face: font.Regular, Size: 11, Colour: Muted}
)

// In returns the style in another colour.
func (s Style) In(c Colour) Style { s.Colour = c; return s }

// To returns the style with another alignment.
func (s Style) To(a Align) Style { s.Align = a; return s }
