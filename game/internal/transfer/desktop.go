//go:build !js

package transfer

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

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

// HasPicker is true where [Pick] can be called, and false where [Downloads] can.
const HasPicker = false

// Pick is never answered.
func Pick(string, int) <-chan File { return nil }

// Ask finds the newest of the player's downloads whose name starts with the stem.
func Ask(stem, extension string) <-chan File {
	for _, file := range downloads(extension) {
		if strings.HasPrefix(file.Name(), stem) {
			return Download(file.Name())
		}
	}
	return answered(File{Err: fmt.Errorf("there is no %s%s in %s. Put it there, or drop it on this window", stem, extension, xdg.UserDirs.Download)})
}

// Downloads names up to count of the player's that have at most so many bytes, the newest first.
func Downloads(extension string, most, count int) (names []string) {
	for _, file := range downloads(extension) {
		if file.Size() <= int64(most) && len(names) < count {
			names = append(names, file.Name())
		}
	}
	return names
}

// Download answers with the one of a name.
func Download(name string) <-chan File { return answered(Read(os.DirFS(xdg.UserDirs.Download), name)) }

func answered(file File) <-chan File {
	answer := make(chan File, 1)
	answer <- file
	return answer
}

func downloads(extension string) (files []fs.FileInfo) {
	entries, _ := os.ReadDir(xdg.UserDirs.Download) // a folder that cannot be read has none
	for _, entry := range entries {
		if !strings.EqualFold(filepath.Ext(entry.Name()), extension) || entry.IsDir() {
			continue
		}
		if info, err := entry.Info(); err == nil {
			files = append(files, info)
		}
	}
	slices.SortStableFunc(files, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	return files
}
