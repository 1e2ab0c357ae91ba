// Package flow is the way from one fight to the next: the title, the tutorial,
// the rooftop, missions and arenas, and what is saved between them.
//
//	game, err := flow.New(flow.Parts{Values: values, Session: session, Lab: lab, Save: saved})
//	game.ToTitle()
//	for session.Step(players) {
//		game.Observe()
//	}
//
// Every place is a fight on the lab's session, so the lab opens over any of them.
// Nothing here needs a display: screens call its methods, and draw what it says.
package flow

import (
	"errors"
	"math/rand/v2"

	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/game/internal/hub"
	"outnumbered/game/internal/mission"
	"outnumbered/game/internal/overrides"
	"outnumbered/game/internal/save"
	"outnumbered/game/internal/session"
	"outnumbered/game/internal/timeline"
	"outnumbered/game/internal/tutorial"
)

// Place is where the players are.
type Place string

// The places.
const (
	Single   Place = "fight" // one fight or recording, named by a command line or a link
	Title    Place = "title"
	Tutorial Place = "tutorial"
	Hub      Place = "hub"
	Mission  Place = "mission"
	Arena    Place = "arena"
	BestRun  Place = "best run" // of an arena, being watched
)

// Lab is what the game needs from the lab.
type Lab interface {
	Put(timeline.Timeline)
	LastHit() string
	Confirm(leave func())
}

// Parts is what a game is made of.
type Parts struct {
	Values  *overrides.Stack
	Session *session.Local
	Lab     Lab
	Save    *save.File
	Unread  error // what opening the save has said
	Reseed  bool  // a Single fight gets a new seed when it is tried again
}

// Game is one sitting.
type Game struct {
	values  *overrides.Stack
	session *session.Local
	lab     Lab
	save    *save.File
	reseed  bool

	dir       string
	tattoos   []data.Tattoo
	arenas    []data.Arena
	players   int
	news      []News
	recording *pendingRecording
	unsaved   bool // the last write of the save failed, and the players know
	runs      int  // saved missions that they know of

	visit
}

// visit is all that is forgotten when another fight begins.
type visit struct {
	place        Place
	fight        timeline.Timeline
	disqualified bool
	raised       bool // a fallen player has got up because one of the two left
	damaged      bool // a recording, of which the players have been told
	attempt      int
	result       *Result
	since        int // ticks since the fight was over

	guide  tutorial.Guide
	coach  *tutorial.Coach
	spots  []hub.Spot
	arena  data.Arena
	run    *mission.Run
	room   mission.Level
	won    bool     // the mission, which the lab can rewind and win again
	unseen []string // the tattoos whose cards are to be shown here
}

// New returns a game whose place is the Single fight in the session.
func New(p Parts) (*Game, error) {
	g := &Game{values: p.Values, session: p.Session, lab: p.Lab, save: p.Save, reseed: p.Reseed, dir: p.Values.Sources().Dir, players: 1}
	g.visit = visit{place: Single, fight: p.Session.Fight(), attempt: 1}
	g.runs = len(g.Progress().Runs())
	g.noteSave(p.Unread)
	var noTattoos, noArenas error
	g.tattoos, noTattoos = data.Tattoos(g.dir)
	g.arenas, noArenas = data.Arenas(g.dir)
	return g, errors.Join(noTattoos, noArenas)
}

// RandomSeed returns a seed that is short enough to read out.
func RandomSeed() uint64 { return rand.Uint64N(1_000_000) }

// Place returns where the players are.
func (g *Game) Place() Place { return g.place }

// Fight returns the fight that is going on there.
func (g *Game) Fight() timeline.Timeline { return g.session.Fight() }

// Watching reports whether that is a recording.
func (g *Game) Watching() bool { return g.session.Watching() }

// noteDamage says, once, if the fight is a recording that is cut off or damaged.
func (g *Game) noteDamage() {
	if recording, ok := g.fight.(*timeline.Watched); ok && !g.damaged && recording.Notice() != "" {
		g.damaged = true
		g.Warn(recording.Notice())
	}
}

// AtEase reports whether the players are somewhere with nobody to fight.
func (g *Game) AtEase() bool {
	return g.place == Title || g.place == Hub || g.place == Mission && g.room.Setup.Scenario.Waves == nil && len(g.room.Doors) > 0
}

// Confirm leaves the fight by a function, once the lab has asked about any work
// that would be lost with it.
func (g *Game) Confirm(leave func()) { g.lab.Confirm(leave) }

// leave takes the hero back from any bot. A designer's keeps its one fight.
func (g *Game) leave() {
	if g.place != Single {
		g.session.HandTo("")
	}
}

// begin puts a fight in the session.
func (g *Game) begin(v visit, f timeline.Timeline) {
	g.leave()
	g.visit, g.fight = v, f
	if g.Inked() {
		g.unseen = g.Progress().Unseen
	}
	g.session.Pause(false)
	g.lab.Put(f)
}

// enter begins a place's fight in the scenario of a name.
func (g *Game) enter(v visit, scenario string, seed uint64) bool {
	g.syncSave()
	if !g.try(g.values.Move(g.sources(v.place, scenario), nil)) {
		return false
	}
	setup := fight.Setup{Scenario: g.values.Scenario(), Tuning: g.values.Tuning(), Seed: seed, Players: g.players}
	if v.place == Title {
		setup.Players = 1
	}
	g.begin(v, timeline.NewLive(setup))
	return true
}

// Observe moves the game on from the tick that has just been played.
func (g *Game) Observe() {
	g.collectRecording()
	g.followLab()
	g.noteDamage()
	if g.assisted() {
		g.Disqualify()
	}
	f := g.session.Fight().Frame()
	if f.Over == "" { // as it may be again, once rewound
		g.result, g.since = nil, 0
	} else {
		g.since++
	}
	if g.place != Title && !g.Watching() {
		g.matchPlayers(f)
		g.hintAtNewKinds(f)
	}
	switch g.place {
	case Title:
		g.loopTitle()
	case Tutorial:
		g.observeLesson(f)
	case Mission:
		g.observeMission(f)
	case Arena:
		g.observeArena(f)
	case Single, BestRun:
		if f.Over != "" && g.result == nil {
			g.result = g.summarise(f)
		}
	}
	if g.result != nil && g.since == resultDelay { // by now, any press that came too late is in
		g.result.Why = g.lab.LastHit()
	}
}

// followLab allows for a fight that the lab has put in the session: this one
// again, or another that is no part of the game.
func (g *Game) followLab() {
	now := g.session.Fight()
	if now == g.fight {
		return
	}
	if now.Scenario() != g.fight.Scenario() {
		g.leave()
		g.visit = visit{place: Single}
	}
	g.fight = now
	g.Disqualify()
	switch {
	case now.Frame().Tick > 1 || g.place == Mission: // of which a room is only a part
	case g.place == Arena:
		g.countAttempt()
	default:
		g.attempt++
	}
}

// Retry starts a fight that has a result again, or one that is given up.
func (g *Game) Retry() {
	switch live := g.session.Live(); {
	case g.place == Arena:
		g.ToArena(g.arena)
	case g.place == Mission:
		g.NewMission(g.run.Seed)
	case g.Watching():
		g.result, g.since = nil, 0
		g.session.FromTheTop()
	default:
		setup := live.Setup()
		if setup.Tuning, setup.Players = g.values.Tuning(), g.players; g.reseed {
			setup.Seed = RandomSeed()
		}
		g.begin(visit{place: Single, attempt: g.attempt + 1}, timeline.NewLive(setup))
	}
}
