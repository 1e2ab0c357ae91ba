// Package desk is where the lab's files go and come from: a disk, or a browser.
//
//	d := desk.Open(dataDir)
//	defer d.Close()
//	d.Watch(presetFile)
//	if d.Changed() {
//		reload()
//	}
//	where, err := d.Save(desk.Preset, text)
//
// Saving always makes a new file, so nothing that a designer wrote is rewritten.
package desk

// Sort is a sort of file.
type Sort struct{ folder, stem, extension string }

// The sorts. On a disk, the first two go where a data folder has them.
var (
	Preset    = Sort{"presets", "lab", ".toml"}
	Scenario  = Sort{"scenarios", "arrangement", ".toml"}
	Recording = Sort{"", "fight", ".rec"}
)
