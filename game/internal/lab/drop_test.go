package lab

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/data"
	"outnumbered/game/internal/overrides"
)

// drop takes names and contents in turn.
func (d *designer) drop(files ...string) {
	all := fstest.MapFS{}
	for i := 0; i < len(files); i += 2 {
		all[files[i]] = &fstest.MapFile{Data: []byte(files[i+1])}
	}
	d.Drop(all)
	d.wait(2)
}

// recorded returns a few seconds of a fight.
func recorded(t *testing.T, src data.Sources) string {
	d := newDesigner(t, src)
	d.wait(200)
	d.press(ebiten.KeyF9)
	return string(must(os.ReadFile("fight-1.rec")))
}

func (d *designer) wantInForce(key, want string) {
	d.Helper()
	if got, _ := d.inForce().Value(key); got.Plain() != want {
		d.Errorf("%s is %s, not %s; the screen reads:\n%s", key, got.Plain(), want, d.screen())
	}
}

func TestADroppedPresetReplacesTheEditsThatWouldOverrideIt(t *testing.T) {
	d := newDesigner(t, data.Sources{Preset: "duel"})
	d.enter("ring.slots", "9")
	d.enter("ring.radius", "90")
	d.enter("enemy.thug.tempo", "2")
	d.drop("mine.toml", "ring.slots = 6\nbase.enemy.tempo = 1.5")
	d.wantShown("Loaded mine.toml, in place of the preset duel.", "It replaces 2 lab edits")
	d.wantInForce("ring.slots", "6")
	d.wantInForce("enemy.thug.tempo", "1.5")
	d.wantInForce("ring.radius", "90")
	d.click("Undo")
	d.wantInForce("ring.slots", "9")
	d.wantInForce("director.max_attackers", "1")
}

func TestADroppedPresetGoesOverARecordingsValues(t *testing.T) {
	recording := recorded(t, data.Sources{Preset: "hard"})
	d := newDesigner(t, data.Sources{})
	d.Toggle()
	d.drop("fight.rec", recording)
	d.session.Pause(true)
	d.drop("calm.toml", "director.max_attackers = 2\nbase.enemy.tempo = 0.9") // 2 is the default
	d.Toggle()
	d.press(ebiten.KeyP)
	d.wantInForce("director.max_attackers", "2")
	d.wantInForce("enemy.thug.tempo", "0.9")
	d.wantInForce("payoff.heal", "3")
}

func TestAPresetWinsOverADroppedScenarioAsOverOneOnDisk(t *testing.T) {
	d := newDesigner(t, data.Sources{Preset: "pressure"})
	d.drop("cell.toml", "map = \"P..d\"\nlegend.d = \"dummy\"\nset.director.max_attackers = 4")
	d.wantInForce("director.max_attackers", "2")
}

const (
	ogres = "enemy.ogre.extends = \"brute\""
	den   = "map = \"P....o\"\nlegend.o = \"ogre\"\nset.enemy.ogre.health = 7"
)

func TestAScenarioMayUseItsPresetsKind(t *testing.T) {
	for name, load := range map[string]func(*designer){
		"in turn":  func(d *designer) { d.drop("ogres.toml", ogres); d.drop("den.toml", den) },
		"together": func(d *designer) { d.drop("den.toml", den, "ogres.toml", ogres) },
	} {
		d := newDesigner(t, data.Sources{})
		if load(d); len(d.living("ogre")) != 1 || d.living("ogre")[0].HP != 7 {
			t.Errorf("dropped %s, they give:\n%s", name, d.screen())
		}
		d.click("preset", "duel")
		if d.wantShown("ogre"); d.overrides.Preset() != "ogres.toml" {
			t.Error("the scenario has lost its kind")
		}
	}
	write(t, "ogres.toml", ogres)
	write(t, "den.toml", den)
	if _, err := overrides.Open(data.Sources{Scenario: "den.toml", Preset: "ogres.toml"}); err != nil {
		t.Errorf("named by flags, they give %v", err)
	}
}

func TestEmptyingTheFloorKeepsARecordingsValues(t *testing.T) {
	recording := recorded(t, data.Sources{Scenario: "glass", Preset: "hard"})
	d := newDesigner(t, data.Sources{})
	d.drop("fight.rec", recording)
	was := d.inForce()
	d.click("Spawn", "Empty the floor")
	if lost := was.Diff(d.inForce()); len(lost) > 0 || len(d.frame().Fighters) != 1 {
		t.Errorf("it leaves %d fighters, and loses %v", len(d.frame().Fighters), lost)
	}
}

func TestARecordingSaysWhenItIsCutOffOrTheLabHasOtherValues(t *testing.T) {
	recording := recorded(t, data.Sources{})
	d := newDesigner(t, data.Sources{})
	d.enter("ring.slots", "9")
	d.drop("half.rec", recording[:len(recording)-100])
	d.wantShown("Loaded half.rec. This recording is cut off", "without the 1 edit")
	d.wantInForce("ring.slots", "6")
}

func TestAFileOfAnotherSortGetsAPlainMessage(t *testing.T) {
	var picture bytes.Buffer
	must(0, png.Encode(&picture, image.NewGray(image.Rect(0, 0, 2, 2))))
	d := newDesigner(t, data.Sources{Preset: "hard"})
	for name, content := range map[string]string{"me.png": picture.String(), "renamed.toml": picture.String(), "notes.txt": "buy milk", "empty": ""} {
		d.drop(name, content)
		d.wantShown(name + " is not a preset or a scenario (.toml), a pack (.zip), a recording (.rec) or a save (.json)")
	}
	d.drop("folder/a.toml", "ring.slots = 2")
	d.wantShown("folder is a folder")
	d.drop("a.toml", "ring.slots = 2", "b.toml", "ring.slots = 3")
	if d.wantShown("drop one of them"); d.overrides.Preset() != "hard" {
		t.Errorf("the preset is now %s", d.overrides.Preset())
	}
	d.drop("wide.toml.txt", "\xff\xfer\x00i\x00n\x00g\x00.\x00s\x00l\x00o\x00t\x00s\x00=\x002\x00")
	d.wantInForce("ring.slots", "2")
}

func TestALinkSaysWhichFightItOpens(t *testing.T) {
	recording := recorded(t, data.Sources{Scenario: "gauntlet"})
	d := newDesigner(t, data.Sources{})
	want := func(part, words string) {
		t.Helper()
		if link, opens, err := d.link(); !strings.Contains(link, part) || !strings.Contains(opens, words) {
			t.Errorf("the link is %s, and says: %s %v", link, opens, err)
		}
	}
	d.drop("fight.rec", recording)
	want("scenario=gauntlet", "opens “Gauntlet”")
	d.click("Spawn", "Empty the floor")
	want("#pack=", "holds the room")
	d.drop("gauntlet.toml", "name = \"Gauntlet\"\nmap = \"P..\"")
	want("#pack=", "holds the room")
}
