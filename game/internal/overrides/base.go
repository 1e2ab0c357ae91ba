package overrides

import (
	"cmp"
	"maps"
	"slices"

	"outnumbered/data"
)

// base is where the values under the lab's edits come from.
type base struct {
	sources  data.Sources
	asked    bool                  // they are a command line's or a link's, and not the game's
	scenario *data.Scenario        // stands in for the sources', unless nil
	set      data.Patch            // of a dropped scenario
	recorded *recorded             // nil unless the values are a recording's
	dropped  map[string]data.Patch // presets that are on no disk, by name
}

// recorded is where a recording's values differ from those of the files. What
// the files change later still comes through everywhere else.
type recorded struct {
	origin  string
	changes data.Values
	aside   [2]string // the presets that were in force before it
}

type loaded struct {
	scenario *data.Scenario
	set      data.Values  // what comes with the scenario: its [set], or a recording's values
	plain    *data.Tuning // the files', with no preset and nothing over it
	tuning   *data.Tuning
}

// plain returns the files' values with no preset. A scenario that needs one of
// its preset's kinds has none of its own, and gets the data folder's.
func (from base) plain() (*data.Tuning, error) {
	src := from.sources.Folder().Sources()
	src.Scenario = from.sources.Scenario
	setup, err := data.Load(src)
	if err != nil {
		if setup, err = data.Load(from.sources.Folder().Sources()); err != nil {
			return nil, err
		}
	}
	return setup.Tuning, nil
}

// isPlain reports whether sources lay nothing over the files' values.
func isPlain(src data.Sources) bool {
	over := len(src.Tattoos) + len(slices.Concat(src.Worn...)) + len(src.Settings) + len(src.Set)
	return over == 0 && cmp.Or(src.Preset, Standard) == Standard
}

// load lays the values in the order of [data.Load], whether or not the scenario
// is on a disk. A dropped preset comes last, since it was asked for last.
func (from base) load(preset string) (l loaded, err error) {
	src := from.sources
	top, isDropped := from.dropped[preset]
	src.Preset = cmp.Or(preset, src.Preset)
	if isDropped {
		src.Preset = ""
	}
	files, err := data.Load(src)
	if err != nil {
		return l, err
	}
	if isPlain(src) {
		l.plain = files.Tuning
	} else if l.plain, err = from.plain(); err != nil {
		return l, err
	}
	l.scenario, l.set, l.tuning = cmp.Or(from.scenario, files.Scenario), files.Scenario.Patch().Values(), files.Tuning
	if from.scenario == nil && !isDropped {
		return l, nil
	}
	chosen, under := files.Tuning.Since(l.plain), from.set
	if r := from.recorded; r != nil {
		// A recording gives each entry a value of its own, which would hide a preset's base.
		under = yield(yield(r.changes, chosen, l.plain), top, l.plain).Patch(r.origin)
	}
	maps.Copy(l.set, under.Values())
	l.tuning, err = l.plain.Patched(under, chosen, top)
	return l, err
}

// yield returns those of the values whose keys a preset leaves alone, when it is laid over t.
func yield(values data.Values, preset data.Patch, t *data.Tuning) data.Values {
	left, set := maps.Clone(values), preset.Values()
	maps.DeleteFunc(left, func(key string, _ data.Value) bool { return set.Decides(key, t) })
	return left
}

// follow returns the base of a fight that came from no files. If the files have
// its scenario too, they are what a saved preset will be laid over.
func (from base) follow(origin string, fight data.Setup, aside [2]string) (base, error) {
	folder := from.sources.Folder()
	next := base{sources: folder.Sources(), scenario: fight.Scenario, dropped: from.dropped}
	next.sources.Scenario = folder.NameOf(fight.Scenario)
	if _, err := data.Load(next.sources); err != nil { // it needs a preset's kinds, which the fight has
		next.sources.Scenario = ""
	}
	plain, err := next.plain()
	if err == nil {
		next.recorded = &recorded{origin, fight.Tuning.Changes(plain), aside}
	}
	return next, err
}

// Sources returns the files that the stack is loaded from. Another scenario may
// stand in for theirs.
func (s *Stack) Sources() data.Sources {
	src := s.sources
	src.Preset = cmp.Or(s.recipes[s.on].preset, src.Preset)
	return src
}

// Reload reads the files again.
func (s *Stack) Reload() error { return s.reload(s.base, s.pair) }

// Preset returns the name of the preset in force.
func (s *Stack) Preset() string { return cmp.Or(s.Sources().Preset, Standard) }

// Standard is the preset that changes nothing.
const Standard = "standard"

// Presets returns the names that [Stack.SetPreset] takes.
func (s *Stack) Presets() []string {
	names := slices.Concat(s.sources.Folder().Presets(), slices.Sorted(maps.Keys(s.dropped)))
	if first := s.sources.Preset; first != "" && !slices.Contains(names, first) {
		names = append(names, first)
	}
	return names
}

// SetPreset changes the preset under the edits.
func (s *Stack) SetPreset(name string) error {
	return s.change("", recipe{preset: name, edits: s.recipes[s.on].edits})
}

// Follow changes to a fight that came from no files, as [Over] begins with one.
// The edits stay, since they may be kept nowhere else.
func (s *Stack) Follow(origin string, fight data.Setup) error {
	from, err := s.follow(origin, fight, s.lasting())
	if err != nil {
		return err
	}
	next := s.pair
	next.recipes[0].preset, next.recipes[1].preset = "", ""
	return s.reload(from, next)
}

// Move changes to other sources, as the game does from one fight to the next. A
// scenario that is not nil stands in for theirs. The edits stay, and so does a
// dropped preset.
func (s *Stack) Move(src data.Sources, scenario *data.Scenario) error {
	next, presets := s.pair, s.lasting()
	next.recipes[0].preset, next.recipes[1].preset = presets[0], presets[1]
	return s.reload(base{sources: src, scenario: scenario, dropped: s.dropped}, next)
}

// lasting returns each set's dropped preset, be it set aside for a recording, or "".
func (s *Stack) lasting() (presets [2]string) {
	for side, r := range s.recipes {
		if _, ok := s.dropped[r.preset]; ok {
			presets[side] = r.preset
		} else if s.recorded != nil && r.preset == "" {
			presets[side] = s.recorded.aside[side]
		}
	}
	return presets
}
