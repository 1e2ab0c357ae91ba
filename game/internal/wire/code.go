package wire

import (
	"fmt"
	"strings"
	"unicode"
)

// A code that a relay makes is of consonants, so that it spells no word and has
// no letter that looks like a digit.
const (
	Alphabet   = "BCDFGHJKLMNPQRSTVWXZ"
	CodeLength = 8
)

const longestCode = 32

// ParseCode returns a code as a relay takes it. Case, spaces and dashes do not matter.
func ParseCode(typed string) (string, error) {
	code := strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.Is(unicode.Dash, r) || r == '_' {
			return -1
		}
		return unicode.ToUpper(r)
	}, typed)
	foreign := func(r rune) bool { return (r < 'A' || r > 'Z') && (r < '0' || r > '9') }
	if code == "" || len(code) > longestCode || strings.ContainsFunc(code, foreign) {
		return "", fmt.Errorf("a room's code is up to %d letters and digits, such as BCDF-GHJK, not %.40q", longestCode, typed)
	}
	return code, nil
}

// Spell returns a code as players are shown it.
func Spell(code string) string {
	if len(code) != CodeLength {
		return code
	}
	return code[:CodeLength/2] + "-" + code[CodeLength/2:]
}
