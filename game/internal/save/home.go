//go:build !js

package save

import (
	"os"
	"path/filepath"
)

// Home returns the player's own store: a folder in their config folder.
func Home() Store {
	dir, err := os.UserConfigDir()
	if err != nil {
		return nowhere{err}
	}
	return Folder(filepath.Join(dir, "outnumbered"))
}

// AskToPersist has nobody to ask outside a browser.
func AskToPersist() {}

// nowhere is the store of a user who has no config folder.
type nowhere struct{ err error }

func (n nowhere) Read(string) ([]byte, error) { return nil, n.err }
func (n nowhere) Write(string, []byte) error  { return n.err }
func (n nowhere) Rename(_, _ string) error    { return n.err }
func (n nowhere) Lock() (func(), error)       { return nil, n.err }
func (n nowhere) Where(name string) string    { return name }
