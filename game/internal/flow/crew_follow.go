package flow

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/game/internal/hub"
	"outnumbered/game/internal/mission"
	"outnumbered/game/internal/online"
	"outnumbered/game/internal/pack"
	"outnumbered/game/internal/save"
)

// scene is what a host says of a fight, beside its setup. It is all that a machine needs
// to take part from there on, so it also lets a newcomer in, and mends a desync.
type scene struct {
	Place Place          `json:"place"`
	Name  string         `json:"name,omitzero"` // of the scenario
	Terms terms          `json:"terms"`
	Run   *mission.Run   `json:"run,omitempty"`
	Doors []mission.Door `json:"doors,omitempty"`
	Stall geom.Vec       `json:"stall,omitzero"`
}

// terms is what a fight's values have been made from, beyond its place.
type terms struct {
	Rules    rules      `json:"rules"`
	Worn     [][]string `json:"worn"`
	Served   int        `json:"served,omitzero"` // of the room's picks
	Assisted bool       `json:"assisted,omitzero"`
}

// rules is the settings that hold for all in a room.
type rules struct {
	Difficulty string  `json:"difficulty"`
	Window     float64 `json:"window,omitzero"`
	Invincible bool    `json:"invincible,omitzero"`
}

func rulesOf(s *save.Settings) rules { return rules{s.Difficulty, s.Window, s.Invincible} }

// over lays a stranger's rules over some settings. Nothing changes the pace for one machine alone.
func (r rules) over(s save.Settings) save.Settings {
	if s.Difficulty = r.Difficulty; !slices.Contains(save.Difficulties, r.Difficulty) {
		s.Difficulty = save.DefaultSettings().Difficulty
	}
	s.Window, s.Invincible, s.Speed = save.Windows.Snap(r.Window), r.Invincible, 1
	return s
}

// noteSettings has the room play by this machine's settings if it leads, and they have just changed.
func (g *Game) noteSettings() {
	c, now := g.crew, rulesOf(g.Settings())
	if now != c.settings && g.Leads() {
		c.rules = now
	} else if now != c.settings {
		g.Tell("Together, the host's difficulty and assists hold")
	}
	c.settings = now
}

func (g *Game) wantedTerms() terms {
	c := g.crew
	return terms{Rules: c.rules, Worn: g.wornBySeat(), Served: len(c.picks), Assisted: g.session.Status().Assisted}
}

// wornBySeat leaves out what the data in use does not have.
func (g *Game) wornBySeat() (each [][]string) {
	for _, seat := range g.crew.loading {
		worn := []string{}
		if all := g.crew.peer.ProfileOf(seat.Member).Worn; seat.Device < len(all) {
			for _, t := range g.tattoos {
				if slices.Contains(all[seat.Device], t.Name) && len(worn) < MostWorn {
					worn = append(worn, t.Name)
				}
			}
		}
		each = append(each, worn)
	}
	return each
}

// largestScene is several times what a mission takes. Its run goes into the save.
const largestScene = 48 << 10

func readScene(note []byte) (s scene, err error) {
	if len(note) == 0 { // from a model
		return scene{Place: Single}, nil
	}
	if len(note) > largestScene {
		return s, errors.New("its mission is too large")
	}
	if err := json.Unmarshal(note, &s); err != nil {
		return s, err
	}
	if !slices.Contains([]Place{Single, Hub, Arena, Mission}, s.Place) || (s.Place == Mission) != (s.Run != nil) {
		return s, fmt.Errorf("the place %.40q is unknown", s.Place)
	}
	if s.Run == nil {
		return s, nil
	}
	if err := s.Run.Validate(); err != nil {
		return s, err
	}
	if s.Run.Over() || s.Run.Shared == 0 || slices.ContainsFunc(s.Doors, func(d mission.Door) bool { return !slices.Contains(s.Run.Room().Next, d.To) }) {
		return s, errors.New("the mission leads to no room")
	}
	return s, nil
}

// mostLedgers keeps a host from crowding a guest's own packs out of their save.
const mostLedgers = 12

// follow goes to the fight that the room has begun.
func (g *Game) follow(e online.Event) {
	c, p := g.crew, g.crew.peer
	s, err := readScene(e.Note)
	if err == nil {
		err = g.usePack(p.Pack())
	}
	if err == nil && len(g.save.Ledgers) > c.ledgers+mostLedgers {
		err = errors.New("more packs and campaigns than one room may add to a save")
	}
	if err != nil {
		p.Abandon(err)
		return
	}
	mine := e.From == p.Self()
	c.joined, c.proposed, c.seats, c.loading, c.own = true, false, p.Seats(), p.Seats(), p.Own()
	if c.round = (round{terms: s.Terms}); !mine {
		c.rules = s.Terms.Rules
	}
	c.terms.Served = 0

	v := visit{place: s.Place, scenario: s.Name, attempt: 1, reseed: g.reseed}
	arena := slices.IndexFunc(g.arenas, func(a data.Arena) bool { return a.Scenario == s.Name })
	switch {
	case s.Place == Mission:
		v = g.visitOf(s)
		g.saveShared(*s.Run)
	case s.Place == Arena && arena >= 0:
		v.arena = g.arenas[arena]
	case s.Place == Arena:
		v.place = Single
	}
	g.arrive(v)
	if v.place != Mission && (v.place != Single || !mine) {
		g.loadPlace()
	}
	g.network.Session.Share(p.Fight(), director{g})
	switch {
	case isCampaign(g.run):
		g.enterCampaign()
	case v.place == Hub:
		g.spots = hub.Spots(g.Fight().Scenario())
		g.greetHome()
	case v.place == Arena && len(c.own) > 0:
		g.countAttempt()
	}
}

// loadPlace leaves the session with values for the place, in case this machine comes to
// lead. The host's lab may have made one that the files here do not have.
func (g *Game) loadPlace() {
	if _, err := g.session.Load(g.sources(g.place, g.scenario), nil); err != nil {
		_, _ = g.session.Load(g.folder.Sources(), nil) // which has been checked
	}
}

func (g *Game) visitOf(s scene) visit {
	room, err := g.loadRoom(s.Run)
	if err != nil {
		room = mission.Level{}
		_, _ = g.session.Load(g.folder.Sources(), nil) // as in loadPlace
	}
	room.Setup, room.Doors, room.Place = g.crew.peer.Fight().Setup(), s.Doors, s.Stall
	return visit{place: Mission, run: s.Run, room: room, attempt: s.Run.Attempt, disqualified: s.Run.Disqualified}
}

// usePack puts the room's data in force.
func (g *Game) usePack(zip []byte) (err error) {
	for _, folder := range []data.Folder{g.folder, g.home, {}} {
		if own, err := g.crew.zipOf(folder); err == nil && bytes.Equal(own, zip) {
			return g.use(folder)
		}
	}
	folder, err := pack.Read("The host's pack", zip)
	if err == nil {
		err = g.network.Vet(folder)
	}
	if err != nil {
		return err
	}
	g.crew.zip, g.crew.zipped = zip, &folder
	return g.use(folder)
}

// mostShared is how many saved missions a guest may have and still be given another by a host.
const mostShared = 8

// saveShared keeps a mission for this machine's players, in place of any earlier door of it.
func (g *Game) saveShared(run mission.Run) {
	c, p := g.crew, g.progressOf(&run)
	if len(c.own) == 0 {
		return
	}
	g.syncSave()
	known := false
	for _, saved := range p.Runs() {
		if saved.Shared == run.Shared && slices.Equal(saved.Path, run.Path[:min(len(saved.Path), len(run.Path))]) {
			p.RemoveRun(saved) // unless they have gone another way with it since they last played it together
			known = true
		}
	}
	if !known && !slices.ContainsFunc(p.History, func(l save.Log) bool { return l.Of(run) }) {
		p.Missions++
	}
	if known || len(p.Runs()) < mostShared {
		g.addRun(g.asKept(run))
	}
	g.syncSave()
}

// takeTerms follows an edit. One with no note is the lab's.
func (g *Game) takeTerms(e online.Event) {
	c := g.crew
	var t terms
	if json.Unmarshal(e.Note, &t) != nil {
		g.Disqualify()
		return
	}
	t.Served = min(max(t.Served, 0), len(c.picks))
	if c.terms = t; e.From != c.peer.Self() {
		c.rules, c.loading = t.Rules, c.seats
		g.reload()
	}
}

// pick is a player's choice from an offer.
type pick struct {
	Player int            `json:"player"` // in the fight
	Choice mission.Choice `json:"choice"`
}

// takePick makes a choice on every machine, if it is its sender's to make.
func (g *Game) takePick(e online.Event) {
	c := g.crew
	var p pick
	if json.Unmarshal(e.Note, &p) != nil || !c.joined || g.run == nil || !slices.Contains(g.run.Due, p.Player) || p.Player > len(c.seats) || c.seats[p.Player-1].Member != e.From {
		return
	}
	nothingForTheRun := p.Choice == mission.Choice{Tattoo: p.Choice.Tattoo}
	if !nothingForTheRun && !slices.Contains(g.run.Offer(g.Fight().Tuning(), p.Player, nil), p.Choice) {
		return
	}
	if device := slices.Index(c.own, p.Player); device >= 0 && slices.Contains(g.unowned(), p.Choice.Tattoo) {
		g.earn(device+1, p.Choice.Tattoo)
	}
	if c.picks = append(c.picks, p); g.offer != nil && g.offer.Hero == p.Player { // before a reload, say
		g.offer = nil
	}
	g.changeRun(func(run *mission.Run) { run.Choose(p.Player, p.Choice) })
}

// sayChoice asks the room to make one.
func (g *Game) sayChoice(o *Offer, c mission.Choice) {
	note, _ := json.Marshal(pick{o.Hero, c})
	g.try(g.crew.peer.Say(note))
	g.offer = nil
}
