package overrides

import (
	"cmp"
	"maps"

	"outnumbered/data"
	"outnumbered/game/internal/pack"
)

// Change is one step of the lab's work.
type Change struct {
	Gesture string      // changes of one gesture undo as one, until [Stack.Settle]; "" is a step of its own
	Values  data.Values // to set
	Unset   []string    // keys whose edits are taken back
	Files   pack.Files  // to write; nil text takes the lab's file away
}

// Apply makes a change, whole or not at all. Files are neither checked nor played here.
func (s *Stack) Apply(c Change) error {
	next := s.pair
	next.files = pack.Files{}
	maps.Copy(next.files, s.files)
	maps.Copy(next.files, c.Files)
	maps.DeleteFunc(next.files, func(_ string, text []byte) bool { return text == nil })
	r := &next.recipes[s.on]
	r.edits = maps.Collect(maps.All(r.edits))
	maps.Copy(r.edits, c.Values)
	for _, key := range c.Unset {
		delete(r.edits, key)
	}
	if s.Work().Equal(Work{r.edits, next.files}) {
		return nil
	}
	return s.step(c.Gesture, next)
}

func sameEdits(a, b pair) bool {
	return maps.EqualFunc(a.recipes[a.on].edits, b.recipes[b.on].edits, data.Value.Equal)
}

// Files returns those that the lab has written, which nothing may change.
func (s *Stack) Files() pack.Files { return s.files }

// Folder returns the data folder with the lab's files in it, and without its edits.
func (s *Stack) Folder() (data.Folder, error) {
	folder := s.sources.Folder()
	if len(s.files) == 0 {
		return folder, nil
	}
	files, err := s.allFiles()
	if err != nil {
		return folder, err
	}
	return files.Folder(cmp.Or(folder.Dir, Source)), nil
}

func (s *Stack) allFiles() (pack.Files, error) {
	files, err := pack.Collect(s.sources.Folder())
	if err == nil {
		maps.Copy(files, s.files)
	}
	return files, err
}
