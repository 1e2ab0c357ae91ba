package ui

import (
	"fmt"
	"math"
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gobolditalic"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"outnumbered/combat/geom"
)

var fonts = sync.OnceValue(func() (parsed [4]*sfnt.Font) {
	for face, file := range [...][]byte{Regular: goregular.TTF, Bold: gobold.TTF, Mono: gomono.TTF, Display: gobolditalic.TTF} {
		parsed[face], _ = opentype.Parse(file) // they are part of the program
	}
	return parsed
})

// letter is a character of a face, whatever its size.
type letter struct {
	face Face
	r    rune
}

// ems returns how far a letter moves the pen.
func (b *brush) ems(l letter) float64 {
	const size = 1024
	ems, ok := b.advances[l]
	if !ok {
		f := fonts()[l.face]
		index, _ := f.GlyphIndex(nil, l.r) // a letter that is missing is drawn as a box
		advance, _ := f.GlyphAdvance(nil, index, fixed.I(size), font.HintingNone)
		if b.advances == nil {
			b.advances = map[letter]float64{}
		}
		ems = float64(advance) / 64 / size
		b.advances[l] = ems
	}
	return ems
}

// Width returns how wide a line of text would be.
func (u *UI) Width(text string, s Style) float64 {
	ems := 0.0
	for _, r := range text {
		ems += u.brush.ems(letter{s.Face, r})
	}
	return ems * s.Size
}

// fitting returns how many bytes of text fit a width.
func (u *UI) fitting(text string, s Style, width float64) int {
	for i, r := range text {
		if width -= u.brush.ems(letter{s.Face, r}) * s.Size; width < -0.01 {
			return i
		}
	}
	return len(text)
}

// Text writes a line halfway up an area, cut short if it is too long, and
// returns its width.
func (u *UI) Text(r Rect, text string, s Style) float64 {
	const halfCapital, descender = 0.36, 0.2 // ems
	if !u.Shows(r) {
		return 0
	}
	cut := u.fitting(text, s, r.W) < len(text)
	if cut {
		text = text[:u.fitting(text, s, r.W-u.Width("…", s))] + "…"
	}
	width := u.Width(text, s)
	pen := geom.V(r.X+(r.W-width)*float64(s.Align), r.Centre().Y+halfCapital*s.Size)
	area := Rect{pen.X, pen.Y - 2*halfCapital*s.Size, width, (2*halfCapital + descender) * s.Size}
	u.add(mark{shape: textShape, area: area, from: pen, text: text, face: s.Face, size: s.Size, colour: s.Colour, cut: cut, scrolls: u.scrolls})
	return width
}

// Count writes a number with its noun, such as "1 edit" or "2 edits".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

// Leading returns the height of a line of wrapped text.
func (s Style) Leading() float64 { return math.Round(s.Size * 1.35) }

// Wrap breaks text into lines of a width: at spaces, where there are any.
func (u *UI) Wrap(text string, s Style, width float64) (lines []string) {
	for rest := range strings.SplitSeq(text, "\n") {
		for rest != "" {
			_, first := utf8.DecodeRuneInString(rest)
			n := max(u.fitting(rest, s, width), first)
			if n < len(rest) {
				if space := strings.LastIndexByte(rest[:n+1], ' '); space > 0 {
					n = space
				}
			}
			lines, rest = append(lines, rest[:n]), strings.TrimLeft(rest[n:], " ")
		}
	}
	return lines
}

// Paragraph writes wrapped text, and cuts its lines off the top of an area.
func (u *UI) Paragraph(r *Rect, text string, s Style) {
	for _, line := range u.Wrap(text, s, r.W) {
		u.Text(r.CutTop(s.Leading()), line, s)
	}
}

// smallPrint is the least size to which text is shrunk to fit.
const smallPrint = 11.5

// Fit is [UI.Text], in smaller type if that keeps it whole.
func (u *UI) Fit(r Rect, text string, s Style) float64 {
	if width := u.Width(text, s); width > r.W {
		s.Size = max(math.Floor(2*s.Size*r.W/width)/2, min(s.Size, smallPrint))
	}
	return u.Text(r, text, s)
}

// Height returns how tall text would be, wrapped to a width.
func (u *UI) Height(text string, s Style, width float64) float64 {
	return s.Leading() * float64(len(u.Wrap(text, s, width)))
}

// Fitted returns a style, made smaller if wrapped text needs that to fit an area.
func (u *UI) Fitted(r Rect, text string, s Style) Style {
	for s.Size > smallPrint && u.Height(text, s, r.W) > r.H {
		s.Size -= 0.5
	}
	return s
}

// FitParagraph is [UI.Paragraph] that stays inside its area: in smaller type, and
// failing that cut short.
func (u *UI) FitParagraph(r *Rect, text string, s Style) {
	s = u.Fitted(*r, text, s)
	lines := u.Wrap(text, s, r.W)
	if most := max(int(r.H/s.Leading()), 1); len(lines) > most {
		lines = append(lines[:most-1], strings.Join(lines[most-1:], " "))
	}
	for _, line := range lines {
		u.Text(r.CutTop(s.Leading()), line, s)
	}
}
