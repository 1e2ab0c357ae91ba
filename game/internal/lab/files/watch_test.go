//go:build !js

package files

import (
	"errors"
	"os"
	"testing"
	"time"

	"outnumbered/data"
)

func TestASaveBehindALinkIsNoticed(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, dir := range []string{"d", "common/deep", "art", "loose", "other", "late"} {
		if err := os.MkdirAll(dir, 0o777); err != nil {
			t.Fatal(err)
		}
	}
	save := func(file string) error {
		return errors.Join(os.WriteFile(file+"~", []byte("#"), 0o666), os.Rename(file+"~", file))
	}
	if err := errors.Join(save("loose/x.toml"), save("other/preset.toml"),
		os.Symlink("../common", "d/v1.2"), os.Symlink("../art", "d/looks"), os.Symlink("../loose/x.toml", "d/x.toml"),
		os.Symlink(".", "d/self"), os.Symlink("../unborn", "d/broken"), os.Symlink("other/preset.toml", "preset.toml")); err != nil {
		t.Skip(err) // Windows allows links to few users
	}
	s := Open(data.Folder{Dir: "d"})
	defer s.Close()
	if err := s.Watch("preset.toml"); err != nil {
		t.Fatal(err)
	}
	noticed := func(what string, err error) {
		t.Helper()
		for end := time.Now().Add(time.Minute); !s.Changed(); time.Sleep(5 * time.Millisecond) {
			if err != nil || time.Now().After(end) {
				t.Fatalf("%s was not noticed: %v", what, err)
			}
		}
	}
	noticed("a file deep in a linked folder", save("common/deep/a.toml"))
	noticed("a file in linked looks", save("art/a.toml"))
	noticed("a linked file", save("loose/x.toml"))
	noticed("a linked preset", save("other/preset.toml"))
	noticed("a new link", os.Symlink("../late", "d/late"))
	noticed("a file behind the new link", save("late/a.toml"))
	noticed("the target of a broken link", os.Mkdir("unborn", 0o777))
	noticed("a file behind the mended link", save("unborn/a.toml"))
	noticed("the removal of a link", os.Remove("d/v1.2"))

	if err := errors.Join(save("loose/neighbour.toml"), save("common/unlinked.toml")); err != nil {
		t.Fatal(err)
	}
	for end := time.Now().Add(2 * quiet); time.Now().Before(end); time.Sleep(5 * time.Millisecond) {
		if s.Changed() {
			t.Fatal("a file that is not read caused a reload")
		}
	}
}
