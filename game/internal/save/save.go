// Package save keeps a player's settings and progress.
//
//	file, err := save.Open(save.Home()) // err is news for the player; file always works
//	file.Progress.Tutorial = true
//	err = file.Write()                  // so is this, and the game plays on
//
// A save that cannot be read is never written over: it is moved aside first.
package save

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net/url"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"outnumbered/game/internal/mission"
)

const (
	format   = 1
	saveName = "save.json"
)

// Store is somewhere to keep named files.
type Store interface {
	// Read returns an error that is [fs.ErrNotExist] if there is no such file.
	Read(name string) ([]byte, error)
	// Write replaces a file wholly or not at all.
	Write(name string, content []byte) error
	Rename(from, to string) error
	// Where names a file as the player would look for it.
	Where(name string) string
}

// File is the save.
type File struct {
	Format   int      `json:"format"`
	Settings Settings `json:"settings"`
	Progress Progress `json:"progress"`

	store  Store
	barred error // why nothing may be written
}

// Progress is what the player has done. It names things as data does, and keeps
// names that the data in use does not have.
type Progress struct {
	Tutorial bool     `json:"tutorial"`          // finished or skipped
	Met      []string `json:"met,omitempty"`     // what has had its hint
	Tattoos  []string `json:"tattoos,omitempty"` // owned
	Worn     []string `json:"worn,omitempty"`

	Missions int          `json:"missions"` // begun
	Wins     int          `json:"wins"`
	Mission  *mission.Run `json:"mission,omitempty"` // at its last door

	Arenas map[string]Record `json:"arenas"` // by scenario; never nil
}

// Record is the player's best in an arena. Its medal follows from the score.
type Record struct {
	Attempts int  `json:"attempts"`
	Score    int  `json:"score"`
	Marked   bool `json:"marked,omitzero"` // made with assists or lab edits
}

func fresh(store Store) *File {
	return &File{Format: format, Settings: DefaultSettings(), Progress: Progress{Arenas: map[string]Record{}}, store: store}
}

// Open reads the save. If it cannot, it returns a new one and says why.
func Open(store Store) (*File, error) {
	text, err := store.Read(saveName)
	if errors.Is(err, fs.ErrNotExist) {
		return fresh(store), nil
	}
	if err == nil {
		f := fresh(store)
		fault := f.decode(text)
		if fault == nil {
			return f, nil
		}
		var kept string
		if kept, err = setAside(store); err == nil {
			return fresh(store), fmt.Errorf("your save %w. It is kept untouched as %s, and a new one begins", fault, store.Where(kept))
		}
		err = fmt.Errorf("the save %w, and cannot be moved aside: %w", fault, err)
	}
	f := fresh(store)
	f.barred = fmt.Errorf("progress is not being saved: %w", err)
	return f, f.barred
}

func (f *File) decode(text []byte) error {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), text)
	var version struct{ Format int }
	if err == nil {
		err = json.Unmarshal(text, &version)
	}
	if version.Format > format {
		return fmt.Errorf("is from a newer version of the game (format %d)", version.Format)
	}
	if err == nil && version.Format != format {
		err = errors.New("it has no format")
	}
	if err == nil {
		err = errors.Join(json.Unmarshal(text, f), f.Settings.validate())
	}
	if err == nil && f.Progress.Mission != nil {
		err = f.Progress.Mission.Validate()
	}
	if err != nil {
		return fmt.Errorf("is damaged (%w)", err)
	}
	if f.Progress.Arenas == nil {
		f.Progress.Arenas = map[string]Record{}
	}
	return nil
}

// setAside moves the save to a name that no earlier one has taken.
func setAside(store Store) (name string, err error) {
	for n := 1; ; n++ {
		name = fmt.Sprintf("save-kept-%d.json", n)
		if _, err = store.Read(name); errors.Is(err, fs.ErrNotExist) {
			return name, store.Rename(saveName, name)
		} else if err != nil {
			return name, err
		}
	}
}

// Write stores the save. On an error the last one stays as it was.
func (f *File) Write() error {
	text, err := json.MarshalIndent(f, "", "\t")
	if err != nil {
		return err
	}
	return f.write("progress", saveName, append(text, '\n'))
}

func (f *File) write(what, name string, content []byte) error {
	if f.barred != nil {
		return f.barred
	}
	if err := f.store.Write(name, content); err != nil {
		return fmt.Errorf("%s could not be saved: %w", what, err)
	}
	return nil
}

func recordingName(arena string) string { return "best-" + url.QueryEscape(arena) + ".jsonl.gz" }

// Recording returns an arena's best run.
func (f *File) Recording(arena string) ([]byte, error) {
	recording, err := f.store.Read(recordingName(arena))
	if errors.Is(err, fs.ErrNotExist) || (err == nil && len(recording) == 0) {
		return nil, errors.New("no recording of it was kept")
	}
	return recording, err
}

// SetRecording keeps an arena's best run. It is a file of its own, so that one
// too big for the storage does not cost the score.
func (f *File) SetRecording(arena string, recording []byte) error {
	err := f.write("the recording", recordingName(arena), recording)
	if err != nil {
		_ = f.write("", recordingName(arena), nil) // the old one is of another run; it may as well make room
	}
	return err
}
