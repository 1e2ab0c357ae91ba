package lab

import (
	"image"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/game/internal/ui"
)

// inRoom opens the lab on a map whose middle row is given, with more of its file.
func inRoom(t *testing.T, row, more string, set ...string) *designer {
	dir, floor := t.TempDir(), strings.Repeat(strings.Repeat(".", len(row))+"\n", 3)
	write(t, filepath.Join(dir, "scenarios", "room.toml"), "map = '''\n"+floor+row+"\n"+floor+"'''\n"+more)
	return newDesigner(t, data.Sources{Dir: dir, Scenario: "room", Set: set})
}

func (d *designer) wantNothingCutShort() {
	d.Helper()
	for _, size := range []image.Point{{640, 360}, {1280, 720}} {
		d.Update(ui.Input{}, ui.Display{Size: size}, 0)
		for _, flaw := range d.ui.Flaws() {
			if strings.HasSuffix(flaw, "is cut short") {
				d.Errorf("at %v, %s; the screen reads:\n%s", size, flaw, d.screen())
			}
		}
	}
}

func TestTheCrowdTabShowsEachObjectiveTheBuildAndTheHeat(t *testing.T) {
	for objective, want := range map[string]string{"hunt": "is hunted", "survive": "s left", "protect": "0% of its health lost", "capture": "0 of 1 taken"} {
		d := inRoom(t, "S.P...g...", "objective = '"+objective+"'\nlegend.g = 'goal'\n[[wave]]\nenemies.thug = 1", "build.upgrades=cinder,cinder", "upgrade.cinder.ranks=2", "mission.heat=1")
		d.click("Crowd")
		d.until(want, func() bool { return d.shows(want) })
		d.wantShown("objective "+objective, "build: cinder ×2", "heat 1: "+d.tuning.Heats()[0].Name)
		d.wantNothingCutShort()
	}
}

func TestSleepersOnlookersAndFallenFloorAreShownAndSaved(t *testing.T) {
	d := inRoom(t, "P......z.w..x", `legend = { z = "sleeping thug", w = "watching archer", x = "zone hole" }
		[set.zone.hole]
		radius = 10
		warning = 1
		drops = true
		effects = ["hole"]
		[set.effect.hole]
		hurt = 1`)
	d.click("Crowd")
	d.wantShown("asleep", "archer watching", "the floor will fall")
	d.until("the fall", func() bool { return d.shows("fallen") })
	d.wantNothingCutShort()
	d.saveScenario()
	saved := must(data.Load(data.Sources{Dir: d.overrides.Sources().Dir, Scenario: "arrangement-1"})).Scenario
	want := []data.Placement{{Recruit: data.Recruit{Kind: "thug", Sleeping: true}, X: 7, Y: 3}, {Recruit: data.Recruit{Kind: "archer", Watching: true}, X: 9, Y: 3}}
	if !slices.Equal(saved.Placed(), want) || saved.Map.At(12, 3).Walkable() || len(saved.Fixtures()) > 0 {
		t.Errorf("the scenario has %+v and %+v, on %s", saved.Placed(), saved.Fixtures(), must(saved.Map.MarshalText()))
	}
}

func TestAHauntIsInTheLogOnItsHostsCardAndInTheArrangement(t *testing.T) {
	d := inRoom(t, "P......r.t", `legend = { r = "rival", t = "thug" }`)
	d.click("Crowd")
	d.until("a haunt", func() bool { return d.shows("haunted by #2 rival") })
	d.wantNothingCutShort()
	if text := string(d.arrangement(true)); !strings.Contains(text, `"rival"`) {
		t.Errorf("the arrangement has lost the ghost:\n%s", text)
	}
	d.click("Effects")
	d.wantShown("(#2 rival", "and haunted it")
}

func TestEveryKindCanBeSpawnedAwakeAsleepOrWatching(t *testing.T) {
	d := inRoom(t, "P..............", "")
	d.click("Spawn")
	for _, kind := range d.tuning.KindNames() {
		for _, d.spawn.recruit = range []data.Recruit{{}, {Sleeping: true}, {Watching: true}} {
			d.spawn.chosen = kind
			words, _ := d.toPlace()
			d.act(fight.Action{Type: fight.Spawn, Kind: words, At: geom.V(400, 100)})
			last := d.frame().Fighters[len(d.frame().Fighters)-1]
			if last.Kind != kind || kind == "thug" && (last.Asleep != d.spawn.recruit.Sleeping || (last.State == frame.Watching) != d.spawn.recruit.Watching) {
				t.Errorf("%q places %+v", words, last)
			}
		}
	}
	for d.tab = range tab(len(tabNames)) {
		d.wait(10)
	}
}

func TestUpgradesHeatAndObjectivesAreEditedAndSurviveInAPreset(t *testing.T) {
	d := inRoom(t, "P..", "", "player.2.build.upgrades=cinder")
	heat, line := "heat."+d.tuning.Heats()[0].Name, d.groups[slices.IndexFunc(d.groups, func(g data.Group) bool { return strings.HasPrefix(g.Name, "line.") })]
	edits := [][2]string{
		{"mission.heat", "3"}, {"upgrade.cinder.ranks", "4"}, {"family.fire.odds", "2"}, {heat + ".tokens", "1"}, {"objectives.radius", "50"},
		{line.Keys[1].Name, d.tuning.Values()[line.Keys[1].Name].Plain()},
	}
	for _, edit := range edits {
		d.enter(edit[0], edit[1])
	}
	d.press(ebiten.KeySlash)
	d.typeIn("upgrade cinder")
	over := ui.Input{Cursor: d.find("upgrade.cinder.ranks").Centre()}
	d.do(over, over)
	d.wantShown(d.tuning.Card("upgrade.cinder").Title + ": ")
	d.press(ebiten.KeyF2)
	saved := must(data.Load(data.Sources{Dir: d.overrides.Sources().Dir, Scenario: "room", Preset: "lab-1"})).Tuning
	for _, edit := range append(edits, [2]string{"player.2.build.upgrades", "cinder"}) {
		inFight, _ := d.inForce().Value(edit[0])
		if inFile, _ := saved.Value(edit[0]); inFight.Plain() != edit[1] || inFile.Plain() != edit[1] {
			t.Errorf("%s is %s in the fight, and %s in the preset", edit[0], inFight, inFile)
		}
	}
}

func TestAHitThatTheHeatCausedSaysSoAndLeadsToItsKeys(t *testing.T) {
	d := inRoom(t, "P......t", `legend.t = "thug"
		[set]
		enemy.thug.speed = 0
		heat.shelling = { level = 1, effects = ["shelling"] }
		effect.shelling = { on = "every", every = 1, to = "other", zone = "volatile_burst" }`, "mission.heat=1")
	d.until("a hit", func() bool { return d.shows("zone volatile_burst (heat) hit") })
	d.click("Tune it")
	if !strings.Contains(d.tune.query, "effect.shelling., mission.heat") {
		t.Errorf("it looks for %s", d.tune.query)
	}
}
