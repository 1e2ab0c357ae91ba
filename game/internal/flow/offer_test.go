package flow

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/game/internal/mission"
	"outnumbered/game/internal/session"
	"outnumbered/game/internal/timeline"
)

// atOffer is a player who has won their first room.
func atOffer(t *testing.T, players int) *sitting {
	s := newPlayer(t)
	s.SetPlayers(players)
	s.NewMission(7, 0)
	s.win()
	s.awaitOffer()
	return s
}

func (s *sitting) told(words string) bool {
	return slices.ContainsFunc(s.News(), func(n News) bool { return strings.Contains(n.Text, words) })
}

func TestAnUpgradeIsChosenOnceAndIsInForceAtOnce(t *testing.T) {
	s := atOffer(t, 1)
	offer := s.Offer()
	s.Choose(offer, 1)
	s.Choose(offer, 2)
	s.step(1)
	want := []string{offer.Choices[1].Upgrade}
	if got := s.Fight().Tuning().Player(1).Build.Upgrades; len(offer.Choices) != 3 || s.Offer() != nil || !slices.Equal(got, want) {
		t.Errorf("of %v, the fight has %v", offer.Choices, got)
	}
	later := s.again()
	later.Start()
	if later.step(2 * resultDelay); later.Offer() != nil || !slices.Equal(later.Run().Build(1), want) {
		t.Errorf("after a reload the build is %v, and the offer %v", later.Run().Build(1), later.Offer())
	}
}

func TestAReloadAfterAWinGivesTheSameOfferAndNoSecondFight(t *testing.T) {
	s := atOffer(t, 1)
	later := s.again()
	later.Start()
	later.awaitOffer()
	if !slices.Equal(later.Offer().Choices, s.Offer().Choices) || len(later.Fight().Frame().Fighters) != 1 || !reflect.DeepEqual(later.Run(), s.Run()) {
		t.Errorf("%v in %+v has become %v in %+v", s.Offer().Choices, s.Run(), later.Offer().Choices, later.Run())
	}
}

func TestNoDoorIsTakenWhileAChoiceIsDue(t *testing.T) {
	s := atOffer(t, 1)
	s.picky = true
	s.until("a player in a door", func() bool { return len(s.Run().Path) > 1 || s.room.Exit(s.Fight().Frame()) != nil })
	if s.step(5); len(s.Run().Path) > 1 {
		t.Fatal("the upgrade was left behind")
	}
	s.picky = false
	if s.throughDoors(1); len(s.Run().Build(1)) != 1 {
		t.Errorf("the build is %v", s.Run().Build(1))
	}
}

func TestEachPlayerChoosesInTurnAndOneWhoHasLeftIsWaitedForUntilTheDoor(t *testing.T) {
	s := atOffer(t, 2)
	if s.Choose(s.Offer(), 0); s.Offer() == nil || s.Offer().Player != 2 {
		t.Fatalf("after the first player, the offer is %+v", s.Offer())
	}
	second := s.Offer().Choices
	if s.SetPlayers(1); s.Offer() != nil {
		t.Fatal("a player who has left must choose")
	}
	s.step(2)
	s.SetPlayers(2)
	s.awaitOffer()
	s.Choose(s.Offer(), 2)
	if s.step(1); !slices.Equal(s.Fight().Tuning().Player(2).Build.Upgrades, []string{second[2].Upgrade}) || len(s.Run().Build(1)) != 1 {
		t.Errorf("the builds are %v", s.Run().Builds)
	}

	s = atOffer(t, 2)
	s.SetPlayers(1)
	if s.throughDoors(1); len(s.Run().Builds) != 1 {
		t.Errorf("with the second player away, the builds are %v", s.Run().Builds)
	}
}

func TestAPlayerWhoJoinsAfterTheWinIsOwedNothing(t *testing.T) {
	s := atOffer(t, 1)
	offer := s.Offer()
	s.SetPlayers(2)
	s.Choose(offer, 0)
	if s.step(3); s.Offer() != nil || len(s.Run().Builds) != 1 {
		t.Errorf("the offer is %+v, and the builds %v", s.Offer(), s.Run().Builds)
	}
}

func TestAnEmptyOfferIsPassedOverWithAWord(t *testing.T) {
	s := newPlayer(t)
	run := planned(t, 7)
	run.Cleared, run.Due, run.Builds = true, []int{1}, [][]string{nil}
	for _, u := range data.Default().Upgrades() {
		run.Builds[0] = append(run.Builds[0], slices.Repeat([]string{u.Name}, u.Ranks)...)
	}
	s.picky = true
	s.EnterRoom(run)
	if s.throughDoors(1); !s.told("no upgrade left") {
		t.Error("nothing was said")
	}
}

func TestAFailedObjectiveSaysThatItsUpgradeIsLost(t *testing.T) {
	s := newPlayer(t)
	s.EnterRoom(placed(t, func(r mission.Room) bool { return r.Objective == data.Protect && r.Ambush == "" }))
	s.step(1)
	s.session.Act(fight.Action{Type: fight.Remove, ID: s.Fight().Frame().Objective.Target})
	s.step(2)
	s.win()
	if s.throughDoors(1); !s.told("upgrade is lost") || len(s.Run().Builds) > 0 {
		t.Errorf("the build is %v", s.Run().Builds)
	}
}

func TestARestMakesItsOfferAtItsStallAndHealsAtOnce(t *testing.T) {
	s := newPlayer(t)
	run := placed(t, func(r mission.Room) bool { return r.Type == mission.Rest })
	run.Carry = []combat.Carry{{Health: 0.2}}
	s.EnterRoom(run)
	s.model = "idle"
	for range 2 * resultDelay {
		s.Step(func(*frame.Frame) []combat.Command { return nil })
	}
	if _, open, _ := s.Stall(); s.Offer() != nil || !open {
		t.Fatalf("from afar the offer is %+v, and that the stall is open is %t", s.Offer(), open)
	}
	s.model = "reader"
	s.awaitOffer()
	want := (0.2 + s.Offer().Choices[0].Health) * s.hero().MaxHP
	s.Choose(s.Offer(), 0)
	later := s.again()
	later.Start()
	s.step(1)
	if _, open, _ := s.Stall(); open || int(s.hero().HP+0.5) != int(want+0.5) || later.hero().HP != s.hero().HP {
		t.Errorf("the hero has %g health, and after a reload %g, and not %g", s.hero().HP, later.hero().HP, want)
	}
}

func atReward(t *testing.T, s *sitting) {
	s.EnterRoom(placed(t, func(r mission.Room) bool { return r.Type == mission.Reward }))
	s.awaitOffer()
}

func TestAChosenTattooIsWornOrElseShownUntilItIsAnswered(t *testing.T) {
	for _, worn := range [][]string{nil, {"anvil", "gale", "leech"}} {
		s := newPlayer(t)
		s.Progress().Tattoos, s.Progress().Worn = worn, worn
		atReward(t, s)
		chosen := s.Tattoo(s.Offer().Choices[2].Tattoo)
		s.Choose(s.Offer(), 2)
		later := s.again()
		later.Start()
		full := len(worn) == MostWorn
		if len(later.Progress().Tattoos) != len(worn)+1 || later.Wears(1, chosen) == full || (later.Prize() != nil) != full || (s.Prize() != nil) != full {
			t.Errorf("wearing %v, a reward leaves %+v", worn, later.Progress())
		}
	}
}

func TestAChoiceThatAnotherCopyHasMadeIsNotMadeAgain(t *testing.T) {
	for name, elsewhere := range map[string]func(*sitting){
		"chosen":   func(a *sitting) { a.Choose(a.Offer(), 0) },
		"gone on":  func(a *sitting) { a.throughDoors(1) },
		"given up": func(a *sitting) { a.Choose(a.Offer(), 0); a.GiveUp(a.SavedMissions()) },
	} {
		a := newPlayer(t)
		atReward(t, a)
		b := a.again()
		b.Start()
		b.awaitOffer()
		elsewhere(a)
		b.Choose(b.Offer(), 1)
		if p := a.again().Progress(); len(p.Tattoos) != 1 || !reflect.DeepEqual(p.Runs(), a.SavedMissions()) || b.Offer() != nil || !b.told("another tab") {
			t.Errorf("%s: the save has %v and %d missions", name, p.Tattoos, len(p.Runs()))
		}
	}
}

func TestRewindingPastAWinPaysNothingTwice(t *testing.T) {
	s := atOffer(t, 1)
	if s.local.Seek(0); s.Offer() != nil {
		t.Error("the past has an offer")
	}
	s.awaitOffer()
	s.Choose(s.Offer(), 0)
	paid := s.Run().Clone()
	s.local.Put(timeline.NewLive(s.room.Setup), session.Restarted)
	s.win()
	if s.step(resultDelay + 1); s.Offer() != nil || s.Ended() || s.Run().Ticks != paid.Ticks || !reflect.DeepEqual(s.Run().Builds, paid.Builds) {
		t.Errorf("%+v has become %+v", paid, s.Run())
	}
}

func TestLosingARoomThatTheLabHasUnwonEndsTheMission(t *testing.T) {
	s := atOffer(t, 1)
	setup := s.room.Setup
	setup.Carry, s.model = []combat.Carry{{Health: 0.01}}, "idle"
	s.local.Put(timeline.NewLive(setup), session.Restarted)
	if r := s.finish(); r.Mission.Outcome != frame.Loss || s.Offer() != nil || len(s.SavedMissions()) > 0 {
		t.Errorf("it ends in %+v", r.Mission)
	}
}
