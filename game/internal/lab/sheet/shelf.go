package sheet

import (
	"bytes"
	"cmp"
	"maps"
	"slices"

	"outnumbered/data"
)

// shelf is where the values under the lab's edits come from.
type shelf struct {
	sources data.Sources
	ground  ground            // nil if the sources name the scenario
	dropped map[string][]byte // presets that are on no disk, by name
}

// ground lays a scenario that is on no disk over the data folder's tuning.
type ground func(*data.Tuning) (*data.Setup, error)

type loaded struct {
	scenario *data.Scenario
	plain    *data.Tuning // with the standard preset, and nothing over it
	tuning   *data.Tuning
}

// fixed gives a fight's own values. What the files change after the first load
// still comes through, where the fight has not set it otherwise.
func fixed(origin string, fight data.Setup) ground {
	var changes data.Values
	return func(t *data.Tuning) (*data.Setup, error) {
		if changes == nil {
			changes = fight.Tuning.Changes(t)
		}
		tuning, err := t.With(origin, changes)
		return &data.Setup{Scenario: fight.Scenario, Tuning: tuning}, err
	}
}

func (from shelf) load(preset string) (l loaded, err error) {
	src, text := from.sources, from.dropped[preset]
	if src.Preset = preset; text != nil {
		src.Preset = ""
	}
	plain, err := data.Load(data.Sources{Dir: src.Dir, Scenario: src.Scenario})
	if err != nil {
		return l, err
	}
	full, err := data.Load(src)
	if err == nil && text != nil {
		full, err = full.Tuning.Read(preset, bytes.NewReader(text))
	}
	if err != nil {
		return l, err
	}
	if from.ground == nil {
		return loaded{plain.Scenario, plain.Tuning, full.Tuning}, nil
	}
	under, err := from.ground(plain.Tuning)
	if err != nil {
		return l, err
	}
	tuning, err := under.Tuning.With("the preset "+preset, full.Tuning.Changes(plain.Tuning))
	return loaded{under.Scenario, plain.Tuning, tuning}, err
}

// Sources returns the files that the sheet is loaded from. Its Scenario is empty
// if that came from elsewhere, which [Sheet.Named] tells from the default.
func (s *Sheet) Sources() data.Sources {
	src := s.sources
	src.Preset = s.recipes[s.on].preset
	return src
}

// Named reports whether the scenario is one that [Sheet.Sources] can load.
func (s *Sheet) Named() bool { return s.ground == nil }

// Reload reads the files again.
func (s *Sheet) Reload() error { return s.restock(s.shelf, s.pair) }

// Preset returns the name of the preset in force.
func (s *Sheet) Preset() string { return cmp.Or(s.recipes[s.on].preset, "standard") }

// Presets returns the names that [Sheet.SetPreset] takes.
func (s *Sheet) Presets() []string {
	names := slices.Concat(data.PresetsIn(s.sources.Dir), slices.Sorted(maps.Keys(s.dropped)))
	if first := s.sources.Preset; first != "" && !slices.Contains(names, first) {
		names = append(names, first)
	}
	return names
}

// SetPreset changes the preset under the edits.
func (s *Sheet) SetPreset(name string) error {
	return s.change("", recipe{name, s.recipes[s.on].edits})
}

// Drop takes in a preset or a scenario that is on no disk, and reports which it was.
func (s *Sheet) Drop(name string, text []byte) (scenario bool, err error) {
	read, err := s.tuning.Read(name, bytes.NewReader(text))
	if err != nil {
		return false, err
	}
	from, was := s.shelf, s.pair
	if read.Scenario != nil {
		from.sources.Scenario = ""
		from.ground = func(t *data.Tuning) (*data.Setup, error) { return t.Read(name, bytes.NewReader(text)) }
		return true, s.restock(from, was)
	}
	from.dropped = maps.Collect(maps.All(from.dropped))
	from.dropped[name] = append([]byte{}, text...)
	next := was
	next.recipes[s.on].preset = name
	if err = s.restock(from, next); err == nil {
		s.history, s.gesture = append(s.history, was), ""
	}
	return false, err
}

// Follow changes to a fight that came from no files, as [Over] begins with one.
// The edits stay, since they may be kept nowhere else.
func (s *Sheet) Follow(origin string, fight data.Setup) error {
	next := s.pair
	next.recipes[0].preset, next.recipes[1].preset = "", ""
	return s.restock(shelf{data.Sources{Dir: s.sources.Dir}, fixed(origin, fight), s.dropped}, next)
}

// Move changes to other sources, as the game does from one fight to the next. A
// scenario that is not nil stands in for theirs. The edits stay.
func (s *Sheet) Move(src data.Sources, scenario *data.Scenario) error {
	from, next := shelf{sources: src, dropped: s.dropped}, s.pair
	if scenario != nil {
		from.ground = func(t *data.Tuning) (*data.Setup, error) { return &data.Setup{Scenario: scenario, Tuning: t}, nil }
	}
	next.recipes[0].preset, next.recipes[1].preset = src.Preset, src.Preset
	return s.restock(from, next)
}
