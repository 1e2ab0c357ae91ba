package cli

import (
	"errors"
	"fmt"
	"os"

	"outnumbered/assets"
	"outnumbered/data"
	"outnumbered/game/internal/app"
	"outnumbered/game/internal/mission"
	"outnumbered/internal/datadir"
)

type checkCommand struct {
	Paths []string `arg:"" name:"path" sep:"none" help:"A data folder, or one of its files."`
	Data  string   `placeholder:"DIR" help:"The data folder that a lone preset or scenario is meant for."`
}

// checkRun reads a folder once, however many of its files are named.
type checkRun struct {
	Terminal
	checker *data.Checker
	media   map[string]error // by data folder
}

func (c *checkCommand) Run(t Terminal) error {
	run := checkRun{t, data.NewChecker(c.Data), map[string]error{}}
	var faults []error
	for _, path := range c.Paths {
		if err := run.check(path); err != nil {
			faults = append(faults, err)
		} else {
			fmt.Fprintf(t.Out, "%s: ok\n", path)
		}
	}
	return errors.Join(faults...)
}

func (r checkRun) check(path string) error {
	info, err := os.Stat(path)
	if err == nil && info.IsDir() {
		return r.checkFolder(path)
	}
	if dir, ok := datadir.MediaRoot(path); ok && err == nil {
		return r.checkMedia(dir) // such a file means nothing without the rest
	}
	return r.checkData(path)
}

// checkFolder gives its remarks first, since what was skipped may explain a fault.
func (r checkRun) checkFolder(dir string) error {
	for _, remark := range datadir.Remarks(dir, data.Files(), assets.Files, assets.Sounds) {
		fmt.Fprintln(r.Err, remark)
	}
	if err := r.checkData(dir); err != nil {
		return err
	}
	if err := r.checkReferences(dir); err != nil {
		return fmt.Errorf("%s: %w", dir, err)
	}
	return r.checkMedia(dir)
}

// checkReferences finds what no single fight would: a scenario that a mission
// lacks, or an arena that waits for a kind that nobody can meet.
func (r checkRun) checkReferences(dir string) error {
	content, err := mission.Load(data.Sources{Dir: dir}, mission.FromFiles)
	if err != nil {
		return err
	}
	for _, remark := range content.Remarks {
		fmt.Fprintln(r.Err, datadir.Remark{Place: dir, Text: remark})
	}
	arenas, err := data.Arenas(dir)
	for _, a := range arenas {
		if a.Boss != "" && content.Tuning.Kind(a.Boss) == nil {
			return fmt.Errorf("the scenario %s: arena.boss: unknown kind %.60q; did you mean %q?", a.Scenario, a.Boss, data.Nearest(a.Boss, content.Tuning.KindNames()))
		}
	}
	return err
}

func (r checkRun) checkData(path string) error {
	err := r.checker.Check(path)
	if err == nil {
		for _, w := range r.checker.Warnings() {
			fmt.Fprintln(r.Err, datadir.Remark{Place: fmt.Sprintf("%s:%d", w.File, w.Line), Text: w.Key + " " + w.Problem})
		}
	}
	return err
}

func (r checkRun) checkMedia(dir string) error {
	if _, done := r.media[dir]; !done {
		_, r.media[dir] = app.LoadMedia(dir)
	}
	return r.media[dir]
}
