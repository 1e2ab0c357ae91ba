package flow

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/internal/mission"
	"outnumbered/game/internal/save"
)

func TestANewPlayerGetsTheTutorialOnlyOnce(t *testing.T) {
	s := newPlayer(t)
	s.ToTitle()
	if s.Start(); s.Place() != Tutorial || s.local.Bot() != "" {
		t.Fatalf("a new player is in the %s, played by %q", s.Place(), s.local.Bot())
	}
	s.until("the rooftop", func() bool {
		if s.Coach() != nil {
			s.Coach().Pass()
		}
		return s.Place() == Hub
	})
	later := s.again()
	if later.Start(); later.Place() != Hub {
		t.Errorf("they come back to the %s", later.Place())
	}
}

func TestTheFightBehindTheTitleNeverStops(t *testing.T) {
	s := newPlayer(t)
	s.ToTitle()
	first := s.Fight()
	s.until("a second fight", func() bool { return s.Fight() != first })
	if s.Place() != Title || first.Frame().Players[0].Score == 0 || len(s.Progress().Met) > 0 {
		t.Errorf("in the %s, the bot scored %d and the player has met %v", s.Place(), first.Frame().Players[0].Score, s.Progress().Met)
	}
}

func TestAMissionIsPlayedFromTheRooftopToLegionForItsPrizes(t *testing.T) {
	s := newPlayer(t)
	s.door = mission.Reward
	for s.NewMission(7, 0); len(s.Doors()) > 0; s.throughDoors(1) {
		if !s.Run().Cleared {
			s.win()
		}
	}
	s.win()
	log := s.finish().Mission
	if log.Outcome != frame.Win || log.Room != log.Rooms || log.Attempt != 1 || log.Ticks <= 5*s.Fight().Frame().Tick || log.Disqualified || len(log.Players[0].Upgrades) < 10 {
		t.Errorf("it ends in %+v", log)
	}
	s.Choose(s.Offer(), 0)
	if p, opened := s.again().Progress(), s.Unlocked(); p.Mission != nil || p.Wins != 1 || len(p.Tattoos) != 2 || len(opened.Tattoos) != 2 || len(opened.Arenas) != 4 {
		t.Errorf("the save holds %+v, and the mission has opened %+v", p, opened)
	}
}

func TestAMissionContinuesFromItsLastDoor(t *testing.T) {
	s := atOffer(t, 1)
	s.throughDoors(1)
	door := s.local.Live().Hash()
	s.step(20)
	later := s.again()
	if later.Start(); later.local.Live().Hash() != door || !reflect.DeepEqual(later.Run(), s.Run()) {
		t.Errorf("it continues as %+v, and was left as %+v", later.Run(), s.Run())
	}
}

func TestALostMissionIsOverAndSaysWhy(t *testing.T) {
	s := newPlayer(t)
	s.model = "idle"
	s.NewMission(7, 0)
	if r := s.finish(); r.Outcome != frame.Loss || !strings.Contains(r.Why, "no press") || s.again().SavedMissions() != nil {
		t.Errorf("it ends in %+v", r)
	}
	if s.Retry(); s.Run().Seed != 7 || s.finish().Attempt != 2 {
		t.Errorf("the retry is of seed %d, and ends in %+v", s.Run().Seed, s.Result())
	}
}

func TestDifficultyChangesMidMissionButNotInAFightThatWasAskedFor(t *testing.T) {
	for place, attackers := range map[Place]int{Mission: 3, Single: 2} {
		s := newPlayer(t)
		if place == Mission {
			s.NewMission(7, 0)
		}
		s.step(100)
		s.Settings().Difficulty = "hard"
		s.ApplySettings()
		s.step(1)
		if f := s.Fight(); f.Tuning().Director.MaxAttackers != attackers || f.Frame().Tick != 101 || s.hero().HP != s.hero().MaxHP {
			t.Errorf("a %s has %d attackers at tick %d, and a hero of %+v", place, f.Tuning().Director.MaxAttackers, f.Frame().Tick, s.hero())
		}
	}
}

func TestAFewEarnedTattoosAreWornAndNoneInAnArena(t *testing.T) {
	s := newPlayer(t)
	s.ToHub()
	s.Progress().Tattoos = []string{"anvil", "gale", "leech", "wisp", "one whose file has gone"}
	for _, tattoo := range s.Tattoos() {
		s.ToggleTattoo(1, tattoo)
	}
	if s.step(1); !slices.Equal(s.again().Worn(1), []string{"anvil", "gale", "leech"}) || s.hero().MaxHP >= 100 {
		t.Errorf("the hero wears %v, with %g health", s.Worn(1), s.hero().MaxHP)
	}
	if s.ToArena(s.Arenas()[0]); s.hero().MaxHP != 100 {
		t.Errorf("in an arena the hero has %g health", s.hero().MaxHP)
	}
}

func TestAnArenaKeepsItsBestScoreAndThatRunToWatch(t *testing.T) {
	s := newPlayer(t)
	a := s.Arenas()[0]
	s.ToArena(a)
	won := *s.finish()
	s.model = "idle"
	s.Retry()
	if lost := s.finish(); !won.NewBest || won.Medal == NoMedal || lost.NewBest || lost.Medal != NoMedal || lost.Attempt != 2 {
		t.Fatalf("a win is %+v, and a loss %+v", won, lost)
	}
	s.Finish()

	later := s.again()
	later.WatchBest(a, save.PresentScoring)
	if seen := later.finish(); later.Place() != BestRun || seen.Figures != won.Figures || later.Medal(a) != won.Medal {
		t.Errorf("the best run shows %+v, and was %+v", seen.Figures, won.Figures)
	}
}

func TestAnyHelpDisqualifiesAScore(t *testing.T) {
	for help, give := range map[string]func(*sitting){
		"":             func(*sitting) {},
		"a slow speed": func(s *sitting) { s.Settings().Speed = 0.5 },
		"a lab edit":   func(s *sitting) { check(t, s.local.Overrides().Set("ring.slots", data.Number(2))) },
		"a bot":        func(s *sitting) { s.session.HandTo("idle") },
		"an open lab":  (*sitting).Disqualify,
	} {
		s := newPlayer(t)
		s.model = "idle"
		s.ToArena(s.Arenas()[0])
		give(s)
		s.step(1)
		s.Settings().Speed = 1 // one tick of it is enough
		if s.finish().Disqualified != (help != "") {
			t.Errorf("with %q the result is %+v", help, s.Result())
		}
	}
}

func TestASecondPlayerJoinsMidFightAndComesThroughTheDoor(t *testing.T) {
	s := newPlayer(t)
	s.Settings().Invincible = true
	s.NewMission(7, 0)
	s.step(100)
	s.SetPlayers(2)
	if s.step(10); len(s.Fight().Frame().Players) != 2 {
		t.Fatalf("%d are playing", len(s.Fight().Frame().Players))
	}
	if s.until("a door", func() bool { return len(s.Run().Path) > 1 }); len(s.Fight().Frame().Players) != 2 {
		t.Error("the second player was left behind")
	}
}

type fullDisk struct{ save.Store }

func (fullDisk) Write(string, []byte) error { return errors.New("no space left") }

func TestAFullDiskIsToldOfOnceAndTheGamePlaysOn(t *testing.T) {
	s := sit(t, fullDisk{save.Folder(t.TempDir())})
	s.NewMission(7, 0)
	s.until("a door", func() bool { return len(s.Run().Path) > 1 })
	if news := s.News(); len(news) != 1 || !strings.Contains(news[0].Text, "no space left") {
		t.Errorf("the player is told %v", news)
	}
}

func BenchmarkRetryOfAnArena(b *testing.B) {
	s := sit(b, save.Folder(b.TempDir()))
	s.ToArena(s.Arenas()[0])
	for b.Loop() {
		s.Retry()
	}
}

func TestAHintIsGivenOnceInAllOfAPlayersSittings(t *testing.T) {
	s := newPlayer(t)
	s.Settings().Invincible, s.model = true, "idle"
	thug := data.Default().Hint(data.AboutKind, "thug")
	for sitting, want := range []bool{true, false} {
		said := false
		s.ToArena(s.arenaOf("turns"))
		for range 20 * data.TickRate {
			s.step(1)
			said = said || s.Hint() == thug.Text
		}
		if said != want {
			t.Errorf("in sitting %d, that the thug is spoken of is %v", sitting+1, said)
		}
		s = s.again()
	}
}
