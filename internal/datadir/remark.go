package datadir

import (
	"fmt"
	"io/fs"
	"slices"
)

// Remark is something in a data folder that has no effect, though it is no fault.
type Remark struct {
	Place string // a path, with a line if there is one
	Text  string
	Usual bool // it is most likely meant
}

// String returns the remark as a compiler would word it.
func (r Remark) String() string {
	if r.Usual {
		return r.Place + ": note: " + r.Text
	}
	return r.Place + ": warning: " + r.Text
}

// Remarks returns what a data folder holds to no effect. The other arguments
// are the built-in files of each sort.
func Remarks(d Folder, tuning, art, sounds fs.FS) []Remark {
	tree, err := Walk(d)
	if err != nil {
		return nil // its readers say why
	}
	files, strays := withoutScenarios(ExportedFirst(tree.Tuning, tuning))
	remarks := slices.Concat(tree.skipped, strays, clashes(files, tuning))
	for _, sub := range named {
		files, _ := d.List(sub)
		remarks = append(remarks, namesakes(files)...)
		remarks = append(remarks, blanks(files)...)
	}
	for _, sub := range layered {
		builtIn := art
		if sub == Sounds {
			builtIn = sounds
		}
		files, _ := d.List(sub)
		remarks = append(remarks, clashes(ExportedFirst(files, builtIn), builtIn)...)
	}
	return remarks
}

// withoutScenarios remarks on each scenario among tuning files, since one stray
// key such as "name" makes a file pass for one.
func withoutScenarios(files []File) (tuning []File, strays []Remark) {
	for _, f := range files {
		settings := f.settings()
		i := slices.IndexFunc(settings, func(s setting) bool { return IsScenarioKey(s.key) })
		if i < 0 {
			tuning = append(tuning, f)
			continue
		}
		strays = append(strays, Remark{
			Place: settings[i].place(),
			Text:  fmt.Sprintf("skipped: the key %s makes this file a scenario, and those belong in %s/", settings[i].key, Scenarios),
		})
	}
	return tuning, strays
}

// namesakes remarks on files whose names differ only in letter case.
func namesakes(files []File) (remarks []Remark) {
	last := map[string]File{}
	for _, f := range files {
		last[f.Stem()] = f
	}
	for _, f := range files {
		if winner := last[f.Stem()]; winner.Name != f.Name {
			remarks = append(remarks, Remark{Place: f.Path, Text: fmt.Sprintf("skipped: %s has the same name, and wins", winner.Path)})
		}
	}
	return remarks
}

// blanks remarks on files of no bytes, which a failed save leaves and which
// would hide a built-in preset or tattoo.
func blanks(files []File) (remarks []Remark) {
	for _, f := range files {
		if text, err := f.Text(); err == nil && len(text) == 0 {
			remarks = append(remarks, Remark{Place: f.Path, Text: "the file is empty"})
		}
	}
	return remarks
}
