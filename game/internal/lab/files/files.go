// Package files is where the lab's files go and come from: a disk, or a browser.
//
//	s := files.Open(folder)
//	defer s.Close()
//	s.Watch(presetFile)
//	if s.Changed() {
//		reload()
//	}
//	where, err := s.Save(files.Preset, text)
//
// Saving always makes a new file, so nothing that a designer wrote is rewritten.
package files

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"

	"outnumbered/game/internal/pack"
)

// Type is a type of file.
type Type struct {
	folder, stem, extension string
	bare                    bool // the first has no number
}

// The types. On a disk, the first two go where a data folder has them.
var (
	Preset    = Type{"presets", "lab", ".toml", false}
	Scenario  = Type{"scenarios", "arrangement", ".toml", false}
	Recording = Type{"", "fight", ".rec", false}
)

// Room is a scenario that keeps its name, if that is free.
func Room(name string) Type { return Type{Scenario.folder, name, Scenario.extension, true} }

// Pack is named for its title.
func Pack(title string) Type {
	const longest = 40
	words := strings.FieldsFunc(strings.ToLower(title), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return Type{"", fmt.Sprintf("%.*s", longest, cmp.Or(strings.Join(words, "-"), "pack")), pack.Extension, false}
}

// name returns the stem of the nth file of a type, from 1.
func (t Type) name(n int) string {
	if t.bare && n == 1 {
		return t.stem
	}
	return fmt.Sprint(t.stem, "-", n)
}
