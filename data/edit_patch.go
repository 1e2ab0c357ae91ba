package data

import (
	"cmp"
	"io"
	"path/filepath"
	"slices"
	"strings"
)

// Patch is the values that one source sets, each with its origin. Nothing in it
// is checked until [Tuning.Patched], so it may name what another patch adds.
type Patch struct{ settings layer }

// ReadPatch reads a preset or a scenario that is on no disk. For a preset the
// scenario is nil, and for a scenario the patch is its [set].
func ReadPatch(file string, r io.Reader) (*Scenario, Patch, error) {
	settings, err := readLayer(file, r)
	if err != nil || !settings.isScenario() {
		return nil, Patch{settings}, err
	}
	s, err := parseScenario(file, settings)
	if err != nil {
		return nil, Patch{}, err
	}
	s.Name = cmp.Or(s.Name, strings.TrimSuffix(file, filepath.Ext(file)))
	return s, s.Patch(), nil
}

// Patch returns the scenario's [set].
func (s *Scenario) Patch() Patch { return Patch{s.set} }

// Patch returns the values as those of a source.
func (v Values) Patch(source string) Patch { return Patch{v.layer(source)} }

// Since returns what has been laid over old to make t. Unlike [Tuning.Changes]
// it keeps a value that only repeats old's, which over other values would matter.
func (t *Tuning) Since(old *Tuning) Patch {
	var keys []string
	for key, s := range t.given {
		if was := old.given[key]; s.file != was.file || s.line != was.line || !s.value.Equal(was.value) {
			keys = append(keys, key)
		}
	}
	slices.Sort(keys)
	var p Patch
	for _, key := range keys {
		p.settings = append(p.settings, t.given[key])
	}
	return p
}

// Patched returns a tuning that has the patches laid over t, the last on top.
func (t *Tuning) Patched(patches ...Patch) (*Tuning, error) {
	under, layers := t, []layer(nil)
	if t.personal() {
		under, layers = &Tuning{}, []layer{t.Since(&Tuning{}).settings}
	}
	for _, p := range patches {
		layers = append(layers, p.settings)
	}
	return resolve(under, layers)
}

// Values returns what the patch sets.
func (p Patch) Values() Values {
	values := Values{}
	for _, s := range p.settings {
		values[strings.ToLower(s.key)] = s.value
	}
	return values
}

// Decides reports whether a key would take its value from v, as its own or by
// inheritance, if v were laid over t.
func (v Values) Decides(key string, t *Tuning) bool {
	at, _ := locate(key)
	if at.entry == "" || at.player != 0 {
		_, ok := v[key]
		return ok
	}
	for _, prefix := range t.prefixes(at.table.prefix + "." + at.entry) {
		if _, ok := v[prefix+at.key.Name]; ok {
			return true
		}
		if _, ok := t.given[prefix+at.key.Name]; ok {
			break
		}
	}
	return false
}
