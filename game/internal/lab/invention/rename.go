package invention

import (
	"bytes"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"outnumbered/data"
	"outnumbered/game/internal/lab/looks"
	"outnumbered/game/internal/overrides"
	"outnumbered/game/internal/pack"
	"outnumbered/internal/datadir"
)

const longestName = 40

// edits returns the lab's, which lie on top of all else.
func edits(s *overrides.Stack) data.Values {
	values := s.Tuning().Since(&data.Tuning{}).Values()
	maps.DeleteFunc(values, func(key string, _ data.Value) bool { return !s.Edited(key) })
	return values
}

// Rename gives one of the lab's entries another name, in all of its edits, rooms
// and looks. A kind takes with it the lab's moves that are named after it.
func Rename(s *overrides.Stack, e Entry, name string) (Entry, error) {
	t, to := s.Tuning(), Entry{e.Table, strings.ToLower(strings.TrimSpace(name))}
	if group, _, dotted := strings.Cut(e.Name, "."); dotted && to.Name != "" && !strings.Contains(to.Name, ".") {
		to.Name = group + "." + to.Name
	}
	switch err := data.CheckName(to.String()); {
	case to == e:
		return e, nil
	case !IsOwn(s, e):
		return e, fmt.Errorf("%s comes from a file, and only the lab's own can be renamed", e.Name)
	case to.Name == "":
		return e, fmt.Errorf("a %s needs a name", e.Noun())
	case err != nil:
		return e, err
	case utf8.RuneCountInString(to.Name) > longestName:
		return e, fmt.Errorf("a name has at most %d letters", longestName)
	case to.In(t):
		return e, fmt.Errorf("the %s %s exists already", e.Noun(), to.Name)
	}
	was := edits(s)
	values, files := renamed(was, s.Files(), e, to.Name)
	for _, move := range t.MoveNames() {
		last, named := strings.CutPrefix(move, e.Name+".")
		if own, next := (Entry{Moves, move}), (Entry{Moves, to.Name + "." + last}); e.Table == Kinds && named && IsOwn(s, own) && !next.In(t) {
			values, files = renamed(values, files, own, next.Name)
		}
	}
	change := overrides.Change{Values: values, Files: files}
	for key := range was {
		if _, kept := values[key]; !kept {
			change.Unset = append(change.Unset, key)
		}
	}
	for name := range s.Files() {
		if _, kept := files[name]; !kept {
			files[name] = nil
		}
	}
	if err := s.Apply(change); err != nil {
		return e, err
	}
	return to, nil
}

func renamed(edits data.Values, files pack.Files, e Entry, name string) (data.Values, pack.Files) {
	values, mended := data.Values{}, pack.Files{}
	for key, v := range edits {
		key, v = data.Renamed(key, v, e.String(), name)
		values[key] = v
	}
	for file, text := range files {
		text = renameInFile(file, text, e, name)
		if _, taken := files[looks.PathOf(name)]; e.Table == Kinds && file == looks.PathOf(e.Name) && !taken {
			file = looks.PathOf(name)
		}
		mended[file] = text
	}
	return values, mended
}

// RoomRenamed returns the edits that name a scenario, as a campaign's do, with another name in its place.
func RoomRenamed(s *overrides.Stack, from, to string) data.Values {
	mended := data.Values{}
	for _, g := range s.Tuning().Groups() {
		for _, k := range g.Keys {
			naming, _ := k.Naming()
			v, _ := s.Tuning().Value(k.Name)
			names := v.Names()
			if naming.Asset != "scenario" || !s.Edited(k.Name) || !slices.Contains(names, from) {
				continue
			}
			for i := range names {
				if names[i] == from {
					names[i] = to
				}
			}
			if mended[k.Name] = data.Text(to); naming.Many {
				mended[k.Name] = data.List(names...)
			}
		}
	}
	return mended
}

// Users names what would break without an entry: other entries, keys, and the lab's rooms.
func Users(s *overrides.Stack, e Entry) (users []string) {
	for _, key := range s.Tuning().Mentions(e.String()) {
		if user, ok := EntryOf(key[:strings.LastIndex(key, ".")]); ok {
			key = user.Noun() + " " + user.Name
		}
		users = append(users, key)
	}
	for _, file := range slices.Sorted(maps.Keys(s.Files())) {
		if text := s.Files()[file]; path.Dir(file) == datadir.Scenarios && !bytes.Equal(text, renameInFile(file, text, e, e.Name+"_")) {
			users = append(users, "room "+strings.TrimSuffix(path.Base(file), ".toml"))
		}
	}
	return slices.Compact(users)
}

// Remove takes away one of the lab's entries, with its look, unless something uses it.
func Remove(s *overrides.Stack, e Entry) error {
	if !IsOwn(s, e) {
		return fmt.Errorf("%s comes from a file, and only the lab's own can be removed", e.Name)
	}
	if users := Users(s, e); len(users) > 0 {
		return fmt.Errorf("it is used by %s", strings.Join(users, ", "))
	}
	var change overrides.Change
	for key, v := range edits(s) {
		if other, _ := data.Renamed(key, v, e.String(), e.Name+"_"); other != key {
			change.Unset = append(change.Unset, key)
		}
	}
	if e.Table == Kinds {
		change.Files = looks.Without(s.Files(), e.Name)
	}
	return s.Apply(change)
}

// Places reports whether a scenario places the entry, on its map or in a wave.
func Places(scenario *data.Scenario, e Entry) bool {
	all := slices.Collect(maps.Values(scenario.Legend))
	for _, wave := range scenario.Waves {
		all = slices.AppendSeq(all, maps.Keys(wave.Enemies))
	}
	return slices.ContainsFunc(all, func(words string) bool { return renameInWords(words, e, e.Name+"_") != words })
}
