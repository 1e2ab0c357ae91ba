package main

import (
	"archive/zip"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"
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

func TestAPackageWithNoLicenceIsRefused(t *testing.T) {
	p := linked{ImportPath: "example.com/bare", Module: &module{Path: "example.com/bare", Dir: t.TempDir()}}
	if _, err := p.licences(); err == nil || !strings.Contains(err.Error(), "example.com/bare has no licence") {
		t.Errorf("got %v", err)
	}
}
