package overrides

import (
	"bytes"
	"maps"
	"slices"

	"outnumbered/data"
	"outnumbered/game/internal/pack"
	"outnumbered/internal/datadir"
)

// Resume takes a folder up as the lab's work, with nothing to undo: its tuning as edits, and the rest as files.
func (s *Stack) Resume(from data.Folder) error {
	files, err := pack.Collect(from)
	if err != nil {
		return err
	}
	tree, err := datadir.Walk(datadir.Folder(from))
	if err != nil {
		return err
	}
	values := data.Values{}
	for _, f := range datadir.ExportedFirst(tree.Tuning, data.Files()) {
		scenario, patch, err := data.ReadPatch(f.Path, bytes.NewReader(files[f.Name]))
		if err != nil {
			return err
		}
		if scenario != nil { // it is out of place, and not read
			continue
		}
		if delete(files, f.Name); f.Name != datadir.LabOpening {
			maps.Copy(values, patch.Values())
		}
	}
	if err := s.Apply(Change{Values: values, Files: files}); err != nil {
		return err
	}
	s.history = nil
	return nil
}

// SetAside empties the stack of all but its data folder, and returns what brings the rest back.
func (s *Stack) SetAside() (back func(), err error) {
	fresh, err := Open(s.sources.Folder().Sources())
	if err != nil {
		return nil, err
	}
	was := *s
	*s = *fresh
	return func() { *s = was }, nil
}

// Layered reports whether the designer has chosen a preset or has edits in either set.
func (s *Stack) Layered() bool {
	return slices.ContainsFunc(s.recipes[:], func(r recipe) bool { return r.preset != "" || len(r.edits) > 0 })
}

// OtherEdits is [Stack.Edits] for the set that is not in force.
func (s *Stack) OtherEdits() int { return len(s.recipes[1-s.on].edits) }

// Work is all that the lab has made, at one moment.
type Work struct {
	edits data.Values
	files pack.Files
}

// Work returns the edits in force, and the files.
func (s *Stack) Work() Work { return Work{s.recipes[s.on].edits, s.files} }

// Empty reports whether nothing has been made.
func (w Work) Empty() bool { return len(w.edits)+len(w.files) == 0 }

// Equal reports whether two are the same work.
func (w Work) Equal(o Work) bool {
	return maps.EqualFunc(w.edits, o.edits, data.Value.Equal) && maps.EqualFunc(w.files, o.files, bytes.Equal)
}

// KeepAll notes that the edits in force and the files are safe in a pack.
func (s *Stack) KeepAll() {
	s.Keep()
	s.keptFiles = append(s.keptFiles, s.files)
}

// UnsavedFiles reports whether the lab has written files that are kept nowhere.
func (s *Stack) UnsavedFiles() bool {
	return len(s.files) > 0 && !slices.ContainsFunc(s.keptFiles, func(kept pack.Files) bool { return maps.EqualFunc(kept, s.files, bytes.Equal) })
}
