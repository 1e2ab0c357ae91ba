package main

import (
	"encoding/json"
	"log"
	"os"
	"path/filepath"
	"strings"
)

// cold is the packages in which a fight's frame spends no time. They are compiled
// without inlining, which only adds to the download there.
var cold = []string{
	// Ebitengine's compiler of shaders, and its tools for debugging.
	"go/...", "text/...", "math/big", "archive/...", "encoding/gob", "log/...",
	"github.com/hajimehoshi/ebiten/v2/internal/shader/...",
	"github.com/hajimehoshi/ebiten/v2/internal/shaderir/...",
	"github.com/hajimehoshi/ebiten/v2/internal/png",
	// Readers of files.
	"regexp/...", "github.com/pelletier/go-toml/...", "golang.org/x/image/font/sfnt",
	"encoding/json", "outnumbered/internal/datadir", "outnumbered/internal/tomlkey",
	// The lab, the pages, and what happens between fights.
	"outnumbered/game/internal/lab/...", "outnumbered/game/internal/overrides", "outnumbered/game/internal/pack",
	"outnumbered/game/internal/tune", "outnumbered/game/internal/rating", "outnumbered/game/internal/vet",
	"outnumbered/game/internal/screens", "outnumbered/game/internal/settings", "outnumbered/game/internal/ui/...",
	"outnumbered/game/internal/flow", "outnumbered/game/internal/mission", "outnumbered/game/internal/save",
}

// A patch changes one place in the standard library, for the page alone.
type patch struct{ file, old, new string }

// patches let the linker drop code that Ebitengine refers to and a page cannot run.
var patches = []patch{
	// While a template may call any method by its name, every exported method of
	// every type is kept. Ebitengine's templates, of shaders, only read fields.
	{"text/template/exec.go", "ptr.MethodByName(fieldName)", `ptr.MethodByName("")`},
	// Ebitengine looks for its own source to word a log line. That fails in a page anyway.
	{"go/build/build.go", "\tif path == \"\" {\n\t\treturn p, fmt.Errorf(\"import %q: invalid", "\tif true {\n\t\treturn p, fmt.Errorf(\"import %q: invalid"},
}

// wasmFlags returns the flags of go build that make the download smaller. They
// refer to files that it writes in dir.
func wasmFlags(dir string) (flags []string, err error) {
	for _, pattern := range cold {
		flags = append(flags, "-gcflags="+pattern+"=-l")
	}
	overlay, err := writeOverlay(dir)
	return append(flags, "-overlay="+overlay), err
}

// writeOverlay writes patched copies of Go's files, and returns the path of their
// list. A patch that cannot be made costs only size.
func writeOverlay(dir string) (path string, err error) {
	folders, err := browser.goCommand("env", "-json", "GOROOT", "GOMODCACHE")
	if err != nil {
		return "", err
	}
	var env struct{ GOROOT, GOMODCACHE string }
	if err := json.Unmarshal([]byte(folders), &env); err != nil {
		return "", err
	}
	replace := map[string]string{}
	for _, p := range patches {
		original := filepath.Join(env.GOROOT, "src", p.file)
		source, err := os.ReadFile(original)
		switch {
		case err != nil:
			return "", err
		case strings.HasPrefix(original, env.GOMODCACHE+string(filepath.Separator)):
			log.Printf("The download will be larger: %s cannot be patched in a Go that the go command has fetched.", p.file)
		case strings.Count(string(source), p.old) != 1:
			log.Printf("The download will be larger: the patch of %s does not fit this release of Go.", p.file)
		default:
			replace[original] = filepath.Join(dir, filepath.Base(p.file))
			if err := os.WriteFile(replace[original], []byte(strings.Replace(string(source), p.old, p.new, 1)), 0o644); err != nil {
				return "", err
			}
		}
	}
	list, err := json.Marshal(map[string]any{"Replace": replace})
	if err != nil {
		return "", err
	}
	path = filepath.Join(dir, "overlay.json")
	return path, os.WriteFile(path, list, 0o644)
}
