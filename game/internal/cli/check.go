package cli

import (
	"errors"
	"fmt"
	"os"

	"outnumbered/data"
	"outnumbered/game/internal/pack"
	"outnumbered/game/internal/vet"
	"outnumbered/internal/datadir"
)

type checkCommand struct {
	Paths []string `arg:"" name:"path" sep:"none" help:"A data folder, one of its files, or a pack."`
	Data  string   `placeholder:"DIR|ZIP" help:"The data folder that a lone preset or scenario is meant for."`
}

// checkRun reads a folder once, however many of its files are named.
type checkRun struct {
	Terminal
	checker *data.Checker
	media   map[string]error // by data folder
}

func (c *checkCommand) Run(t Terminal) error {
	folder, err := pack.Open(c.Data)
	if err != nil {
		return err
	}
	run := checkRun{t, folder.Checker(), map[string]error{}}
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
	if err == nil && (info.IsDir() || pack.Resembles(path, nil)) {
		folder, err := pack.Open(path)
		if err != nil {
			return err
		}
		return r.checkFolder(folder)
	}
	if dir, ok := datadir.MediaRoot(path); ok && err == nil { // such a file means nothing without the rest
		if _, done := r.media[dir]; !done {
			r.media[dir] = vet.Media(data.Folder{Dir: dir})
		}
		return r.media[dir]
	}
	if err := r.checker.Check(path); err != nil {
		return err
	}
	r.remark(vet.Warnings(r.checker.Warnings()))
	return nil
}

func (t Terminal) checkFolder(folder data.Folder) error {
	remarks, err := vet.Folder(folder)
	t.remark(remarks)
	return err
}

func (t Terminal) remark(remarks []datadir.Remark) {
	for _, remark := range remarks {
		fmt.Fprintln(t.Err, plain(remark.String()))
	}
}
