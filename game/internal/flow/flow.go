// Package flow is the way from one fight to the next: the title, the tutorial,
// the rooftop, missions, arenas, packs and their campaigns, and what is saved between them.
//
//	game, err := flow.New(flow.Parts{Session: s, Save: saved, LastHit: explain, Now: time.Now})
//	game.ToTitle()
//	for {
//		game.Step(players) // once a tick
//	}
//
// Every place is a fight, which a [session.Session] runs. Nothing here needs a
// display: screens call its methods, and draw what it says.
package flow

import (
	"math/rand/v2"
	"time"

	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/game/internal/hub"
	"outnumbered/game/internal/mission"
	"outnumbered/game/internal/save"
	"outnumbered/game/internal/session"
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

// Parts is what a game is made of.
type Parts struct {
	Session session.Session
	Folder  data.Folder
	Save    *save.File
	Unread  error            // what opening the save has said
	Reseed  bool             // a Single fight gets a new seed when it is tried again
	LastHit func() string    // says what went wrong with the last hit taken
	Now     func() time.Time // dates the daily mission and the history
	Network Network
}

// Game is one sitting.
type Game struct {
	session session.Session
	save    *save.File
	lastHit func() string
	now     func() time.Time

	inUse
	home    data.Folder // of the main game, to which the players come back from a pack
	reseeds bool        // as Parts.Reseed

	players   int
	news      []News
	recording *pendingRecording
	unsaved   bool // the last write of the save failed, and the players know
	runs      int  // saved missions that they know of

	content   *mission.Content // of the last mission, or nil
	contentOf data.Sources
	unlocked  Unlocks
	returning bool // a mission has ended since they were last on the rooftop

	fights int // begun so far

	network  Network
	crew     *crew             // nil unless the game is in a room, or on its way to one
	evidence *pendingRecording // of a desync
	desyncs  int

	visit
}

// visit is all that is forgotten when another fight begins.
type visit struct {
	place        Place
	scenario     string // by name, as it was loaded
	disqualified bool
	reseed       bool // a Single fight gets a new seed when it is tried again
	alone        bool // a second player who was there before it stays out
	browsing     bool // what the pack holds is yet to be shown
	raised       bool // a fallen player has got up because one of the two left
	damaged      bool // a recording, of which the players have been told
	attempt      int
	uncounted    bool // the session began the fight by itself, and its first tick is another attempt
	result       *Result
	since        int // ticks since the fight was over
	team         int // the most players that it has had

	guide  tutorial.Guide
	coach  *tutorial.Coach
	spots  []hub.Spot
	arena  data.Arena
	run    *mission.Run
	room   mission.Level
	offer  *Offer
	word   string   // the artist's
	unseen []string // the tattoos whose cards are to be shown here

	// In a mission's room.
	free   int       // ticks since its doors opened
	jammed bool      // a player stands in a door whose room could not be loaded
	boss   string    // the kind that has been seen in it
	killer string    // as a log has it
	log    *save.Log // of the mission, once that has ended here
	won    bool      // the mission, which the lab can rewind and win again

	// In a campaign's.
	campaign string   // its title
	prelude  []string // the story that is yet to be told
}

// New returns a game whose place is the Single fight in the session.
func New(p Parts) (*Game, error) {
	g := &Game{session: p.Session, save: p.Save, reseeds: p.Reseed, lastHit: p.LastHit, now: p.Now, network: p.Network, players: 1}
	g.visit = visit{place: Single, attempt: 1, reseed: p.Reseed}
	var err error
	g.inUse, err = readFolder(p.Folder)
	if !g.InPack() {
		g.home = p.Folder
	}
	g.session.Listen(g.hear)
	g.runs = len(g.Progress().Runs())
	g.noteSave(p.Unread)
	return g, err
}

// RandomSeed returns a seed that is short enough to read out.
func RandomSeed() uint64 { return rand.Uint64N(1_000_000) }

// Place returns where the players are.
func (g *Game) Place() Place { return g.place }

// Fight returns the fight that is going on there.
func (g *Game) Fight() session.Fight { return g.session.Current() }

// Fights counts the fights that have taken the first one's place.
func (g *Game) Fights() int { return g.fights }

// Watching reports whether the fight is a recording.
func (g *Game) Watching() bool { return g.session.Status().Watching }

// noteDamage says, once, if the fight is a recording that is cut off or damaged.
func (g *Game) noteDamage() {
	if damage := g.session.Status().Damage; damage != "" && !g.damaged {
		g.damaged = true
		g.Warn(damage)
	}
}

// AtEase reports whether the players are somewhere with nobody to fight.
func (g *Game) AtEase() bool {
	if s := g.room.Setup.Scenario; g.place == Mission {
		return len(s.Waves) == 0 && (g.run.Room().Quiet() || len(s.Placed()) == 0)
	}
	return g.place == Title || g.place == Hub
}

// arrive begins a visit, for a fight that the session is about to be asked for.
func (g *Game) arrive(v visit) {
	if g.place != Single { // a designer's bot stays for another try
		g.session.HandTo("")
	}
	if v.place != Mission || g.place != Mission {
		g.unlocked = Unlocks{}
	}
	g.visit = v
	g.notePlayed()
	if inked(g.place) && !isCampaign(g.run) {
		g.unseen = g.Progress().Unseen
	}
}

// enter begins a place's fight in the scenario of a name, and reports whether it has.
// In a room it only asks for that.
func (g *Game) enter(v visit, scenario string, seed uint64) bool {
	if g.together() && (v.place == Title || v.place == Tutorial) {
		g.part()
	}
	if !g.mayLead() {
		return false
	}
	g.syncSave()
	loaded, err := g.session.Load(g.sources(v.place, scenario), nil)
	if !g.try(err) {
		return false
	}
	setup := fight.Setup{Scenario: loaded.Scenario, Tuning: loaded.Tuning, Seed: seed, Players: g.players}
	if v.place == Title || v.alone {
		setup.Players = 1
	}
	if g.together() {
		g.propose(scene{Place: v.place, Name: scenario}, setup)
		return false
	}
	v.scenario = scenario
	g.arrive(v)
	g.session.Start(setup)
	return true
}

// hear follows the session to a fight that the game may not have asked for.
func (g *Game) hear(e session.Event) {
	g.fights++
	switch e {
	case session.Replaced:
		g.arrive(visit{place: Single, uncounted: true, reseed: g.reseeds})
	case session.Restarted:
		g.Disqualify()
		g.offer = nil
		g.uncounted = g.place != Mission // of which a room is only a part
	}
}

// Step plays one tick and moves the game on from it. It returns false if the
// fight has no more, when the time still counts towards a result.
func (g *Game) Step(players session.Pilot) bool {
	stepped := g.session.Step(players)
	if stepped || g.Fight().Frame().Over != "" {
		g.observe()
	}
	return stepped
}

func (g *Game) observe() {
	g.collectRecording()
	if g.uncounted {
		g.countAttempt()
	}
	g.noteDamage()
	if g.assisted() {
		g.Disqualify()
	}
	f := g.Fight().Frame()
	g.team = max(g.team, len(f.Players))
	if f.Over == "" { // as it may be again, once rewound
		g.result, g.since = nil, 0
	} else {
		g.since++
	}
	if g.place != Title && !g.Watching() {
		g.matchPlayers(f)
		g.meetEnemies(f)
		g.giveHints(f)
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
		g.result.Why = g.lastHit()
		if g.won {
			g.makeOffer()
		}
	}
}

// countAttempt adds one to the visit's attempts, which in an arena are saved.
func (g *Game) countAttempt() {
	g.uncounted = false
	if g.place != Arena {
		g.attempt++
		return
	}
	g.Progress().AddAttempt(g.arena.Scenario)
	g.syncSave()
	g.attempt = g.Record(g.arena).Attempts
}

// Retry starts a fight that has a result again, or one that is given up.
func (g *Game) Retry() {
	switch seed := g.Fight().Seed(); {
	case g.place == Arena:
		g.ToArena(g.arena)
	case isCampaign(g.run):
		g.NewCampaign(g.run.Campaign)
	case g.place == Mission && g.run.Daily != "":
		g.NewDaily(g.run.Daily)
	case g.place == Mission:
		g.NewMission(g.run.Seed, g.run.Heat)
	case g.Watching():
		g.result, g.since = nil, 0
		g.session.Restart(seed, g.heroes())
	default:
		if g.reseed {
			seed = RandomSeed()
		}
		g.restart(seed)
	}
}

// restart begins a Single fight again.
func (g *Game) restart(seed uint64) {
	if g.proposeSingle(g.Fight().Scenario(), g.Fight().Tuning(), seed); !g.together() {
		g.arrive(visit{place: Single, attempt: g.attempt + 1, reseed: g.reseed, alone: g.alone})
		g.session.Restart(seed, g.heroes())
	}
}
