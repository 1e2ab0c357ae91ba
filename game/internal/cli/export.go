package cli

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"outnumbered/assets"
	"outnumbered/data"
	"outnumbered/game/internal/atomicfile"
)

type exportCommand struct {
	Dir   string `arg:"" help:"The folder to write, which --data can then read."`
	Force bool   `help:"Overwrite files that differ from the built-in ones."`
}

type exported struct {
	path string
	text []byte
}

func (c *exportCommand) Run(t Terminal) error {
	files, err := c.files()
	if err != nil {
		return err
	}
	if edited := differing(files); len(edited) > 0 && !c.Force {
		return fmt.Errorf("nothing was written, since these would lose their edits; choose another folder, or add --force:\n  %s", strings.Join(edited, "\n  "))
	}
	for _, f := range files {
		if err := os.MkdirAll(filepath.Dir(f.path), 0o777); err != nil {
			return err
		}
		if err := atomicfile.Write(f.path, f.text); err != nil {
			return err
		}
	}
	_, err = fmt.Fprintf(t.Out, "Wrote %d files. Edit them, and then: outnumbered play --data %s\n", len(files), c.Dir)
	return err
}

func (c *exportCommand) files() ([]exported, error) {
	var files []exported
	for _, builtIn := range []fs.FS{data.Files(), assets.Files, assets.Sounds} {
		err := fs.WalkDir(builtIn, ".", func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			text, err := fs.ReadFile(builtIn, name)
			files = append(files, exported{filepath.Join(c.Dir, name), text})
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return files, nil
}

// differing returns the paths at which there is a file with other text already.
func differing(files []exported) []string {
	var paths []string
	for _, f := range files {
		if text, err := os.ReadFile(f.path); err == nil && !bytes.Equal(text, f.text) {
			paths = append(paths, f.path)
		}
	}
	return paths
}
