package data

import (
	"errors"
	"slices"
	"strings"
)

// Naming is what a key that holds names may name. One of Table, Asset and Choices is set.
type Naming struct {
	Table   string   // as its keys begin, such as "enemy"
	Asset   string   // a sort of thing that is not tuning, such as "scenario" or "look"
	Choices []string // a fixed set
	Many    bool     // the key holds a list
}

// Naming returns what the key may name, or false if it holds no names.
func (k Key) Naming() (n Naming, ok bool) {
	n = Naming{Asset: k.asset, Choices: slices.Clone(k.choices), Many: k.shape == listShape}
	if i := slices.IndexFunc(tables, func(t *table) bool { return t.noun == k.refers }); i >= 0 {
		n.Table = tables[i].prefix
	}
	return n, n.Table != "" || n.Asset != "" || len(n.Choices) > 0
}

// Prose reports whether the key holds words for players.
func (k Key) Prose() bool { return k.prose }

// Required reports whether every entry must have a value for the key.
func (k Key) Required() bool { return k.required }

// Text returns a value that is one name, or words.
func Text(text string) Value { return Value{shape: textShape, text: text} }

// List returns a value that is a list of names.
func List(names ...string) Value { return Value{shape: listShape, list: slices.Clone(names)} }

// Names returns the names that a value holds.
func (v Value) Names() []string { return slices.Clone(v.names()) }

// Table is a family of named entries that a designer may add to.
type Table struct {
	Prefix string // of its keys, such as "enemy"
	Noun   string // for one entry, such as "kind"
}

// Tables returns every table.
func Tables() (all []Table) {
	for _, t := range tables {
		all = append(all, Table{t.prefix, t.noun})
	}
	return all
}

// nodeOf reads an entry as its keys begin, such as "move.thug.jab". The table is nil if there is none.
func nodeOf(entry string) node {
	prefix, name, _ := strings.Cut(entry, ".")
	if i := slices.IndexFunc(tables, func(t *table) bool { return t.prefix == prefix }); i >= 0 {
		return node{tables[i], name}
	}
	return node{}
}

// Entries returns the names in a table, which is given by its prefix, sorted.
func (t *Tuning) Entries(prefix string) (names []string) {
	if n := nodeOf(prefix); n.table != nil {
		for name := range t.entries[n.table.noun] {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

// CheckName says why an entry, such as "enemy.ogre", cannot have its name, if it cannot.
func CheckName(entry string) error {
	switch n := nodeOf(entry); {
	case n.table == nil:
		return errors.New("there is no such table")
	case !n.table.accepts(n.name):
		return errors.New(n.table.nameProblem(n.name))
	case n.table == &kindTable && (n.name == goalWord || n.name == propTable.noun || n.name == zoneTable.noun || slices.Contains(recruitWords, n.name)):
		return errors.New(`a map's legend has a meaning of its own for "` + n.name + `"`)
	}
	return nil
}

var proseHelp = [][2]string{
	{"title", "The name that players read. With none, the entry's own."},
	{"text", "The words that players read. A key in braces, such as {ring.slots}, stands for its value."},
	{"colour", "The colour of its cards, as #rrggbb."},
	{"hint", "The line that players get on first meeting it. It may name a control, as {evade}."},
	{"host_hint", "The line that players get on first possessing it."},
}

// ProseKeys returns the keys of an entry's words for players, which are in no [Group].
func ProseKeys(entry string) (keys []Key) {
	for _, field := range proseHelp {
		if at, ok := locate(entry + "." + field[0]); ok && at.key.prose {
			at.key.Name, at.key.Help = entry+"."+field[0], field[1]
			keys = append(keys, at.key)
		}
	}
	return keys
}

// Renamed returns a key and its value as they would be if an entry, such as
// "enemy.ogre", had another name.
func Renamed(key string, v Value, entry, name string) (string, Value) {
	from := nodeOf(entry)
	at, ok := locate(key)
	if !ok || from.table == nil {
		return key, v
	}
	to := node{from.table, name}
	if (node{at.table, at.entry}) == from {
		_, shared := cutPlayer(key)
		key = strings.TrimSuffix(key, shared) + to.prefix() + at.key.Name
	}
	rename := func(was string) string {
		if cleanName(was) == from.name {
			return name
		}
		return was
	}
	switch clean, fits := v.as(at.key.shape); {
	case at.key.prose:
		v.text = strings.ReplaceAll(v.text, "{"+from.prefix(), "{"+to.prefix())
	case fits && (at.key.refers == from.table.noun || at.key.asset == "look" && from.table == &kindTable):
		v = Value{shape: clean.shape, text: rename(clean.text)}
		for _, was := range clean.list {
			v.list = append(v.list, rename(was))
		}
	}
	return key, v
}

// Mentions returns the keys, other than an entry's own, whose values name it. It
// leaves out those that only inherit such a value.
func (t *Tuning) Mentions(entry string) (keys []string) {
	n := nodeOf(entry)
	for key, s := range t.given {
		if strings.HasPrefix(key, entry+".") || !strings.Contains(s.value.text, n.name) && !slices.Contains(s.value.list, n.name) {
			continue
		}
		if _, renamed := Renamed(key, s.value, entry, n.name+"_"); !renamed.Equal(s.value) {
			keys = append(keys, key)
		}
	}
	slices.Sort(keys)
	return keys
}

// Doubt says why an effect can never fire, does nothing or is most likely a slip,
// as a check of a folder would. It is "" if there is no such doubt.
func (t *Tuning) Doubt(effect string) string {
	for _, u := range t.uses(t.Entries(zoneTable.prefix)) {
		if u.effect.Name != effect {
			continue
		}
		// A zone is taken to be on a map only to reach its effects, and may have an owner elsewhere.
		if _, problem := t.idle(u); problem != "" && !strings.HasPrefix(problem, "needs an owner") {
			return problem
		}
	}
	return ""
}
