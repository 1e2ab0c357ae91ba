// Package looks edits a kind's look, as a file among the lab's.
//
//	f, err := looks.Open(stack, "ogre")
//	f.SetColour("armour", "#7a5cc8")
//	err = stack.Apply(overrides.Change{Files: f.Files()})
//
// The lab's file takes the place of the data folder's of the same name, and so
// begins as a copy of that, less its comments.
package looks

import (
	"bytes"
	"fmt"
	"maps"
	"path"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"outnumbered/assets"
	"outnumbered/game/internal/overrides"
	"outnumbered/game/internal/pack"
	"outnumbered/internal/datadir"
	"outnumbered/internal/tomlkey"
)

type table = map[string]any

// File is the file of looks that has the last word on a kind.
type File struct {
	Path string // in a data folder
	kind string
	root table
	was  []byte // the data folder's file of that path, or nil
}

// PathOf returns where a kind's look goes if no file has it yet.
func PathOf(kind string) string { return path.Join(datadir.Looks, kind+".toml") }

// Open finds the last file to be read that speaks of a kind, among the lab's and
// the data folder's, so that no other overrides what is written in it.
func Open(s *overrides.Stack, kind string) (*File, error) {
	folder, onDisk := datadir.Folder(s.Sources().Folder()), pack.Files{}
	if folder.Dir != "" {
		files, err := folder.List(datadir.Looks)
		if err != nil {
			return nil, err
		}
		for _, f := range files {
			if onDisk[f.Name], err = f.Text(); err != nil {
				return nil, fmt.Errorf("%s: %w", f.Path, err)
			}
		}
	}
	texts := maps.Clone(onDisk)
	maps.Copy(texts, s.Files())
	var order []datadir.File
	for _, name := range slices.Sorted(maps.Keys(texts)) {
		if path.Dir(name) == datadir.Looks {
			order = append(order, datadir.File{Name: name})
		}
	}
	f := &File{Path: PathOf(kind), kind: kind, root: table{}}
	found := false
	for _, file := range datadir.ExportedFirst(order, assets.Files) {
		root, err := parse(texts[file.Name])
		if err != nil {
			return nil, fmt.Errorf("%s: %w", file.Name, err)
		}
		if has := find(root, "look", kind) != nil; has || !found && file.Name == PathOf(kind) {
			f.Path, f.root, found = file.Name, root, found || has
		}
	}
	f.was = onDisk[f.Path]
	return f, nil
}

// parse reads names in any letter case, as the game does.
func parse(text []byte) (table, error) {
	root := table{}
	return root, toml.Unmarshal(bytes.ToLower(text), &root)
}

func find(t table, keys ...string) table {
	for _, key := range keys {
		t, _ = t[key].(table)
	}
	return t
}

// set writes a value under the kind's look. With nil it takes one away, and any table that this empties.
func (f *File) set(value any, keys ...string) {
	put(f.root, value, append([]string{"look", f.kind}, keys...))
}

func put(t table, value any, keys []string) {
	if len(keys) > 1 {
		inner := find(t, keys[0])
		if inner == nil {
			inner = table{}
		}
		if put(inner, value, keys[1:]); len(inner) > 0 {
			t[keys[0]] = inner
			return
		}
		value = nil
	}
	if t[keys[0]] = value; value == nil {
		delete(t, keys[0])
	}
}

// original returns what the data folder's file has under the kind's look, or nil.
func (f *File) original(keys ...string) any {
	root, _ := parse(f.was) // Open has read it, or a copy
	keys = append([]string{"look", f.kind}, keys...)
	return find(root, keys[:len(keys)-1]...)[keys[len(keys)-1]]
}

// Changed reports whether the lab has changed a table or a value of the look, or with no keys any of it.
func (f *File) Changed(keys ...string) bool {
	all := append([]string{"look", f.kind}, keys...)
	return inline(find(f.root, all[:len(all)-1]...)[all[len(all)-1]]) != inline(f.original(keys...))
}

// Reset takes back what [File.Changed] reports.
func (f *File) Reset(keys ...string) { f.set(f.original(keys...), keys...) }

// Text returns the file.
func (f *File) Text() []byte { return format(f.root) }

// Files returns the change to make to the lab's files: none of its own, if it has nothing to say.
func (f *File) Files() pack.Files {
	if original, _ := parse(f.was); bytes.Equal(format(original), f.Text()) {
		return pack.Files{f.Path: nil}
	}
	return pack.Files{f.Path: f.Text()}
}

// Without returns the change that takes a kind's look out of the lab's files.
func Without(files pack.Files, kind string) pack.Files {
	change := pack.Files{}
	for name, text := range files {
		if path.Dir(name) != datadir.Looks {
			continue
		}
		if root, err := parse(text); err == nil && find(root, "look", kind) != nil {
			put(root, nil, []string{"look", kind})
			change[name] = format(root)
		}
	}
	return change
}

// Has reports whether any of the lab's files gives a kind a look.
func Has(files pack.Files, kind string) bool { return len(Without(files, kind)) > 0 }

// format lays a file out as the built-in ones are: a header for each table of a look, and a line for each part.
func format(root table) []byte {
	const deepest = 3
	var text []byte
	var section func(header []string, t table)
	section = func(header []string, t table) {
		var lines string
		var inner []string
		for _, key := range slices.Sorted(maps.Keys(t)) {
			if _, nested := t[key].(table); nested && len(header) < deepest {
				inner = append(inner, key)
			} else {
				lines += quoted(key) + " = " + inline(t[key]) + "\n"
			}
		}
		if lines != "" && len(header) > 0 {
			lines = "[" + strings.Join(header, ".") + "]\n" + lines
		}
		if lines != "" && text != nil {
			lines = "\n" + lines
		}
		text = append(text, lines...)
		for _, key := range inner {
			section(append(slices.Clip(header), quoted(key)), t[key].(table))
		}
	}
	section(nil, root)
	return text
}

func quoted(key string) string {
	if tomlkey.IsBare(key) {
		return key
	}
	return strconv.Quote(key)
}

func inline(value any) string {
	var items []string
	switch v := value.(type) {
	case string:
		return strconv.Quote(v)
	case float64:
		return strconv.FormatFloat(v, 'f', -1, 64)
	case table:
		for _, key := range slices.Sorted(maps.Keys(v)) {
			items = append(items, quoted(key)+" = "+inline(v[key]))
		}
		return "{ " + strings.Join(items, ", ") + " }"
	}
	list := reflect.ValueOf(value)
	if list.Kind() != reflect.Slice {
		return fmt.Sprint(value)
	}
	for i := range list.Len() {
		items = append(items, inline(list.Index(i).Interface()))
	}
	return "[" + strings.Join(items, ", ") + "]"
}
