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
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"outnumbered/assets"
	"outnumbered/data"
)

// Read decodes each TOML file in a folder of the built-in assets, and then in
// the same folder of dir if there is one, and hands them to take in that order.
func Read[T any](dir, folder string, take func(*T, Check)) error {
	if err := readAll(assets.Files, "assets", folder, take); err != nil || dir == "" {
		return err
	}
	if _, err := os.Stat(dir); err != nil {
		return err
	}
	return readAll(os.DirFS(dir), dir, folder, take)
}

func readAll[T any](files fs.FS, root, folder string, take func(*T, Check)) error {
	entries, err := fs.ReadDir(files, folder)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s: %w", root, err)
	}
	for _, entry := range entries {
		// Editors keep locks and backups under names that start with a dot.
		name := entry.Name()
		if entry.IsDir() || strings.HasPrefix(name, ".") || !strings.EqualFold(path.Ext(name), ".toml") {
			continue
		}
		file, err := files.Open(path.Join(folder, name))
		if err != nil {
			return fmt.Errorf("%s: %w", root, err)
		}
		err = readOne(filepath.Join(root, folder, name), file, take)
		file.Close()
		if err != nil {
			return err
		}
	}
	return nil
}

func readOne[T any](name string, file io.Reader, take func(*T, Check)) error {
	var text bytes.Buffer
	var content T
	if err := data.Decode(name, io.TeeReader(file, &text), &content); err != nil {
		return err
	}
	var first fault
	take(&content, Check{first: &first})
	if first.problem == "" {
		return nil
	}
	return &data.Error{File: name, Line: lineOf(&text, first.key), Key: first.key, Problem: first.problem}
}
