package overrides

import (
	"bytes"
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"outnumbered/data"
	"outnumbered/game/internal/pack"
	"outnumbered/internal/datadir"
)

const (
	// ValuesFile is where a pack has the lab's values. It is named to be read last.
	ValuesFile = "zz_lab.toml"

	// A scenario's [set] wins over that file, where it lost to the lab's edits. So
	// any key that both give goes in the preset too, which wins again.
	standardFile = datadir.Presets + "/" + Standard + ".toml"
)

// Pack returns the data folder with all of the lab's work in it, and more values over that.
func (s *Stack) Pack(more data.Values) (pack.Files, error) {
	files, err := pack.Collect(s.sources.Folder())
	if err != nil {
		return nil, err
	}
	maps.Copy(files, s.files)
	values, _, err := s.designed()
	if err != nil {
		return nil, err
	}
	maps.Copy(values, more)
	s.addValues(files, values)
	return files, nil
}

// Flat returns the folder and the lab's work for [Stack.Resume], with all tuning in one file.
func (s *Stack) Flat() (pack.Files, error) {
	files, values, err := s.flat()
	if err == nil {
		files[ValuesFile] = values.TOML()
	}
	return files, err
}

func (s *Stack) flat() (pack.Files, data.Values, error) {
	files, err := pack.Collect(s.sources.Folder())
	if err != nil {
		return nil, nil, err
	}
	maps.Copy(files, s.files)
	maps.DeleteFunc(files, func(name string, _ []byte) bool { return isTuning(name) })
	values, plain, err := s.designed()
	if err != nil || plain == data.Default() {
		return files, values, err
	}
	return files, merged(plain.Changes(data.Default()), values), nil
}

// OneRoom is [Stack.Pack] with a room in place of all others, and nothing that would need those.
func (s *Stack) OneRoom(name string, text []byte, more data.Values) (pack.Files, error) {
	files, values, err := s.flat()
	if err != nil {
		return nil, err
	}
	maps.DeleteFunc(files, func(name string, _ []byte) bool {
		return slices.Contains([]string{datadir.Scenarios, datadir.Presets, datadir.Tattoos}, path.Dir(name))
	})
	maps.DeleteFunc(values, func(key string, _ data.Value) bool {
		return slices.ContainsFunc(betweenRooms, func(prefix string) bool { return strings.HasPrefix(key, prefix) })
	})
	files[path.Join(datadir.Scenarios, name+".toml")] = text
	s.addValues(files, merged(values, more))
	return files, nil
}

// betweenRooms begins the keys that bear on no single fight.
var betweenRooms = []string{"campaign.", "line.", "mission.bosses", "mission.ambush", "mission.shelter", "mission.parlour"}

func isTuning(name string) bool { return !slices.Contains(datadir.Reserved(), path.Dir(name)) }

// designed returns the values that the designer has laid over the folder's tuning. Those that the game
// adds for a player, such as their difficulty, their tattoos and a mission's build, are no part of them.
func (s *Stack) designed() (values data.Values, plain *data.Tuning, err error) {
	src, r := s.sources.Folder().Sources(), s.recipes[s.on]
	if plain = data.Default(); src.Dir != "" {
		folder, err := data.Load(src)
		if err != nil {
			return nil, nil, err
		}
		plain = folder.Tuning
	}
	if s.asked {
		src.Preset, src.Set = s.sources.Preset, s.sources.Set
	}
	top, dropped := s.dropped[r.preset]
	if src.Preset = cmp.Or(r.preset, src.Preset); dropped {
		src.Preset = ""
	}
	values = data.Values{}
	if !isPlain(src) {
		src.Scenario = s.sources.Scenario // whose [set] may begin an entry that they add to
		chosen, err := data.Load(src)
		if err != nil {
			return nil, nil, err
		}
		values = chosen.Tuning.Since(s.loaded.plain).Values()
	}
	maps.Copy(values, top.Values())
	maps.Copy(values, r.edits)
	for key, v := range s.loaded.set {
		if _, known := plain.Value(key); !known && s.touchesEntryOf(key, values) { // the scenario's own entry
			values[key] = v
		}
	}
	for key := range values { // in the form that a file has them in
		if v, ok := s.tuning.Value(key); ok {
			values[key] = v
		}
	}
	return values, plain, nil
}

// touchesEntryOf reports whether any of the values is of the same entry as a key.
func (s *Stack) touchesEntryOf(key string, values data.Values) bool {
	for _, g := range s.tuning.Groups() {
		if strings.HasPrefix(key, g.Name+".") {
			return slices.ContainsFunc(g.Keys, func(k data.Key) bool { _, set := values[k.Name]; return set })
		}
	}
	return false
}

func (s *Stack) addValues(files pack.Files, values data.Values) {
	contested := merged(s.loaded.set, valuesIn(files, standardFile))
	for name := range files {
		if path.Dir(name) == datadir.Scenarios {
			maps.Copy(contested, valuesIn(files, name))
		}
	}
	winning := data.Values{}
	for key, other := range contested {
		if v, ok := values[key]; ok && !v.Equal(other) {
			winning[key] = v
		}
	}
	for name, added := range map[string]data.Values{ValuesFile: values, standardFile: winning} {
		if len(added) > 0 {
			files[name] = merged(valuesIn(files, name), added).TOML()
		}
	}
}

// valuesIn returns what a file sets, as far as it can be read: a pack is checked as a whole.
func valuesIn(files pack.Files, name string) data.Values {
	_, patch, _ := data.ReadPatch(name, bytes.NewReader(files[name]))
	return patch.Values()
}

func merged(under, over data.Values) data.Values {
	all := maps.Collect(maps.All(under))
	maps.Copy(all, over)
	return all
}

// Resume takes a folder up as the lab's work, as one step: its tuning as edits, and the rest as files.
func (s *Stack) Resume(from data.Folder) error {
	files, err := pack.Collect(from)
	if err != nil {
		return err
	}
	tree, err := datadir.Walk(datadir.Folder(from))
	if err != nil {
		return err
	}
	values := data.Values{}
	for _, f := range datadir.ExportedFirst(tree.Tuning, data.Files()) {
		scenario, patch, err := data.ReadPatch(f.Path, bytes.NewReader(files[f.Name]))
		if err != nil {
			return err
		}
		if delete(files, f.Name); scenario == nil {
			maps.Copy(values, patch.Values())
		}
	}
	return s.Apply(Change{Values: values, Files: files})
}

// SetAside empties the stack of all but its data folder, and returns what brings the rest back.
func (s *Stack) SetAside() (back func(), err error) {
	fresh, err := Open(s.sources.Folder().Sources())
	if err != nil {
		return nil, err
	}
	was := *s
	*s = *fresh
	return func() { *s = was }, nil
}

// Layered reports whether the designer has chosen a preset or has edits in either set.
func (s *Stack) Layered() bool {
	return slices.ContainsFunc(s.recipes[:], func(r recipe) bool { return r.preset != "" || len(r.edits) > 0 })
}

// Made reports whether a group is an entry that only the lab's edits give.
func (s *Stack) Made(g data.Group) bool {
	_, under := s.loaded.tuning.Value(g.Keys[0].Name)
	return !under
}

// Work is all that the lab has made, at one moment.
type Work struct {
	edits data.Values
	files pack.Files
}

// Work returns the edits in force, and the files.
func (s *Stack) Work() Work { return Work{s.recipes[s.on].edits, s.files} }

// Empty reports whether nothing has been made.
func (w Work) Empty() bool { return len(w.edits)+len(w.files) == 0 }

// Equal reports whether two are the same work.
func (w Work) Equal(o Work) bool {
	return maps.EqualFunc(w.edits, o.edits, data.Value.Equal) && maps.EqualFunc(w.files, o.files, bytes.Equal)
}

// KeepAll notes that the edits in force and the files are safe in a pack.
func (s *Stack) KeepAll() {
	s.Keep()
	s.keptFiles = append(s.keptFiles, s.files)
}

// UnsavedFiles reports whether the lab has written files that are kept nowhere.
func (s *Stack) UnsavedFiles() bool {
	return len(s.files) > 0 && !slices.ContainsFunc(s.keptFiles, func(kept pack.Files) bool { return maps.EqualFunc(kept, s.files, bytes.Equal) })
}
