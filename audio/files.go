package audio

import (
	"bytes"
	"errors"
	"regexp"
	"strings"
	"unicode/utf8"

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

// decode lays the file over what the catalog holds.
func (f file) decode(into *catalog) error {
	text, err := f.Text()
	if err != nil {
		return &data.Error{File: f.Path, Problem: err.Error()}
	}
	return data.Decode(f.Path, bytes.NewReader(lowerNames(text)), into)
}

var notesOrCapital = regexp.MustCompile(`(?s)(?i:notes)["']?\s*=\s*(""".*?"""|'''.*?'''|"[^"]*"|'[^']*')|\p{Lu}`)

// lowerNames puts all but a part's notes in lower case, as tuning has its names.
// Decode alone would take a kind K9 for a note.
func lowerNames(text []byte) []byte {
	return notesOrCapital.ReplaceAllFunc(text, func(match []byte) []byte {
		if utf8.RuneCount(match) > 1 {
			return match
		}
		return bytes.ToLower(match)
	})
}

// locate finds where a fault was written: the last place that spells out the
// most of its key.
func locate(files []file, fault *rule.Fault) error {
	located := &data.Error{Key: fault.Key, Problem: fault.Problem}
	closest := 0
	for _, f := range files {
		for _, key := range f.Keys() {
			if len(key.Name) >= closest && strings.HasPrefix(fault.Key+".", key.Name+".") {
				located.File, located.Line, closest = f.Path, key.Line, len(key.Name)
			}
		}
	}
	return located
}
