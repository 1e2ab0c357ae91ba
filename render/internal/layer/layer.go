// Package layer reads a folder of art: the built-in files, then a designer's.
//
//	err := layer.Read(from, "looks", func(file *lookFile, check layer.Check) {
//		check.In("thug", "scale").Range(file.Thug.Scale, 0.2, 4)
//	})
//
// Whatever a check finds is reported with the file, the line and the key.
package layer

import (
	"os"

	"outnumbered/assets"
	"outnumbered/data"
	"outnumbered/internal/assetfile"
)

// Read decodes each TOML file in a folder of the built-in assets, and then in
// the same folder of a designer's if there is one, and hands them to take in that order.
// A designer's own files come after the exported ones.
func Read[T any](from data.Folder, folder string, take func(*T, Check)) error {
	if _, err := os.Stat(from.Dir); from.OnDisk() && err != nil {
		return err
	}
	files, err := assetfile.List(assets.Files, from, folder)
	if err != nil {
		return err
	}
	for _, f := range files {
		var content T
		if err := assetfile.Decode(f, &content); err != nil {
			return err
		}
		var first fault
		take(&content, Check{first: &first})
		if first.problem != "" {
			return assetfile.Locate(first.key, first.problem, f)
		}
	}
	return nil
}
