package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"outnumbered/data"
	"outnumbered/game/internal/app"
)

var mediaFolders = []string{"looks", "poses", "sounds"}

type checkCommand struct {
	Paths []string `arg:"" name:"path" sep:"none" help:"A data folder, a preset or a scenario."`
	Data  string   `placeholder:"DIR" help:"The data folder that a lone preset or scenario is meant for."`
}

func (c *checkCommand) Run(t Terminal) error {
	var faults []error
	for _, path := range c.Paths {
		if err := c.check(path); err != nil {
			faults = append(faults, err)
		} else {
			fmt.Fprintf(t.Out, "%s: ok\n", path)
		}
	}
	return errors.Join(faults...)
}

func (c *checkCommand) check(path string) error {
	info, err := os.Stat(path)
	switch parent := filepath.Dir(path); {
	case err == nil && info.IsDir():
		if err := data.Check(path, ""); err != nil {
			return err
		}
		_, err = app.LoadMedia(path)
	case err == nil && slices.Contains(mediaFolders, filepath.Base(parent)):
		_, err = app.LoadMedia(filepath.Dir(parent)) // such a file means nothing without the rest
	default:
		err = data.Check(path, c.Data)
	}
	return err
}
