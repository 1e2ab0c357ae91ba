package lab

import (
	"cmp"
	"errors"
	"fmt"
	"hash/fnv"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/game/internal/lab/room"
	"outnumbered/game/internal/overrides"
	"outnumbered/game/internal/ui"
)

// The key that plays the room, and comes back. No browser takes it.
const (
	playKey     = ebiten.KeyF4
	playKeyName = "F4"
)

// roomTrial is the room that was last played.
type roomTrial struct {
	scenario *data.Scenario
	on       bool // the tab shows the fight, and not the editor
	closed   bool // the lab was, when the key came back from it
}

// roomReview is what is known of the room under the lab's values.
type roomReview struct {
	of    *room.Room
	under *data.Tuning // the lab's
	set   string       // the room's own values

	tuning   *data.Tuning // that it would be played with, or else the lab's
	refusal  error        // of its own values
	scenario *data.Scenario
	warnings []room.Warning
	fault    string // why it cannot be played, or ""

	values  []byte // that differ from the built-in ones; nil until the version needs them
	version string
}

// reviewRoom loads values only when they may have changed, which a brush stroke never does.
func (l *Lab) reviewRoom() {
	s, r := &l.room.shelf, &l.room.review
	if s.room == nil || s.room == r.of && l.tuning == r.under {
		return
	}
	file, err := overrides.Read(s.name()+".toml", s.text)
	if set := s.room.Values(); err != nil {
		r.tuning, r.set, r.values = cmp.Or(r.tuning, l.tuning), "unread", nil
	} else if l.tuning != r.under || set != r.set {
		r.tuning, r.refusal = l.valuesFor(file)
		r.set, r.values = set, nil
	}
	r.of, r.under, r.scenario, r.version = s.room, l.tuning, file.Scenario, ""
	r.warnings, r.fault = s.room.Check(r.tuning), ""
	if err == nil {
		err = cmp.Or(r.refusal, file.Scenario.Validate(r.tuning))
	}
	if err == nil {
		return
	}
	if i := slices.IndexFunc(r.warnings, func(w room.Warning) bool { return w.Blocks }); i >= 0 && r.refusal == nil {
		r.fault = r.warnings[i].Text
		return
	}
	if bad, ok := errors.AsType[*data.Error](err); ok && bad.Key != "" {
		err = fmt.Errorf("%s: %s", bad.Key, bad.Problem)
	}
	r.fault = "It cannot be played. " + err.Error()
	r.warnings = slices.Insert(r.warnings, 0, room.Warning{Text: r.fault, Blocks: true})
}

// valuesFor returns those that a room would be played with, whatever its map lacks.
func (l *Lab) valuesFor(file overrides.File) (*data.Tuning, error) {
	trial := l.overrides.Trial()
	file.Scenario, file.Alone = scenarioOf([]byte(`map = "P"`)), true
	if _, err := trial.Drop(file); err != nil {
		return l.tuning, err
	}
	return trial.Tuning(), nil
}

// bareFloor returns a scenario's ground and start, which any values can play.
func bareFloor(s *data.Scenario) *data.Scenario {
	x, y := s.Start()
	return scenarioOf((&data.Scenario{Map: s.Map, District: s.District}).Arranged(x, y, nil))
}

// scenarioOf is for text of the lab's own, which has no fault.
func scenarioOf(text []byte) *data.Scenario {
	file, _ := overrides.Read("empty floor", text)
	return file.Scenario
}

// playingRoom reports whether the tab shows the room being played.
func (l *Lab) playingRoom() bool { return l.room.trial.on && l.roomInForce() }

func (l *Lab) editingRoom() bool { return l.open && l.tab == roomTab && !l.playingRoom() }

func (l *Lab) roomInForce() bool { return l.room.trial.scenario == l.session.Fight().Scenario() }

func (l *Lab) playRoom() {
	p := &l.room
	l.enterTyped()
	l.enterRoomField()
	l.adopt()
	if l.reviewRoom(); p.shelf.room == nil {
		return
	} else if p.review.fault != "" {
		l.try(errors.New(p.review.fault))
		return
	}
	l.Confirm(func() {
		file, err := overrides.Read(p.shelf.name()+".toml", p.shelf.text)
		if file.Alone = true; err == nil {
			_, err = l.overrides.Drop(file)
		}
		if !l.try(err) {
			return
		}
		closed := p.trial.closed
		p.trial, p.shelf.ofFight = roomTrial{scenario: file.Scenario, on: true}, nil
		l.notePlayed(file.Name, p.shelf.text)
		l.begin()
		l.session.Pause(false)
		if closed {
			l.Toggle()
		}
	})
}

// flipRoom is the one key: from the editor to the fight, and from anywhere else to the editor.
func (l *Lab) flipRoom() {
	t := &l.room.trial
	switch {
	case l.editingRoom():
		l.playRoom()
	case l.open:
		l.tab, t.on, t.closed = roomTab, false, false
	case l.roomInForce():
		l.Toggle()
		l.tab, t.on, t.closed = roomTab, false, true
	}
}

func (l *Lab) playingPanel(panel ui.Rect) {
	u := &l.ui
	row := l.buttonRow(&panel, 1)[0]
	if u.Button(row.CutRight(96), "Start again", ui.Plain) {
		l.playRoom()
	}
	row.CutRight(6)
	if l.namedButton(row, "Back to the editor", "Back to the editor  "+playKeyName, ui.Primary) {
		l.flipRoom()
	}
	panel.CutTop(4)
	u.Text(panel.CutTop(24), l.ui.Elide("Playing "+l.room.trial.scenario.Name, ui.Heading, panel.W), ui.Heading)
	u.Paragraph(&panel, "The other tabs work on this fight as on any. Close the lab to have the whole screen: "+playKeyName+" still comes back.", ui.Prose)
}

func (l *Lab) ratePage(page *ui.Rect) {
	p := &l.room
	r := &p.review
	if r.values == nil {
		r.values = append(r.tuning.Changes(data.Default()).TOML(), '\n')
	}
	if r.version == "" {
		sum := fnv.New64a()
		sum.Write(r.values)
		sum.Write(r.of.Text())
		r.version = fmt.Sprint(sum.Sum64())
	}
	setup := func() (fight.Setup, error) {
		if r.fault != "" {
			return fight.Setup{}, errors.New(r.fault)
		}
		return fight.Setup{Scenario: r.scenario, Tuning: r.tuning, Seed: 1}, nil
	}
	l.ratingRows(page, setup, r.version, func(bronze, silver, gold int) {
		l.editRoom(p.shelf.room.SetArena(true).SetNumber("arena.bronze", bronze).SetNumber("arena.silver", silver).SetNumber("arena.gold", gold))
	})
}

// editArrangement takes the fight as it stands into the editor.
func (l *Lab) editArrangement() {
	l.keepRoom(l.freeRoomName("arrangement"), l.arrangement(true), "")
	l.forgetArrangement()
	l.tab, l.room.page = roomTab, placePage
}
