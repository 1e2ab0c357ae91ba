package flow

import (
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/internal/mission"
	"outnumbered/game/internal/save"
	"outnumbered/game/internal/session"
	"outnumbered/game/internal/timeline"
)

// winAt wins a mission at a heat, from its last room.
func (s *sitting) winAt(heat int) *Result {
	run := placed(s.t, func(r mission.Room) bool { return len(r.Next) == 0 })
	run.Heat, run.Attempt = heat, len(s.History())+1
	s.EnterRoom(run)
	s.win()
	s.picky = true
	return s.finish()
}

func (s *sitting) lose() *save.Log {
	run := s.Run().Clone()
	s.Progress().RemoveRun(run)
	run.Carry, s.model = []combat.Carry{{Health: 0.01}}, "idle"
	s.EnterRoom(run)
	return s.finish().Mission
}

func TestAWinOffersOneTattooThatOutlastsAReloadAndTwoCopies(t *testing.T) {
	s := newPlayer(t)
	if log := s.winAt(0).Mission; log.Outcome != frame.Win || log.Boss != "legion" || log.Room != log.Rooms || s.Offer() == nil {
		t.Fatalf("it ends in %+v", log)
	}
	backup, later := s.ExportSave(), s.again()
	if later.ToHub(); !slices.Equal(later.Offer().Choices, s.Offer().Choices) || len(later.Offer().Choices) != 3 {
		t.Fatalf("%v has become %v", s.Offer().Choices, later.Offer().Choices)
	}
	later.Choose(later.Offer(), 0)
	s.Choose(s.Offer(), 1)
	s.imports(backup)
	if s.ToHub(); len(s.Progress().Tattoos) != 1 || s.Offer() != nil || s.Progress().Wins != 1 || len(s.History()) != 1 || len(s.SavedMissions()) > 0 {
		t.Errorf("the save holds %+v", s.Progress())
	}
}

func TestAMissionThatTheLabWinsAgainIsOneWin(t *testing.T) {
	s := newPlayer(t)
	s.winAt(0)
	s.Choose(s.Offer(), 0)
	s.local.Put(timeline.NewLive(s.room.Setup), session.Restarted)
	s.win()
	if s.finish(); s.Progress().Wins != 1 || len(s.History()) != 1 || s.Offer() != nil {
		t.Errorf("the save holds %+v", s.Progress())
	}
}

func TestEachWinAtTheTopOpensTheNextHeat(t *testing.T) {
	s, top := newPlayer(t), data.Default().TopHeat()
	if s.NewMission(7, 3); s.Run().Heat != 0 {
		t.Errorf("a new player is at heat %d", s.Run().Heat)
	}
	for _, step := range []struct{ won, open, news int }{{0, 1, 1}, {0, 1, 0}, {1, 2, 2}, {top, top, top}} {
		s.ToHub()
		if s.winAt(step.won); s.again().OpenHeat() != step.open || s.Unlocked().Heat != step.news {
			t.Errorf("a win at %d leaves %d open, and tells of %d", step.won, s.OpenHeat(), s.Unlocked().Heat)
		}
	}
	s.NewMission(7, 4)
	s.lose()
	if s.Retry(); s.Fight().Tuning().Heat().Level != 4 {
		t.Errorf("the retry is at heat %d", s.Fight().Tuning().Heat().Level)
	}
}

func TestTheDailyMissionIsTheSameForEveryoneOnADateInUTC(t *testing.T) {
	novice, veteran := newPlayer(t), newPlayer(t)
	novice.clock = time.Date(2027, 3, 1, 0, 0, 0, 0, time.UTC)
	veteran.clock = time.Date(2027, 3, 2, 8, 50, 0, 0, time.FixedZone("Tokyo", 9*60*60))
	p := veteran.Progress()
	p.Tattoos, p.Worn, p.Wins, veteran.Settings().Difficulty = []string{"leech"}, []string{"leech"}, 3, "easy"
	veteran.NewMission(1, 1)
	for _, s := range []*sitting{novice, veteran} {
		s.NewDaily(s.Today())
		s.step(100)
		s.ApplySettings()
		s.step(100)
	}
	if novice.local.Live().Hash() != veteran.local.Live().Hash() || veteran.Run().Daily != "2027-03-01" {
		t.Errorf("one plays %+v, and the other %+v", novice.Run(), veteran.Run())
	}
	novice.Settings().Speed = 0.5
	if helped, plain := novice.lose(), veteran.lose(); !helped.Disqualified || plain.Disqualified || plain.Daily == "" || plain.Players[0].Tattoos != nil {
		t.Errorf("they end in %+v and %+v", helped, plain)
	}
	if len(veteran.SavedMissions()) != 1 || veteran.warnings("") > 0 {
		t.Error("the daily mission has disturbed the other")
	}
	if veteran.clock = veteran.clock.Add(10 * time.Minute); veteran.Today() != "2027-03-02" {
		t.Errorf("after midnight it is %s", veteran.Today())
	}
}

func TestADailyRewardOffersUpgrades(t *testing.T) {
	s := newPlayer(t)
	run := placed(t, func(r mission.Room) bool { return r.Type == mission.Reward })
	run.Daily = s.Today()
	s.EnterRoom(run)
	if s.awaitOffer(); s.Offer().Choices[0].Upgrade == "" {
		t.Errorf("it offers %v", s.Offer().Choices)
	}
}

func TestTheHistoryHasEachMissionWithItsBuildAndWhoEndedIt(t *testing.T) {
	s := atOffer(t, 1)
	s.throughDoors(1)
	build := s.Run().Build(1)
	s.lose()
	s.NewMission(8, 0)
	other := s.again()
	s.GiveUp(s.SavedMissions())
	other.GiveUp(other.SavedMissions())
	logs := s.again().History()
	if len(logs) != 2 || logs[0].Outcome != save.GivenUp || logs[0].Seed != 8 {
		t.Fatalf("the history is %+v", logs)
	}
	if lost := logs[1]; lost.Room != 2 || lost.District != "neon" || lost.Killer == "" || !slices.Equal(lost.Players[0].Upgrades, build) {
		t.Errorf("the lost one is %+v", lost)
	}
}

func TestABossIsAnArenaOnceMetAndItsOnlookersOnceTheyJoin(t *testing.T) {
	s := newPlayer(t)
	duel := s.arenaOf("duelist")
	if s.ToArena(duel); s.Place() == Arena {
		t.Fatal("it is open to a new player")
	}
	s.EnterRoom(placed(t, func(r mission.Room) bool { return r.Layout == duel.Scenario }))
	if s.step(2); !s.again().IsOpen(duel) || s.HasMet("onlooker") || s.IsOpen(s.arenaOf("rival")) || s.AtEase() || len(s.Unlocked().Arenas) != 1 {
		t.Errorf("the players have faced %v", s.Progress().Faced)
	}
}

func TestAReleasedSaveKeepsLegionsArena(t *testing.T) {
	for name, p := range map[string]save.Progress{
		"its hint": {Met: []string{"legion"}}, "a win": {Wins: 1}, "an attempt": {Arenas: map[string]save.Record{"legion": {Attempts: 1}}},
	} {
		s := newPlayer(t)
		if *s.Progress() = p; !s.IsOpen(s.arenaOf("legion")) || s.IsOpen(s.arenaOf("duelist")) {
			t.Errorf("with %s, the wrong arenas are open", name)
		}
	}
}

func TestAReleasedMissionGoesOnToItsEndWithNoSecondReward(t *testing.T) {
	sample, err := os.ReadFile("../save/testdata/format1.json")
	check(t, err)
	store := save.Folder(t.TempDir())
	check(t, store.Write("save.json", sample))
	s := sit(t, store)
	if s.Start(); s.OpenHeat() != 1 {
		t.Errorf("its win opens heat %d", s.OpenHeat())
	}
	if s.throughDoors(1); len(s.Progress().Tattoos) != 2 {
		t.Errorf("the reward that it had taken leaves %v", s.Progress().Tattoos)
	}
	for len(s.Doors()) > 0 {
		if !s.Run().Cleared {
			s.win()
		}
		s.throughDoors(1)
	}
	s.win()
	if log := s.finish().Mission; log.Outcome != frame.Win || log.Boss != "legion" || log.Rooms != 7 || len(log.Players[0].Upgrades) < 2 || s.again().Progress().Wins != 2 {
		t.Errorf("it ends in %+v", log)
	}
}

func TestTheArtistSaysWhatFitsTheLastMissionMostClosely(t *testing.T) {
	s, tuning := newPlayer(t), data.Default()
	for want, last := range map[string][]save.Log{
		"new_":          nil,
		"lost_foundry_": {{Outcome: save.GivenUp, District: "foundry"}},
		"lost_hot_":     {{Outcome: frame.Loss, District: "neon", Heat: 4}},
		"lost_rival_":   {{Outcome: frame.Loss, District: "spire", Boss: "rival", Heat: 4}},
		"won_hot_":      {{Outcome: frame.Win, District: "spire", Boss: "legion", Heat: 6}},
	} {
		var said []string
		for s.Progress().Missions = range 2 {
			s.Progress().History = last
			said = append(said, s.ArtistSays())
		}
		if lines := []string{tuning.Card("line." + want + "1").Text, tuning.Card("line." + want + "2").Text}; !reflect.DeepEqual(said, lines) {
			t.Errorf("after %+v the artist says %q", last, said)
		}
	}
	s = newPlayer(t)
	s.NewMission(7, 0)
	s.lose()
	for visit, speaks := range []bool{true, false} {
		if s.ToHub(); slices.ContainsFunc(s.News(), func(n News) bool { return strings.Contains(n.Text, s.ArtistSays()) }) != speaks {
			t.Errorf("on visit %d, that the artist speaks is not %t", visit+1, speaks)
		}
	}
}

func TestADoorAndAChoiceEachLoadTheSessionOnce(t *testing.T) {
	s, b := sitBare(t)
	s.NewMission(7, 0)
	s.win()
	s.awaitOffer()
	b.loads = 0
	s.Choose(s.Offer(), 0)
	chosen := b.loads
	if s.throughDoors(1); chosen != 1 || b.loads != 2 {
		t.Errorf("a choice takes %d loads, and a door %d", chosen, b.loads-chosen)
	}
}
