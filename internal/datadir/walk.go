package datadir

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// Tree is what a walk of a data folder finds.
type Tree struct {
	Tuning  []File   // in order of path, but for the lab's
	Folders []string // the real path of each folder that is read
	Links   []string // the path of each link, broken or not

	skipped []Remark
}

type walker struct {
	Tree
	Folder
	files   fs.FS
	home    string            // the real path of the data folder, if it is on a disk
	readAs  map[string]string // by real path, the name under which a folder is read
	waiting []string          // the names of linked folders
	linked  bool              // the walk has gone on to those
}

// Walk goes through a data folder and all that it links to. Links are followed
// last and no folder is read twice, so a link to what is read anyway changes
// nothing. An error is a [*Fault], and comes with what was found before it.
func Walk(d Folder) (_ Tree, err error) {
	w := walker{Folder: d, files: d.FS(), readAs: map[string]string{}}
	if d.Files == nil {
		if w.home, err = RealPath(d.Dir); err != nil {
			return Tree{}, faultAt(d.Dir, err)
		}
	}
	err = w.read(".")
	w.linked = true
	for i := 0; err == nil && i < len(w.waiting); i++ {
		err = w.follow(w.waiting[i])
	}
	last := []string{LabOpening, LabValues}
	slices.SortFunc(w.Tuning, func(a, b File) int {
		return cmp.Or(slices.Index(last, a.Name)-slices.Index(last, b.Name), slices.Compare(strings.Split(a.Name, "/"), strings.Split(b.Name, "/")))
	})
	return w.Tree, err
}

// RealPath returns an absolute path with no links in it.
func RealPath(name string) (string, error) {
	name, err := filepath.EvalSymlinks(name)
	if err != nil {
		return "", err
	}
	if strings.HasPrefix(name, "..") { // Abs would climb from the shell's path to here, links and all
		here, err := RealPath(".")
		return filepath.Join(here, name), err
	}
	name, err = filepath.Abs(name)
	if err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(name)
}

func (w *walker) realPath(name string) (string, error) {
	if w.home == "" {
		return name, nil
	}
	real, err := filepath.EvalSymlinks(filepath.Join(w.home, name))
	if err != nil {
		return "", faultAt(w.File(name).Path, err)
	}
	return real, nil
}

func (w *walker) read(name string) error {
	real, err := w.realPath(name)
	if err != nil {
		return err
	}
	if first, ok := w.readAs[real]; ok && w.linked {
		w.skip(name, "the same folder is read as "+first)
		return nil
	}
	entries, err := fs.ReadDir(w.files, name)
	if err != nil && IsTuning(name) {
		return faultAt(w.File(name).Path, err)
	} else if err != nil {
		w.skip(name, cause(err).Error())
		return nil
	}
	w.readAs[real] = w.File(name).Path
	w.Folders = append(w.Folders, real)
	for _, entry := range entries {
		if err := w.visit(w.File(path.Join(name, entry.Name())), entry); err != nil {
			return err
		}
	}
	return nil
}

func (w *walker) visit(f File, entry fs.DirEntry) error {
	if IsHidden(entry.Name()) {
		return nil
	}
	link := entry.Type()&fs.ModeSymlink != 0
	if link {
		w.Links = append(w.Links, f.Path)
	}
	switch folder := f.isFolder(entry); {
	case folder && !IsTuning(f.Name):
		return w.readReserved(f.Name)
	case folder && link:
		w.waiting = append(w.waiting, f.Name)
	case folder:
		return w.read(f.Name)
	case IsData(entry.Name()):
		if IsTuning(f.Name) {
			w.Tuning = append(w.Tuning, f)
		}
	case IsData(strings.TrimSuffix(entry.Name(), ".txt")): // as Notepad saves it, and Explorer hides
		w.skip(f.Name, "the name must end in .toml")
	case link:
		if _, err := fs.Stat(w.files, f.Name); err != nil {
			w.skip(f.Name, f.explain(err).Error())
		}
	}
	return nil
}

// readReserved reads a folder such as presets, if its own reader will find it.
func (w *walker) readReserved(name string) error {
	lower := strings.ToLower(name)
	if !slices.Contains(reserved, lower) {
		w.skip(name, fmt.Sprintf("only the files directly in %s are read", w.File(path.Dir(name)).Path))
		return nil
	}
	given, _ := fs.Stat(w.files, name)
	wanted, err := fs.Stat(w.files, lower)
	misnamed := "on this system the folder must be named " + path.Base(lower)
	switch {
	case name == lower, err == nil && os.SameFile(given, wanted):
		return w.read(name)
	case err != nil && path.Dir(name) == ".":
		return faultAt(w.File(name).Path, errors.New(misnamed))
	}
	w.skip(name, misnamed)
	return nil
}

func (w *walker) follow(link string) error {
	target, err := w.realPath(link)
	if err != nil {
		return err
	}
	parent, err := w.realPath(path.Dir(link))
	if err != nil {
		return err
	}
	if holds(target, parent) || holds(target, w.home) {
		w.skip(link, "the link leads back to a folder that holds it")
		return nil
	}
	return w.read(link)
}

func holds(outer, inner string) bool {
	way, err := filepath.Rel(outer, inner)
	return err == nil && filepath.IsLocal(way)
}

func (w *walker) skip(name, why string) {
	w.skipped = append(w.skipped, Remark{Place: w.File(name).Path, Text: "skipped: " + why})
}
