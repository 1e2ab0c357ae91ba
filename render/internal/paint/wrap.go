package paint

import "strings"

// Wrap breaks text into lines no wider than width: at its own line ends, at
// spaces, and within a word that is too long for a line, such as a path.
func (s Style) Wrap(text string, width float64) []string {
	var lines []string
	for paragraph := range strings.Lines(text) {
		rest := strings.Join(strings.Fields(paragraph), " ")
		for line := s.head(rest, width); line != rest; line = s.head(rest, width) {
			if space := strings.LastIndexByte(rest[:len(line)+1], ' '); space > 0 {
				line = rest[:space]
			}
			lines, rest = append(lines, line), strings.TrimPrefix(rest[len(line):], " ")
		}
		lines = append(lines, rest)
	}
	return lines
}

// Elide returns a line whole if it is no wider than width, and otherwise its start
// and an ellipsis.
func (s Style) Elide(text string, width float64) string {
	if s.head(text, width) == text {
		return text
	}
	return s.head(text, width-s.Width("…")-s.Tracking*s.Size) + "…"
}

// head returns as much of a line as fits a width, and at least its first letter.
func (s Style) head(text string, width float64) string {
	const rounding = 0.001
	atlas, ems := glyphAtlas(), -s.Tracking
	for i, r := range text {
		ems += atlas.glyph(s.Face, r).advance/atlasEm + s.Tracking
		if i > 0 && ems*s.Size > width+rounding {
			return text[:i]
		}
	}
	return text
}
