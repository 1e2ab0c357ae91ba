//go:build !js

package save

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"outnumbered/game/internal/atomicfile"
)

// Folder is a store on disk. It is made when it is first needed.
type Folder string

// Where returns a file's path.
func (f Folder) Where(name string) string { return filepath.Join(string(f), name) }

// Read returns a file's content.
func (f Folder) Read(name string) ([]byte, error) { return os.ReadFile(f.Where(name)) }

// Rename moves a file.
func (f Folder) Rename(from, to string) error { return os.Rename(f.Where(from), f.Where(to)) }

// Write replaces a file.
func (f Folder) Write(name string, content []byte) error {
	if err := os.MkdirAll(string(f), 0o755); err != nil {
		return err
	}
	return atomicfile.Write(f.Where(name), content)
}

// Lock gives up on a copy that has been stopped with the lock in its hands. A
// disk that has no locks, as some on a network, is written to without one.
func (f Folder) Lock() (unlock func(), err error) {
	const patience, retry = 2 * time.Second, 2 * time.Millisecond
	if err := os.MkdirAll(string(f), 0o755); err != nil {
		return nil, err
	}
	waiting, stop := context.WithTimeout(context.Background(), patience)
	defer stop()
	lock := flock.New(f.Where(".lock"))
	if _, err := lock.TryLockContext(waiting, retry); errors.Is(err, context.DeadlineExceeded) {
		return nil, errors.New("another copy of the game is holding the save")
	}
	return func() { _ = lock.Unlock() }, nil // the system lets go of it anyway, at the end
}
