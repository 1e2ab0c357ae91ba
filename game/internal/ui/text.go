package ui

import (
	"fmt"
	"math"
	"strings"

	"outnumbered/combat/geom"
	"outnumbered/internal/font"
)

func (s Style) font() font.Style { return font.Style{Face: s.Face, Size: s.Size} }

// Width returns how wide a line of text would be.
func (u *UI) Width(text string, s Style) float64 { return s.font().Width(text) }

// Text writes a line halfway up an area, cut short if it is too long, and
// returns its width.
func (u *UI) Text(r Rect, text string, s Style) float64 {
	const descender = 0.2 // ems
	if !u.Shows(r) {
		return 0
	}
	shown := s.font().Elide(text, r.W)
	width, capital := u.Width(shown, s), 2*font.HalfCapital*s.Size
	pen := geom.V(r.X+(r.W-width)*float64(s.Align), r.Centre().Y+capital/2)
	area := Rect{pen.X, pen.Y - capital, width, capital + descender*s.Size}
	u.add(mark{shape: textShape, area: area, from: pen, text: shown, face: s.Face, size: s.Size, colour: s.Colour, cut: shown != text, scrolls: u.scrolls})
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

// Wrap is [font.Style.Wrap].
func (u *UI) Wrap(text string, s Style, width float64) []string { return s.font().Wrap(text, width) }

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

// Elide cuts words short to a width, as a designer's may need.
func (u *UI) Elide(text string, s Style, width float64) string { return s.font().Elide(text, width) }
