package flow

import (
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"outnumbered/game/internal/save"
)

func (s *sitting) throughDoors(n int) {
	s.t.Helper()
	rooms := len(s.Run().Path) + n
	s.until("a door", func() bool { return len(s.Run().Path) == rooms })
}

// warnings counts the urgent news that has some words in it.
func (s *sitting) warnings(words string) int {
	return len(slices.DeleteFunc(s.News(), func(n News) bool { return !n.Urgent || !strings.Contains(n.Text, words) }))
}

func TestWhatOneCopyWinsOutlastsAnythingDoneInAnother(t *testing.T) {
	a := newPlayer(t)
	b, arena := a.again(), a.Arenas()[0]
	a.ToArena(arena)
	won := a.finish()
	atReward(t, a)
	a.Choose(a.Offer(), 0)
	a.Finish()

	b.Settings().Music = 0
	b.ApplySettings()
	b.ToArena(arena)
	later := a.again()
	if r := later.Record(arena); r.Score != won.Score || r.Attempts != 2 || !later.CanWatch(arena, save.PresentScoring) || len(later.Progress().Tattoos) != 1 || later.Settings().Music != 0 {
		t.Errorf("the save holds %+v", later.Progress())
	}
	if later.Start(); !slices.Equal(later.Run().Path, a.Run().Path) {
		t.Errorf("the mission continues at %v", later.Run().Path)
	}
}

func TestTwoCopiesOnTwoMissionsAreEachToldOnceAndBothAreKept(t *testing.T) {
	a := newPlayer(t)
	b := a.again()
	a.NewMission(1, 0)
	b.NewMission(2, 0)
	for range 2 {
		a.throughDoors(1)
		b.throughDoors(1)
	}
	runs := a.again().SavedMissions()
	if len(runs) != 2 || runs[0].Seed != 2 || runs[1].Seed != 1 || len(runs[1].Path) != 3 {
		t.Errorf("the save holds %+v", runs)
	}
	if toA, toB := a.warnings("different mission"), b.warnings("different mission"); toA != 1 || toB != 1 {
		t.Errorf("one is told %d times, and the other %d", toA, toB)
	}
}

func TestAMissionThatMovesFromCopyToCopyStaysOne(t *testing.T) {
	a := newPlayer(t)
	a.NewMission(1, 0)
	a.ToHub()
	b := a.again()
	b.Start()
	b.throughDoors(1)
	if a.Start(); len(a.Run().Path) != 2 || len(a.SavedMissions()) != 1 || a.warnings("")+b.warnings("") != 0 {
		t.Errorf("it goes on at %v, of %d missions", a.Run().Path, len(a.SavedMissions()))
	}
}

func TestTheTutorialGoesOnFromTheLessonThatWasReached(t *testing.T) {
	s := newPlayer(t)
	s.Start()
	s.until("lesson 3", func() bool { s.Coach().Pass(); return s.Coach().Card().Number == 3 })
	later := s.again()
	if later.Start(); later.Coach().Card().Number != 3 {
		t.Errorf("it goes on from %+v", later.Coach().Card())
	}
	later.LeaveTutorial()
	if later.ToTutorial(); later.Coach().Card().Number != 1 {
		t.Errorf("a second time through begins at %+v", later.Coach().Card())
	}
}

func TestAContinuedMissionEndsWithTheFiguresOfOneThatWasNeverLeft(t *testing.T) {
	var results []save.Log
	for _, leaves := range []bool{false, true} {
		s := newPlayer(t)
		s.Settings().Speed = 0.5
		s.NewMission(7, 0)
		s.step(1)
		s.Settings().Speed = 1
		if s.throughDoors(1); leaves {
			s = s.again()
			s.Start()
		}
		s.model, s.plays = "idle", 0
		s.finish().Mission.Ended = 0
		results = append(results, *s.finish().Mission)
	}
	if whole, continued := results[0], results[1]; whole.Parries == 0 || whole.BestCombo == 0 || !reflect.DeepEqual(continued, whole) || !continued.Disqualified {
		t.Errorf("it ends in %+v, and would have in %+v", continued, whole)
	}
}

func TestAttemptsAreCountedForEachSeed(t *testing.T) {
	s := newPlayer(t)
	for i, seed := range []uint64{7, 8, 7} {
		s = s.again()
		s.model = "idle"
		if s.NewMission(seed, 0); s.finish().Attempt != []int{1, 1, 2}[i] {
			t.Errorf("mission %d, of seed %d, is attempt %d", i+1, seed, s.Result().Attempt)
		}
	}
}

func TestSkippingThroughABestRunGivesItsWholeFigures(t *testing.T) {
	s := newPlayer(t)
	s.ToArena(s.Arenas()[0])
	won := *s.finish()
	s.WatchBest(s.Arena(), save.PresentScoring)
	s.local.Seek(s.local.Fight().End() - 1)
	if seen := s.finish(); seen.Figures != won.Figures || won.Parries == 0 {
		t.Errorf("it shows %+v, and was %+v", seen.Figures, won.Figures)
	}
}

func TestABestRunCanBeWatchedOnlyWhileItsRecordingIsThere(t *testing.T) {
	s := newPlayer(t)
	arena := s.Arenas()[0]
	s.ToArena(arena)
	if s.finish(); s.again().CanWatch(arena, save.PresentScoring) || !s.CanWatch(arena, save.PresentScoring) {
		t.Error("it can be watched before it is stored, or not after")
	}
	check(t, os.Remove(s.store.Where("best-"+arena.Scenario+".jsonl.gz")))
	if s.CanWatch(arena, save.PresentScoring) {
		t.Error("a recording that has gone is on offer")
	}
}

func TestADoorIsSavedOnlyIfTheMissionCouldBeContinued(t *testing.T) {
	s, unlucky := newPlayer(t), sit(t, fullDisk{save.Folder(t.TempDir())})
	s.NewMission(7, 0)
	if unlucky.NewMission(7, 0); !s.DoorSaved() || unlucky.DoorSaved() {
		t.Errorf("saved: %t, and on a full disk: %t", s.DoorSaved(), unlucky.DoorSaved())
	}
	s.model = "idle"
	if s.until("a fall", func() bool { return s.Fight().Frame().Over != "" }); s.DoorSaved() {
		t.Error("a mission that is over is saved")
	}
}

func (s *sitting) imports(exported []byte) {
	s.t.Helper()
	offer, err := save.ReadOffer(exported)
	check(s.t, err)
	s.ImportSave(offer)
}

func TestAMissionThatGoesToAnotherDeviceAndBackStaysOne(t *testing.T) {
	here, there := newPlayer(t), newPlayer(t)
	here.NewMission(7, 0)
	backup := here.ExportSave()
	there.imports(backup)
	there.Start()
	there.throughDoors(1)
	here.imports(there.ExportSave())
	here.imports(backup)
	if runs := here.SavedMissions(); len(runs) != 1 || len(runs[0].Path) != 2 || here.warnings("") > 0 {
		t.Errorf("the save holds %+v", runs)
	}
}

func TestAnImportThatCannotBeStoredSaysSo(t *testing.T) {
	there, here := newPlayer(t), sit(t, fullDisk{save.Folder(t.TempDir())})
	there.LeaveTutorial()
	here.NewMission(7, 0)
	here.News()
	if here.imports(there.ExportSave()); here.warnings("cannot be stored") != 1 {
		t.Error("it passes for a success")
	}
}

func TestTryingOneOfTwoMissionsAgainIsNoNewClash(t *testing.T) {
	s := newPlayer(t)
	s.NewMission(1, 0)
	s.again().NewMission(2, 0)
	s = s.again()
	s.model = "idle"
	s.Start()
	s.finish()
	if s.Retry(); len(s.SavedMissions()) != 2 || s.warnings("") > 0 {
		t.Errorf("with %d missions, the player is warned", len(s.SavedMissions()))
	}
}

func TestLeavingToRaiseTheFallenAndJoiningAgainDisqualifiesTheScore(t *testing.T) {
	for _, falls := range []bool{false, true} {
		s := newPlayer(t)
		s.model = "idle"
		s.SetPlayers(2)
		s.ToArena(s.Arenas()[0])
		if falls {
			s.until("a fall", func() bool {
				return !s.hero().Alive() || !s.Fight().Frame().Fighter(s.Fight().Frame().Players[1].Body).Alive()
			})
		}
		for _, players := range []int{1, 2} {
			s.SetPlayers(players)
			s.step(3)
		}
		if s.disqualified != falls {
			t.Errorf("after a fall: %t; disqualified: %t", falls, s.disqualified)
		}
	}
}
