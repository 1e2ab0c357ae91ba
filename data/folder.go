package data

import (
	"embed"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

//go:embed tuning enemies moves presets scenarios tattoos
var files embed.FS

// Files returns the built-in data, laid out as a data folder is.
func Files() fs.FS { return files }

// folder is a data folder: the built-in one, or a designer's.
type folder struct {
	fs.FS
	root string // as the designer named it
}

var builtIn = folder{files, "built-in"}

const (
	presetFolder   = "presets"
	scenarioFolder = "scenarios"
)

// notTuning are the subfolders whose files are read one by one, or by others.
var notTuning = []string{presetFolder, scenarioFolder, tattooFolder, "looks", "poses", "sounds"}

func openFolder(dir string) (folder, error) {
	if _, err := os.ReadDir(dir); err != nil {
		return folder{}, fileError(dir, err)
	}
	return folder{os.DirFS(dir), dir}, nil
}

// foldersFor returns the folders in which to look for a name, in order.
func foldersFor(dir string) ([]folder, error) {
	if dir == "" {
		return []folder{builtIn}, nil
	}
	own, err := openFolder(dir)
	return []folder{own, builtIn}, err
}

// namesIn returns the clean names of the files in a subfolder of any of the folders.
func namesIn(folders []folder, sub string) []string {
	var names []string
	for _, f := range folders {
		names = slices.AppendSeq(names, maps.Keys(f.list(sub)))
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func fileError(file string, err error) *Error {
	if bad, ok := errors.AsType[*fs.PathError](err); ok {
		err = bad.Err
	}
	return &Error{File: file, Problem: err.Error()}
}

// isData leaves out the hidden files that editors and file managers drop.
func isData(entry fs.DirEntry) bool {
	return !strings.HasPrefix(entry.Name(), ".") && (entry.IsDir() || strings.EqualFold(path.Ext(entry.Name()), ".toml"))
}

func (f folder) read(name string) (l layer, file string, err error) {
	file = filepath.Join(f.root, name)
	r, err := f.Open(name)
	if err != nil {
		return nil, file, fileError(file, err)
	}
	defer r.Close()
	l, err = readLayer(file, r)
	return l, file, err
}

func readFile(file string) (layer, string, error) {
	return folder{os.DirFS(filepath.Dir(file)), filepath.Dir(file)}.read(filepath.Base(file))
}

// layers reads the folder's tuning. Copies of built-in files come first, so
// that a designer's own file wins over an exported one beside it.
func (f folder) layers() ([]layer, error) {
	var copies, own []layer
	err := fs.WalkDir(f, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return fileError(filepath.Join(f.root, name), err)
		case entry.IsDir() && name != "." && !isData(entry):
			return fs.SkipDir
		case entry.IsDir() && slices.Contains(notTuning, strings.ToLower(name)):
			return f.skip(name)
		case entry.IsDir() || !isData(entry):
			return nil
		}
		l, _, err := f.read(name)
		if _, missing := fs.Stat(files, name); missing == nil {
			copies = append(copies, l)
		} else if !l.isScenario() {
			own = append(own, l)
		}
		return err
	})
	return append(copies, own...), err
}

// skip passes over a subfolder that is not tuning, unless its reader would miss it.
func (f folder) skip(sub string) error {
	if _, err := fs.Stat(f, strings.ToLower(sub)); err != nil {
		return &Error{File: filepath.Join(f.root, sub), Problem: "on this system the folder must be named " + strings.ToLower(sub)}
	}
	return fs.SkipDir
}

// list returns the files in a subfolder, by their clean names.
func (f folder) list(sub string) map[string]string {
	found := map[string]string{}
	entries, _ := fs.ReadDir(f, sub) // a folder need not have it
	for _, entry := range entries {
		if name := entry.Name(); isData(entry) && !entry.IsDir() {
			found[cleanName(strings.TrimSuffix(name, path.Ext(name)))] = path.Join(sub, name)
		}
	}
	return found
}

func (l layer) isScenario() bool {
	return slices.ContainsFunc(l, func(s setting) bool {
		section, _, _ := strings.Cut(strings.ToLower(s.key), ".")
		return slices.Contains(scenarioKeys, section)
	})
}
