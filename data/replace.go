package data

import (
	_ "embed"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"outnumbered/internal/datadir"
)

// firstRelease lists the entries that have always been built in, one a line. It
// never changes: any other name may be one that a designer had taken first.
//
//go:embed first_release.txt
var firstRelease string

// firstTables are those that a designer could add to then.
var firstTables = []*table{&kindTable, &moveTable, &weaponTable, &roleTable, &stageTable, &botTable}

func (s setting) isBuiltIn() bool {
	return strings.HasPrefix(s.file, datadir.BuiltInRoot+string(filepath.Separator))
}

func (n node) prefix() string { return n.table.prefix + "." + n.name + "." }

// replaceable reports whether a designer's entry of this name takes the place of a built-in one.
func (n node) replaceable() bool {
	return n.name != "" && slices.Contains(firstTables, n.table) && !strings.Contains("\n"+firstRelease, "\n"+n.table.prefix+"."+n.name+"\n")
}

// definitions returns the replaceable entries that a layer defines, as opposed to
// tweaks: by extends, or in a file by every required key and more than numbers.
// For the moves of a kind that it defines, numbers will do.
func (l layer) definitions() map[node]bool {
	fields, worded := map[node][]string{}, map[node]bool{}
	for _, s := range l {
		if s.isBuiltIn() {
			continue
		}
		if at, ok := locate(strings.ToLower(s.key)); ok && at.player == 0 {
			n := node{at.table, at.entry}
			fields[n] = append(fields[n], at.key.Name)
			worded[n] = worded[n] || s.line > 0 && at.key.shape != numberShape && !at.key.prose
		}
	}
	complete := func(n node) bool {
		return !slices.ContainsFunc(n.table.keys, func(k Key) bool { return k.required && !slices.Contains(fields[n], k.Name) })
	}
	defines := func(n node) bool {
		return n.replaceable() && (slices.Contains(fields[n], extendsKey) || worded[n] && complete(n))
	}
	defined := map[node]bool{}
	for n := range fields {
		kind, _, _ := strings.Cut(n.name, ".")
		if defines(n) || n.table == &moveTable && n.replaceable() && complete(n) && defines(node{&kindTable, kind}) {
			defined[n] = true
		}
	}
	return defined
}

// makeWay forgets the built-in values of each entry that a layer defines.
func (r *resolver) makeWay(l layer) {
	for n := range l.definitions() {
		if first, known := r.entries[n.table.noun][n.name]; known {
			prefix := n.prefix()
			r.touched[prefix] = true
			maps.DeleteFunc(r.given, func(key string, s setting) bool { return strings.HasPrefix(key, prefix) && s.isBuiltIn() })
			r.replaced = append(r.replaced, n)
			if first.isBuiltIn() { // so that a fault in it is laid at the designer's line
				delete(r.entries[n.table.noun], n.name)
			}
		}
	}
}

// dropMisfits takes from a built-in list each move or kind that a designer has replaced
// with one of another sort, which would otherwise keep their data from loading.
func (r *resolver) dropMisfits(t *Tuning) {
	drop := func(key string, names *[]string, of *table, fits func(name string) bool) {
		misfit := func(name string) bool { return slices.Contains(r.replaced, node{of, name}) && !fits(name) }
		if s := r.resolved.at(key); s.isBuiltIn() && slices.ContainsFunc(*names, misfit) {
			*names = slices.DeleteFunc(slices.Clone(*names), misfit)
			s.value.list = *names
			r.given[key], r.resolved[key] = s, &s
		}
	}
	if len(r.replaced) == 0 {
		return
	}
	for name, k := range t.kinds {
		prefix := node{&kindTable, name}.prefix()
		drop(prefix+"shots", &k.Shots, &moveTable, func(move string) bool { return t.moves[move].ranged() })
		drop(prefix+"support", &k.Support, &moveTable, func(move string) bool { return !t.moves[move].Hostile() })
	}
	minion := func(kind string) bool { return !t.kinds[kind].Boss }
	for name, s := range t.stages {
		drop("stage."+name+".summons", &s.Summons, &kindTable, minion)
	}
	for name, e := range t.effects {
		drop("effect."+name+".summon", &e.Summon, &kindTable, minion)
	}
}

// keepWhole adds all of an entry's values to changes that would read as a definition
// of it, and so lose those that they leave to the built-in one.
func (t *Tuning) keepWhole(changed Values, old *Tuning) {
	asFile := changed.layer("")
	for i := range asFile {
		asFile[i].line = 1
	}
	for n := range asFile.definitions() {
		if !old.hasBuiltIn(n) {
			continue
		}
		for _, k := range n.table.keys {
			if s := t.resolved.at(n.prefix() + k.Name); s.file != "" {
				changed[s.key] = s.value
			}
		}
	}
}

func (t *Tuning) hasBuiltIn(n node) bool {
	return slices.ContainsFunc(n.table.keys, func(k Key) bool { return t.given[n.prefix()+k.Name].isBuiltIn() })
}
