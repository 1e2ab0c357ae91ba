package audio

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"outnumbered/assets"
	"outnumbered/audio/internal/rule"
	"outnumbered/data"

	"github.com/pelletier/go-toml/v2/unstable"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// file is one TOML file of sounds.
type file struct {
	folder fs.FS
	path   string // within the folder
	name   string // as the user knows it
}

// listFiles returns the built-in files and then those of dir.
func listFiles(dir string) ([]file, error) {
	files, err := listFolder(assets.Sounds, "built-in")
	if err != nil || dir == "" {
		return files, err
	}
	own, err := listFolder(os.DirFS(dir), dir)
	return append(files, own...), err
}

// listFolder returns a folder's files in order of name, but with copies of the
// built-in ones first, so that a designer's own file wins over an exported one.
func listFolder(folder fs.FS, dir string) ([]file, error) {
	entries, err := fs.ReadDir(folder, "sounds")
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, &data.Error{File: filepath.Join(dir, "sounds"), Problem: err.Error()}
	}
	var copies, own []file
	for _, entry := range entries {
		// Editors keep their lock files under names that start with a dot.
		name := entry.Name()
		if entry.IsDir() || strings.HasPrefix(name, ".") || !strings.EqualFold(filepath.Ext(name), ".toml") {
			continue
		}
		f := file{folder, "sounds/" + name, filepath.Join(dir, "sounds", name)}
		if _, missing := fs.Stat(assets.Sounds, f.path); missing == nil {
			copies = append(copies, f)
		} else {
			own = append(own, f)
		}
	}
	return append(copies, own...), nil
}

// decode lays the file over what the book holds.
func (f file) decode(into *book) error {
	r, err := f.folder.Open(f.path)
	if err != nil {
		return &data.Error{File: f.name, Problem: err.Error()}
	}
	defer r.Close()
	return data.Decode(f.name, r, into)
}

// blame finds where a fault was written: the last place that spells out the
// most of its key.
func blame(files []file, fault *rule.Fault) error {
	blamed := &data.Error{Key: fault.Key, Problem: fault.Problem}
	closest := 0
	for _, f := range files {
		f.eachKey(func(key string, line int) {
			if len(key) >= closest && strings.HasPrefix(fault.Key+".", key+".") {
				blamed.File, blamed.Line, closest = f.name, line, len(key)
			}
		})
	}
	return blamed
}

// eachKey visits every table and value of a file that has been decoded without fault.
func (f file) eachKey(visit func(key string, line int)) {
	raw, _ := fs.ReadFile(f.folder, f.path)
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), raw)
	var p unstable.Parser
	var walk func(n *unstable.Node, key string) string
	walk = func(n *unstable.Node, key string) string {
		for part := n.Key(); part.Next(); {
			key = strings.TrimPrefix(key+"."+string(part.Node().Data), ".")
			visit(key, p.Shape(part.Node().Raw).Start.Line)
		}
		if n.Kind == unstable.KeyValue && n.Value().Kind == unstable.InlineTable {
			for entry := n.Value().Children(); entry.Next(); {
				walk(entry.Node(), key)
			}
		}
		return key
	}
	table := ""
	for p.Reset(text); p.NextExpression(); {
		if n := p.Expression(); n.Kind == unstable.KeyValue {
			walk(n, table)
		} else {
			table = walk(n, "")
		}
	}
}
