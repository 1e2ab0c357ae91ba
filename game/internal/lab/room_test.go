package lab

import (
	"bytes"
	"image"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/game/internal/lab/room"
	"outnumbered/game/internal/overrides"
	"outnumbered/game/internal/ui"
)

// blankRoom opens the editor on a walled floor of 17 by 11, with the start at 8, 7.
func blankRoom(t *testing.T) *designer {
	d := newDesigner(t, data.Sources{})
	d.click("Room", "Rooms", "New blank room")
	return d
}

func (d *designer) cellPoint(x, y int) geom.Vec { return d.room.canvas.cell(x, y).Centre() }

func (d *designer) strokeCells(x0, y0, x1, y1 int) {
	d.dragFrom(d.cellPoint(x0, y0), d.cellPoint(x1, y1))
}

func (d *designer) clickCell(x, y int) { d.strokeCells(x, y, x, y) }

func (d *designer) roomText() string {
	_, text := d.currentRoom()
	return string(text)
}

func (d *designer) wantRow(y int, want string) {
	d.Helper()
	rows, _ := must(room.Open([]byte(d.roomText()))).Map().MarshalText()
	if got := strings.Split(string(rows), "\n")[y]; got != want {
		d.Fatalf("row %d is %s, and not %s, in:\n%s", y, got, want, d.roomText())
	}
}

func (d *designer) wantInRoom(all ...string) {
	d.Helper()
	for _, text := range all {
		if !strings.Contains(d.roomText(), text) {
			d.Fatalf("the room lacks %q:\n%s", text, d.roomText())
		}
	}
}

func (d *designer) wantRooms(current string, kept ...string) {
	d.Helper()
	var names []string
	for _, file := range roomsIn(d.overrides.Files()) {
		names = append(names, roomName(file))
	}
	if name, _ := d.currentRoom(); name != current || !slices.Equal(names, kept) {
		d.Fatalf("the editor has %s, and the lab keeps %v; they should be %s and %v", name, names, current, kept)
	}
}

func (d *designer) pressRedo() {
	d.do(ui.Input{Keys: []ebiten.Key{ebiten.KeyZ}, Command: true, Shift: true}, ui.Input{})
}

func TestAStrokeHasNoGapsAndIsOneStep(t *testing.T) {
	d := blankRoom(t)
	d.wantRooms("room")
	d.click("Wall", "Left-right")
	d.strokeCells(1, 2, 6, 2)
	d.wantRow(2, "#######...#######")
	d.wantRooms("room", "room")
	d.click("Drop", "Rectangle", "Left-right")
	d.strokeCells(9, 8, 7, 6)
	d.wantRow(7, "#......~P~......#")
	d.wantShown("cannot be reached from the start")
	d.click("Undo")
	d.wantRow(7, "#.......P.......#")
	d.press(ebiten.KeyZ)
	d.wantRooms("room")
	d.wantRow(2, "#...............#")
	d.click("Redo")
	d.wantRow(2, "#######...#######")
}

func TestAStrokeThatIsInterruptedLeavesNothing(t *testing.T) {
	for name, interrupt := range map[string]ebiten.Key{"Escape": ebiten.KeyEscape, "undo": ebiten.KeyZ, "playing": playKey} {
		d := blankRoom(t)
		d.click("Wall")
		d.clickCell(1, 1)
		from, to := d.cellPoint(1, 3), d.cellPoint(5, 3)
		d.do(ui.Input{Cursor: from, Click: true, Down: true}, ui.Input{Cursor: to, Down: true, Keys: []ebiten.Key{interrupt}}, ui.Input{Cursor: to, Down: true}, ui.Input{Cursor: to})
		if d.playingRoom() {
			d.press(playKey)
		}
		if d.wait(2); d.room.canvas.stroke != nil {
			t.Errorf("the stroke outlasts %s", name)
		}
		d.wantRow(3, "#...............#")
	}
}

func TestThingsArePlacedDraggedAndRemoved(t *testing.T) {
	d := blankRoom(t)
	d.click("elite", "place archer", "Left-right")
	d.clickCell(2, 2)
	d.wantRow(2, "#.a...........a.#")
	d.strokeCells(2, 2, 4, 2)
	d.wantRow(2, "#...a.......a...#")
	d.click("Left-right", "Hazards", "place zone blast")
	d.clickCell(12, 2)
	d.click("Start, goal", "place start")
	d.clickCell(8, 2)
	d.click("place goal")
	d.clickCell(0, 2) // a wall takes nothing
	d.clickCell(1, 2)
	d.wantRow(2, "#g..a...P...b...#")
	d.wantInRoom(`a = "elite archer"`, `b = "zone blast"`)
	head := d.cellPoint(4, 1)
	d.do(ui.Input{Cursor: head, RightClick: true, RightDown: true}, ui.Input{Cursor: head})
	d.click("Erase")
	d.strokeCells(7, 2, 9, 2)
	d.wantRow(2, "#g..........b...#")
	d.press(playKey)
	if d.wantShown("There is no start"); !d.Previewing() {
		t.Error("a room with no start is played")
	}
	d.wantInRoom("archer")
	if d.click("Details", "Tidy the legend"); strings.Contains(d.roomText(), "archer") {
		t.Errorf("an unused letter is left:\n%s", d.roomText())
	}
	d.wantInRoom("blast", "goal")
}

func TestAFingerPaintsAndPlaces(t *testing.T) {
	d := blankRoom(t)
	d.click("Wall")
	from, to := d.cellPoint(1, 2), d.cellPoint(4, 2)
	d.do(ui.Input{Finger: true, Cursor: from, Down: true}, ui.Input{Finger: true, Cursor: from, Down: true, Swipe: geom.V(12, 0)}, ui.Input{Finger: true, Cursor: to})
	d.click("place thug")
	d.do(ui.Input{Finger: true, Cursor: d.cellPoint(6, 2), Click: true}, ui.Input{Finger: true})
	d.wantRow(2, "#####.t.........#")
}

func TestDraggingASideResizesTheRoomInOneStep(t *testing.T) {
	d := blankRoom(t)
	d.drag("left side", geom.V(3*d.room.canvas.width, 0))
	d.wantRow(7, "#....P.......#")
	d.press(ebiten.KeyZ)
	d.wantRooms("room")
}

func TestOneKeyPlaysTheRoomAndComesBack(t *testing.T) {
	d := blankRoom(t)
	d.click("place thug")
	d.clickCell(8, 5)
	d.press(ebiten.KeyP, playKey)
	if f := d.frame(); d.Previewing() || d.session.Paused() || len(f.Fighters) != 2 || f.Fighters[1].Kind != "thug" {
		t.Fatalf("the room is not being played: %+v", f.Fighters)
	}
	d.act(fight.Action{Type: fight.Remove, ID: d.frame().Fighters[1].ID})
	d.forgetArrangement()
	d.until("the win", func() bool { return d.frame().Over == frame.Win })
	d.Toggle()
	if d.press(playKey); !d.Previewing() || !d.shows("Rectangle") {
		t.Fatal("the key does not come back from a closed lab")
	}
	d.clickCell(9, 5)
	if d.press(playKey); d.IsOpen() || len(d.frame().Fighters) != 3 {
		t.Fatal("the key does not play the room as it was last played, with the lab closed")
	}
	d.Drop(fstest.MapFS{"other.toml": {Data: []byte(`map = "P."`)}})
	if d.press(playKey); d.IsOpen() {
		t.Error("the key opens the lab over a fight that is no room of its own")
	}
}

func TestUndoingAKindThatTheFightUsesIsNotStuck(t *testing.T) {
	d := blankRoom(t)
	d.try(d.overrides.Apply(overrides.Change{Values: data.Values{"enemy.ogre.extends": data.Typed("brute")}}))
	d.wait(2)
	d.click("place ogre")
	d.clickCell(3, 3)
	d.press(playKey)
	if d.frame().Fighters[1].Kind != "ogre" {
		t.Fatal("the lab's own kind is not in the fight")
	}
	d.click("Tune")
	d.press(ebiten.KeyZ, ebiten.KeyZ)
	if d.wait(5); d.overrides.CanUndo() || d.tuning.Kind("ogre") != nil || len(d.frame().Fighters) != 1 {
		t.Fatalf("the kind is not undone: %s", d.screen())
	}
	d.pressRedo()
	d.pressRedo()
	d.press(playKey, playKey)
	if len(d.frame().Fighters) != 2 {
		t.Fatal("the room is not played again after a redo")
	}
}

func TestARoomWithAnUnknownKindSaysSoAndCanBeMended(t *testing.T) {
	d := blankRoom(t)
	d.editRoom(d.room.shelf.room.Place([]room.Cell{{X: 2, Y: 2}}, "ogre").AddWave(room.Wave{{Words: "ogre", Count: 2}, {Words: "thug", Count: 1}}))
	d.click("Play the room")
	d.wantShown(`There is no kind called "ogre"`)
	d.click("take out ogre", "Play the room")
	if !d.playingRoom() {
		t.Errorf("the mended room is not played: %s", d.screen())
	}
}

func TestWavesAndDetailsAreEdited(t *testing.T) {
	d := blankRoom(t)
	d.click("Waves", "Add a wave", "pick thug", "more thug in wave 1", "Add a wave", "elite", "pick brute", "add to wave 2", "pick medic", "wave 2 sooner", "medic in wave 1")
	d.typeIn("12")
	d.click("Endless")
	d.wantInRoom("enemies = { \"elite brute\" = 1, medic = 12 }\n\n[[wave]]\nenemies = { thug = 2 }", "endless = true")
	d.click("remove wave 1", "fewer thug in wave 1", "fewer thug in wave 1")
	if strings.Contains(d.roomText(), "wave") {
		t.Errorf("a wave is left:\n%s", d.roomText())
	}

	d.click("Details", "district spire", "objective survive", "An arena, with medals", "gold")
	d.typeIn("12,000")
	d.click("silver")
	d.typeIn("lots")
	d.wantShown("silver is not changed")
	d.click("room name")
	d.do(ui.Input{Text: []rune(`The "pit" \ # [set]`)})
	d.click("Missions may use it", "mission foundry") // leaving a field enters it
	d.click("room arena.idea")
	d.do(ui.Input{Text: []rune("Mind the gap.")})
	d.press(playKey)
	s := d.session.Fight().Scenario()
	if s.Name != `The "pit" \ # [set]` || s.District != "spire" || s.Objective != data.Survive || s.Gold() != 12000 || !slices.Equal(s.Layout().Districts, []string{"spire", "foundry"}) {
		t.Errorf("the room is played as %+v", s)
	}
	d.wantInRoom(`idea = "Mind the gap."`)
}

func TestRoomsAreCopiedRenamedAndRemovedAndUndoFollows(t *testing.T) {
	d := newDesigner(t, data.Sources{Scenario: "legion"})
	d.press(playKey)
	d.wantRooms("my_legion")
	if builtIn := must(fs.ReadFile(data.Files(), "scenarios/legion.toml")); d.roomText() != string(builtIn) {
		t.Errorf("the fight opens as:\n%s", d.roomText())
	}
	d.click("Details", "district neon", "Rooms", "copy my_legion")
	d.wantRooms("my_legion_2", "my_legion", "my_legion_2")
	d.click("Details", "room file")
	d.typeIn("my_legion")
	d.wantShown("already a room called my_legion")
	d.click("room file")
	d.typeIn("../Legion.toml")
	d.wantRooms("legion", "legion", "my_legion")
	d.wantShown("replaces the built-in scenario")
	d.click("Rooms", "remove legion")
	d.wantRooms("my_legion", "my_legion")
	d.click("Undo")
	d.wantRooms("legion", "legion", "my_legion")
	d.click("Undo")
	d.wantRooms("my_legion_2", "my_legion", "my_legion_2")
	d.click("Undo", "Undo")
	d.wantRooms("my_legion")
}

func TestTheEditorOpensAFightFromWhereverItCame(t *testing.T) {
	const text = "# mine\r\nmap = 'P.o'\r\nlegend.o = 'ogre'\r\nset.enemy.ogre.extends = 'brute'\r\n"
	dir := t.TempDir()
	write(t, filepath.Join(dir, "scenarios", "Pit.TOML"), text)
	d := newDesigner(t, data.Sources{Dir: dir, Scenario: "pit"})
	d.click("Room", "place ogre")
	d.clickCell(1, 0)
	if got := d.overrides.Files()["scenarios/Pit.TOML"]; string(got) != strings.Replace(text, "P.o", "Poo", 1) {
		t.Errorf("the data folder's room is kept as %q", d.overrides.Files())
	}
	if !bytes.Equal(must(os.ReadFile(filepath.Join(dir, "scenarios", "Pit.TOML"))), []byte(text)) {
		t.Error("the file on the disk has changed")
	}

	d = newDesigner(t, data.Sources{Scenario: filepath.Join(dir, "scenarios", "Pit.TOML")})
	if d.click("Room"); d.roomText() != text {
		t.Errorf("a file opens as %q", d.roomText())
	}

	d.Drop(fstest.MapFS{"yard.toml": {Data: []byte(strings.Replace(text, "P.o", "oP.", 1))}})
	d.wait(1)
	d.wantRooms("yard")
	if d.press(playKey); !d.playingRoom() || d.frame().Fighters[1].Kind != "ogre" {
		t.Errorf("a dropped fight opens as:\n%s", d.roomText())
	}
}

func TestTheSpawnTabHandsItsArrangementToTheEditor(t *testing.T) {
	d := newDesigner(t, data.Sources{})
	d.click("Spawn")
	d.act(fight.Action{Type: fight.Spawn, Kind: "elite medic", At: d.frame().Fighters[0].Pos().Add(geom.V(40, 0))})
	d.click("Edit as a room")
	d.wantRooms("arrangement", "arrangement")
	d.wantInRoom(`"elite medic"`)
	if d.press(playKey); !d.playingRoom() {
		t.Errorf("playing it asks about the arrangement: %s", d.screen())
	}
}

func TestTheRatingOutlastsPlayingButNotAnEdit(t *testing.T) {
	d := blankRoom(t)
	d.click("place thug")
	d.clickCell(8, 5)
	d.click("Rate", "Rate the room")
	t.Cleanup(d.rating.job.Cancel)
	if d.press(playKey, playKey); d.shows("Out of date") {
		t.Error("playing a room makes its rating out of date")
	}
	d.clickCell(9, 5)
	d.wantShown("Out of date")
}

func TestEveryPageOfTheEditorCanBeRead(t *testing.T) {
	d := newDesigner(t, data.Sources{Scenario: "firefall"})
	d.click("Room", "Details", "Missions may use it")
	d.editRoom(d.room.shelf.room.Set("name", strings.Repeat("Long ", 30)).Place([]room.Cell{{X: 2, Y: 2}}, "ogre").SetCount(0, "elite patrolling posted grabber", 3))
	seen := map[string]bool{}
	for _, display := range []ui.Display{{Size: image.Pt(640, 360)}, {Size: image.Pt(1280, 720)}, {Size: image.Pt(1024, 768), Touch: true}} {
		for d.room.page = range roomPage(len(roomPages)) {
			for d.room.tools.sort = range thingSorts {
				d.Update(ui.Input{}, display, 0)
				for _, flaw := range d.ui.Flaws() {
					others := strings.Contains(flaw, "target") && slices.ContainsFunc(append([]string{"map", "", "A / B"}, tabNames...), func(name string) bool { return strings.HasPrefix(flaw, `"`+name+`"`) })
					small := display.Size.X == 640 && strings.HasSuffix(flaw, "8.8 pixels high") // as all of the lab's small print is there
					if !others && !small && !seen[flaw] {
						seen[flaw] = true
						t.Errorf("at %v, on %s: %s", display.Size, roomPages[d.room.page], flaw)
					}
				}
			}
		}
	}
}

func TestMashingTheEditorCanAlwaysBeUndone(t *testing.T) {
	d := blankRoom(t)
	keys := []ebiten.Key{ebiten.KeyZ, playKey, ebiten.KeyEscape, ebiten.KeyEnter, ebiten.KeyM, ebiten.KeyDigit1, ebiten.KeyDigit3, ebiten.KeyDigit4, ebiten.KeyDigit6}
	dice := rand.New(rand.NewPCG(1, 2))
	point := func() geom.Vec {
		if dice.IntN(3) == 0 {
			return geom.V(948*dice.Float64(), 640*dice.Float64())
		}
		return geom.V(964+300*dice.Float64(), 76+300*dice.Float64())
	}
	for i := range 100 {
		d.room.page = [...]roomPage{d.room.page, roomsPage, wavesPage}[max(i%20-17, 0)]
		if d.room.page == ratePage {
			d.room.page = detailsPage
		}
		from, to := point(), point()
		if d.dragFrom(from, to); i%3 == 0 {
			d.do(ui.Input{Cursor: to, Click: true, Down: true, Text: []rune("7"), Wheel: float64(i%2*2 - 1), Keys: keys[i/3%len(keys):][:1]}, ui.Input{Cursor: from})
		}
		if d.playingRoom() {
			d.press(playKey)
		}
		if text, kept := d.overrides.Files()[d.room.shelf.path]; kept && d.roomText() != string(text) {
			t.Fatalf("after %d presses the editor has\n%s\nand the lab\n%s", i, d.roomText(), text)
		}
	}
	d.press(ebiten.KeyEscape)
	if len(d.overrides.Files()) == 0 {
		t.Fatal("nothing was edited")
	}
	for range 200 {
		d.travel(d.overrides.Undo)
	}
	if d.wait(1); len(d.overrides.Files()) > 0 {
		t.Errorf("undo leaves %v", slices.Collect(maps.Keys(d.overrides.Files())))
	}
}

func TestARenamedRoomKeepsItsPlaceInACampaign(t *testing.T) {
	d := blankRoom(t)
	d.click("Wall")
	d.clickCell(1, 1)
	d.try(d.overrides.Apply(overrides.Change{Values: data.Values{"campaign.night.rooms": data.List("room", "rest", "room"), "pack.room": data.Text("room")}}))
	d.renameRoom("pit")
	if got := d.overrides.Tuning(); got.Pack.Room != "pit" || !slices.Equal(got.Campaign("night").Rooms, []string{"pit", "rest", "pit"}) {
		t.Errorf("the pack opens with %s, and the campaign has %v", got.Pack.Room, got.Campaign("night").Rooms)
	}
}

func TestADroppedScenarioIsEditedWithItsComments(t *testing.T) {
	const text = "# Mind the gap.\nmap = \"P.~.t\"\nlegend.t = \"thug\"\n"
	d := newDesigner(t, data.Sources{})
	d.drop("gap.toml", text)
	d.click("Room")
	d.wantInRoom(text)
}
