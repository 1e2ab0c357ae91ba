package draft

import (
	"testing"

	"outnumbered/game/internal/save"
)

func TestAWriteThatIsRefusedLosesNoDraft(t *testing.T) {
	s := Shelf{save.Folder(t.TempDir())}
	if err := s.Put(Draft{ID: "a", Work: []byte("small")}, ""); err != nil {
		t.Fatal(err)
	}
	err := s.Put(Draft{ID: "b", Work: make([]byte, maxSize)}, "a")
	if all, _ := s.List(); err == nil || len(all) != 1 || all[0].ID != "a" {
		t.Errorf("one that is too large gives %v, and leaves %d", err, len(all))
	}

	const newer = `{"format":2}`
	if err := s.Store.Write(file, []byte(newer)); err != nil {
		t.Fatal(err)
	}
	err = s.Put(Draft{ID: "c"}, "")
	if kept, _ := s.Store.Read(file); err == nil || string(kept) != newer {
		t.Errorf("a newer version's drafts give %v, and are now %s", err, kept)
	}
}
