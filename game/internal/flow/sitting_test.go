package flow

import (
	"slices"
	"sync"
	"testing"
	"time"

	"outnumbered/ai/bot"
	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/game/internal/lab"
	"outnumbered/game/internal/mission"
	"outnumbered/game/internal/overrides"
	"outnumbered/game/internal/save"
	"outnumbered/game/internal/session/local"
	"outnumbered/game/internal/timeline"
)

// sitting is a game, with a model of a player at the controls.
type sitting struct {
	*Game
	local *local.Session
	t     testing.TB
	store save.Store
	model string
	door  mission.Type // the one that it takes, if there is one
	picky bool         // it leaves offers to the test, and otherwise takes the first of each
	clock time.Time    // which each reading puts on by a second

	bot   *bot.Bot
	plays int // the fight that the bot is for, counting from 1, or 0
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func sit(t testing.TB, store save.Store) *sitting {
	t.Helper()
	values, err := overrides.Open(data.Sources{})
	check(t, err)
	s := local.New(timeline.NewLive(fight.Setup{Scenario: values.Scenario(), Tuning: values.Tuning()}), values, func(bool) {})
	saved, _ := save.Open(store)
	player := &sitting{local: s, t: t, store: store, model: "reader", clock: time.Date(2027, 1, 1, 12, 0, 0, 0, time.UTC)}
	player.Game, err = New(Parts{Session: s, Save: saved, LastHit: lab.New(nil, s).LastHit, Now: player.time})
	check(t, err)
	return player
}

func (s *sitting) time() time.Time {
	defer func() { s.clock = s.clock.Add(time.Second) }()
	return s.clock
}

func newPlayer(t testing.TB) *sitting { return sit(t, save.Folder(t.TempDir())) }

// again is the same player's next sitting.
func (s *sitting) again() *sitting { return sit(s.t, s.store) }

func (s *sitting) command(f *frame.Frame) []combat.Command {
	if s.plays != s.Fights()+1 {
		var err error
		s.plays = s.Fights() + 1
		s.bot, err = bot.New(s.model, 1, s.Fight().Scenario().Map, s.Fight().Tuning())
		check(s.t, err)
	}
	for i, door := range s.Doors() {
		if !f.Locked && (i == 0 || door.Type == s.door) {
			s.bot.Errand = door.At
		}
	}
	return []combat.Command{s.bot.Command(f)}
}

func (s *sitting) until(what string, done func() bool) {
	s.t.Helper()
	for ticks := 0; !done(); ticks++ {
		if ticks > 40*60*data.TickRate {
			s.t.Fatalf("there was never %s, in %s at %+v", what, s.Fight().Scenario().Name, s.hero())
		}
		if offer := s.Offer(); offer != nil && !s.picky {
			s.Choose(offer, 0)
		}
		s.Step(s.command)
	}
}

func (s *sitting) step(ticks int) {
	s.until("an end to it", func() bool { ticks--; return ticks < 0 })
}

func (s *sitting) finish() *Result {
	s.t.Helper()
	s.until("a result", func() bool { return s.Result() != nil })
	return s.Result()
}

func (s *sitting) hero() *frame.Fighter { return &s.Fight().Frame().Fighters[0] }

// win sends each enemy away as it comes, which is quicker than a fight.
func (s *sitting) win() {
	s.t.Helper()
	s.until("a win", func() bool {
		f := s.Fight().Frame()
		for _, body := range f.Fighters {
			if body.Player == 0 && !body.Friendly && body.Alive() {
				s.session.Act(fight.Action{Type: fight.Remove, ID: body.ID})
			}
		}
		return f.Over == frame.Win
	})
}

func (s *sitting) awaitOffer() {
	s.t.Helper()
	s.until("an offer", func() bool { return s.Offer() != nil })
}

var builtIn = sync.OnceValues(func() (*mission.Content, error) { return mission.Load(data.Sources{}, mission.FromFiles) })

func planned(t testing.TB, seed uint64) mission.Run {
	content, err := builtIn()
	check(t, err)
	return *content.New(seed, 1)
}

// placed returns a run that has just come into a room of some sort.
func placed(t testing.TB, suits func(mission.Room) bool) mission.Run {
	t.Helper()
	for seed := range uint64(50) {
		run := planned(t, seed)
		if i := slices.IndexFunc(run.Rooms, suits); i >= 0 {
			if run.Path = []int{i}; run.Room().Quiet() {
				run.Cleared, run.Due = true, []int{1}
			}
			return run
		}
	}
	t.Fatal("no mission has such a room")
	return mission.Run{}
}
