package app

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"outnumbered/game/internal/save"
	"outnumbered/game/internal/transfer"
)

// drop offers the saves among dropped files for import, and gives the rest to the lab.
func (l *loop) drop(files fs.FS) {
	rest := leftover{FS: files}
	entries, _ := fs.ReadDir(files, ".") // the lab reports what cannot be read
	for _, entry := range entries {
		if file, ok := asSave(files, entry.Name()); ok {
			if l.viewer.lab.IsOpen() {
				l.toggleLab()
			}
			l.screens.OfferSave(file)
			rest.taken = append(rest.taken, entry.Name())
		}
	}
	l.viewer.lab.Drop(rest)
}

func asSave(files fs.FS, name string) (file transfer.File, ok bool) {
	if !strings.EqualFold(path.Ext(name), ".json") {
		return file, false
	}
	file = transfer.Read(files, name)
	return file, save.Resembles(file.Content) || strings.Contains(name, "save") // a recording's lines are JSON too
}

// leftover is dropped files, less some.
type leftover struct {
	fs.FS
	taken []string
}

func (l leftover) ReadDir(name string) ([]fs.DirEntry, error) {
	entries, err := fs.ReadDir(l.FS, name)
	return slices.DeleteFunc(entries, func(e fs.DirEntry) bool { return slices.Contains(l.taken, e.Name()) }), err
}
