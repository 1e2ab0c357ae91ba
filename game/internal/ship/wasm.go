package main

import (
	"embed"
	"encoding/json"
	"errors"
	"io/fs"
	"log"
	"os"
	"path"
	"path/filepath"
	"strings"
)

// cold is the packages in which a fight's frame spends no time. They are compiled
// without inlining, which only adds to the download there.
var cold = []string{
	// Ebitengine's compiler of shaders, and its tools for debugging.
	"go/...", "math/big", "archive/...", "log",
	"github.com/hajimehoshi/ebiten/v2/internal/shader/...",
	"github.com/hajimehoshi/ebiten/v2/internal/shaderir/...",
	"github.com/hajimehoshi/ebiten/v2/internal/png",
	// Readers of files.
	"regexp/...", "github.com/pelletier/go-toml/...", "golang.org/x/image/font/sfnt",
	"encoding/json", "outnumbered/internal/datadir", "outnumbered/internal/tomlkey",
	"os", "io/fs", "embed", "path/...", "net/url", "crypto/...", "golang.org/x/text/...", "outnumbered/internal/assetfile",
	// The lab, the pages, and what happens between fights.
	"outnumbered/game/internal/lab/...", "outnumbered/game/internal/overrides", "outnumbered/game/internal/pack",
	"outnumbered/game/internal/tune", "outnumbered/game/internal/rating", "outnumbered/game/internal/vet",
	"outnumbered/game/internal/screens", "outnumbered/game/internal/settings", "outnumbered/game/internal/ui/...",
	"outnumbered/game/internal/flow", "outnumbered/game/internal/mission", "outnumbered/game/internal/save",
	"outnumbered/game/internal/tutorial", "outnumbered/game/internal/party", "outnumbered/game/internal/hub", "outnumbered/game/internal/transfer",
}

// stubs stand in for packages of the standard library of which a page needs little or
// nothing. Each has only what Ebitengine names, so a new use does not compile.
//
//go:embed stubs/*/*/stub.go
var stubs embed.FS

// stubbed returns the import paths of the stubs.
func stubbed() (packages []string) {
	files, _ := fs.Glob(stubs, "stubs/*/*/stub.go") // a valid pattern
	for _, file := range files {
		packages = append(packages, strings.TrimPrefix(path.Dir(file), "stubs/"))
	}
	return packages
}

// wasmFlags returns the flags of go build that make the download smaller. They
// refer to files that it writes in dir.
func wasmFlags(dir string) (flags []string, err error) {
	for _, pattern := range cold {
		flags = append(flags, "-gcflags="+pattern+"=-l")
	}
	list, err := writeOverlay(dir)
	return append(flags, "-overlay="+list), err
}

// writeOverlay writes the stubs, and returns the path of a list that has the compiler
// read them in place of Go's files.
func writeOverlay(dir string) (list string, err error) {
	folders, err := browser.goCommand("env", "-json", "GOROOT", "GOMODCACHE")
	if err != nil {
		return "", err
	}
	var env struct{ GOROOT, GOMODCACHE string }
	if err := json.Unmarshal([]byte(folders), &env); err != nil {
		return "", err
	}
	library, packages := filepath.Join(env.GOROOT, "src"), stubbed()
	if strings.HasPrefix(library, env.GOMODCACHE+string(filepath.Separator)) {
		log.Print("The download will be larger: a Go that the go command has fetched cannot be given stubs.")
		packages = nil
	}
	replace := map[string]string{}
	for _, pkg := range packages {
		originals, _ := fs.Glob(os.DirFS(library), pkg+"/*.go") // a valid pattern
		for _, file := range originals {
			replace[filepath.Join(library, file)] = "" // leaves it out
		}
		replace[filepath.Join(library, pkg, "stub.go")] = filepath.Join(dir, "stubs", pkg, "stub.go")
	}
	text, err := json.Marshal(map[string]any{"Replace": replace})
	if err != nil {
		return "", err
	}
	list = filepath.Join(dir, "overlay.json")
	return list, errors.Join(os.CopyFS(dir, stubs), os.WriteFile(list, text, 0o644))
}
