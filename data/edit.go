package data

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"
)

// Group is the keys of one section, such as "ring", or of one entry, such as
// "move.thug.jab". Each key's Name is the whole dotted key.
type Group struct {
	Name string
	Keys []Key
}

// Groups returns every key of [Tuning.Values], in the order of declaration.
func (t *Tuning) Groups() []Group {
	var groups []Group
	add := func(group string, k Key) {
		if len(groups) == 0 || groups[len(groups)-1].Name != group {
			groups = append(groups, Group{Name: group})
		}
		last := &groups[len(groups)-1]
		last.Keys = append(last.Keys, k)
	}
	for _, k := range sectionKeys {
		section, _, _ := strings.Cut(k.Name, ".")
		add(section, k)
	}
	for _, table := range tables {
		for _, name := range t.Entries(table.prefix) {
			g := Group{Name: table.prefix + "." + name, Keys: slices.Clone(table.keys)}
			for i := range g.Keys {
				g.Keys[i].Name = g.Name + "." + g.Keys[i].Name
			}
			groups = append(groups, g)
		}
	}
	return append(groups, t.ownGroups()...)
}

// Bases returns the keys that the entries of each table inherit, as groups such
// as "base.enemy". It leaves out those that have no value.
func (t *Tuning) Bases() []Group {
	var groups []Group
	for _, table := range tables {
		g := Group{Name: basePrefix + "." + table.prefix}
		for _, k := range table.keys {
			k.Name = g.Name + "." + k.Name
			if _, ok := t.setting(k.Name); ok {
				g.Keys = append(g.Keys, k)
			}
		}
		if len(g.Keys) > 0 {
			groups = append(groups, g)
		}
	}
	return groups
}

// Whole reports whether the key takes only whole numbers.
func (k Key) Whole() bool { return k.whole }

// Number returns a value that is a number.
func Number(n float64) Value { return Value{number: n} }

// Number returns the value if it is a number.
func (v Value) Number() (n float64, ok bool) { return v.number, v.shape == numberShape }

// Switch returns the value if it is true or false.
func (v Value) Switch() (on, ok bool) { return v.on, v.shape == switchShape }

// Plain returns the value as a person would type it: the inverse of [Typed].
func (v Value) Plain() string {
	if v.shape == numberShape || v.shape == switchShape {
		return v.String()
	}
	return strings.Join(v.names(), ",")
}

// Value returns what a key holds, be it inherited, or false if there is no such key.
func (t *Tuning) Value(key string) (Value, bool) {
	s, ok := t.setting(key)
	return s.value, ok
}

// setting is [Tuning.Value] with its origin. A table's base is not among the
// resolved keys, since no rule reads it.
func (t *Tuning) setting(key string) (setting, bool) {
	if s, ok := t.resolved[key]; ok {
		return *s, true
	}
	if s, ok := t.given[key]; ok {
		return s, true
	}
	at, ok := locate(key)
	if _, shared := cutPlayer(key); at.player != 0 {
		return t.Player(at.player).setting(shared)
	}
	if !ok || at.entry != "" || at.key.required {
		return setting{}, false
	}
	unset := setting{key: key, value: Value{shape: at.key.shape}}
	_, err := at.key.accept(unset)
	return unset, err == nil
}

// Origin names the file and line, or other source, that gave a key its value.
// It is empty if none did, which leaves the key at zero.
func (t *Tuning) Origin(key string) string {
	s, _ := t.setting(key)
	if s.line == 0 {
		return s.file
	}
	return fmt.Sprintf("%s:%d", s.file, s.line)
}

// Changes returns the values that make t out of old: laid over old, they give
// every key the value that it has in t. Unlike [Tuning.Diff] it leaves out
// those that an entry inherits.
func (t *Tuning) Changes(old *Tuning) Values {
	changed, common, inherited := Values{}, 0, false
	for key, s := range t.given {
		was, given := old.given[key]
		if given {
			common++
		}
		if given && was.value.Equal(s.value) {
			continue
		}
		if v, ok := old.Value(key); ok && v.Equal(s.value) {
			inherited = true
		} else {
			changed[key] = s.value
		}
	}
	// Most often old and the changes give just the keys that t does, and so all inherit as in t.
	if inherited || common < len(old.given) {
		t.holdInherited(changed, old)
	}
	t.keepWhole(changed, old)
	return t.settleOwn(changed, old)
}

// holdInherited completes changes from old to t. A key that is the same in both may
// yet inherit one of the changes, and one that only old gives would keep old's value.
// Each is held at its value in t.
func (t *Tuning) holdInherited(changed Values, old *Tuning) {
	laid := func(key string) (Value, bool) {
		if v, ok := changed[key]; ok {
			return v, true
		}
		s, ok := old.given[key]
		return s.value, ok
	}
	for _, g := range t.parentsFirst() {
		if strings.HasPrefix(g.Name, playerPrefix) {
			continue
		}
		prefixes := t.prefixes(g.Name)
		for _, k := range g.Keys {
			got, given := inherit(prefixes, strings.TrimPrefix(k.Name, prefixes[0]), laid)
			if !given {
				got = Value{shape: k.shape}
			}
			if want, _ := t.Value(k.Name); !got.Equal(want) || k.required && !given {
				changed[k.Name] = want
			}
		}
	}
}

// parentsFirst returns every group, each after those that it inherits from.
func (t *Tuning) parentsFirst() []Group {
	groups, depth := slices.Concat(t.Bases(), t.Groups()), map[string]int{}
	for _, g := range groups {
		depth[g.Name] = len(t.prefixes(g.Name))
	}
	slices.SortStableFunc(groups, func(a, b Group) int { return depth[a.Name] - depth[b.Name] })
	return groups
}

// prefixes returns those under which a group looks for a value, its own first.
func (t *Tuning) prefixes(group string) []string {
	prefixes := []string{group + "."}
	for _, table := range tables {
		if !strings.HasPrefix(group, table.prefix+".") {
			continue
		}
		for parent := t.given[group+"."+extendsKey]; parent.value.text != ""; parent = t.given[group+"."+extendsKey] {
			group = table.prefix + "." + parent.value.text
			prefixes = append(prefixes, group+".")
		}
		return append(prefixes, basePrefix+"."+table.prefix+".")
	}
	return prefixes
}

// inherit returns a field's value under the first of the prefixes that has one.
func inherit(prefixes []string, field string, lookUp func(key string) (Value, bool)) (Value, bool) {
	for _, prefix := range prefixes {
		if v, ok := lookUp(prefix + field); ok {
			return v, true
		}
	}
	return Value{}, false
}

// Read lays a file that is on no disk over t. For a preset the result has no
// Scenario.
func (t *Tuning) Read(file string, r io.Reader) (*Setup, error) {
	scenario, patch, err := ReadPatch(file, r)
	if err != nil {
		return nil, err
	}
	tuning, err := t.Patched(patch)
	if err == nil && scenario != nil {
		err = scenario.Validate(tuning)
	}
	if err != nil {
		return nil, err
	}
	return &Setup{scenario, tuning}, nil
}

// NameIn returns the name under which [Load] finds this very scenario, among the
// built-in ones and those of a data folder unless dir is empty. It is "" if
// there is none. Their [set] tables may differ.
func (s *Scenario) NameIn(dir string) string { return Folder{Dir: dir}.NameOf(s) }

// NameOf is [Scenario.NameIn] for any folder.
func (f Folder) NameOf(s *Scenario) string {
	folders, err := foldersFor(f)
	if err != nil {
		return ""
	}
	want, _ := json.Marshal(s) // a scenario is plain data
	for _, name := range namesIn(folders, scenarioFolder) {
		if known, err := loadScenario(folders, name); err == nil {
			if got, _ := json.Marshal(known); bytes.Equal(got, want) {
				return name
			}
		}
	}
	return ""
}

// PresetsIn returns the names of the built-in presets, and of those in a data
// folder unless dir is empty.
func PresetsIn(dir string) []string { return Folder{Dir: dir}.Presets() }

// Group returns the first part of the move's name: a weapon's or a kind's.
func (m *Move) Group() string {
	group, _, _ := strings.Cut(m.Name, ".")
	return group
}
