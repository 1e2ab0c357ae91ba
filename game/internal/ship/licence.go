package main

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// Some installations of Go move its licence out of GOROOT, so here is a copy.
//
//go:embed text/go-licence.txt
var goLicence []byte

var licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)(-\w+)?(\.md|\.txt)?$`)

// tuckedAway lists, by folder, the licences whose names do not give them away.
var tuckedAway = map[string]string{
	"golang.org/x/image/font/gofont": "ttfs/README",
	"github.com/golang/freetype":     "licenses/ftl.txt",
}

// linked is a package in the program, as go list describes it.
type linked struct {
	ImportPath string
	Module     *module // nil in the standard library
}

type module struct {
	Path, Version, Dir string
	Main               bool
}

// addLicences adds one file with the licences of all that the target's program links.
func addLicences(files bundle, folder string, t target) error {
	packages, err := t.links()
	if err != nil {
		return err
	}
	texts := map[string][]byte{"Go and its standard library": goLicence}
	for _, p := range packages {
		found, err := p.licences()
		if err != nil {
			return err
		}
		maps.Copy(texts, found)
	}
	page := bytes.NewBufferString("Outnumbered contains the work below, each part under its own licence.\n")
	for _, title := range slices.Sorted(maps.Keys(texts)) {
		// FreeType's text has a copyright sign in Latin-1.
		fmt.Fprintf(page, "\n%[1]s\n%s\n%[1]s\n\n%[3]s", strings.Repeat("=", 78), title, bytes.ToValidUTF8(texts[title], []byte("(c)")))
	}
	files.add(path.Join(folder, "LICENCES.txt"), document, page.Bytes())
	return nil
}

// links returns the packages of other modules that the target's program links.
func (t target) links() (packages []linked, err error) {
	list, err := t.goCommand("list", "-deps", "-json=ImportPath,Module", game)
	if err != nil {
		return nil, err
	}
	for decoder := json.NewDecoder(strings.NewReader(list)); decoder.More(); {
		var p linked
		if err := decoder.Decode(&p); err != nil {
			return nil, err
		}
		if p.Module != nil && !p.Module.Main {
			packages = append(packages, p)
		}
	}
	return packages, nil
}

// licences returns, by title, those in the package's folder and in each above it
// in its module. A package with none may not be given away.
func (p linked) licences() (map[string][]byte, error) {
	m, texts := p.Module, map[string][]byte{}
	for folder := p.ImportPath; strings.HasPrefix(folder, m.Path); folder = path.Dir(folder) {
		within := strings.TrimPrefix(folder, m.Path)
		names, err := licenceFiles(filepath.Join(m.Dir, within))
		if err != nil {
			return nil, err
		}
		if name, ok := tuckedAway[folder]; ok {
			names = append(names, name)
		}
		for _, name := range names {
			title := fmt.Sprintf("%s %s: %s", folder, m.Version, name)
			if texts[title], err = os.ReadFile(filepath.Join(m.Dir, within, name)); err != nil {
				return nil, err
			}
		}
	}
	if len(texts) == 0 {
		return nil, fmt.Errorf("%s has no licence", p.ImportPath)
	}
	return texts, nil
}

func licenceFiles(dir string) (names []string, err error) {
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		if !entry.IsDir() && licenceName.MatchString(entry.Name()) {
			names = append(names, entry.Name())
		}
	}
	return names, err
}
