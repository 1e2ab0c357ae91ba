// Package save keeps a player's settings and progress.
//
//	file, err := save.Open(save.Home()) // err is news for the player; file always works
//	file.Progress.Tutorial = true
//	err = file.Sync()                   // so is this, and the game plays on
//
// Any number of tabs or copies of the game can share a save, since each writes
// only what it has changed. A save that cannot be read is never written over.
package save

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
)

const saveName = "save.json"

// Store is somewhere to keep named files.
type Store interface {
	// Read returns an error that is [fs.ErrNotExist] if there is no such file.
	Read(name string) ([]byte, error)
	// Write replaces a file wholly or not at all.
	Write(name string, content []byte) error
	Rename(from, to string) error
	// Lock keeps other copies of the game from writing the save until it is undone.
	Lock() (unlock func(), err error)
	// Where names a file as the player would look for it.
	Where(name string) string
}

// File is the save, as one copy of the game has it.
type File struct {
	Content

	store  Store
	synced Content // as of the last Sync, so that what has changed since can be told
}

// Open reads the save. If it cannot, it returns a new one and says why.
func Open(store Store) (*File, error) {
	f := &File{Content: blank(), store: store, synced: blank()}
	stored, err := f.read()
	if bad, ok := errors.AsType[unreadable](err); ok {
		return f, f.setAside(bad, "a new one begins")
	} else if err != nil {
		return f, unsaved(err)
	}
	f.Content, f.synced = stored, stored.clone()
	return f, nil
}

func unsaved(cause error) error { return fmt.Errorf("progress is not being saved: %w", cause) }

// read returns what is stored, which is a blank save if nothing is.
func (f *File) read() (Content, error) {
	text, err := f.store.Read(saveName)
	if errors.Is(err, fs.ErrNotExist) {
		return blank(), nil
	} else if err != nil {
		return blank(), err
	}
	return decode(text)
}

// keptAside is the news that a save has been moved out of the way.
type keptAside struct{ error }

// Saved reports whether progress is being saved, given what [Open] or [File.Sync] has said.
func Saved(news error) bool {
	_, kept := news.(keptAside)
	return news == nil || kept
}

// setAside moves the save to a name that no earlier one has taken.
func (f *File) setAside(fault unreadable, then string) error {
	for n := 1; ; n++ {
		name := fmt.Sprintf("save-kept-%d.json", n)
		_, err := f.store.Read(name)
		if err == nil {
			continue
		}
		if errors.Is(err, fs.ErrNotExist) {
			err = f.store.Rename(saveName, name)
		}
		if err != nil {
			return unsaved(fmt.Errorf("your save %w, and cannot be moved aside: %w", fault, err))
		}
		return keptAside{fmt.Errorf("your save %w. It is kept untouched as %s, and %s", fault, f.store.Where(name), then)}
	}
}

// Sync stores what has changed here since the last time, and takes in the
// progress that other copies have made. Their settings wait for the next start.
// Changes that are not [Saved] are still there for the next Sync.
func (f *File) Sync() error {
	unlock, err := f.store.Lock()
	if err != nil {
		return unsaved(err)
	}
	defer unlock()

	stored, err := f.read()
	bad, damaged := errors.AsType[unreadable](err)
	switch {
	case bad.newer:
		return unsaved(fmt.Errorf("your save %w. Start that version to go on", bad))
	case damaged:
		err = f.setAside(bad, "your progress is saved afresh")
	case err != nil:
		return unsaved(err)
	}
	if !Saved(err) {
		return err
	}

	merged := merge(f.synced, f.Content, stored)
	kept := merged.bounded()
	if text := encode(kept); !bytes.Equal(text, encode(stored)) {
		if failure := f.store.Write(saveName, text); failure != nil {
			return errors.Join(unsaved(failure), err)
		}
	}
	f.Progress = merged.Progress
	for _, l := range merged.Ledgers {
		l.unkept = kept.Find(l.Pack, l.Campaign) == nil
		*f.Ledger(l.Pack, l.Campaign) = *l
	}
	f.synced = f.Content.clone()
	return err
}

// encode drops an error that only a number which no save can hold would give.
func encode[T Content | export](c T) []byte {
	text, _ := json.MarshalIndent(c, "", "\t")
	return append(text, '\n')
}
