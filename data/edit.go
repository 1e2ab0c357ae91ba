package data

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"slices"
	"strings"
)

// Group is the keys of one section, such as "ring", or of one entry, such as
// "move.thug.jab". Each key's Name is the whole dotted key.
type Group struct {
	Name string
	Keys []Key
}

// Groups returns every key that t has a value for, in the order of declaration.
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
	keys := slices.Sorted(maps.Keys(t.resolved))
	for _, table := range tables {
		for _, key := range keys {
			if entry, ok := strings.CutSuffix(key, "."+extendsKey); ok && strings.HasPrefix(key, table.prefix+".") {
				for _, k := range table.keys {
					k.Name = entry + "." + k.Name
					add(entry, k)
				}
			}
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
	s, ok := t.resolved[key]
	if !ok {
		s, ok = t.given[key] // a table's base
	}
	return s.value, ok
}

// Origin names the file and line, or other source, that gave a key its value.
// It is empty if none did, which leaves the key at zero.
func (t *Tuning) Origin(key string) string {
	s := t.resolved[key]
	if s.line == 0 {
		return s.file
	}
	return fmt.Sprintf("%s:%d", s.file, s.line)
}

// Changes returns the values that make t out of old. Unlike [Tuning.Diff] it
// leaves out those that an entry inherits.
func (t *Tuning) Changes(old *Tuning) Values {
	changed := Values{}
	for key, s := range t.given {
		if was, ok := old.Value(key); !ok || !was.Equal(s.value) {
			changed[key] = s.value
		}
	}
	return changed
}

// Read lays a file that is on no disk over t. For a preset the result has no
// Scenario.
func (t *Tuning) Read(file string, r io.Reader) (*Setup, error) {
	settings, err := readLayer(file, r)
	if err != nil {
		return nil, err
	}
	var setup Setup
	if settings.isScenario() {
		if setup.Scenario, err = parseScenario(file, settings); err != nil {
			return nil, err
		}
		setup.Scenario.Name = cmp.Or(setup.Scenario.Name, strings.TrimSuffix(file, filepath.Ext(file)))
		settings = setup.Scenario.set
	}
	var own layer
	for _, key := range slices.Sorted(maps.Keys(t.given)) {
		own = append(own, t.given[key])
	}
	if setup.Tuning, err = resolve([]layer{own, settings}); err == nil && setup.Scenario != nil {
		err = setup.Scenario.Validate(setup.Tuning)
	}
	if err != nil {
		return nil, err
	}
	return &setup, nil
}

// PresetsIn returns the names of the built-in presets, and of those in a data
// folder unless dir is empty.
func PresetsIn(dir string) []string {
	folders, err := foldersFor(dir)
	if err != nil {
		return Presets()
	}
	return namesIn(folders, presetFolder)
}

// Group returns the first part of the move's name: a weapon's or a kind's.
func (m *Move) Group() string {
	group, _, _ := strings.Cut(m.Name, ".")
	return group
}
