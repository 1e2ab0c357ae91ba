package datadir

import (
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// The subfolders that have a reader of their own. Every other one holds tuning.
const (
	Presets   = "presets"
	Scenarios = "scenarios"
	Tattoos   = "tattoos"
	Looks     = "looks"
	Districts = "looks/districts"
	Poses     = "poses"
	Sounds    = "sounds"
)

// The lab's files in a pack, which are read after all others whatever those are called.
const (
	LabOpening = "zz_first_room.toml" // the room that was in hand, and its seed
	LabValues  = "zz_lab.toml"
)

var (
	named    = []string{Presets, Scenarios, Tattoos}     // one file is read at a time, by its name
	layered  = []string{Looks, Districts, Poses, Sounds} // all files are laid over one another
	reserved = slices.Concat(named, layered)
)

// MediaRoot returns the data folder of a file of looks, poses or sounds, or false
// if the file lies in no folder of those.
func MediaRoot(file string) (string, bool) {
	parent := "/" + filepath.ToSlash(filepath.Dir(file))
	for _, sub := range layered {
		if root, ok := strings.CutSuffix(parent, "/"+sub); ok {
			return filepath.Clean(strings.TrimPrefix(root+"/", "/")), true
		}
	}
	return "", false
}

// Reserved returns the subfolders that have a reader of their own.
func Reserved() []string { return slices.Clone(reserved) }

// IsTuning reports whether a path lies outside the reserved subfolders.
func IsTuning(name string) bool {
	top, _, _ := strings.Cut(strings.ToLower(name), "/")
	return !slices.Contains(reserved, top)
}

// IsNamed reports whether a path is that of a preset, a scenario or a tattoo.
func IsNamed(name string) bool { return slices.Contains(named, path.Dir(name)) }

// BuiltInTuning returns the tuning files among the built-in ones.
func BuiltInTuning(files fs.FS) ([]File, error) {
	names, err := fs.Glob(files, "*/*.toml")
	var tuning []File
	for _, name := range names {
		if IsTuning(name) {
			tuning = append(tuning, BuiltIn(files).File(name))
		}
	}
	return tuning, err
}

// ScenarioKeys are the keys and tables at the top of a scenario file.
var ScenarioKeys = []string{"name", "district", "map", "legend", "set", "wave", "endless", "arena", "objective", "room"}

// IsScenarioKey reports whether a dotted key marks its file as a scenario.
func IsScenarioKey(key string) bool {
	section, _, _ := strings.Cut(strings.ToLower(key), ".")
	return slices.Contains(ScenarioKeys, section)
}
