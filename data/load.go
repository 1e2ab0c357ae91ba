package data

import (
	"cmp"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
)

// Sources says where a fight's data comes from. Later layers win: the built-in
// values, Dir, the scenario's [set], the preset, Tattoos, Worn, Settings, and then Set.
type Sources struct {
	Dir      string     // a data folder, which holds only what it changes
	Files    fs.FS      // unless nil, the folder's files, which Dir then only names
	Scenario string     // a name or a file; "brawl" if empty
	Preset   string     // a name or a file; "standard" if empty
	Tattoos  []string   // by name; every player wears them
	Worn     [][]string // each player's own tattoos, the first player's first
	Settings Values     // the player's own
	Set      []string   // each KEY=VALUE
}

// Folder returns the sources' data folder.
func (s Sources) Folder() Folder { return Folder{s.Dir, s.Files} }

// Setup is a scenario, and the tuning to play it with.
type Setup struct {
	Scenario *Scenario
	Tuning   *Tuning
}

// Default returns the built-in tuning.
func Default() *Tuning { return builtInTuning() }

// Lair returns the built-in scenario of the last boss.
func Lair() *Scenario {
	s, err := loadScenario(builtIn(), "legion")
	if err != nil {
		panic(err)
	}
	return s
}

// Scenarios returns the names of the built-in scenarios.
func Scenarios() []string { return namesIn(builtIn(), scenarioFolder) }

// Presets returns the names of the built-in presets.
func Presets() []string { return namesIn(builtIn(), presetFolder) }

// Load reads and checks all that a fight needs. Its error is an [*Error].
func Load(src Sources) (*Setup, error) {
	f, err := foldersFor(src.Folder())
	if err != nil {
		return nil, err
	}
	under, err := f.layers()
	if err != nil {
		return nil, err
	}
	scenario, over, err := f.choose(src)
	if err != nil {
		return nil, err
	}
	return setUp(scenario, builtInTuning(), slices.Concat(under, over))
}

// choose reads the sources' scenario, and the layers that go over the folder's.
func (f folders) choose(src Sources) (*Scenario, []layer, error) {
	scenario, err := loadScenario(f, cmp.Or(src.Scenario, "brawl"))
	if err != nil {
		return nil, nil, err
	}
	preset, _, err := f.lookUp(presetFolder, cmp.Or(src.Preset, "standard"))
	if err != nil {
		return nil, nil, err
	}
	layers := []layer{scenario.set, preset}
	if len(src.Worn) > maxPlayers {
		return nil, nil, &Error{Problem: fmt.Sprintf("at most %d players can wear tattoos", maxPlayers)}
	}
	for wearer, names := range slices.Concat([][]string{src.Tattoos}, src.Worn) {
		for _, name := range names {
			tattoo, err := loadTattoo(f, name)
			if err != nil {
				return nil, nil, err
			}
			layers = append(layers, tattoo.wornBy(wearer))
		}
	}
	sets, err := parseSets("--set", src.Set)
	return scenario, append(layers, src.Settings.layer("settings"), sets), err
}

func setUp(scenario *Scenario, under *Tuning, layers []layer) (*Setup, error) {
	tuning, err := resolve(under, layers)
	if err != nil {
		return nil, err
	}
	if err := scenario.Validate(tuning); err != nil {
		return nil, err
	}
	return &Setup{scenario, tuning}, nil
}

func loadScenario(f folders, name string) (*Scenario, error) {
	settings, file, err := f.lookUp(scenarioFolder, name)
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
