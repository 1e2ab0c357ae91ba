package datadir

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"outnumbered/internal/tomlkey"
)

// setting is what a later file can replace: one value, or a whole list.
type setting struct {
	key   string
	path  string
	line  int
	value []string // each part of it, to compare
}

func (s setting) place() string { return fmt.Sprintf("%s:%d", s.path, s.line) }

func (f File) settings() []setting {
	var all []setting
	index := map[string]int{}
	for _, k := range f.Keys() {
		key, _, listed := strings.Cut(k.Path.String(), "[")
		if k.Kind == tomlkey.Table && !listed {
			continue
		}
		if _, ok := index[key]; !ok {
			index[key] = len(all)
			all = append(all, setting{key: key, path: f.Path, line: k.Line})
		}
		s := &all[index[key]]
		s.value = append(s.value, k.Path.String(), fmt.Sprint(k.Value))
	}
	return all
}

// clashes remarks on each setting that a later one of the files replaces.
func clashes(files []File, builtIn fs.FS) []Remark {
	settings, winners := make([][]setting, len(files)), map[string]setting{}
	for i, f := range files {
		settings[i] = f.settings()
		for _, s := range settings[i] {
			winners[s.key] = s
		}
	}
	var remarks []Remark
	for i, f := range files {
		exported := map[string][]string{}
		for _, s := range BuiltIn(builtIn).File(f.Name).settings() {
			exported[s.key] = s.value
		}
		var untouched []setting
		for _, s := range settings[i] {
			switch winner := winners[s.key]; {
			case winner.path == s.path:
			case slices.Equal(s.value, exported[s.key]):
				untouched = append(untouched, s)
			default:
				remarks = append(remarks, Remark{Place: s.place(), Text: fmt.Sprintf("%s has no effect here: %s sets it too, and wins", s.key, winner.place())})
			}
		}
		remarks = append(remarks, overridden(untouched, winners)...)
	}
	return remarks
}

// overridden sums up, in a line for each file that wins, the exported values
// that it replaces. No edit is lost there, and it is the usual way to work.
func overridden(exported []setting, winners map[string]setting) []Remark {
	var firsts []setting
	count := map[string]int{}
	for _, s := range exported {
		by := winners[s.key].path
		if count[by] == 0 {
			firsts = append(firsts, s)
		}
		count[by]++
	}
	var remarks []Remark
	for _, s := range firsts {
		winner := winners[s.key]
		text := fmt.Sprintf("%s wins over the exported %s", s.key, s.place())
		if n := count[winner.path]; n > 1 {
			text += fmt.Sprintf(" (%d keys in all)", n)
		}
		remarks = append(remarks, Remark{Place: winner.place(), Text: text, Usual: true})
	}
	return remarks
}
