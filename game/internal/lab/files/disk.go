//go:build !js

package files

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"outnumbered/data"
	"outnumbered/game/internal/atomicfile"
)

// HasLinks is whether the game has an address that [ShowLink] can change.
const HasLinks = false

// Store is a data folder, or the working directory.
type Store struct {
	dir string
	watcher
}

// Open returns the store for a data folder, which may be none. A pack is never written to.
func Open(folder data.Folder) *Store {
	if !folder.OnDisk() {
		return &Store{}
	}
	return &Store{dir: folder.Dir}
}

// Save writes a file under the first number that is free, and returns its path.
func (s *Store) Save(typ Type, content []byte) (string, error) {
	folder := "."
	if s.dir != "" && typ.folder != "" {
		folder = filepath.Join(s.dir, typ.folder)
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return "", err
	}
	for n := 1; ; n++ {
		path := filepath.Join(folder, typ.name(n)+typ.extension)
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
func (s *Store) Guard(bool) {}
