package save

import (
	"cmp"
	"os"
	"path/filepath"
)

// Folder is a store on disk. It is made when it is first written to.
type Folder string

// Where returns a file's path.
func (f Folder) Where(name string) string { return filepath.Join(string(f), name) }

// Read returns a file's content.
func (f Folder) Read(name string) ([]byte, error) { return os.ReadFile(f.Where(name)) }

// Rename moves a file.
func (f Folder) Rename(from, to string) error { return os.Rename(f.Where(from), f.Where(to)) }

// Write fills a new file and renames it into place, so that a crash or a full
// disk leaves the old one whole.
func (f Folder) Write(name string, content []byte) error {
	if err := os.MkdirAll(string(f), 0o755); err != nil {
		return err
	}
	file, err := os.CreateTemp(string(f), ".writing-*")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	_, err = file.Write(content)
	if err := cmp.Or(err, file.Sync(), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), f.Where(name))
}
