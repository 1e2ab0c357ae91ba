package flow

import (
	"strings"
	"unicode"
)

// Label makes a designer's name for something fit to show: on one line, and short.
func Label(text string) string { return plain(text, 48) }

// Sentence is [Label] for a longer text.
func Sentence(text string) string { return plain(text, 320) }

// plain drops the characters that steer text and show nothing, such as those that reverse its direction.
func plain(text string, most int) string {
	text = strings.Map(func(r rune) rune {
		switch {
		case unicode.IsControl(r):
			return ' '
		case unicode.Is(unicode.Cf, r):
			return -1
		}
		return r
	}, text[:min(len(text), 16*most)])
	letters := []rune(strings.Join(strings.Fields(text), " "))
	if len(letters) > most {
		return strings.TrimSpace(string(letters[:most-1])) + "…"
	}
	return string(letters)
}
