package save_test

import (
	"slices"
	"strings"
	"testing"

	"outnumbered/game/internal/mission"
	"outnumbered/game/internal/save"
)

func carryOver(t *testing.T, from, to *save.File) {
	t.Helper()
	offer, err := save.ReadOffer(from.Export())
	check(t, err)
	check(t, to.Import(offer))
	check(t, to.Sync())
}

func TestTheHistoryKeepsTheLatestMissionsOfBothSavesOnceEach(t *testing.T) {
	here, there := open(t, memory{}), open(t, memory{})
	for i := range int64(2 * save.MostLogs) {
		[]*save.File{here, there}[i%2].Progress.AddLogs(save.Log{Ended: i, Seed: 7, Attempt: int(i / 2), Outcome: save.GivenUp, Room: 1, Rooms: 1})
	}
	carryOver(t, there, here)
	carryOver(t, there, here)
	for i, log := range here.Progress.History {
		if log.Ended != int64(2*save.MostLogs-1-i) || len(here.Progress.History) != save.MostLogs {
			t.Fatalf("entry %d of %d is %+v", i, len(here.Progress.History), log)
		}
	}
}

func TestAPrizeThatEitherCopyHasTakenIsNoLongerDue(t *testing.T) {
	store, log := memory{}, save.Log{Outcome: "win", Room: 1, Rooms: 1, Due: []int{1, 2}}
	a := open(t, store)
	a.Progress.AddLogs(log)
	check(t, a.Sync())
	b := open(t, store)
	log.Due = []int{2}
	a.Progress.AddLogs(log)
	check(t, a.Sync())
	if check(t, b.Sync()); !slices.Equal(open(t, store).Progress.History[0].Due, []int{2}) {
		t.Errorf("the history is %+v", b.Progress.History)
	}
}

func TestAnImportKeepsAMissionAfterItsLaterChoice(t *testing.T) {
	fighting := mission.Run{Seed: 9, Rooms: []mission.Room{{Type: mission.Boss, District: "spire"}}, Path: []int{0}}
	won, chosen := fighting, fighting
	won.Cleared, won.Due, chosen.Cleared = true, []int{1}, true
	for _, pair := range [][2]mission.Run{{fighting, won}, {won, chosen}} {
		for _, ours := range []int{0, 1} {
			here, there := open(t, memory{}), open(t, memory{})
			here.Progress.AddRun(pair[ours])
			there.Progress.AddRun(pair[1-ours])
			if carryOver(t, there, here); len(here.Progress.Runs()) != 1 || !here.Progress.HasRun(pair[1]) {
				t.Errorf("the save holds %+v", here.Progress.Runs())
			}
		}
	}
}

func TestADamagedHistoryIsRefused(t *testing.T) {
	for _, log := range []string{
		`"outcome":"win","room":2,"rooms":1`, `"outcome":"draw","room":1,"rooms":1`, `"outcome":"win","room":1,"rooms":1,"due":[0]`,
	} {
		if _, err := save.ReadOffer([]byte(`{"format":1,"progress":{"history":[{` + log + `}]}}`)); err == nil || !strings.Contains(err.Error(), "history") {
			t.Errorf("%s: %v", log, err)
		}
	}
}
