package lab

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/url"
	"strconv"

	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/game/internal/lab/desk"
	"outnumbered/game/internal/timeline"
	"outnumbered/game/internal/ui"
)

// Watch starts applying the designer's files as they are saved, until [Lab.Close].
func (l *Lab) Watch() {
	src := l.sheet.Sources()
	if err := l.desk.Watch(src.Scenario, src.Preset); err != nil {
		l.try(fmt.Errorf("saved files will not be applied: %w", err))
	}
}

func (l *Lab) reload() {
	if !l.desk.Changed() {
		return
	}
	before, _ := json.Marshal(l.sheet.Scenario()) // a scenario is plain data
	l.messages.broken = errors.Join(l.sheet.Reload(), l.game.ReloadMedia())
	if after, _ := json.Marshal(l.sheet.Scenario()); !bytes.Equal(before, after) {
		l.begin()
		l.tell("The scenario changed, so the fight has started again")
	} else if changed := len(l.sheet.Tuning().Diff(l.tuning)); changed > 0 {
		l.tell("Applied " + count(changed, "value") + " from the files")
	}
}

func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// restart starts the fight again with the lab's values.
func (l *Lab) restart() {
	setup := fight.Setup{Scenario: l.sheet.Scenario()}
	if live := l.bench.Live(); live != nil {
		setup = live.Setup()
	}
	setup.Tuning, setup.Seed = l.sheet.Tuning(), l.bench.Fight().Seed()
	l.Put(timeline.NewLive(setup))
}

// begin starts a fight in the sheet's scenario, which is a new one.
func (l *Lab) begin() {
	l.Put(timeline.NewLive(fight.Setup{Scenario: l.sheet.Scenario(), Tuning: l.sheet.Tuning(), Seed: l.bench.Fight().Seed()}))
}

// Put replaces the fight with another, which has the sheet's values.
func (l *Lab) Put(f timeline.Timeline) {
	l.sync()
	l.hits = hitLine{}
	l.bench.Put(f)
}

// wake lets the lab see into a recording, and shows the values that it ends with.
func (l *Lab) wake() {
	if l.woken {
		return
	}
	l.woken = true
	if last := l.bench.Wake(); last != nil && l.try(l.sheet.Follow("the recording", data.Setup{Scenario: l.sheet.Scenario(), Tuning: last})) {
		l.handed = l.sheet.Tuning() // and tell the bench nothing, so that it plays as recorded
	}
}

// Drop loads the presets, scenarios and recordings that have been dropped on the window.
func (l *Lab) Drop(files fs.FS) {
	entries, err := fs.ReadDir(files, ".")
	l.try(err)
	for _, entry := range entries {
		if l.try(l.load(files, entry.Name())) {
			l.tell("Loaded " + entry.Name())
		}
	}
}

func (l *Lab) load(files fs.FS, name string) error {
	const largest = 256 << 20 // hours of a recording
	file, err := files.Open(name)
	if err != nil {
		return err
	}
	defer file.Close()
	content, err := io.ReadAll(io.LimitReader(file, largest+1))
	switch {
	case err != nil:
		return fmt.Errorf("%s: %w", name, err)
	case len(content) > largest:
		return fmt.Errorf("%s: a dropped file may hold at most %d MiB", name, largest>>20)
	case bytes.HasPrefix(content, []byte("\x1f\x8b")), bytes.HasPrefix(content, []byte("{")):
		return l.loadRecording(name, content)
	}
	scenario, err := l.sheet.Drop(name, content)
	if scenario && err == nil {
		l.begin()
	}
	return err
}

func (l *Lab) loadRecording(name string, content []byte) error {
	recording, err := timeline.Watch(bytes.NewReader(content))
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	if err := l.sheet.Follow("the recording", data.Setup{Scenario: recording.Scenario(), Tuning: recording.Tuning()}); err != nil {
		return err
	}
	l.Put(recording)
	l.bench.Pause(false)
	if l.woken = false; l.open {
		l.wake()
	}
	return nil
}

func (l *Lab) footer(r ui.Rect) {
	u := &l.ui
	r.CutTop(6)
	flip := r.CutRight(56)
	u.Tip(flip, "Flip between two sets of values  B")
	if u.Button(flip, "", ui.Plain); u.Clicked(flip, "A / B") {
		l.try(l.sheet.Flip())
	}
	for side, letter := range flip.Inset(6, 0).Columns(2, 8) {
		style := ui.Heading.In(ui.Faint).To(ui.Centre)
		if side == l.sheet.Side() {
			style.Colour = ui.Accent
		}
		u.Text(letter, "AB"[side:side+1], style)
	}
	u.Text(flip, "/", ui.Heading.In(ui.Faint).To(ui.Centre))
	r.CutRight(6)
	if u.Button(r.CutRight(60), "Revert", ui.Disabled.When(l.sheet.Edits() == 0)) {
		l.try(l.sheet.Revert())
	}
	r.CutRight(6)
	if desk.HasLinks {
		if u.Button(r.CutRight(46), "Link", ui.Plain) {
			l.share()
		}
		r.CutRight(6)
	}
	label, tone := "Save "+count(l.changes, "change"), ui.Primary.When(l.sheet.Unsaved(l.sheet.Side()))
	if l.changes == 0 && tone != ui.Primary {
		label, tone = "No changes", ui.Disabled
	}
	if u.Button(r, label, tone) {
		l.savePreset()
	}
}

// savePreset returns where the file went, or "" if it could not be written.
func (l *Lab) savePreset() string {
	where, err := l.desk.Save(desk.Preset, append([]byte("# Saved from the lab.\n"), l.sheet.Changes().TOML()...))
	if !l.try(err) {
		return ""
	}
	l.sheet.Keep()
	l.tell("Saved the changes as " + where)
	return where
}

func (l *Lab) saveRecording() {
	live := l.bench.Live()
	if live == nil {
		l.tell("This is a recording already")
		return
	}
	var file bytes.Buffer
	if !l.try(live.Save(&file)) {
		return
	}
	if where, err := l.KeepRecording(file.Bytes()); l.try(err) {
		l.tell("Saved the fight as " + where)
	}
}

// KeepRecording writes a new file, or in a browser downloads one, and says where.
func (l *Lab) KeepRecording(file []byte) (where string, err error) {
	return l.desk.Save(desk.Recording, file)
}

// Link returns the query of an address that opens this fight with these values.
func (l *Lab) Link() string {
	query := url.Values{"seed": {strconv.FormatUint(l.bench.Fight().Seed(), 10)}}
	if name := l.sheet.Sources().Scenario; name != "" {
		query.Set("scenario", name)
	}
	for key, v := range l.sheet.Changes() {
		query.Set(key, v.Plain())
	}
	return query.Encode() + "&lab"
}

func (l *Lab) share() {
	l.desk.Share(l.Link())
	l.sheet.Keep()
	if l.sheet.Named() {
		l.tell("The page's address now opens this fight with these values")
	} else {
		l.tell("The page's address has the seed and the values, but cannot hold a dropped scenario")
	}
}
