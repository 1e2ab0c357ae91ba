package save_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"outnumbered/game/internal/mission"
	"outnumbered/game/internal/save"
)

func reopened(t *testing.T, store save.Store) *save.File {
	t.Helper()
	f, err := save.Open(store)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func synced(t *testing.T, files ...*save.File) {
	t.Helper()
	for _, f := range files {
		if err := f.Sync(); err != nil {
			t.Fatal(err)
		}
	}
}

// begun puts a run of some rooms in a campaign's ledger.
func begun(f *save.File, pack string, played int64, rooms int, layout string) *save.Ledger {
	l, run := f.Ledger(pack, "mine"), mission.Run{Campaign: "mine", Path: []int{0}}
	for i := range rooms {
		run.Rooms = append(run.Rooms, mission.Room{Type: mission.Fight, District: "neon", Depth: i, Layout: layout})
	}
	l.Played = played
	l.Progress.Missions++
	l.Progress.AddRun(run)
	return l
}

func TestTwoCopiesMergeWhatPacksKeepAndAnExportCarriesIt(t *testing.T) {
	store := save.Folder(t.TempDir())
	one, two := reopened(t, store), reopened(t, store)
	begun(one, "A", 1, 1, "pit").Best.Score = 5
	held := begun(two, "A", 2, 1, "pit")
	held.Best.Score = 3
	begun(two, "B", 3, 1, "pit")
	synced(t, one, two, one)
	if held.Progress.Missions != 2 || held.Best.Score != 5 || len(held.Progress.Runs()) != 1 || one.Find("B", "mine") == nil {
		t.Fatalf("%+v", held)
	}
	held.Progress.SetRuns(nil)
	if synced(t, two, one); one.Find("A", "mine").Progress.Mission != nil {
		t.Error("a run that has ended in one copy is still saved in the other")
	}

	elsewhere := reopened(t, save.Folder(t.TempDir()))
	offer, err := save.ReadOffer(one.Export())
	for range 2 {
		if err != nil || elsewhere.Import(offer) != nil {
			t.Fatal(err)
		}
		synced(t, elsewhere)
	}
	if got, want := string(elsewhere.Export()), string(one.Export()); got != want || !strings.Contains(got, `"format": 1`) {
		t.Errorf("the import gives %s, from %s", got, want)
	}
}

func TestWhatPacksKeepIsBoundedAndTheLatestStay(t *testing.T) {
	for _, rooms := range []int{1, mission.MostRooms} {
		store := save.Folder(t.TempDir())
		f := reopened(t, store)
		first := begun(f, "first", 1, rooms, "pit")
		synced(t, f)
		for i := range save.MostLedgers {
			begun(f, fmt.Sprint(i), int64(2+i), rooms, "pit")
		}
		huge := begun(f, "huge", 1000, mission.MostRooms, strings.Repeat("x", 1000))
		synced(t, f, f)
		if first.Kept() || huge.Kept() || first.Progress.Mission == nil || huge.Progress.Mission == nil {
			t.Error("what does not fit should last until the game is closed, and say so")
		}
		next := reopened(t, store)
		text, _ := json.Marshal(next.Ledgers)
		if len(next.Ledgers) > save.MostLedgers || len(text) > save.MostLedgerBytes+2*save.MostLedgers || next.Find(fmt.Sprint(save.MostLedgers-1), "mine") == nil {
			t.Errorf("with %d rooms, %d are kept in %d bytes", rooms, len(next.Ledgers), len(text))
		}
	}
}

func TestAFaultInAPacksProgressCostsNothingElse(t *testing.T) {
	store := save.Folder(t.TempDir())
	text := `{"format": 1, "progress": {"wins": 4}, "packs": [null, {"pack": "A", "played": 1, "progress": {"wins": 2, "mission": {"path": [9]}, "history": [{}]}}, {"pack": "A", "played": 1}]}`
	if err := store.Write("save.json", []byte(text)); err != nil {
		t.Fatal(err)
	}
	f := reopened(t, store)
	synced(t, f)
	if p := f.Find("A", "").Progress; f.Progress.Wins != 4 || len(f.Ledgers) != 1 || p.Wins != 2 || p.Mission != nil || len(p.History) > 0 {
		t.Errorf("%+v", p)
	}
}
