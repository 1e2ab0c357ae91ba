package overrides

import (
	"bytes"
	"fmt"
	"maps"
	"slices"

	"outnumbered/data"
)

// File is a preset or a scenario that is on no disk.
type File struct {
	Name     string
	Scenario *data.Scenario // nil for a preset
	Text     []byte
	Alone    bool // a scenario is played as a pack would play it, with none of what the game adds for a player
	patch    data.Patch
}

// Read parses a file. Its values are checked when it is dropped.
func Read(name string, text []byte) (f File, err error) {
	f.Name, f.Text = name, text
	f.Scenario, f.patch, err = data.ReadPatch(name, bytes.NewReader(text))
	return f, err
}

// Empty reports whether the file holds nothing.
func (f File) Empty() bool { return f.Scenario == nil && len(f.patch.Values()) == 0 }

// Drop puts files in force together, so that each may use another's kinds. A
// preset takes the place of the edits that would override it, and Drop returns
// their keys.
func (s *Stack) Drop(files ...File) (replaced []string, err error) {
	from, was, next := s.base, s.pair, s.pair
	r, preset := &next.recipes[s.on], false
	for _, f := range files {
		if f.Alone && !from.asked {
			from.sources = from.sources.Folder().Sources()
		}
		if f.Scenario != nil {
			from.sources.Scenario, from.scenario, from.set, from.recorded = "", f.Scenario, f.patch, nil
			continue
		}
		from.dropped = maps.Collect(maps.All(from.dropped))
		from.dropped[f.Name] = f.patch
		r.preset, r.drop, preset = f.Name, &f.patch, true
	}
	l, err := from.load(r.preset)
	if err != nil {
		return nil, err
	}
	if preset {
		r.edits = yield(r.edits, from.dropped[r.preset], l.tuning)
	}
	if err := s.lay(from, l, next); err != nil {
		return nil, err
	}
	if preset {
		s.history, s.undone, s.gesture = append(s.history, was), nil, ""
	}
	return slices.DeleteFunc(slices.Sorted(maps.Keys(was.recipes[s.on].edits)), s.Edited), nil
}

// Displaced returns the preset that the game asks for, if a dropped one is in
// force in its place, and otherwise "".
func (s *Stack) Displaced() string {
	if _, ok := s.dropped[s.Preset()]; !ok {
		return ""
	}
	return s.sources.Preset
}

// SetScenario changes the scenario and none of the values.
func (s *Stack) SetScenario(scenario *data.Scenario) error {
	from := s.base
	from.scenario = scenario
	return s.reload(from, s.pair)
}

// Arranged returns a scenario file as [data.Scenario.Arranged] does. Its [set]
// has the values that came with the stack's scenario, or with its recording.
func (s *Stack) Arranged(on *data.Scenario, x, y int, placed []data.Placement) []byte {
	ground := data.Scenario{Map: on.Map, District: on.District}
	text := ground.Arranged(x, y, placed)
	if len(s.loaded.set) > 0 {
		text = fmt.Appendf(text, "\n[set]\n%s", s.loaded.set.TOML())
	}
	return text
}
