// Package transfer hands files to the player, and takes them back. In a browser
// that is a download and a file picker. On a desktop both use the folder of
// downloads, so that a file from the one is found by the other. It also copies text.
//
//	where, err := transfer.Give("notes", ".json", content)
//	chosen := transfer.Ask("notes", ".json") // a channel, to be polled
package transfer

import (
	"fmt"
	"io"
	"io/fs"
)

// File is one that the player has handed in, or why it cannot be had.
type File struct {
	Name    string
	Content []byte
	Err     error
}

// largest is hours of recordings.
const largest = 256 << 20

func tooLarge(name string, most int) error {
	return fmt.Errorf("%s: a file may hold at most %d MiB", name, most>>20)
}

// Read takes in a file of a size that the game will hold in memory.
func Read(files fs.FS, name string) File {
	file, err := files.Open(name)
	if err != nil {
		return File{Name: name, Err: err}
	}
	defer file.Close()
	content, err := io.ReadAll(io.LimitReader(file, largest+1))
	switch {
	case err != nil:
		return File{Name: name, Err: fmt.Errorf("%s: %w", name, err)}
	case len(content) > largest:
		return File{Name: name, Err: tooLarge(name, largest)}
	}
	return File{Name: name, Content: content}
}
