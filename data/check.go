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
	open   func() (*loaded, error)
	review review // of the path last checked
}

// loaded is a data folder with its tuning read.
type loaded struct {
	folders
	layers []layer
	tuning *Tuning // nil if that is not valid by itself
	graph  *graph
}

// NewChecker returns a checker of files that are meant for dir, which may be "".
func NewChecker(dir string) *Checker { return Folder{Dir: dir}.Checker() }

// Checker is [NewChecker] for any folder.
func (f Folder) Checker() *Checker {
	return &Checker{open: sync.OnceValues(func() (*loaded, error) { return loadFolder(f) })}
}

// Check validates the folder as the function [Check] does, and returns any [Checker.Warnings].
func (f Folder) Check() (warnings []*Error, err error) {
	var c Checker
	err = c.checkFolder(f)
	return c.Warnings(), err
}

// Check validates a data folder or a file, as the function [Check] does.
func (c *Checker) Check(path string) error {
	c.review = review{}
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return c.checkFolder(Folder{Dir: path})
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
	err = folder.check(src, &c.review)
	c.review.keepTo(path)
	return err
}

// Warnings returns what is valid and yet most likely not meant, in the path last
// checked: effects that can never fire or that feed themselves, and effects and
// moves that do nothing.
func (c *Checker) Warnings() []*Error { return c.review.warnings() }

func (c *Checker) checkFolder(from Folder) error {
	folder, err := loadFolder(from)
	if err != nil {
		return err
	}
	if folder.tuning != nil {
		c.review.add(folder.tuning, nil)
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
		if err := folder.check(src, &c.review); err != nil {
			return err
		}
	}
	return nil
}

func loadFolder(from Folder) (*loaded, error) {
	f, err := foldersFor(from)
	if err != nil {
		return nil, err
	}
	l := &loaded{folders: f}
	if l.layers, err = f.layers(); err != nil {
		return nil, err
	}
	if tuning, err := resolve(builtInTuning(), l.layers); err == nil {
		l.tuning, l.graph = tuning, graphOf(tuning)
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
func (l *loaded) check(src Sources, r *review) error {
	scenario, over, err := l.choose(src)
	if err != nil {
		return err
	}
	if l.graph != nil {
		changes := slices.Concat(over...)
		if setup, err := setUp(scenario, &Tuning{}, []layer{l.graph.excerpt(changes, scenario.uses()), changes}); err == nil {
			r.add(setup.Tuning, scenario)
			return nil
		}
	}
	setup, err := setUp(scenario, builtInTuning(), slices.Concat(l.layers, over)) // with every name, for "did you mean"
	if err == nil {
		r.add(setup.Tuning, scenario)
	}
	return err
}
