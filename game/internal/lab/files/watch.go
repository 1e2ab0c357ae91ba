//go:build !js

package files

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"time"

	"github.com/fsnotify/fsnotify"

	"outnumbered/internal/datadir"
)

// An editor's save is several changes, and halfway through them its file may be
// missing or empty. So a change counts once all is quiet, and for longer if the
// file looks like that.
const quiet, patient = 80 * time.Millisecond, 300 * time.Millisecond

// watcher watches folders and not files, which a save by rename would replace.
// It knows each by its real path, so one that has two names is watched once.
type watcher struct {
	events  *fsnotify.Watcher
	files   []string        // outside the data folder
	folders map[string]bool // in which any data counts
	paths   map[string]bool // that count wherever they lie: files, links, and what those lead to
	dueAt   time.Time
}

// Watch has [Store.Changed] follow the data folder, and those of the paths that are files.
func (s *Store) Watch(paths ...string) error {
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil && !info.IsDir() {
			s.files = append(s.files, path)
		}
	}
	if s.dir == "" && len(s.files) == 0 {
		return nil
	}
	events, err := fsnotify.NewBufferedWatcher(256)
	if err != nil {
		return err
	}
	s.events = events
	return s.watchFolders()
}

// watchFolders may be called again, to take in folders and links that are new.
func (s *Store) watchFolders() error {
	s.folders, s.paths = map[string]bool{}, map[string]bool{}
	var faults []error
	for _, file := range s.files {
		faults = append(faults, s.watchPath(file))
	}
	if s.dir == "" {
		return errors.Join(faults...)
	}
	tree, err := datadir.Walk(datadir.At(s.dir))
	for _, folder := range tree.Folders {
		s.folders[folder] = true
		faults = append(faults, s.events.Add(folder))
	}
	for _, link := range tree.Links {
		_ = s.watchPath(link) // it may lead nowhere, or out of a folder that is closed to us
	}
	return errors.Join(append(faults, err)...)
}

// watchPath watches for changes to one path and, if that is a link, to each on
// the way to its target, which need not exist yet.
func (s *Store) watchPath(path string) error {
	dir, name := filepath.Split(path)
	dir, err := datadir.RealPath(cmp.Or(dir, "."))
	if err != nil {
		return err
	}
	path = filepath.Join(dir, name)
	if s.paths[path] {
		return nil
	}
	s.paths[path] = true
	if err := s.events.Add(dir); err != nil {
		return err
	}
	target, err := os.Readlink(path)
	if err != nil {
		return nil // it is no link
	}
	if !filepath.IsAbs(target) {
		target = filepath.Join(dir, target)
	}
	return s.watchPath(filepath.Clean(target))
}

// Changed reports, once, that files have been saved. It never waits.
func (s *Store) Changed() bool {
	for s.events != nil {
		select {
		case event := <-s.events.Events:
			s.note(event)
		case <-s.events.Errors: // too many events, of which some are lost
			s.dueAt = time.Now().Add(quiet)
		default:
			if s.dueAt.IsZero() || time.Now().Before(s.dueAt) {
				return false
			}
			s.dueAt = time.Time{}
			_ = s.watchFolders() // a folder that cannot be read fails the reload too, which says so
			return true
		}
	}
	return false
}

func (s *Store) note(event fsnotify.Event) {
	info, err := os.Stat(event.Name)
	name := filepath.Base(event.Name)
	// A new link counts even if it is broken, so that its target comes to be watched.
	_, notLink := os.Readlink(event.Name)
	folder := err == nil && info.IsDir() || notLink == nil
	data := s.folders[filepath.Dir(event.Name)] && (datadir.IsData(name) || folder && !datadir.IsHidden(name))
	if event.Op == fsnotify.Chmod || !data && !s.paths[event.Name] && !s.folders[event.Name] {
		return
	}
	s.dueAt = time.Now().Add(quiet)
	if err != nil || info.Size() == 0 {
		s.dueAt = time.Now().Add(patient)
	}
}

// Close stops the watching.
func (s *Store) Close() {
	if s.events != nil {
		_ = s.events.Close() // nothing is lost with it
		s.events = nil
	}
}
