// Package invention makes new entries out of old ones, in the lab's edits.
//
//	ogre, err := invention.Derive(stack, invention.Entry{Table: "enemy", Name: "thug"})
//	ogre, err = invention.Rename(stack, ogre, "ogre")
//
// Each change is one step of the stack's history, and is made whole or not at all.
package invention

import (
	"slices"
	"strings"

	"outnumbered/data"
	"outnumbered/game/internal/overrides"
)

// The tables that get special care.
const (
	Kinds     = "enemy"
	Moves     = "move"
	Effects   = "effect"
	Upgrades  = "upgrade"
	Campaigns = "campaign"
	Lines     = "line"
)

// Entry is a kind, a move, an effect or the like.
type Entry struct{ Table, Name string }

// EntryOf reads the name of a group of keys, and returns false if that is no entry.
func EntryOf(group string) (Entry, bool) {
	table, name, _ := strings.Cut(group, ".")
	e := Entry{table, name}
	return e, name != "" && e.Noun() != ""
}

// String returns the entry as its keys begin.
func (e Entry) String() string { return e.Table + "." + e.Name }

// Key returns the whole name of one of its keys.
func (e Entry) Key(field string) string { return e.String() + "." + field }

// Noun returns what sort of thing it is, such as "kind".
func (e Entry) Noun() string {
	for _, t := range tables {
		if t.Prefix == e.Table {
			return t.Noun
		}
	}
	return ""
}

var tables = data.Tables()

// In reports whether a tuning has the entry.
func (e Entry) In(t *data.Tuning) bool {
	_, ok := t.Value(e.Key("extends"))
	return ok && e.Name != ""
}

// Parent returns the entry that it extends, which has no name if there is none.
func (e Entry) Parent(t *data.Tuning) Entry {
	if v, ok := t.Value(e.Key("extends")); ok {
		return Entry{e.Table, v.Plain()}
	}
	return Entry{Table: e.Table}
}

// IsOwn reports whether an entry is the lab's: its edits make it, and no file does.
func IsOwn(s *overrides.Stack, e Entry) bool {
	key := e.Key("extends")
	return s.Edited(key) && s.Default(key).Equal(data.Value{})
}

// Names returns those of a table: the lab's own, then a data folder's, then the built-in ones.
func Names(s *overrides.Stack, table string) []string {
	rank := func(name string) int {
		e := Entry{table, name}
		return slices.Index([]bool{IsOwn(s, e), !e.In(data.Default()), true}, true)
	}
	var ranks [3][]string
	for _, name := range s.Tuning().Entries(table) {
		ranks[rank(name)] = append(ranks[rank(name)], name)
	}
	return slices.Concat(ranks[:]...)
}

// Typical returns the middle one of the numbers that a table's entries give a
// field in place of its base, or false if none does.
func Typical(t *data.Tuning, table, field string) (n float64, ok bool) {
	base, _ := t.Value("base." + table + "." + field)
	var given []float64
	for _, name := range t.Entries(table) {
		v, _ := t.Value(Entry{table, name}.Key(field))
		if n, ok := v.Number(); ok && !v.Equal(base) {
			given = append(given, n)
		}
	}
	if len(given) == 0 {
		return 0, false
	}
	slices.Sort(given)
	return given[len(given)/2], true
}

// Inherited returns what an entry's field would hold if the entry did not give it.
func Inherited(t *data.Tuning, e Entry, field string) data.Value {
	if parent := e.Parent(t); parent.Name != "" {
		v, _ := t.Value(parent.Key(field))
		return v
	}
	v, _ := t.Value("base." + e.Table + "." + field)
	return v
}
