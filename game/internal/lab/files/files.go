// Package files is where the lab's files go and come from: a disk, or a browser.
//
//	s := files.Open(folder)
//	defer s.Close()
//	s.Watch(presetFile)
//	if s.Changed() {
//		reload()
//	}
//	where, err := s.Save(files.Preset, text)
//
// Saving always makes a new file, so nothing that a designer wrote is rewritten.
package files

// Type is a type of file.
type Type struct{ folder, stem, extension string }

// The types. On a disk, the first two go where a data folder has them.
var (
	Preset    = Type{"presets", "lab", ".toml"}
	Scenario  = Type{"scenarios", "arrangement", ".toml"}
	Recording = Type{"", "fight", ".rec"}
)
