package main

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"text/template"

	stub "outnumbered/game/internal/ship/stubs/text/template"
)

func TestTheStubOfTemplatesWritesEbitenginesShadersAsTheRealOneDoes(t *testing.T) {
	list, err := browser.goCommand("list", "-deps", "-f", `{{range .Imports}}{{if eq . "text/template"}}{{$.Dir}}{{end}}{{end}}`, game)
	check(t, err)
	for dir := range strings.SplitSeq(list, "\n") {
		source, err := os.ReadFile(filepath.Join(dir, "shader.go"))
		check(t, err)
		text := string(regexp.MustCompile("Parse\\(`([^`]+)`").FindSubmatch(source)[1])
		for n := range 9 {
			fields := struct {
				Filter, FilterNearest, FilterLinear, FilterPixelated      int
				Address, AddressUnsafe, AddressClampToZero, AddressRepeat int
			}{n / 3, 0, 1, 2, n % 3, 0, 1, 2}
			var got, want strings.Builder
			check(t, stub.Must(stub.New("").Parse(text)).Execute(&got, fields))
			check(t, template.Must(template.New("").Parse(text)).Execute(&want, fields))
			if got.String() != want.String() {
				t.Errorf("for %+v, %s gives\n%s\nand not\n%s", fields, dir, &got, &want)
			}
		}
	}
}

// Any other would need the real go/printer.
func TestEveryShaderCountsInPixels(t *testing.T) {
	module := os.DirFS("../../..")
	check(t, fs.WalkDir(module, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(name) != ".kage" {
			return err
		}
		source, err := fs.ReadFile(module, name)
		if !strings.HasPrefix(string(source), "//kage:unit pixels") {
			t.Errorf("%s must start with //kage:unit pixels", name)
		}
		return err
	}))
}

// The go command refuses to build with an overlay of anything in its module cache.
func TestAGoInTheModuleCacheGetsNoStubs(t *testing.T) {
	goroot, err := browser.goCommand("env", "GOROOT")
	check(t, err)
	for cache, want := range map[string]bool{t.TempDir(): true, goroot: false} {
		t.Setenv("GOMODCACHE", cache)
		t.Setenv("GOTOOLCHAIN", "local")
		path, err := writeOverlay(t.TempDir())
		check(t, err)
		list, err := os.ReadFile(path)
		check(t, err)
		if strings.Contains(string(list), "stub.go") != want {
			t.Errorf("with the module cache at %s, the overlay is %s", cache, list)
		}
	}
}

func TestThePageImportsNothingThatIsHeavyOrAStub(t *testing.T) {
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
			if slices.Contains(stubbed(), imported) && !strings.HasPrefix(pkg, "github.com/hajimehoshi/ebiten/") {
				t.Errorf("%s imports %s, whose stub does only what Ebitengine asks of it", pkg, imported)
			}
		}
	}
}
