package lab

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/game/internal/lab/files"
	"outnumbered/game/internal/replay"
	"outnumbered/game/internal/session"
	"outnumbered/game/internal/timeline"
	"outnumbered/game/internal/ui"
	"outnumbered/internal/datadir"
)

// Watch starts applying the designer's files as they are saved, until [Lab.Close].
func (l *Lab) Watch() {
	src := l.overrides.Sources()
	if err := l.store.Watch(src.Scenario, src.Preset); err != nil {
		l.try(fmt.Errorf("saved files will not be applied: %w", err))
	}
}

func (l *Lab) reload() {
	if !l.store.Changed() {
		return
	}
	before := l.overrides.Scenario()
	l.messages.broken = errors.Join(l.overrides.Reload(), l.game.ReloadMedia())
	if !alike(before, l.overrides.Scenario()) {
		l.Confirm(func() {
			l.begin()
			l.tell("The scenario changed, so the fight has started again")
		})
	} else if changed := len(l.overrides.Tuning().Diff(l.tuning)); changed > 0 {
		l.tell("Applied " + ui.Count(changed, "value") + " from the files")
	}
}

// redress has the art follow the lab's looks, once a drag is over.
func (l *Lab) redress() {
	looks := maps.Collect(maps.All(l.overrides.Files()))
	maps.DeleteFunc(looks, func(name string, _ []byte) bool { _, media := datadir.MediaRoot(name); return !media })
	if !l.ui.Input().Down && !maps.EqualFunc(looks, l.dressed, bytes.Equal) {
		l.dressed = looks
		l.try(l.game.ReloadMedia())
	}
}

func alike(a, b *data.Scenario) bool {
	one, _ := json.Marshal(a) // a scenario is plain data
	other, _ := json.Marshal(b)
	return bytes.Equal(one, other)
}

// restart starts the fight again with the lab's values.
func (l *Lab) restart() {
	l.Confirm(func() {
		if !alike(l.session.Fight().Scenario(), l.overrides.Scenario()) {
			l.begin()
			return
		}
		setup := l.freshSetup()
		if live := l.session.Live(); live != nil {
			setup = live.Setup()
		}
		setup.Tuning = l.overrides.Tuning()
		l.session.Put(timeline.NewLive(setup), session.Restarted)
	})
}

// begin starts a fight in the overrides' scenario, which is a new one.
func (l *Lab) begin() { l.session.Put(timeline.NewLive(l.freshSetup()), session.Replaced) }

func (l *Lab) freshSetup() fight.Setup {
	s := l.session
	return fight.Setup{Scenario: l.overrides.Scenario(), Tuning: l.overrides.Tuning(), Seed: s.Fight().Seed(), Players: s.Status().Seats}
}

// followFight starts afresh with a new fight, which has the overrides' values. If
// leaving the last was not confirmed with [Lab.Confirm], an unsaved arrangement is
// asked about afterwards.
func (l *Lab) followFight(session.Event) {
	l.adopt()
	l.handed, l.hits = l.tuning, hitLine{}
	l.spawn.leftBehind = l.spawn.unsaved != nil
	l.woken = false
	if l.open {
		l.wake()
	}
}

// wake lets the lab see into a recording, and shows the values that it ends with.
func (l *Lab) wake() {
	if l.woken {
		return
	}
	l.woken = true
	if last := l.session.Wake(); last != nil && l.try(l.overrides.Follow("the recording", data.Setup{Scenario: l.overrides.Scenario(), Tuning: last})) {
		l.handed = l.overrides.Tuning() // and tell the session nothing, so that it plays as recorded
	}
}

func (l *Lab) footer(r ui.Rect) {
	u := &l.ui
	r.CutTop(6)
	flip := r.CutRight(56)
	u.Tip(flip, "Flip between two sets of values  B")
	u.Button(flip, "", ui.Plain)
	if u.Clicked(flip, "A / B") {
		l.travel(l.overrides.Flip)
	}
	for side, letter := range flip.Inset(6, 0).Columns(2, 8) {
		style := ui.Heading.In(ui.Faint).To(ui.Centre)
		if side == l.overrides.Side() {
			style.Colour = ui.Accent
		}
		u.Text(letter, "AB"[side:side+1], style)
	}
	u.Text(flip, "/", ui.Heading.In(ui.Faint).To(ui.Centre))
	r.CutRight(6)
	if u.Button(r.CutRight(60), "Revert", ui.Disabled.When(l.overrides.Edits() == 0)) {
		l.travel(l.overrides.Revert)
	}
	r.CutRight(6)
	if files.HasLinks {
		if u.Button(r.CutRight(46), "Link", ui.Plain) {
			l.share()
		}
		r.CutRight(6)
	}
	if l.making() {
		l.savePackButton(r)
	} else {
		l.saveButton(r)
	}
}

// savedPreset is what a file was saved with.
type savedPreset struct {
	changes data.Values
	where   string
}

func (l *Lab) saveButton(r ui.Rect) {
	u := &l.ui
	if t := l.overrides.Tuning(); t != l.changesOf && !u.Dragging() { // it takes milliseconds
		l.changes, l.changesOf = l.overrides.Changes(), t
	}
	label, tone := "Save "+ui.Count(len(l.changes), "change"), ui.Primary.When(l.overrides.Unsaved(l.overrides.Side()))
	holdsThem := func(p savedPreset) bool { return maps.EqualFunc(p.changes, l.changes, data.Value.Equal) }
	if i := slices.IndexFunc(l.presets, holdsThem); i >= 0 && tone != ui.Primary {
		label = "Saved"
		u.Tip(r, "They are in "+l.presets[i].where+". A click saves another copy.")
	} else if len(l.changes) == 0 && tone != ui.Primary {
		label, tone = "No changes", ui.Disabled
	}
	if u.Button(r, label, tone) {
		l.try(l.savePreset())
	}
}

func (l *Lab) savePreset() error {
	changes := l.overrides.Changes()
	where, err := l.save(files.Preset, "the changes", append([]byte("# Saved from the lab.\n"), changes.TOML()...))
	if err == nil {
		l.overrides.Keep()
		l.presets = slices.Insert(l.presets, 0, savedPreset{changes, where})
	}
	return err
}

// save writes a new file, and says so.
func (l *Lab) save(typ files.Type, what string, content []byte) (where string, err error) {
	if where, err = l.store.Save(typ, content); err != nil {
		return "", err
	}
	l.written = append(l.written, where)
	l.tell(fmt.Sprintf("Saved %s as %s", what, where))
	return where, nil
}

func (l *Lab) saveRecording() {
	live := l.session.Live()
	if live == nil {
		l.tell("This is a recording already")
		return
	}
	var file bytes.Buffer
	err := live.Save(&file)
	if _, whole := errors.AsType[*replay.EndedEarly](err); !whole && !l.try(err) {
		return
	}
	_, failure := l.save(files.Recording, "the fight", file.Bytes())
	l.try(errors.Join(failure, err))
}

// KeepRecording writes a new file, or in a browser downloads one, and says where.
func (l *Lab) KeepRecording(file []byte) (where string, err error) {
	return l.store.Save(files.Recording, file)
}
