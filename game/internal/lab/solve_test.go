package lab

import (
	"image"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/game/internal/tune"
	"outnumbered/game/internal/ui"
)

// newSolver is on the Solve tab, over a short fight that the masher wins only with more health.
func newSolver(t *testing.T) *designer {
	scenario := filepath.Join(t.TempDir(), "scuffle.toml")
	write(t, scenario, "map = \"\"\"\n#####\n#P.t#\n#####\n\"\"\"\nlegend.t = \"thug\"\n")
	d := newDesigner(t, data.Sources{Scenario: scenario, Set: []string{"enemy.hero.health=1", "enemy.thug.health=150", "director.wait=0.1"}})
	t.Cleanup(func() {
		if d.solve.run != nil {
			d.solve.run.Cancel()
		}
	})
	d.press(ebiten.KeyP)
	d.click("Solve")
	return d
}

func (d *designer) askForHealth() {
	d.Helper()
	d.click("wish for regular")
	d.choose("another model", "masher")
	d.click("percent for masher")
	d.typeIn("100%")
	d.click(searchField)
	d.typeIn("enemy.hero.health")
	d.click("vary enemy.hero.health", "value to enemy.hero.health")
	d.do(ui.Input{Text: []rune("200")}) // the next click enters it
}

func (d *designer) awaitSolve(words string) {
	d.Helper()
	for _, done, _ := d.solve.run.Result(); !done; _, done, _ = d.solve.run.Result() {
		time.Sleep(time.Millisecond)
	}
	d.wait(2)
	d.wantShown(words)
}

// proofreadSolve reads the panel alone, with a mouse and with a finger.
func (d *designer) proofreadSolve() {
	d.Helper()
	for _, display := range []ui.Display{{Size: image.Pt(640, 360)}, {Size: image.Pt(1024, 768), Touch: true}, {Size: image.Pt(1280, 720)}} {
		d.tab = tuneTab // whose flaws, in the dock and the search box, are not this tab's
		d.Update(ui.Input{}, display, 0)
		others := d.ui.Flaws()
		d.tab = solveTab
		d.Update(ui.Input{}, display, 0)
		for _, flaw := range d.ui.Flaws() {
			if !slices.Contains(others, flaw) {
				d.Errorf("at %v, %s", display.Size, flaw)
			}
		}
	}
}

func TestSolveFindsValuesAndAppliesThemAsOneStep(t *testing.T) {
	d := newSolver(t)
	d.askForHealth()
	d.click("Rough")
	d.proofreadSolve()
	d.click("Find values")
	d.awaitSolve("The wish is met.")
	d.wantShown("masher should win 100%", "100.0% (92.9 to 100.0)", "which the search never saw")
	d.proofreadSolve()

	health := func() float64 { return d.overrides.Tuning().Kind("hero").Health }
	d.click("Apply 1 value")
	if d.wantShown("Applied"); health() <= 1 || health() > 200 || d.shows("Out of date") {
		t.Errorf("the hero has %g health; the screen reads:\n%s", health(), d.screen())
	}
	d.click("Undo")
	if d.wantShown("Apply 1 value"); health() != 1 || d.overrides.CanUndo() {
		t.Errorf("after one undo the hero has %g health", health())
	}

	d.try(d.overrides.Set("ring.slots", data.Number(3)))
	d.wait(2)
	d.wantShown("Out of date: ring.slots has changed", "Apply anyway", "Solve again")
	d.proofreadSolve()
	d.press(ebiten.KeyZ)
	if d.shows("Out of date") {
		t.Error("the report is out of date with its own values back")
	}
	d.try(d.overrides.SetScenario(must(data.Load(data.Sources{})).Scenario))
	d.wait(2)
	d.wantShown("this is for scuffle as it was")
	d.click("Back")
	d.wantShown("100%", "200", "Find values")
	d.proofreadSolve()
	d.click("Last search")
	d.wantShown("The wish is met.")
}

func TestASearchCanBeCancelledOrMadeRoughAndEndsWithTheLabClosed(t *testing.T) {
	d := newSolver(t)
	d.askForHealth()
	d.click("Fine", "Find values")
	d.wantShown("of 3100 fights")
	d.proofreadSolve()
	d.click("Cancel")
	d.wantShown("Find values")
	if d.solve.run != nil || d.solve.fault != nil || d.overrides.CanUndo() {
		t.Errorf("cancelling leaves %v and %v", d.solve.run, d.solve.fault)
	}
	d.click("Find values")
	d.do(ui.Input{Cursor: d.find("Go rough instead").Centre(), Click: true})
	d.Toggle()
	d.awaitSolve("Solve: The wish is met.")
	if runs := d.solve.run.Options.Runs; runs != tune.Rough {
		t.Errorf("it went on with %d runs", runs)
	}
}

func TestSolveOffersTheNumbersThatTuneShows(t *testing.T) {
	d := newSolver(t)
	offered := func() (names []string) {
		for _, g := range d.numbersInView() {
			for _, k := range g.Keys {
				names = append(names, k.Name)
			}
		}
		return names
	}
	d.click("Tune", "ring", "Solve")
	if names := offered(); !slices.Contains(names, "director.wait") || slices.Contains(names, "ring.slots") || slices.Contains(names, "enemy.thug.health") {
		t.Errorf("with director and defence open it offers %v", names)
	}
	d.click("vary director.wait")
	if want := (tune.Range{Key: "director.wait", Low: 0.05, High: 0.2}); d.solve.ranges[0] != want {
		t.Errorf("it starts from %v", d.solve.ranges)
	}
	d.findKeys([]string{"bot.novice", "enemy.thug.boss", "enemy.thug.health"})
	d.wait(1)
	d.click("Solve")
	if names := offered(); !slices.Equal(names, []string{"enemy.thug.health"}) {
		t.Errorf("a search for a model, a switch and a number offers %v", names)
	}
	d.click("vary director.wait") // which is out of view, and still listed
	if len(d.solve.ranges) > 0 {
		t.Errorf("it still varies %v", d.solve.ranges)
	}
}

func TestSolveRefusesWhatCannotBeSearched(t *testing.T) {
	d := newSolver(t)
	d.click("Find values")
	d.wantShown("Tick the keys")
	d.click(searchField)
	d.typeIn("director.wait")
	d.click("vary director.wait")
	for _, c := range [][3]string{
		{"percent for regular", "0.35", "write 35"},
		{"value to director.wait", "0,6", "decimal point"},
		{"value to director.wait", "nan s", "from 0 to 10 s"},
		{"value to director.wait", "99", "from 0 to 10 s"},
	} {
		d.click(c[0])
		d.typeIn(c[1])
		d.wantShown(c[2])
	}
	d.click("value from director.wait")
	d.do(ui.Input{Text: []rune("7")})
	d.press(ebiten.KeyEscape)
	if got := d.solve.options(); got.Ranges[0] != (tune.Range{Key: "director.wait", Low: 0.05, High: 0.2}) || got.Wishes[0].Percent != 60 {
		t.Errorf("what was refused or abandoned leaves %+v", got)
	}
	d.drag("from director.wait", geom.V(70, 0))
	d.click("Find values")
	d.wantShown("nothing to vary")

	d.click("value to director.wait")
	d.typeIn("5 s")
	d.try(d.overrides.SetScenario(must(data.Load(data.Sources{Scenario: "endless"})).Scenario))
	d.click("Find values")
	if d.solve.run != nil || !strings.Contains(d.screen(), "is endless") {
		t.Errorf("in an endless fight the screen reads:\n%s", d.screen())
	}
}
