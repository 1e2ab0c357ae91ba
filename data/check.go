package data

import (
	"os"
	"path/filepath"
	"slices"
	"sync"
)

// Check validates a data folder with all of its presets, scenarios and tattoos,
// or one such file. For a file, dir is the data folder that it is meant for, if any.
func Check(path, dir string) error { return NewChecker(dir).Check(path) }

// Checker is [Check] for many files, with their data folder read only once.
type Checker struct {
	open func() (*loaded, error)
}

// loaded is a data folder with its tuning read.
type loaded struct {
	folders
	layers []layer
	graph  *graph // nil if that tuning is not valid by itself
}

// NewChecker returns a checker of files that are meant for dir, which may be "".
func NewChecker(dir string) *Checker {
	return &Checker{sync.OnceValues(func() (*loaded, error) { return loadFolder(dir) })}
}

// Check validates a data folder or a file, as the function [Check] does.
func (c *Checker) Check(path string) error {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return checkFolder(path)
	}
	settings, err := readFile(fileAt(path))
	if err != nil {
		return err
	}
	var src Sources
	switch in := filepath.Base(filepath.Dir(path)); {
	case settings.isScenario() || in == scenarioFolder:
		src.Scenario = path
	case in == tattooFolder:
		src.Tattoos = []string{path}
	default:
		src.Preset = path
	}
	folder, err := c.open()
	if err != nil {
		return err
	}
	return folder.check(src)
}

func checkFolder(dir string) error {
	folder, err := loadFolder(dir)
	if err != nil {
		return err
	}
	all := []Sources{{}}
	for _, name := range folder.ownNames(presetFolder) {
		all = append(all, Sources{Preset: name})
	}
	for _, name := range folder.ownNames(scenarioFolder) {
		all = append(all, Sources{Scenario: name})
	}
	for _, name := range folder.ownNames(tattooFolder) {
		all = append(all, Sources{Tattoos: []string{name}})
	}
	for _, src := range all {
		if err := folder.check(src); err != nil {
			return err
		}
	}
	return nil
}

func loadFolder(dir string) (*loaded, error) {
	f, err := foldersFor(dir)
	if err != nil {
		return nil, err
	}
	l := &loaded{folders: f}
	if l.layers, err = f.layers(); err != nil {
		return nil, err
	}
	if tuning, err := resolve(l.layers); err == nil {
		l.graph = graphOf(tuning)
	}
	return l, nil
}

// ownNames leaves out the built-in files that the designer has not replaced.
func (f folders) ownNames(sub string) []string {
	return slices.DeleteFunc(namesIn(f, sub), func(name string) bool {
		return f.named[sub][name].IsBuiltIn()
	})
}

// check gives the error that [Load] would. It first tries only the part of the
// tuning that the sources bear on, or a folder would cost its kinds times its presets.
func (l *loaded) check(src Sources) error {
	scenario, over, err := l.choose(src)
	if err != nil {
		return err
	}
	if l.graph != nil {
		changes := slices.Concat(over...)
		if _, err := setUp(scenario, []layer{l.graph.excerpt(changes, scenario.uses()), changes}); err == nil {
			return nil
		}
	}
	_, err = setUp(scenario, slices.Concat(l.layers, over)) // with every name, for "did you mean"
	return err
}
