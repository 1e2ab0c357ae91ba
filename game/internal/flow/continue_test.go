package flow

import (
	"os"
	"path/filepath"
	"testing"

	"outnumbered/combat"
	"outnumbered/game/internal/mission"
)

func TestADoorWhoseRoomCannotBeLoadedLosesNothingAndOpensOnceItCan(t *testing.T) {
	s := newPlayer(t)
	s.folder.Dir = t.TempDir()
	s.NewMission(7, 0)
	s.win()
	slip := filepath.Join(s.folder.Dir, "slip.toml")
	s.until("the upgrade", func() bool { return len(s.Run().Build(1)) > 0 })
	check(t, os.WriteFile(slip, []byte("enemy.thug.health = 'lots'"), 0o644))
	s.until("the door", func() bool { return s.jammed })
	s.step(30)
	if saved := s.again().SavedMissions(); len(saved) != 1 || len(saved[0].Path) != 1 || s.warnings("slip.toml") != 1 {
		t.Fatalf("%d missions are saved, and the news is %v", len(saved), s.News())
	}
	if s.Start(); !s.DoorSaved() {
		t.Error("continuing it in vain has lost it")
	}
	check(t, os.Remove(slip))
	s.Start()
	if s.throughDoors(1); len(s.again().SavedMissions()) != 1 {
		t.Error("more than one mission is saved")
	}
}

func TestADailyBesideAnotherMissionIsNoClashWhicheverCameFirst(t *testing.T) {
	s := newPlayer(t)
	s.NewDaily(s.Today())
	s.NewMission(5, 0)
	if next := s.again(); s.warnings("Another tab") > 0 || len(next.SavedMissions()) != 2 {
		t.Errorf("%d missions are saved", len(next.SavedMissions()))
	}
}

func TestADailyCountsTheFightsThatWereBegunAgain(t *testing.T) {
	s := newPlayer(t)
	s.NewDaily(s.Today())
	other := s.again()
	s.step(5)
	s.ToHub()
	s.Start()
	other.Refresh()
	s.win()
	s.step(2)
	s.ToHub()
	s.Start() // in a room that is won
	s.throughDoors(1)
	if log := s.lose(); log.Restarts != 1 || len(s.again().SavedMissions()) > 0 {
		t.Errorf("%+v", log)
	}
}

func TestAPartnerWhoSitsOutADoorComesBackAsTheyWereAndIsInTheLog(t *testing.T) {
	s := newPlayer(t)
	s.SetPlayers(2)
	run := planned(t, 7)
	run.Carry = []combat.Carry{{Health: 1}, {Health: 0.05}}
	s.EnterRoom(run)
	s.SetPlayers(1)
	s.win()
	s.throughDoors(1)
	s.SetPlayers(2)
	s.step(3)
	if carry := s.session.Snapshot().Carry(); len(carry) != 2 || carry[1].Health > 0.06 {
		t.Errorf("they have %+v", carry)
	}

	s.EnterRoom(placed(t, func(r mission.Room) bool { return len(r.Next) == 0 }))
	s.SetPlayers(1)
	s.step(3)
	s.win()
	if log := s.finish().Mission; len(log.Players) != 2 || len(log.Due) != 1 {
		t.Errorf("%+v", log)
	}
}
