package font

import (
	"strings"
	"unicode/utf8"
)

// Style is what decides the size of a line. Widths are in the units of Size.
type Style struct {
	Face     Face
	Size     float64 // of the em
	Tracking float64 // extra space between letters, in ems
}

// Width returns how wide a line would be.
func (s Style) Width(text string) float64 {
	ems := -s.Tracking
	for _, r := range text {
		ems += s.Face.glyph(r).advance + s.Tracking
	}
	return max(ems, 0) * s.Size
}

// fitting returns how many bytes of a line fit a width.
func (s Style) fitting(text string, width float64) int {
	const rounding = 0.01
	ems := -s.Tracking
	for i, r := range text {
		ems += s.Face.glyph(r).advance + s.Tracking
		if ems*s.Size > width+rounding {
			return i
		}
	}
	return len(text)
}

// Elide returns a line whole if it is no wider than width, and otherwise its start
// and an ellipsis.
func (s Style) Elide(text string, width float64) string {
	if s.fitting(text, width) == len(text) {
		return text
	}
	return text[:s.fitting(text, width-s.Width("…")-s.Tracking*s.Size)] + "…"
}

// Wrap breaks text into lines no wider than width: at its own line ends, at
// spaces, and within a word that is too long for a line, such as a path. A line
// has at least one letter, however little room there is.
func (s Style) Wrap(text string, width float64) (lines []string) {
	for paragraph := range strings.Lines(strings.ReplaceAll(text, "\t", " ")) {
		rest := strings.TrimRight(paragraph, " \r\n")
		for n := s.lineEnd(rest, width); n < len(rest); n = s.lineEnd(rest, width) {
			lines = append(lines, rest[:n])
			rest = strings.TrimLeft(rest[n:], " ")
		}
		lines = append(lines, rest)
	}
	return lines
}

// lineEnd returns how many bytes of a paragraph go on its first line.
func (s Style) lineEnd(paragraph string, width float64) int {
	_, first := utf8.DecodeRuneInString(paragraph)
	n := max(s.fitting(paragraph, width), first)
	if n == len(paragraph) {
		return n
	}
	if space := strings.LastIndexByte(paragraph[:n+1], ' '); space > 0 {
		return space
	}
	return n
}
