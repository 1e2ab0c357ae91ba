// Package layer reads a folder of art: the built-in files, then a designer's.
//
//	err := layer.Read(dir, "looks", func(file *lookFile, check layer.Check) {
//		check.In("thug", "scale").Range(file.Thug.Scale, 0.2, 4)
//	})
//
// Whatever a check finds is reported with the file, the line and the key.
package layer

import (
	"bytes"
	"os"
	"regexp"
	"slices"
	"strings"

	"outnumbered/assets"
	"outnumbered/data"
	"outnumbered/internal/datadir"
)

// Read decodes each TOML file in a folder of the built-in assets, and then in
// the same folder of dir if there is one, and hands them to take in that order.
// A designer's own files come after the exported ones.
func Read[T any](dir, folder string, take func(*T, Check)) error {
	if _, err := os.Stat(dir); dir != "" && err != nil {
		return err
	}
	files, err := datadir.Layers(assets.Files, dir, folder)
	if err != nil {
		return err
	}
	for _, f := range files {
		if err := readOne(f, take); err != nil {
			return err
		}
	}
	return nil
}

var capital = regexp.MustCompile(`\p{Lu}`)

func readOne[T any](f datadir.File, take func(*T, Check)) error {
	text, err := f.Text()
	if err != nil {
		return &data.Error{File: f.Path, Problem: err.Error()}
	}
	// Tuning has every name in lower case, and Decode would take a kind K9 for a note.
	text = capital.ReplaceAllFunc(text, bytes.ToLower)
	var content T
	if err := data.Decode(f.Path, bytes.NewReader(text), &content); err != nil {
		return err
	}
	var first fault
	take(&content, Check{first: &first})
	if first.problem == "" {
		return nil
	}
	return &data.Error{File: f.Path, Line: lineOf(f, first.key), Key: first.key, Problem: first.problem}
}

// lineOf returns the line on which a key is first written, or failing that the
// nearest table or list that holds it.
func lineOf(f datadir.File, key string) int {
	keys := f.Keys()
	for ; key != ""; key = key[:max(strings.LastIndexAny(key, ".["), 0)] {
		if i := slices.IndexFunc(keys, func(k datadir.Key) bool { return k.Name == key }); i >= 0 {
			return keys[i].Line
		}
	}
	return 0
}
