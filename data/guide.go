package data

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Topic is a sort of thing that a player is told about on first meeting one.
type Topic string

// The topics.
const (
	AboutKind Topic = "kind" // how to beat it
	AboutHost Topic = "host" // what its body is good for
	AboutZone Topic = "zone"
	AboutProp Topic = "prop"
)

// Hint is a line about an entry. No rule reads it, so it is not among
// [Tuning.Values], nor in a recording.
type Hint struct {
	// Name is what a save remembers it by, such as "thug" or "zone fan". An entry
	// that inherits its hint shares the name.
	Name string
	Text string // names buttons as {attack}, {parry} and so on
}

// Hint returns the line about an entry, which has no Text if there is none.
func (t *Tuning) Hint(topic Topic, entry string) Hint { return t.hints[subject{topic, entry}] }

type subject struct {
	topic Topic
	entry string
}

var hintKeys = []struct {
	topic Topic
	table *table
	name  string
}{
	{AboutKind, &kindTable, "hint"}, {AboutHost, &kindTable, "host_hint"}, {AboutZone, &zoneTable, "hint"}, {AboutProp, &propTable, "hint"},
}

// hintKey returns the declaration of a field of the table's entries that holds a hint, or a card's words.
func (t *table) hintKey(field string) (Key, bool) {
	for _, k := range hintKeys {
		if k.table == t && k.name == field {
			return Key{Name: field, shape: textShape, prose: true}, true
		}
	}
	return t.cardKey(field)
}

const longestHint = 160

// acceptHint keeps a hint's letters as they are, on one line.
func acceptHint(s setting) (Value, error) {
	v, ok := s.value.as(textShape)
	v.text = strings.Join(strings.FieldsFunc(v.text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " ")
	if !ok || utf8.RuneCountInString(v.text) > longestHint {
		return v, s.fault(fmt.Sprintf("must be text in quotes, of at most %d letters", longestHint))
	}
	return v, nil
}

// hints finds each entry's own, or else that of the nearest one that it extends.
func (r *resolver) hints() map[subject]Hint {
	all := map[subject]Hint{}
	for _, k := range hintKeys {
		prefix := k.table.prefix + "."
		for entry := range r.entries[k.table.noun] {
			for from := entry; from != ""; from = r.given[prefix+from+"."+extendsKey].value.text {
				if s, ok := r.given[prefix+from+"."+k.name]; ok {
					all[subject{k.topic, entry}] = Hint{strings.TrimPrefix(string(k.topic)+" "+from, string(AboutKind)+" "), s.value.text}
					break
				}
			}
		}
	}
	return all
}
