package main

import (
	"archive/tar"
	"archive/zip"
	"compress/gzip"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

var program = []byte("a program of 21 bytes")

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func zipped(t *testing.T, files bundle) fs.FS {
	t.Helper()
	name := filepath.Join(t.TempDir(), "files.zip")
	check(t, files.writeArchive(name))
	archive, err := zip.OpenReader(name)
	check(t, err)
	t.Cleanup(func() { archive.Close() })
	return archive
}

func read(t *testing.T, files fs.FS, name string) string {
	t.Helper()
	content, err := fs.ReadFile(files, name)
	check(t, err)
	return string(content)
}

func wantWords(t *testing.T, name, text string, words ...string) {
	t.Helper()
	for _, word := range words {
		if !strings.Contains(text, word) {
			t.Errorf("%s lacks %q", name, word)
		}
	}
}

func TestALinuxArchiveIsOneFolderWithAProgramThatMayBeRun(t *testing.T) {
	name, files, err := desktop(target{"linux", "amd64"}, "v1", program)
	check(t, err)
	name = filepath.Join(t.TempDir(), name)
	check(t, files.writeArchive(name))

	packed, err := os.Open(name)
	check(t, err)
	defer packed.Close()
	unpacked, err := gzip.NewReader(packed)
	check(t, err)
	modes := map[string]int64{}
	for archive := tar.NewReader(unpacked); ; {
		file, err := archive.Next()
		if err == io.EOF {
			break
		}
		check(t, err)
		modes[file.Name] = file.Mode
	}
	const folder = "outnumbered-v1-linux-amd64/"
	want := map[string]int64{folder: 0o755, folder + "outnumbered": 0o755, folder + "README.txt": 0o644, folder + "LICENCES.txt": 0o644}
	if diff := cmp.Diff(want, modes); diff != "" {
		t.Error(diff)
	}
}

func TestAWindowsArchiveIsAZipWithTheLicencesOfLibrariesAndFonts(t *testing.T) {
	name, files, err := desktop(target{"windows", "arm64"}, "v1", program)
	check(t, err)
	folder, isZip := strings.CutSuffix(name, ".zip")
	if !isZip {
		t.Fatalf("the archive is %s", name)
	}
	archive := zipped(t, files)
	if got := read(t, archive, folder+"/outnumbered.exe"); got != string(program) {
		t.Errorf("the program is %q", got)
	}
	wantWords(t, "the licences", read(t, archive, folder+"/LICENCES.txt"), "alecthomas/kong", "SIL OPEN FONT LICENSE", "The FreeType Project LICENSE")
}

func TestAPackageWithNoLicenceIsRefused(t *testing.T) {
	p := linked{ImportPath: "example.com/bare", Module: &module{Path: "example.com/bare", Dir: t.TempDir()}}
	if _, err := p.licences(); err == nil || !strings.Contains(err.Error(), "example.com/bare has no licence") {
		t.Errorf("got %v", err)
	}
}
