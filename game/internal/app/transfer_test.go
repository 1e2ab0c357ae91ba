package app

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/adrg/xdg"

	"outnumbered/game/internal/flow"
	"outnumbered/input"
)

func (l *sitting) chooseInSettings(label string) {
	l.t.Helper()
	l.reach(label)
	l.click(label)
}

func TestASaveGoesToAnotherMachineThroughTheDownloads(t *testing.T) {
	downloads := xdg.UserDirs.Download
	defer func() { xdg.UserDirs.Download = downloads }()
	xdg.UserDirs.Download = filepath.Join(t.TempDir(), "Downloads")

	here := sit(t, "")
	here.click("Settings")
	here.chooseInSettings("Import")
	here.wantWords("there is no outnumbered-save.json in " + xdg.UserDirs.Download)

	there := veteran(t)
	there.click("Settings")
	there.chooseInSettings("Export")
	there.click("OK", "Export")
	there.wantWords(filepath.Join(xdg.UserDirs.Download, "outnumbered-save-2.json"))

	here.click("OK", "Import")
	here.wantWords(fmt.Sprintf("has %d tattoos, %d arena scores and 0 missions", len(there.game.Progress().Tattoos), len(there.game.Progress().Arenas)))
	here.click("Import it")
	if got := here.again().game.Progress(); !slices.Equal(got.Tattoos, there.game.Progress().Tattoos) || here.seats.Player(1).Prompt(input.Attack) == "J" {
		t.Errorf("the save holds %+v, and attack is on %s", got, here.seats.Player(1).Prompt(input.Attack))
	}
}

func TestADroppedSaveIsOfferedEvenOverTheLabAndOtherFilesStillLoad(t *testing.T) {
	sample, err := os.ReadFile("../save/testdata/format1.json")
	check(t, err)
	l := sit(t, "seed=1&lab")
	l.drop(fstest.MapFS{"mine.json": {Data: sample}, "slots.toml": {Data: []byte("ring.slots = 9")}})
	l.wantAt(flow.Single, "import")
	l.click("Cancel", "Resume")
	if l.wait(2); len(l.game.Progress().Tattoos) > 0 || l.game.Fight().Tuning().Ring.Slots != 9 {
		t.Errorf("the player has %v, and the ring %d slots", l.game.Progress().Tattoos, l.game.Fight().Tuning().Ring.Slots)
	}
	l.drop(fstest.MapFS{"mine.json": {Data: sample[:100]}})
	l.wantWords("Nothing has changed, since mine.json is damaged: it is cut short.")
}

func TestARecordingThatIsDroppedWithABadPresetIsNotLoaded(t *testing.T) {
	l := sit(t, "seed=1")
	l.wait(5)
	var recording bytes.Buffer
	check(t, l.viewer.session.Live().Save(&recording))
	l.drop(fstest.MapFS{"a.rec": {Data: recording.Bytes()}, "b.toml": {Data: []byte("ring.slots = -1")}})
	if l.wait(1); l.game.Watching() {
		t.Error("half of the drop was loaded")
	}
}

func TestUndoTakesBackAPresetThatIsDroppedAgainUnderItsName(t *testing.T) {
	l := sit(t, "seed=1&lab")
	for _, text := range []string{"ring.slots = 3", "ring.slots = 4"} {
		l.drop(fstest.MapFS{"b.toml": {Data: []byte(text)}})
	}
	values := l.options.Values
	for _, want := range []int{3, 6} {
		if check(t, values.Undo()); values.Tuning().Ring.Slots != want {
			t.Errorf("the ring has %d slots, not %d", values.Tuning().Ring.Slots, want)
		}
	}
}
