package lab

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/data"
	"outnumbered/game/internal/ui"
)

// arranging has one archer placed on an empty floor.
func arranging(t *testing.T, src data.Sources) *designer {
	d := newDesigner(t, src)
	d.click("Spawn", "Empty the floor", "archer")
	d.dragFrom(d.pointAt(240, 80), d.pointAt(240, 80))
	return d
}

func (d *designer) wantArcherSaved() {
	d.Helper()
	saved, err := data.Load(data.Sources{Scenario: "arrangement-1.toml"})
	if err != nil || len(saved.Scenario.Placed()) != 1 || saved.Scenario.Placed()[0].Kind != "archer" {
		d.Errorf("the saved arrangement is %+v, %v", saved, err)
	}
}

func TestEveryWayOfReplacingTheFightAsksAboutAnUnsavedArrangement(t *testing.T) {
	for how, leave := range map[string]func(*designer){
		"Start again":     func(d *designer) { d.click("Start again") },
		"N":               func(d *designer) { d.press(ebiten.KeyN) },
		"Empty the floor": func(d *designer) { d.click("Empty the floor") },
		"a dropped map":   func(d *designer) { d.drop("cell.toml", `map = "P.."`) },
		"a menu":          func(d *designer) { d.Confirm(d.begin); d.wait(1) },
	} {
		d := arranging(t, data.Sources{})
		leave(d)
		tick := d.session.Tick()
		if d.wait(5); d.session.Tick() != tick || !d.HasKeys() {
			t.Errorf("after %s, the fight goes on under the question", how)
		}
		if d.click(keepWorking); len(d.living("archer")) != 1 || d.session.Paused() {
			t.Errorf("%s has replaced the fight, or left it paused", how)
		}
		leave(d)
		if d.click("Save it first"); len(d.living("archer")) != 0 || d.unsaved() {
			t.Errorf("%s has not gone ahead", how)
		}
		d.wantArcherSaved()
	}
}

func TestAnArrangementThatIsSavedOrDiscardedIsAskedAboutNoMore(t *testing.T) {
	for _, answer := range [][]string{{"Save scenario", "Start again"}, {"Start again", "Discard it"}} {
		d := arranging(t, data.Sources{})
		d.click(answer...)
		if d.AskToQuit(); len(d.living("archer")) != 0 || !d.MayQuit() {
			t.Errorf("after %v the screen reads:\n%s", answer, d.screen())
		}
	}
}

func TestAnArrangementOutlastsAFightThatTheGameReplacesUnasked(t *testing.T) {
	d := arranging(t, data.Sources{})
	d.begin()
	d.press(ebiten.KeyEscape)
	d.click("Save it")
	d.wantArcherSaved()
}

func TestAChangedMapWaitsForTheAnswer(t *testing.T) {
	file := filepath.Join(t.TempDir(), "hall.toml")
	write(t, file, `map = "P........"`)
	d := newDesigner(t, data.Sources{Scenario: file})
	d.click("Spawn", "archer")
	d.dragFrom(d.pointAt(240, 16), d.pointAt(240, 16))
	write(t, file, `map = "P..........."`)
	d.untilSaved("the question", func() bool { return d.shows(unsavedArrangement) })
	d.click(keepWorking, "Start again", "Discard it")
	if width := d.session.Fight().Scenario().Map.Width; width != 12 {
		t.Errorf("the map is %d wide", width)
	}
}

func TestTheSecondHalfOfADoubleClickIsNoAnswer(t *testing.T) {
	d := arranging(t, data.Sources{})
	d.press(ebiten.KeyN)
	at := d.find("Discard it").Centre()
	d.click(keepWorking)
	d.do(ui.Input{Cursor: at, Keys: []ebiten.Key{ebiten.KeyN, ebiten.KeyEnter}})
	d.click("Discard it")
	d.wantShown(unsavedArrangement)
}

func TestQuittingAsksAboutAnArrangementOrSavesIt(t *testing.T) {
	d := arranging(t, data.Sources{})
	if d.AskToQuit(); d.MayQuit() {
		t.Fatal("it quits unasked")
	}
	if saved, err := d.Close(); err != nil || len(saved) != 1 {
		t.Fatalf("an interruption saves %v, %v", saved, err)
	}
	d.wantArcherSaved()
}

func TestAnArrangementThatCannotBeSavedStays(t *testing.T) {
	dir := t.TempDir()
	d := arranging(t, data.Sources{Dir: dir})
	must(0, os.WriteFile(filepath.Join(dir, "scenarios"), nil, 0o666))
	d.click("Start again", "Save it first")
	if d.wantShown("scenarios", unsavedArrangement); len(d.living("archer")) != 1 {
		t.Error("the fight has started again")
	}
}
