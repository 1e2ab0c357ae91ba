package data

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
)

// Sources says where a fight's data comes from. Later layers win: the built-in
// values, Dir, the scenario's [set], the preset, Tattoos, Settings, and then Set.
type Sources struct {
	Dir      string   // a data folder, which holds only what it changes
	Scenario string   // a name or a file; "brawl" if empty
	Preset   string   // a name or a file; "standard" if empty
	Tattoos  []string // by name
	Settings Values   // the player's own
	Set      []string // each KEY=VALUE
}

// Setup is a scenario, and the tuning to play it with.
type Setup struct {
	Scenario *Scenario
	Tuning   *Tuning
}

var builtInLayers = sync.OnceValues(builtIn.layers)

var defaultTuning = sync.OnceValue(func() *Tuning {
	setup, err := Load(Sources{})
	if err != nil {
		panic(err) // built-in data is part of the program
	}
	return setup.Tuning
})

// Default returns the built-in tuning.
func Default() *Tuning { return defaultTuning() }

// Lair returns the built-in scenario with which every mission ends.
func Lair() *Scenario {
	s, err := loadScenario([]folder{builtIn}, "legion")
	if err != nil {
		panic(err)
	}
	return s
}

// Scenarios returns the names of the built-in scenarios.
func Scenarios() []string { return namesIn([]folder{builtIn}, scenarioFolder) }

// Presets returns the names of the built-in presets.
func Presets() []string { return namesIn([]folder{builtIn}, presetFolder) }

// Load reads and checks all that a fight needs. Its error is an [*Error].
func Load(src Sources) (*Setup, error) {
	layers, err := builtInLayers()
	if err != nil {
		return nil, err
	}
	folders, err := foldersFor(src.Dir)
	if err != nil {
		return nil, err
	}
	if src.Dir != "" {
		own, err := folders[0].layers()
		if err != nil {
			return nil, err
		}
		layers = slices.Concat(layers, own)
	}
	scenario, err := loadScenario(folders, cmp.Or(src.Scenario, "brawl"))
	if err != nil {
		return nil, err
	}
	preset, _, err := lookUp(folders, presetFolder, cmp.Or(src.Preset, "standard"))
	if err != nil {
		return nil, err
	}
	layers = slices.Concat(layers, []layer{scenario.set, preset})
	for _, name := range src.Tattoos {
		tattoo, err := loadTattoo(folders, name)
		if err != nil {
			return nil, err
		}
		layers = append(layers, tattoo.set)
	}
	sets, err := parseSets("--set", src.Set)
	if err != nil {
		return nil, err
	}
	tuning, err := resolve(append(layers, src.Settings.layer("settings"), sets))
	if err != nil {
		return nil, err
	}
	if err := scenario.Validate(tuning); err != nil {
		return nil, err
	}
	return &Setup{scenario, tuning}, nil
}

func loadScenario(folders []folder, name string) (*Scenario, error) {
	settings, file, err := lookUp(folders, scenarioFolder, name)
	if err != nil {
		return nil, err
	}
	s, err := parseScenario(file, settings)
	if err != nil {
		return nil, err
	}
	s.Name = cmp.Or(s.Name, strings.TrimSuffix(filepath.Base(file), filepath.Ext(file)))
	return s, nil
}

// lookUp reads a preset or a scenario: by name from the first folder that has
// it, or else as a file.
func lookUp(folders []folder, sub, name string) (l layer, file string, err error) {
	for _, f := range folders {
		if found, ok := f.list(sub)[cleanName(name)]; ok {
			return f.read(found)
		}
	}
	if _, err := os.Stat(name); err == nil || strings.ContainsAny(name, `./\`) {
		return readFile(name)
	}
	return nil, "", &Error{Problem: unknown(strings.TrimSuffix(sub, "s"), name, namesIn(folders, sub))}
}

// Check validates a data folder with all of its presets and scenarios, or one
// preset or scenario file. For a file, dir is the data folder that it is meant
// for, if any.
func Check(path, dir string) error {
	info, err := os.Stat(path)
	if err != nil {
		return fileError(path, err)
	}
	if info.IsDir() {
		return checkFolder(path)
	}
	settings, _, err := readFile(path)
	if err != nil {
		return err
	}
	src := Sources{Dir: dir}
	switch in := filepath.Base(filepath.Dir(path)); {
	case settings.isScenario() || in == scenarioFolder:
		src.Scenario = path
	case in == tattooFolder:
		src.Tattoos = []string{path}
	default:
		src.Preset = path
	}
	_, err = Load(src)
	return err
}

func checkFolder(dir string) error {
	f, err := openFolder(dir)
	if err != nil {
		return err
	}
	all := []Sources{{Dir: dir}}
	for _, name := range namesIn([]folder{f}, presetFolder) {
		all = append(all, Sources{Dir: dir, Preset: name})
	}
	for _, name := range namesIn([]folder{f}, scenarioFolder) {
		all = append(all, Sources{Dir: dir, Scenario: name})
	}
	for _, name := range namesIn([]folder{f}, tattooFolder) {
		all = append(all, Sources{Dir: dir, Tattoos: []string{name}})
	}
	for _, src := range all {
		if _, err := Load(src); err != nil {
			return err
		}
	}
	return nil
}
