package lab

import (
	"errors"
	"fmt"
	"image"
	"testing"
	"testing/synctest"

	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/game/internal/ui"
)

// rater has the rating's rows alone on a screen, beside a room of its own.
type rater struct {
	*designer
	setup   fight.Setup
	fault   error
	version string
	display ui.Display
	painted int // cells
}

// inRater runs a test in a bubble, in which it can wait for the rating without a clock.
func inRater(t *testing.T, scenario string, test func(*rater)) {
	d := newDesigner(t, data.Sources{})
	write(t, "room.toml", scenario)
	loaded := must(data.Load(data.Sources{Scenario: "room.toml", Set: []string{"bot.novice.overlook=1", "enemy.thug.armour=true", "enemy.thug.health=90"}}))
	synctest.Test(t, func(t *testing.T) {
		d.T = t
		r := &rater{designer: d, setup: fight.Setup{Scenario: loaded.Scenario, Tuning: loaded.Tuning}, version: "first", display: ui.Display{Size: image.Pt(1280, 720)}}
		r.show(ui.Input{})
		test(r)
	})
}

func (r *rater) show(in ui.Input) {
	r.ui.Begin(in, r.display)
	page := ui.Rect{W: 300}
	r.ratingRows(&page, func() (fight.Setup, error) { return r.setup, r.fault }, r.version, func(bronze, silver, gold int) {
		r.version = fmt.Sprint("with medals ", bronze, silver, gold)
	})
	r.painted = 0
	r.drawHits(func(x, y int) ui.Rect { r.painted++; return ui.Rect{} })
	r.rating.lend(true)
	r.ui.End()
}

func (r *rater) tap(name string) {
	r.Helper()
	at := r.ui.Pixels(r.find(name).Centre())
	r.show(ui.Input{Cursor: at, Click: true, Down: true})
	r.show(ui.Input{Cursor: at})
	r.show(ui.Input{})
}

func (r *rater) settle() {
	synctest.Wait()
	r.show(ui.Input{})
}

const ratedPit = "name = 'Pit'\nmap = 't.P.t'\nlegend.t = 'thug'"

func TestARatingOutlivesItsOwnMedalsAndNoOtherChange(t *testing.T) {
	inRater(t, ratedPit, func(r *rater) {
		r.tap("Rate the room")
		r.settle()
		r.wantShown("20 fights each", "expert", "100%", "Suggested medals", "a win", "thug.")
		for _, size := range []image.Point{{640, 360}, {1280, 720}} {
			r.display.Size = size
			if r.show(ui.Input{}); r.ui.Flaws() != nil {
				r.Errorf("at %v: %q", size, r.ui.Flaws())
			}
		}
		if r.tap("Use these"); r.version == "first" || r.shows("Out of date") || r.painted == 0 {
			r.Fatalf("at the version %q, %d cells are painted, and it reads: %s", r.version, r.painted, r.screen())
		}
		r.version = "another"
		r.show(ui.Input{})
		if r.wantShown(`Out of date: this was "Pit"`); r.painted > 0 || r.shows("Use these") {
			r.Errorf("another room has %d cells painted, and reads: %s", r.painted, r.screen())
		}
		r.version = "first"
		if r.show(ui.Input{}); r.shows("Out of date") || r.painted == 0 {
			r.Errorf("after an undo it reads: %s", r.screen())
		}
		if r.tap("Show where on the map"); r.painted > 0 {
			r.Error("the hits cannot be hidden")
		}
	})
}

func TestARatingEndsWhenItIsStoppedOrItsRoomChanges(t *testing.T) {
	inRater(t, "endless = true\nmap = 'S.P.t'\nlegend.t = 'thug'", func(r *rater) {
		r.tap("Rate the room")
		r.tap("Stop")
		r.wantShown("Stopped before the end.")
		r.tap("Rate it again")
		r.version = "another"
		r.show(ui.Input{})
		r.settle()
		if got, _, err := r.rating.job.Result(); err == nil {
			r.Errorf("it played on, to %+v", got)
		}
	})
}

func TestARoomThatCannotBeRatedSaysWhy(t *testing.T) {
	inRater(t, "map = 'P.'", func(r *rater) {
		r.fault = errors.New("the map has no start")
		if r.tap("Rate the room"); r.messages.notice != "the map has no start" || r.rating.job != nil {
			r.Errorf("it says %q", r.messages.notice)
		}
		r.fault = nil
		r.tap("Rate the room")
		r.settle()
		r.wantShown("There is nobody to beat")
	})
}

func TestTheEditorTakesARatingsMedalsAndKeepsTheRating(t *testing.T) {
	d := newDesigner(t, data.Sources{Set: []string{"enemy.thug.health=10"}})
	synctest.Test(t, func(t *testing.T) {
		d.T = t
		d.click("Room", "Rate", "Rate the room")
		synctest.Wait()
		d.wait(1)
		d.click("Use these")
		d.wait(5)
		r, _, _ := d.rating.job.Result()
		m, _ := r.Medals()
		if got := d.room.review.scenario.Gold(); got == 0 || got != m.Gold || d.shows("Out of date") {
			t.Errorf("gold is %d where %d was suggested, and it reads: %s", got, m.Gold, d.screen())
		}
		if d.click("Undo"); d.shows("Out of date") {
			t.Error("undoing the medals outdates the rating")
		}
	})
}
