//go:build !js

package desk

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"outnumbered/game/internal/atomicfile"
)

// HasLinks is whether the game has an address that [ShowLink] can change.
const HasLinks = false

// Desk is a data folder, or the working directory.
type Desk struct {
	dir string
	watcher
}

// Open returns the desk for a data folder, which may be "".
func Open(dir string) *Desk { return &Desk{dir: dir} }

// Save writes a file under the first number that is free, and returns its path.
func (d *Desk) Save(sort Sort, content []byte) (string, error) {
	folder := "."
	if d.dir != "" && sort.folder != "" {
		folder = filepath.Join(d.dir, sort.folder)
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return "", err
	}
	for n := 1; ; n++ {
		path := filepath.Join(folder, fmt.Sprintf("%s-%d%s", sort.stem, n, sort.extension))
		err := atomicfile.WriteNew(path, content)
		if errors.Is(err, fs.ErrExist) {
			continue
		} else if err != nil {
			return "", err
		}
		return path, nil
	}
}

// Guard does nothing on a desktop, where the lab itself asks before it quits.
func (d *Desk) Guard(bool) {}
