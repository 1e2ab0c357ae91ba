package atomicfile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantText(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); err != nil || string(got) != want {
		t.Errorf("%s holds %q (%v), want %q", path, got, err, want)
	}
}

func wantFiles(t *testing.T, want ...string) {
	t.Helper()
	if got, _ := filepath.Glob("*"); !slices.Equal(got, want) {
		t.Errorf("the folder holds %q, want %q", got, want)
	}
}

func begin(t *testing.T, path, text string) *File {
	t.Helper()
	file, err := Create(path)
	must(t, err)
	t.Cleanup(file.Discard)
	_, err = file.Write([]byte(text))
	must(t, err)
	return file
}

func TestOldFileStaysUntilTheNewOneIsCommitted(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, Write("a", []byte("the old one")))
	begin(t, "a", "given up").Discard()
	must(t, Check("a"))
	must(t, Check("b"))
	file := begin(t, "a", "new")
	wantText(t, "a", "the old one")
	must(t, file.Commit())
	wantText(t, "a", "new")
	wantFiles(t, "a")
}

func TestBadPathIsRefusedAtOnceAndByItsOwnName(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.Mkdir("folder", 0o777))
	must(t, Write("file", nil))
	for _, path := range []string{"", "folder", "missing/", "missing/a", "file/a", strings.Repeat("n", 300)} {
		if err := Check(path); err == nil || !strings.HasPrefix(err.Error(), "cannot write "+path+": ") || strings.Contains(err.Error(), ".writing") {
			t.Errorf("%q: %v", path, err)
		}
	}
	wantFiles(t, "file", "folder")
}

func TestWriteNewReplacesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, WriteNew("a", []byte("first")))
	if err := WriteNew("a", []byte("second")); !errors.Is(err, fs.ErrExist) {
		t.Errorf("got %v", err)
	}
	wantText(t, "a", "first")
	wantFiles(t, "a")
}

func TestOnlyAbandonedDraftsAreCleared(t *testing.T) {
	t.Chdir(t.TempDir())
	running := begin(t, "slow", "still going")
	for _, name := range []string{".writing-1", ".writing-2", ".writing-notes"} {
		must(t, os.WriteFile(name, nil, 0o666))
	}
	yesterday := time.Now().AddDate(0, 0, -1)
	for _, name := range []string{".writing-1", ".writing-notes", running.out.Name()} {
		must(t, os.Chtimes(name, yesterday, yesterday))
	}
	must(t, Write("a", nil))
	must(t, running.Commit())
	wantFiles(t, ".writing-2", ".writing-notes", "a", "slow")
}
