// Package datadir finds the files of a data folder, in the order in which they
// are read.
//
//	files, err := datadir.Layers(assets.Files, datadir.At("mydata"), datadir.Looks)
//
// A link counts as the file or folder that it leads to. [Remarks] tells a
// designer what is passed over, and which file wins where two set one key.
package datadir

import (
	"bytes"
	"embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"outnumbered/internal/textfile"
	"outnumbered/internal/tomlkey"
)

// File is a TOML file of a data folder, or a built-in one.
type File struct {
	Name string // within its folder, with slashes
	Path string // as the designer knows it

	folder fs.FS
}

// Folder is a data folder: a designer's, or a built-in one. The zero value is none.
type Folder struct {
	Dir   string
	Files fs.FS // unless nil, read in place of the disk; Dir then only names them
}

// BuiltInRoot stands in a message for the folder of the built-in files.
const BuiltInRoot = "built-in"

// BuiltIn returns the folder of some built-in files.
func BuiltIn(files fs.FS) Folder { return Folder{BuiltInRoot, files} }

// At returns the folder at a path.
func At(dir string) Folder { return Folder{Dir: dir} }

// FS returns the folder's files, wherever they are.
func (d Folder) FS() fs.FS {
	if d.Files != nil {
		return d.Files
	}
	return os.DirFS(d.Dir)
}

// File returns the folder's file of that name, whether or not it exists.
func (d Folder) File(name string) File {
	return File{name, filepath.Join(d.Dir, name), d.FS()}
}

// List returns the TOML files that lie directly in a subfolder, in order of
// name. A folder need not have the subfolder.
func (d Folder) List(sub string) ([]File, error) {
	entries, err := fs.ReadDir(d.FS(), sub)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, faultAt(d.File(sub).Path, err)
	}
	var files []File
	for _, entry := range entries {
		if f := d.File(path.Join(sub, entry.Name())); IsData(entry.Name()) && !f.isFolder(entry) {
			files = append(files, f)
		}
	}
	return files, nil
}

// Layers returns the files of a subfolder that are laid over one another: the
// built-in ones and then, unless it is none, those of a folder.
func Layers(builtIn fs.FS, d Folder, sub string) ([]File, error) {
	files, err := BuiltIn(builtIn).List(sub)
	if err != nil || d.Dir == "" {
		return files, err
	}
	own, err := d.List(sub)
	return append(files, ExportedFirst(own, builtIn)...), err
}

// ExportedFirst moves the copies of built-in files to the front, so that a
// designer's own file wins over an exported one.
func ExportedFirst(files []File, builtIn fs.FS) []File {
	var exported, own []File
	for _, f := range files {
		if f.In(builtIn) {
			exported = append(exported, f)
		} else {
			own = append(own, f)
		}
	}
	return slices.Concat(exported, own)
}

// IsBuiltIn reports whether the file is part of the program.
func (f File) IsBuiltIn() bool {
	_, ok := f.folder.(embed.FS)
	return ok
}

// In reports whether another folder has a file of the same name.
func (f File) In(folder fs.FS) bool {
	_, err := fs.Stat(folder, f.Name)
	return err == nil
}

// Stem returns the name by which a preset, a scenario or a tattoo is asked for.
func (f File) Stem() string {
	return strings.ToLower(strings.TrimSpace(strings.TrimSuffix(path.Base(f.Name), path.Ext(f.Name))))
}

// Open opens the file. Its error leaves the naming of the file to the caller.
func (f File) Open() (fs.File, error) {
	file, err := f.folder.Open(f.Name)
	if err != nil {
		return nil, f.explain(err)
	}
	return file, nil
}

// Text returns what the file holds, as the function [Text] does.
func (f File) Text() ([]byte, error) {
	file, err := f.Open()
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return Text(file)
}

// Keys returns the file's keys, as far as it can be read. To say what is wrong
// with a file is its reader's job.
func (f File) Keys() []tomlkey.Key {
	text, _ := f.Text()
	keys, _ := tomlkey.Scan(text)
	return keys
}

// explain blames the link, if the file is one: "no such file" would puzzle
// whoever can see it in the folder.
func (f File) explain(err error) error {
	if target, notLink := fs.ReadLink(f.folder, f.Name); notLink == nil {
		return fmt.Errorf("the link to %s is broken: %w", target, cause(err))
	}
	return cause(err)
}

func (f File) isFolder(entry fs.DirEntry) bool {
	if entry.IsDir() || entry.Type().IsRegular() {
		return entry.IsDir()
	}
	info, err := fs.Stat(f.folder, f.Name)
	return err == nil && info.IsDir()
}

// IsHidden is true of the names that editors and file managers give their own files.
func IsHidden(name string) bool { return strings.HasPrefix(name, ".") }

// IsData reports whether a file of that name is read.
func IsData(name string) bool { return !IsHidden(name) && strings.EqualFold(path.Ext(name), ".toml") }

func cause(err error) error {
	if bad, ok := errors.AsType[*fs.PathError](err); ok {
		return bad.Err
	}
	return err
}

// MaxFileSize is the most bytes that a data file may hold.
const MaxFileSize = 1 << 20

// ErrTooLarge is why one that holds more is refused.
var ErrTooLarge = errors.New("a data file may hold at most 1 MiB")

// Text returns a data file as UTF-8 with plain line ends.
func Text(r io.Reader) ([]byte, error) {
	raw, err := io.ReadAll(io.LimitReader(r, MaxFileSize+1))
	if err != nil {
		return nil, cause(err)
	}
	if len(raw) > MaxFileSize {
		return nil, ErrTooLarge
	}
	text, err := textfile.Decode(raw)
	return bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")), err
}

// Fault is a folder that cannot be read.
type Fault struct {
	Path string
	Err  error
}

func (f *Fault) Error() string { return f.Path + ": " + f.Err.Error() }

func faultAt(path string, err error) error { return &Fault{path, cause(err)} }
