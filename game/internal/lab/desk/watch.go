//go:build !js

package desk

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"
)

// An editor's save is several changes, and halfway through them its file may be
// missing or empty. So a change counts once all is quiet, and for longer if the
// file looks like that.
const quiet, patient = 80 * time.Millisecond, 300 * time.Millisecond

// watcher watches folders and not files, which a save by rename would replace.
type watcher struct {
	events *fsnotify.Watcher
	files  []string // outside the data folder
	dueAt  time.Time
}

// Watch has [Desk.Changed] follow the data folder, and those of the paths that are files.
func (d *Desk) Watch(paths ...string) error {
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil && !info.IsDir() {
			d.files = append(d.files, filepath.Clean(path))
		}
	}
	if d.dir == "" && len(d.files) == 0 {
		return nil
	}
	events, err := fsnotify.NewBufferedWatcher(256)
	if err != nil {
		return err
	}
	d.events = events
	return d.watchFolders()
}

// watchFolders may be called again, to take in folders that are new.
func (d *Desk) watchFolders() error {
	for _, file := range d.files {
		if err := d.events.Add(filepath.Dir(file)); err != nil {
			return err
		}
	}
	if d.dir == "" {
		return nil
	}
	return fs.WalkDir(os.DirFS(d.dir), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || !entry.IsDir():
			return err
		case name != "." && strings.HasPrefix(entry.Name(), "."):
			return fs.SkipDir
		}
		return d.events.Add(filepath.Join(d.dir, name))
	})
}

// Changed reports, once, that files have been saved. It never waits.
func (d *Desk) Changed() bool {
	for d.events != nil {
		select {
		case event := <-d.events.Events:
			d.note(event)
		case <-d.events.Errors: // too many events, of which some are lost
			d.dueAt = time.Now().Add(quiet)
		default:
			if d.dueAt.IsZero() || time.Now().Before(d.dueAt) {
				return false
			}
			d.dueAt = time.Time{}
			_ = d.watchFolders() // a folder that cannot be read fails the reload too, which says so
			return true
		}
	}
	return false
}

func (d *Desk) note(event fsnotify.Event) {
	info, err := os.Stat(event.Name)
	name := filepath.Base(event.Name)
	folder := err == nil && info.IsDir() || err != nil && filepath.Ext(name) == ""
	data := strings.EqualFold(filepath.Ext(name), ".toml") || folder
	named := false
	for _, file := range d.files {
		named = named || file == filepath.Clean(event.Name)
	}
	if event.Op == fsnotify.Chmod || !named && (d.dir == "" || !data || strings.HasPrefix(name, ".")) {
		return
	}
	if d.dueAt = time.Now().Add(quiet); err != nil || info.Size() == 0 {
		d.dueAt = time.Now().Add(patient)
	}
}

// Close stops the watching.
func (d *Desk) Close() {
	if d.events != nil {
		_ = d.events.Close() // nothing is lost with it
		d.events = nil
	}
}
