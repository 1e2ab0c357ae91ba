package lab

import (
	"bytes"
	"fmt"
	"io"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"outnumbered/data"
	"outnumbered/game/internal/lab/room"
	"outnumbered/game/internal/overrides"
	"outnumbered/internal/datadir"
)

// scenarioFiles returns the built-in ones, and then the data folder's.
func (l *Lab) scenarioFiles() []datadir.File {
	files, _ := datadir.Layers(data.Files(), datadir.Folder(l.overrides.Sources().Folder()), datadir.Scenarios) // a broken folder has its own message
	return files
}

func (l *Lab) scenarioFile(name string) (datadir.File, error) {
	for _, f := range slices.Backward(l.scenarioFiles()) {
		if f.Stem() == name {
			return f, nil
		}
	}
	return datadir.File{}, fmt.Errorf("there is no scenario called %.60q", name)
}

// rawText keeps a file's line ends and encoding, which [datadir.File.Text] does not.
func rawText(f datadir.File) ([]byte, error) {
	file, err := f.Open()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", f.Path, err)
	}
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(file, datadir.MaxFileSize+1))
	if len(text) > datadir.MaxFileSize {
		return nil, fmt.Errorf("%s: %w", f.Path, datadir.ErrTooLarge)
	}
	return text, err
}

// notePlayed keeps the text of a scenario that is played from no disk, so that it can be edited whole.
func (l *Lab) notePlayed(file string, text []byte) {
	played := &l.room.shelf.played
	played.name, played.text = strings.TrimSuffix(path.Base(file), path.Ext(file)), text
}

// fightFile returns the file that the fight came from, or else one that is written from it.
func (l *Lab) fightFile() (name string, text []byte) {
	playing, given := l.session.Fight().Scenario(), l.overrides.Sources().Scenario
	gives := func(name string, text []byte) bool {
		f, err := overrides.Read(name+".toml", text)
		if err != nil || f.Scenario == nil || !alike(f.Scenario, playing) {
			return false
		}
		set := playing.Patch().Values() // a recording's has none
		return len(set) == 0 || maps.EqualFunc(set, f.Scenario.Patch().Values(), data.Value.Equal)
	}
	if f := l.room.shelf.played; gives(f.name, f.text) {
		return cleanRoomName(f.name), f.text
	}
	for _, file := range roomsIn(l.overrides.Files()) {
		if text := l.overrides.Files()[file]; gives(roomName(file), text) {
			return roomName(file), text
		}
	}
	if f, ok := l.sourceOf(playing, given); ok {
		if text, err := rawText(f); err == nil && gives(strings.TrimSuffix(path.Base(f.Name), path.Ext(f.Name)), text) {
			return f.Stem(), text
		}
	}
	var set []byte
	if _, values, ok := bytes.Cut(l.overrides.Arranged(playing, 0, 0, nil), []byte("\n[set]\n")); ok {
		set = append([]byte("\n[set]\n"), values...)
	}
	return cleanRoomName(playing.Name), room.Write(playing, set)
}

// sourceOf finds a fight's file by the name or the path that it was asked for by, or else by its content.
func (l *Lab) sourceOf(playing *data.Scenario, given string) (datadir.File, bool) {
	if given == "" {
		given = l.overrides.Sources().Folder().NameOf(playing)
	}
	if f, err := l.scenarioFile(strings.ToLower(given)); err == nil {
		return f, true
	}
	return datadir.At(filepath.Dir(given)).File(filepath.Base(given)), given != ""
}
