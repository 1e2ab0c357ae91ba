// Package architecture_test holds the tables of docs/architecture.md to the real imports.
package architecture_test

import (
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var repository = os.DirFS("../..")

// imports returns what each of our packages imports of ours, in any build but a test's.
func imports(t *testing.T) map[string][]string {
	t.Helper()
	all := map[string][]string{}
	err := fs.WalkDir(repository, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && name != "." && strings.HasPrefix(entry.Name(), "."):
			return fs.SkipDir
		case path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") || name == "main.go":
			return nil
		}
		text, err := fs.ReadFile(repository, name)
		if err != nil {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, text, parser.ImportsOnly)
		if err != nil {
			return err
		}
		ours := all[path.Dir(name)]
		for _, spec := range file.Imports {
			if imported, ok := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), "outnumbered/"); ok {
				ours = append(ours, imported)
			}
		}
		all[path.Dir(name)] = ours
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return all
}

// row is a row of a table, with the folders in its third cell if it has one.
type row struct {
	number  int
	imports []string
}

// table has each folder's row.
type table map[string]row

var codeSpan = regexp.MustCompile("`([^`]+)`")

// readTable reads the table that has the given header, and puts root before its folders.
func readTable(t *testing.T, header, root string) table {
	t.Helper()
	page, err := fs.ReadFile(repository, "docs/architecture.md")
	_, text, found := strings.Cut(string(page), header+"\n")
	if err != nil || !found {
		t.Fatalf("no table %s: %v", header, err)
	}
	folders := func(cell string) (names []string) {
		for _, span := range codeSpan.FindAllStringSubmatch(cell, -1) {
			names = append(names, root+span[1])
		}
		return names
	}
	text, _, _ = strings.Cut(text, "\n\n")
	rows := table{}
	for number, line := range strings.Split(text, "\n") {
		cells := strings.Split(line, "|")
		for _, folder := range folders(cells[1]) {
			if _, err := fs.Stat(repository, folder); err != nil {
				t.Errorf("docs/architecture.md lists %s, which is gone", folder)
			}
			rows[folder] = row{number, folders(cells[3])}
		}
	}
	return rows
}

// folderOf returns the innermost listed folder that holds a package, or "".
func (rows table) folderOf(pkg string) string {
	for ; pkg != "."; pkg = path.Dir(pkg) {
		if _, ok := rows[pkg]; ok {
			return pkg
		}
	}
	return ""
}

func TestEachFolderImportsWhatTheManualSays(t *testing.T) {
	rows := readTable(t, "| Folder | Its job | Imports |", "")
	real := map[string][]string{}
	for pkg, imported := range imports(t) {
		folder := rows.folderOf(pkg)
		if folder == "" {
			t.Errorf("docs/architecture.md does not list %s", pkg)
		}
		for _, other := range imported {
			if other := rows.folderOf(other); other != folder {
				real[folder] = append(real[folder], other)
			}
		}
	}
	for _, folder := range slices.Sorted(maps.Keys(rows)) {
		got, listed := slices.Compact(slices.Sorted(slices.Values(real[folder]))), slices.Sorted(slices.Values(rows[folder].imports))
		if folder != "game" && !slices.Equal(got, listed) {
			t.Errorf("%s imports %q, and docs/architecture.md says %q", folder, got, listed)
		}
	}
}

func TestTheGamesOwnPackagesImportOnlyThoseBelowThem(t *testing.T) {
	const root = "game/internal/"
	rows := readTable(t, "| Package | Its job |", root)
	for pkg, imported := range imports(t) {
		folder := rows.folderOf(pkg)
		if folder == "" {
			if strings.HasPrefix(pkg, root) {
				t.Errorf("docs/architecture.md does not list %s", pkg)
			}
			continue
		}
		for _, name := range slices.Compact(slices.Sorted(slices.Values(imported))) {
			if other := rows.folderOf(name); other != "" && other != folder && rows[other].number <= rows[folder].number {
				t.Errorf("%s imports %s, which is not below it in docs/architecture.md", pkg, name)
			}
		}
	}
}
