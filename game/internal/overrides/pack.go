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

// A scenario's [set] wins over a folder's values, where it lost to the lab's edits. So
// any key that both give goes in this preset too, which wins again.
const standardFile = datadir.Presets + "/" + Standard + ".toml"

// Pack returns the data folder with all of the lab's work in it. The opening says what a
// drop plays first, in place of any that an earlier pack was given.
func (s *Stack) Pack(opening data.Values) (pack.Files, error) {
	files, err := s.allFiles()
	if err != nil {
		return nil, err
	}
	values, _, err := s.designed()
	if err != nil {
		return nil, err
	}
	delete(files, datadir.LabOpening)
	s.addValues(files, values, opening)
	return files, nil
}

// ChosenRoom returns the one that a pack is to open with, or "" if that is left to the lab.
func (s *Stack) ChosenRoom() string {
	if isOpening(s.tuning, "pack.room") {
		return ""
	}
	return s.tuning.Pack.Room
}

func isOpening(t *data.Tuning, key string) bool {
	return strings.Contains(t.Origin(key), datadir.LabOpening)
}

// Flat returns the folder and the lab's work for [Stack.Resume], with all tuning in one file.
func (s *Stack) Flat() (pack.Files, error) {
	files, values, err := s.flat()
	if err == nil {
		files[datadir.LabValues] = values.TOML()
	}
	return files, err
}

func (s *Stack) flat() (pack.Files, data.Values, error) {
	files, err := s.allFiles()
	if err != nil {
		return nil, nil, err
	}
	maps.DeleteFunc(files, func(name string, _ []byte) bool { return datadir.IsTuning(name) || name == standardFile })
	values, plain, err := s.designed()
	if err != nil || plain == data.Default() {
		return files, values, err
	}
	under := plain.Changes(data.Default())
	maps.DeleteFunc(under, func(key string, _ data.Value) bool { return isOpening(plain, key) })
	return files, merged(under, values), nil
}

// OneRoom is [Stack.Pack] with a room in place of all others, and nothing that would need those.
func (s *Stack) OneRoom(name string, text []byte, opening data.Values) (pack.Files, error) {
	files, values, err := s.flat()
	if err != nil {
		return nil, err
	}
	maps.DeleteFunc(files, func(name string, _ []byte) bool { return datadir.IsNamed(name) })
	maps.DeleteFunc(values, func(key string, _ data.Value) bool {
		return slices.ContainsFunc(betweenRooms, func(prefix string) bool { return strings.HasPrefix(key, prefix) })
	})
	files[path.Join(datadir.Scenarios, name+".toml")] = text
	s.addValues(files, merged(values, opening), nil)
	return files, nil
}

// betweenRooms begins the keys that bear on no single fight.
var betweenRooms = []string{"campaign.", "line.", "mission.bosses", "mission.ambush", "mission.shelter", "mission.parlour"}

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
	if s.recorded != nil {
		values = merged(s.recorded.changes, values)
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

func (s *Stack) addValues(files pack.Files, values, opening data.Values) {
	sets := []data.Values{s.loaded.set}
	for name := range files {
		if path.Dir(name) == datadir.Scenarios || name == standardFile {
			sets = append(sets, valuesIn(files, name))
		}
	}
	winning := maps.Clone(values)
	maps.DeleteFunc(winning, func(key string, v data.Value) bool {
		return !slices.ContainsFunc(sets, func(set data.Values) bool { return contests(set, key, v) })
	})
	write := func(name string, changed, without data.Values) {
		was := valuesIn(files, name)
		all := merged(was, changed)
		maps.DeleteFunc(all, func(key string, _ data.Value) bool { _, left := without[key]; return left })
		if !maps.EqualFunc(all, was, data.Value.Equal) {
			files[name] = all.TOML()
		}
	}
	write(datadir.LabOpening, opening, nil)
	write(datadir.LabValues, values, opening)
	write(standardFile, winning, nil)
}

// contests reports whether a set would change a value if it were laid over it. One
// for everyone hides a player's own.
func contests(set data.Values, key string, v data.Value) bool {
	if other, ok := set[key]; ok || !isOwn(key) {
		return ok && !other.Equal(v)
	}
	_, hidden := set[strings.SplitN(key, ".", 3)[2]]
	return hidden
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
