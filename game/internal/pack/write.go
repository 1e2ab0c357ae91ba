package pack

import (
	"archive/zip"
	"bytes"
	"fmt"
	"maps"
	"slices"
	"time"

	"outnumbered/data"
	"outnumbered/internal/datadir"
)

// Files is the text of each file of a data folder, by its path there, such as "scenarios/pit.toml".
type Files map[string][]byte

// Collect returns the files of a data folder that the game reads, with its links followed.
func Collect(from data.Folder) (Files, error) {
	files, folder := Files{}, datadir.Folder(from)
	if from.Dir == "" {
		return files, nil
	}
	tree, err := datadir.Walk(folder)
	if err != nil {
		return nil, err
	}
	all := tree.Tuning
	for _, sub := range datadir.Reserved() {
		listed, err := folder.List(sub)
		if err != nil {
			return nil, err
		}
		all = append(all, listed...)
	}
	for _, f := range all {
		if files[f.Name], err = f.Text(); err != nil {
			return nil, fmt.Errorf("%s: %w", f.Path, err)
		}
	}
	return files, nil
}

// Zip returns the files as a pack. The same files give the same bytes.
func (files Files) Zip() []byte { return files.zip(zip.Deflate) }

// Folder returns the files as a data folder of a name, whatever their size.
func (files Files) Folder(name string) data.Folder {
	content := files.zip(zip.Store)
	archive, _ := zip.NewReader(bytes.NewReader(content), int64(len(content))) // just written
	return data.Folder{Dir: name, Files: archive}
}

func (files Files) zip(method uint16) []byte {
	var content bytes.Buffer // which takes every write
	w := zip.NewWriter(&content)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if f, err := w.CreateHeader(&zip.FileHeader{Name: name, Method: method, Modified: time.Date(1980, 1, 2, 0, 0, 0, 0, time.UTC)}); err == nil {
			_, _ = f.Write(files[name])
		}
	}
	_ = w.Close()
	return content.Bytes()
}
