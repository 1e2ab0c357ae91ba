package data

import (
	"embed"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"outnumbered/internal/datadir"
)

//go:embed tuning enemies moves upgrades presets scenarios tattoos
var files embed.FS

// Files returns the built-in data, laid out as a data folder is.
func Files() fs.FS { return files }

const (
	presetFolder   = datadir.Presets
	scenarioFolder = datadir.Scenarios
	tattooFolder   = datadir.Tattoos
)

// Folder is a designer's data folder, which holds only what it changes. The zero
// value is none.
type Folder struct {
	Dir   string
	Files fs.FS // unless nil, read in place of the disk, as a pack's are; Dir then only names them
}

// OnDisk reports whether the folder is a directory.
func (f Folder) OnDisk() bool { return f.Dir != "" && f.Files == nil }

// Sources returns those of the folder, with nothing over it.
func (f Folder) Sources() Sources { return Sources{Dir: f.Dir, Files: f.Files} }

// Presets returns the names of the built-in presets and of the folder's.
func (f Folder) Presets() []string { return f.names(presetFolder) }

// Scenarios returns the names of the built-in scenarios and of the folder's.
func (f Folder) Scenarios() []string { return f.names(scenarioFolder) }

func (f Folder) names(sub string) []string {
	folders, err := foldersFor(f)
	if err != nil {
		folders = builtIn()
	}
	return namesIn(folders, sub)
}

// folders is a designer's data folder laid over the built-in one.
type folders struct {
	own   datadir.Folder                     // none for the built-in one alone
	named map[string]map[string]datadir.File // by subfolder, and then by name
}

var builtIn = sync.OnceValue(func() folders { return listFolders(datadir.Folder{}) })

func foldersFor(from Folder) (folders, error) {
	if from.Dir == "" {
		return builtIn(), nil
	}
	if from.OnDisk() {
		if _, err := os.ReadDir(from.Dir); err != nil {
			return folders{}, fileError(from.Dir, err)
		}
	}
	return listFolders(datadir.Folder(from)), nil
}

func listFolders(own datadir.Folder) folders {
	f := folders{own, map[string]map[string]datadir.File{}}
	for _, sub := range []string{presetFolder, scenarioFolder, tattooFolder} {
		f.named[sub] = map[string]datadir.File{}
		all, _ := datadir.Layers(files, own, sub) // check warns of a subfolder that cannot be read
		for _, file := range all {
			f.named[sub][file.Stem()] = file
		}
	}
	return f
}

func namesIn(f folders, sub string) []string { return slices.Sorted(maps.Keys(f.named[sub])) }

// lookUp reads a preset, a scenario or a tattoo: by its name, or else by its path.
func (f folders) lookUp(sub, name string) (l layer, path string, err error) {
	file, ok := f.named[sub][name] // so that no name in a folder, however odd, is taken for a path
	if !ok {
		file, ok = f.named[sub][cleanName(name)]
	}
	if !ok {
		if _, err := os.Stat(name); err != nil && !strings.ContainsAny(name, `./\`) {
			return nil, "", &Error{Problem: unknown(strings.TrimSuffix(sub, "s"), name, namesIn(f, sub))}
		}
		file = fileAt(name)
	}
	l, err = readFile(file)
	return l, file.Path, err
}

func fileAt(path string) datadir.File {
	return datadir.At(filepath.Dir(path)).File(filepath.Base(path))
}

func readFile(f datadir.File) (layer, error) {
	r, err := f.Open()
	if err != nil {
		return nil, &Error{File: f.Path, Problem: err.Error()}
	}
	defer r.Close()
	return readLayer(f.Path, r)
}

func fileError(file string, err error) *Error {
	if bad, ok := errors.AsType[*datadir.Fault](err); ok {
		file, err = bad.Path, bad.Err
	} else if bad, ok := errors.AsType[*fs.PathError](err); ok {
		err = bad.Err
	}
	return &Error{File: file, Problem: err.Error()}
}

var builtInTuning = sync.OnceValue(func() *Tuning {
	tuning, err := datadir.BuiltInTuning(files)
	var layers []layer
	if err == nil {
		layers, err = readLayers(tuning)
	}
	var t *Tuning
	if err == nil {
		t, err = resolve(&Tuning{}, layers)
	}
	if err != nil {
		panic(err) // built-in data is part of the program
	}
	return t
})

// layers reads the designer's tuning that always applies, which goes over the built-in.
func (f folders) layers() ([]layer, error) {
	if f.own.Dir == "" {
		return nil, nil
	}
	tree, err := datadir.Walk(f.own)
	if err != nil {
		return nil, fileError(f.own.Dir, err)
	}
	return readLayers(datadir.ExportedFirst(tree.Tuning, files))
}

func readLayers(tuning []datadir.File) ([]layer, error) {
	var layers []layer
	for _, f := range tuning {
		l, err := readFile(f)
		if err != nil {
			return nil, err
		}
		if !l.isScenario() || f.In(files) {
			layers = append(layers, l)
		}
	}
	return layers, nil
}

func (l layer) isScenario() bool {
	return slices.ContainsFunc(l, func(s setting) bool { return datadir.IsScenarioKey(s.key) })
}
