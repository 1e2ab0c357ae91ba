package audio

import (
	"errors"
	"strings"

	"outnumbered/assets"
	"outnumbered/audio/internal/rule"
	"outnumbered/data"
	"outnumbered/internal/datadir"
)

// file is one TOML file of sounds.
type file struct{ datadir.File }

// listFiles returns the built-in files and then those of dir.
func listFiles(dir string) ([]file, error) {
	layers, err := datadir.Layers(assets.Sounds, dir, datadir.Sounds)
	if bad, ok := errors.AsType[*datadir.Fault](err); ok {
		return nil, &data.Error{File: bad.Path, Problem: bad.Err.Error()}
	}
	var files []file
	for _, f := range layers {
		files = append(files, file{f})
	}
	return files, err
}

// decode lays the file over what the book holds.
func (f file) decode(into *book) error {
	r, err := f.Open()
	if err != nil {
		return &data.Error{File: f.Path, Problem: err.Error()}
	}
	defer r.Close()
	return data.Decode(f.Path, r, into)
}

// blame finds where a fault was written: the last place that spells out the
// most of its key.
func blame(files []file, fault *rule.Fault) error {
	blamed := &data.Error{Key: fault.Key, Problem: fault.Problem}
	closest := 0
	for _, f := range files {
		for _, key := range f.Keys() {
			if len(key.Name) >= closest && strings.HasPrefix(strings.ToLower(fault.Key)+".", key.Name+".") {
				blamed.File, blamed.Line, closest = f.Path, key.Line, len(key.Name)
			}
		}
	}
	return blamed
}
