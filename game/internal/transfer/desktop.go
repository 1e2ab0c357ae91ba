//go:build !js

package transfer

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/adrg/xdg"

	"outnumbered/game/internal/atomicfile"
)

// Give writes a new file among the player's downloads, and returns its path.
func Give(stem, extension string, content []byte) (where string, err error) {
	if err := os.MkdirAll(xdg.UserDirs.Download, 0o755); err != nil {
		return "", err
	}
	file, err := atomicfile.Create(filepath.Join(xdg.UserDirs.Download, stem+extension))
	if err != nil {
		return "", err
	}
	defer file.Discard()
	if _, err := file.Write(content); err != nil {
		return "", err
	}
	return file.CommitBeside()
}

// Ask finds the newest of the player's downloads whose name starts with the stem.
func Ask(stem, extension string) <-chan File {
	answer := make(chan File, 1)
	answer <- newest(xdg.UserDirs.Download, stem, extension)
	return answer
}

func newest(folder, stem, extension string) File {
	var name string
	var latest time.Time
	entries, _ := os.ReadDir(folder) // a folder that cannot be read has none
	for _, entry := range entries {
		info, err := entry.Info()
		if err == nil && strings.HasPrefix(entry.Name(), stem) && filepath.Ext(entry.Name()) == extension && info.ModTime().After(latest) {
			name, latest = entry.Name(), info.ModTime()
		}
	}
	if name == "" {
		return File{Err: fmt.Errorf("there is no %s%s in %s. Put it there, or drop it on this window", stem, extension, folder)}
	}
	return Read(os.DirFS(folder), name)
}
