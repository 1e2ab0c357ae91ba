package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestEachPatchFitsThisReleaseOfGo(t *testing.T) {
	goroot, err := browser.goCommand("env", "GOROOT")
	check(t, err)
	for _, p := range patches {
		source, err := os.ReadFile(filepath.Join(goroot, "src", p.file))
		check(t, err)
		if n := strings.Count(string(source), p.old); n != 1 {
			t.Errorf("%s has %q %d times", p.file, p.old, n)
		}
	}
}

// The go command refuses to build with an overlay of anything in its module cache.
func TestAGoInTheModuleCacheIsNotPatched(t *testing.T) {
	goroot, err := browser.goCommand("env", "GOROOT")
	check(t, err)
	for cache, want := range map[string]bool{t.TempDir(): true, goroot: false} {
		t.Setenv("GOMODCACHE", cache)
		t.Setenv("GOTOOLCHAIN", "local")
		path, err := writeOverlay(t.TempDir())
		check(t, err)
		list, err := os.ReadFile(path)
		check(t, err)
		if strings.Contains(string(list), "exec.go") != want {
			t.Errorf("with the module cache at %s, the overlay is %s", cache, list)
		}
	}
}

func TestThePageImportsNothingThatIsHeavyOrThatAPatchChanges(t *testing.T) {
	heavy := []string{
		"net/http", "crypto/tls", "html/template", "encoding/xml",
		"github.com/alecthomas/kong", "github.com/coder/websocket", "github.com/fsnotify/fsnotify", "gonum.org/v1/plot",
		"github.com/hajimehoshi/ebiten/v2/text/v2", "github.com/klauspost/compress/zstd",
	}
	list, err := browser.goCommand("list", "-deps", "-f", `{{.ImportPath}} {{join .Imports " "}}`, game)
	check(t, err)
	for line := range strings.Lines(list) {
		pkg, imports, _ := strings.Cut(line, " ")
		for imported := range strings.FieldsSeq(imports) {
			if slices.Contains(heavy, imported) {
				t.Errorf("%s imports %s, which is too much to download", pkg, imported)
			}
			patched := slices.ContainsFunc(patches, func(p patch) bool { return strings.HasPrefix(p.file, imported+"/") })
			if patched && !strings.HasPrefix(pkg, "github.com/hajimehoshi/ebiten/") {
				t.Errorf("%s imports %s, which is patched to do only what Ebitengine asks of it", pkg, imported)
			}
		}
	}
}
