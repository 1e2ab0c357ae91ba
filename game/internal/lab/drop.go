package lab

import (
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"outnumbered/data"
	"outnumbered/game/internal/overrides"
	"outnumbered/game/internal/pack"
	"outnumbered/game/internal/session"
	"outnumbered/game/internal/timeline"
	"outnumbered/game/internal/transfer"
	"outnumbered/game/internal/ui"
	"outnumbered/internal/textfile"
)

// dropped is a recording, a scenario or a preset.
type dropped struct {
	overrides.File
	recording *timeline.Watched
}

func (d dropped) isFight() bool { return d.recording != nil || d.Scenario != nil }

// Drop loads what has been dropped on the window: a scenario or a recording, a
// preset, or one of each. If any file is at fault, none is loaded.
func (l *Lab) Drop(files fs.FS) {
	entries, err := fs.ReadDir(files, ".")
	if !l.try(err) {
		return
	}
	var all []dropped
	for _, entry := range entries {
		if file, ok := asPack(files, entry); ok && len(entries) > 1 {
			l.try(fmt.Errorf("%s is a pack, so drop it by itself", file.Name))
			return
		} else if ok {
			l.OfferPack(file)
			return
		}
		d, err := readDropped(files, entry)
		if !l.try(err) {
			return
		}
		if i := slices.IndexFunc(all, func(other dropped) bool { return other.isFight() == d.isFight() }); i >= 0 {
			l.try(fmt.Errorf("%s and %s cannot both be in force; drop one of them", all[i].Name, d.Name))
			return
		}
		all = append(all, d)
	}
	l.enterTyped()
	if !l.try(tryOut(l.overrides.Trial(), all)) {
		return
	}
	if load := func() { l.try(l.load(all)) }; slices.ContainsFunc(all, dropped.isFight) {
		l.Confirm(load)
	} else if len(all) > 0 {
		load()
	}
}

// asPack reads no further than a pack may go.
func asPack(files fs.FS, entry fs.DirEntry) (file transfer.File, ok bool) {
	file.Name = entry.Name()
	if opened, err := files.Open(file.Name); err == nil && !entry.IsDir() {
		defer opened.Close()
		file.Content, file.Err = io.ReadAll(io.LimitReader(opened, pack.MaxSize+1))
	}
	return file, !entry.IsDir() && pack.Resembles(file.Name, file.Content)
}

// tryOut finds a fault in the files' values before any of them has changed anything.
func tryOut(trial *overrides.Stack, all []dropped) error {
	var files []overrides.File
	for _, d := range all {
		if d.recording == nil {
			files = append(files, d.File)
		} else if err := d.leadOn(trial); err != nil {
			return err
		}
	}
	_, err := trial.Drop(files...)
	return err
}

// leadOn gives a stack of overrides the scenario and the values of a dropped recording.
func (d dropped) leadOn(values *overrides.Stack) error {
	return values.Follow("the recording", data.Setup{Scenario: d.recording.Scenario(), Tuning: d.recording.Tuning()})
}

func readDropped(files fs.FS, entry fs.DirEntry) (d dropped, err error) {
	d.Name = entry.Name()
	foreign := fmt.Errorf("%s is not a preset or a scenario (.toml), a pack (.zip), a recording (.rec) or a save (.json)", d.Name)
	if entry.IsDir() {
		return d, fmt.Errorf("%s is a folder. To play it, zip it and drop that", d.Name)
	}
	file := transfer.Read(files, d.Name)
	if file.Err != nil {
		return d, file.Err
	}
	content := file.Content
	begins := func(mark string) bool { return bytes.HasPrefix(content, []byte(mark)) }
	text, _ := textfile.Decode(content) // its reader reports any error
	binary := bytes.IndexByte(text, 0) >= 0 && !utf8.Valid(text)
	switch extension := strings.ToLower(path.Ext(d.Name)); {
	case extension == ".rec", extension == ".jsonl", begins("\x1f\x8b"), begins("{"):
		if d.recording, err = timeline.Watch(bytes.NewReader(content)); err != nil {
			return d, fmt.Errorf("%s: %w", d.Name, err)
		}
	case binary:
		return d, foreign
	default: // a browser or a mail program may have renamed it
		if d.File, err = overrides.Read(d.Name, content); extension != ".toml" && (err != nil || d.Empty()) {
			return d, foreign
		}
	}
	return d, err
}

// load takes a recording first, so that a preset goes over its values.
func (l *Lab) load(all []dropped) error {
	var files []overrides.File
	var news []string
	for _, d := range all {
		if d.recording == nil {
			files = append(files, d.File)
			continue
		}
		said, err := l.loadRecording(d)
		if err != nil {
			return err
		}
		news = append(news, said)
	}
	if len(files) > 0 {
		said, err := l.loadFiles(files)
		if err != nil {
			return err
		}
		news = append(news, said...)
	}
	l.tell(strings.Join(news, "\n"))
	return nil
}

func (l *Lab) loadRecording(d dropped) (news string, err error) {
	if err := d.leadOn(l.overrides); err != nil {
		return "", err
	}
	news = strings.TrimSpace(fmt.Sprintf("Loaded %s. %s", d.Name, d.recording.Notice()))
	if len(l.overrides.Tuning().Diff(d.recording.Tuning())) > 0 && l.overrides.Edits() > 0 {
		news += fmt.Sprintf("\nIt plays as it was recorded, without the %s that the lab still shows.", ui.Count(l.overrides.Edits(), "edit"))
	}
	l.session.Put(d.recording, session.Replaced)
	l.session.Pause(false)
	return news, nil
}

func (l *Lab) loadFiles(files []overrides.File) (news []string, err error) {
	isScenario := func(f overrides.File) bool { return f.Scenario != nil }
	if !slices.ContainsFunc(files, isScenario) {
		l.wake() // done later, it would set the preset aside for the recording's values
	}
	was := l.overrides.Preset()
	replaced, err := l.overrides.Drop(files...)
	if err != nil {
		return nil, err
	}
	for _, f := range files {
		if isScenario(f) {
			l.notePlayed(f.Name, f.Text)
			l.begin()
		}
		if isScenario(f) || was == f.Name || was == overrides.Standard {
			news = append(news, fmt.Sprintf("Loaded %s.", f.Name))
		} else {
			news = append(news, fmt.Sprintf("Loaded %s, in place of the preset %s.", f.Name, was))
		}
	}
	if len(replaced) > 0 {
		news = append(news, fmt.Sprintf("It replaces %s, such as %s. Undo in the lab takes that back.", ui.Count(len(replaced), "lab edit"), replaced[0]))
	}
	l.displaced = l.overrides.Displaced()
	return news, nil
}

// noteDisplaced speaks up when the game asks for a difficulty, and a dropped preset holds instead.
func (l *Lab) noteDisplaced() {
	if now := l.overrides.Displaced(); now != l.displaced && now != "" {
		l.displaced = now
		l.tell(fmt.Sprintf("%s holds in place of the preset %s, until you choose another in the lab.", l.overrides.Preset(), now))
	}
}
