package lab

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/game/internal/replay"
	"outnumbered/game/internal/ui"
)

// untilSaved waits in real time, as a file's news does.
func (d *designer) untilSaved(what string, so func() bool) {
	d.Helper()
	d.until(what, func() bool {
		time.Sleep(5 * time.Millisecond)
		return so()
	})
}

func (d *designer) living(kind string) (bodies []frame.Fighter) {
	return slices.DeleteFunc(slices.Clone(d.frame().Fighters), func(f frame.Fighter) bool { return f.Kind != kind || !f.Alive() })
}

// pointAt returns the pixel of some ground. A view that has never drawn has a pixel to a unit.
func (d *designer) pointAt(x, y float64) geom.Vec { return d.view.ToScreen(geom.V(x, y)) }

func TestASavedFileAppliesAndABrokenOneLeavesTheLastGoodValues(t *testing.T) {
	dir := t.TempDir()
	file := filepath.Join(dir, "mine.toml")
	write(t, file, "ring.slots = 5\n")
	d := newDesigner(t, data.Sources{Dir: dir})
	d.enter("ring.radius", "90")
	has := func(slots int) func() bool { return func() bool { return d.inForce().Ring.Slots == slots } }

	write(t, file, "ring.slots = 7\n")
	d.untilSaved("a save by truncating", has(7))
	write(t, file+"~", "ring.slots = 8\n")
	if err := os.Rename(file+"~", file); err != nil {
		t.Fatal(err)
	}
	d.untilSaved("a save by renaming", has(8))

	write(t, file, "\nring.slots = 80\n")
	d.Toggle()
	d.untilSaved("the fault", func() bool { return d.shows("mine.toml:2: ring.slots: must be") })
	if !has(8)() {
		t.Errorf("a broken file left %d slots", d.inForce().Ring.Slots)
	}
	write(t, file, "ring.slots = 9\n")
	if d.untilSaved("the mended file", has(9)); d.shows("mine.toml") || d.inForce().Ring.Radius != 90 || d.reloads == 0 {
		t.Errorf("the fault still shows, the lab's edit is lost, or the media were left alone")
	}
}

func TestAKindJustAddedToAFileCanBePlacedAndTheRecordingVerifies(t *testing.T) {
	dir := t.TempDir()
	d := newDesigner(t, data.Sources{Dir: dir})
	d.wait(50)
	d.enter("enemy.thug.speed", "90")
	d.click("Spawn")
	write(t, filepath.Join(dir, "new", "ogre.toml"), "[enemy.ogre]\nextends = \"brute\"\n")
	d.untilSaved("the new kind", func() bool { return d.shows("ogre") })
	d.click("ogre", "Elite", "Freeze the brains")
	d.dragFrom(d.pointAt(100, 200), d.pointAt(100, 200))
	if ogres := d.living("ogre"); len(ogres) != 1 || !ogres[0].Elite || ogres[0].Pos().Dist(geom.V(100, 200)) > data.CellSize {
		t.Fatalf("the ogres are %+v", ogres)
	}
	thug := d.living("thug")[0]
	if d.do(ui.Input{Cursor: d.pointAt(thug.X, thug.Y-10), RightClick: true}); len(d.living("thug")) != 5 {
		t.Errorf("a right click leaves %d thugs", len(d.living("thug")))
	}
	d.click("Freeze the brains", "Invincible", "player", "expert")
	d.until("the bot's score", func() bool { return d.frame().Players[0].Score > 0 })

	d.press(ebiten.KeyP, ebiten.KeyF9)
	if result, err := replay.Verify(bytes.NewReader(must(os.ReadFile("fight-1.rec")))); err != nil || result.Hash != d.session.Live().Hash() {
		t.Errorf("the recording gives %+v, %v", result, err)
	}
}

func TestAnArrangementIsSavedAsAScenarioThatPlaysIt(t *testing.T) {
	d := newDesigner(t, data.Sources{Scenario: "practice"})
	d.click("Spawn", "Empty the floor", "Freeze the brains", "archer")
	for range 2 { // in one cell, which cannot hold both letters
		d.dragFrom(d.pointAt(240, 80), d.pointAt(240, 80))
	}
	d.click("thug", "On the hero's side")
	d.dragFrom(d.pointAt(80, 208), d.pointAt(80, 208))
	d.click("Save scenario")

	saved := must(data.Load(data.Sources{Scenario: "arrangement-1.toml"}))
	placed := saved.Scenario.Placed()
	ally := data.Placement{Recruit: data.Recruit{Kind: "thug", Ally: true}, X: 2, Y: 6}
	if len(placed) != 3 || placed[0].Kind != "archer" || placed[2] != ally || saved.Tuning.Spirit.Start != d.inForce().Spirit.Start {
		t.Errorf("the file places %+v:\n%s", placed, must(os.ReadFile("arrangement-1.toml")))
	}
}

func TestSaveWritesOnlyTheChangesAndNeverOverAFile(t *testing.T) {
	dir, own := t.TempDir(), "# mine\nring.radius = 80\n"
	write(t, filepath.Join(dir, "presets", "lab-1.toml"), own)
	write(t, filepath.Join(dir, "kinds.toml"), "enemy.\"größer\".extends = \"thug\"\n")
	d := newDesigner(t, data.Sources{Dir: dir, Preset: "lab-1"})
	d.enter("enemy.thug.health", "77")
	d.enter("enemy.größer.attacks", "thug.kick")
	d.click("Save 4 changes")

	want := "# Saved from the lab.\nenemy.\"größer\".attacks = [\"thug.kick\"]\nenemy.hero.health = 5000\nenemy.thug.health = 77\nring.radius = 80\n"
	if got := string(must(os.ReadFile(filepath.Join(dir, "presets", "lab-2.toml")))); got != want {
		t.Errorf("the preset is:\n%s", got)
	}
	again := must(data.Load(data.Sources{Dir: dir, Preset: "lab-2"}))
	if string(must(os.ReadFile(filepath.Join(dir, "presets", "lab-1.toml")))) != own || len(again.Tuning.Diff(d.inForce())) > 0 {
		t.Error("the designer's file changed, or the preset gives other values")
	}
}

func TestQuittingAsksAboutUnsavedEditsOrSavesThem(t *testing.T) {
	d := newDesigner(t, data.Sources{})
	d.enter("ring.slots", "9")
	d.press(ebiten.KeyB) // the edit is in the set that is not in force
	d.AskToQuit()
	d.wait(1)
	if d.click("Keep working"); d.MayQuit() {
		t.Fatal("it quits unasked")
	}
	d.enter("ring.slots", "3")
	saved, err := d.Close()
	if err != nil || len(saved) != 2 || !strings.Contains(string(must(os.ReadFile(saved[1]))), "ring.slots = 9") {
		t.Fatalf("an interruption saves %v, %v", saved, err)
	}
	if d.AskToQuit(); !d.MayQuit() {
		t.Error("it asks with everything saved")
	}
}

func TestDroppedFilesLoad(t *testing.T) {
	d := newDesigner(t, data.Sources{})
	drop := func(name, content string) {
		d.Drop(fstest.MapFS{name: {Data: []byte(content)}})
		d.wait(2)
	}
	d.wait(100)
	if drop("wide.toml", "ring.radius = 111"); d.inForce().Ring.Radius != 111 || d.session.Tick() < 100 {
		t.Errorf("a preset gives a radius of %g at tick %d", d.inForce().Ring.Radius, d.session.Tick())
	}
	d.wait(100)
	d.press(ebiten.KeyF9)

	if drop("cell.toml", "map = \"P..d\"\nlegend.d = \"dummy\"\nset.ring.slots = 2"); len(d.living("dummy")) != 1 || d.inForce().Ring.Slots != 2 {
		t.Errorf("a scenario gives the fighters %+v", d.frame().Fighters)
	}
	drop("bad.toml", "\nring.slot = 2")
	d.wantShown("bad.toml:2", `"ring.slots"`)
	drop("cut.rec", "\x1f\x8b\x08")
	d.wantShown("cut.rec:")

	drop("fight.rec", string(must(os.ReadFile("fight-1.rec"))))
	if !d.session.Watching() || len(d.living("thug")) != 6 || d.session.Fight().Inspection() == nil {
		t.Fatal("a recording is not being watched, or cannot be inspected")
	}
	if d.wait(150); d.session.GhostFrame() != nil || d.inForce().Ring.Radius != 111 {
		t.Error("the recording did not play as it was made")
	}
	d.enter("ring.slots", "3")
	if d.wait(20); len(d.frame().Slots) != 3 || d.session.GhostFrame() == nil {
		t.Errorf("a change to the recording gives %d slots", len(d.frame().Slots))
	}
}
