package flow

import (
	"errors"
	"fmt"
	"net/url"
	"runtime"
	"slices"
	"time"

	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/internal/mission"
	"outnumbered/game/internal/online"
	"outnumbered/game/internal/session"
	"outnumbered/game/internal/socket"
	"outnumbered/game/internal/wire"
)

// Network is what a game needs to play with other machines.
type Network struct {
	Session session.Sharer // the same as Parts.Session
	Dialer  func(address string) (wire.Dial, error)
	Relay   string // an address that stands in for the settings', unless it is ""
	Machine online.Machine
	Vet     func(data.Folder) error // checks a host's pack
	// Keep hands the player the recording of a desync, and says where it is.
	Keep func(recording []byte) (where string, err error)
}

// crew is this machine's part in a room. Each machine there runs the whole game: it follows
// the room's log from fight to fight, and keeps what its own players earn. The host only
// says what comes next.
type crew struct {
	peer    *online.Peer
	address string        // of the relay, or "" for one that is simulated
	joined  bool          // its fights have taken the place of this machine's own
	told    bool          // that it is alone
	members []wire.Member // the others

	seats   []online.Seat // of the last fight to begin
	own     []int         // the players of those who are at this machine
	loading []online.Seat // those that values are being loaded for

	rules, settings rules // that the room plays by, and that this machine's settings last had
	zip             []byte
	zipped          *data.Folder // that the zip is of
	ledgers         int          // that the save had as the room was joined
	proposed        bool         // a fight, which has yet to begin

	round
}

// round is what a crew forgets when another fight begins.
type round struct {
	terms  terms  // in force
	picks  []pick // that have been made in this room
	atDoor time.Duration
}

// Relay returns the address at which rooms are looked for.
func (g *Game) Relay() string {
	for _, address := range []string{g.network.Relay, g.Settings().Relay} {
		if address != "" {
			return address
		}
	}
	return socket.Default()
}

// SetRelay saves another address, or with "" goes back to the usual one.
func (g *Game) SetRelay(address string) error {
	if _, err := g.network.Dialer(address); err != nil && address != "" {
		return err
	}
	g.network.Relay, g.Settings().Relay = "", address
	g.syncSave()
	return nil
}

// Invite opens a room. Once the relay has answered, the place begins again there.
func (g *Game) Invite() { g.connect("", true) }

// Join asks for a place in the room of a code, as it was typed. With create, it makes one that is not there.
func (g *Game) Join(typed string, create bool) {
	if code, err := wire.ParseCode(typed); g.try(err) {
		g.connect(code, create)
	}
}

func (g *Game) connect(code string, create bool) {
	if dial, err := g.network.Dialer(g.Relay()); g.try(err) {
		g.Meet(online.Options{Dial: dial, Code: code, Create: create})
		g.crew.address = g.Relay()
	}
}

// Meet is [Game.Join] over any network. It leaves any room that the game is in.
func (g *Game) Meet(o online.Options) {
	if g.together() {
		g.crew.peer.Leave()
		g.ToHub()
	}
	g.part()
	o.Profile = g.profile()
	own := rulesOf(g.Settings())
	g.crew = &crew{peer: online.Join(o), rules: own, settings: own, ledgers: len(g.save.Ledgers)}
}

// GoAlone leaves the room. The fight goes on, with a model for each of the others until the next one.
func (g *Game) GoAlone() {
	if g.crew != nil {
		g.crew.peer.Leave()
	}
	if !g.together() {
		g.crew = nil
	}
}

// part leaves the room for good, and is due just before a fight of this machine's own.
func (g *Game) part() {
	if g.crew == nil {
		return
	}
	if g.crew.peer.Leave(); g.run != nil {
		g.run = new(g.asKept(*g.run))
	}
	g.network.Session.Unshare()
	g.crew = nil
	if !g.InPack() && g.folder != g.home {
		g.try(g.use(g.home))
	}
}

func (g *Game) together() bool { return g.crew != nil && g.crew.joined }

// Peer returns what plays the fight in place of [Game.Step], or nil if that is this machine's own.
func (g *Game) Peer() *online.Peer {
	if !g.together() {
		return nil
	}
	return g.crew.peer
}

// Exchange reads what the room has said, and answers. It is due on every update, whatever is on the screen.
func (g *Game) Exchange(elapsed time.Duration) {
	g.collectEvidence()
	c := g.crew
	if c == nil {
		return
	}
	for e := range c.peer.Read(elapsed) {
		switch e.Type {
		case online.Began:
			g.follow(e)
		case online.Confirmed:
			g.confirm()
		case online.Edited:
			g.takeTerms(e)
		case online.Said:
			g.takePick(e)
		case online.Mustered:
			g.greet()
		case online.Desynced:
			g.keepEvidence()
		}
	}
	if g.noteAlone(); g.crew != nil {
		c.peer.SetProfile(g.profile())
		g.direct(elapsed)
	}
}

func (g *Game) confirm() {
	if !g.together() || g.Fight() != g.crew.peer.Fight() {
		return
	}
	g.network.Session.Confirmed()
	g.observe()
}

func (g *Game) profile() online.Profile {
	p := online.Profile{Machine: g.network.Machine, Players: g.players, Worn: g.wornHere()}
	for _, run := range g.SavedMissions() {
		if run.Shared != 0 && len(p.Builds) < mostShared {
			p.Builds = append(p.Builds, buildSum(&run, 1))
		}
	}
	return p
}

// greet says who has come and gone, but not of a backlog.
func (g *Game) greet() {
	c, was := g.crew, g.crew.members
	c.members = nil
	for _, e := range c.peer.Members() {
		if e.Member != c.peer.Self() {
			c.members = append(c.members, e.Member)
		}
	}
	switch {
	case !c.joined || c.peer.State() != online.Connected || c.peer.CatchingUp():
	case len(c.members) > len(was) && g.place == Hub:
		g.Tell("A friend has joined")
	case len(c.members) > len(was):
		g.Tell("A friend has joined, and plays from the next fight")
	case len(c.members) < len(was):
		g.Tell("A friend has left")
	}
}

// noteAlone says, once, why the room is gone.
func (g *Game) noteAlone() {
	c := g.crew
	if c.peer.State() != online.Alone || c.told {
		return
	}
	c.told = true
	switch err := c.peer.Err(); {
	case errors.Is(err, online.ErrNoRelay):
		g.Warn(fmt.Sprintf("No relay answers at %s. %s", Label(c.address), HowToRelay))
	case err != nil && c.joined:
		g.complain(fmt.Errorf("%w. You go on alone, with all that you have earned", err))
	case err != nil:
		g.complain(err)
	}
	if !c.joined {
		g.crew = nil
	}
}

// HowToRelay tells a player who has no relay what to do.
const HowToRelay = "To run one, type “outnumbered relay” in a terminal, or “make serve” beside the source, which serves the page too. Or give a friend's address under Relay."

// Company is the room, as the players are told of it.
type Company struct {
	State     online.State
	Code      string // as it is shown, or "" until there is one
	Link      string // which a friend opens; "" with no Code, and for a relay that is simulated
	Leads     bool   // this machine chooses where to go
	RoundTrip time.Duration
	Players   []Companion // in the fight, and then those who wait for the next
	Watching  bool        // this machine has no seat in the fight
	Choosing  int         // a player for whom the host waits at a door, or 0
}

// Companion is one player of a [Company].
type Companion struct {
	Player    int // in the fight, from 1, or 0 for one who waits
	Own, Host bool
	Link      online.Link
}

// Company returns nil if the game is in no room, nor on its way to one.
func (g *Game) Company() *Company {
	c := g.crew
	if c == nil {
		return nil
	}
	p := c.peer
	company := &Company{State: p.State(), Leads: g.Leads(), RoundTrip: p.RoundTrip(), Watching: p.State() != online.Connecting && len(p.Own()) == 0}
	if p.State() == online.Connected || p.State() == online.Reconnecting {
		company.Code, company.Link = wire.Spell(p.Code()), c.link()
	}
	for i, seat := range p.Seats() {
		company.Players = append(company.Players, Companion{i + 1, seat.Member == p.Self(), seat.Member == p.Host(), p.LinkOf(i + 1)})
	}
	for _, seat := range p.Seating() {
		if !slices.Contains(p.Seats(), seat) {
			company.Players = append(company.Players, Companion{Own: seat.Member == p.Self(), Host: seat.Member == p.Host()})
		}
	}
	if c.atDoor > 0 {
		company.Choosing = g.choosing()
	}
	return company
}

// link leads to the relay's own page, or from a page that uses another host's relay back to that page.
func (c *crew) link() string {
	room := "?room=" + c.peer.Code()
	switch {
	case c.address == "":
		return ""
	case runtime.GOOS == "js" && c.address != socket.Default():
		return socket.Site(socket.Default()) + room + "&relay=" + url.QueryEscape(c.address)
	case c.peer.Address() != "":
		return socket.Site(c.peer.Address()) + room
	}
	return socket.Site(c.address) + room
}

// Leads reports whether this machine chooses where to go, as it does unless it is a guest.
func (g *Game) Leads() bool { return !g.together() || g.crew.peer.Host() == g.crew.peer.Self() }

// Hero returns the number in the fight of a player at this machine, or 0 if they have no seat.
func (g *Game) Hero(player int) int {
	switch {
	case !g.together():
		return player
	case player > len(g.crew.own):
		return 0
	}
	return g.crew.own[player-1]
}

// OwnFrame returns the fight's frame with no players but those at this machine.
func (g *Game) OwnFrame() *frame.Frame {
	if !g.together() {
		return g.Fight().Frame()
	}
	return Only(g.Fight().Frame(), g.crew.own)
}

// Only returns a frame that lists some of its players, by number, and shares the rest with it.
func Only(f *frame.Frame, players []int) *frame.Frame {
	own := *f
	own.Players = slices.DeleteFunc(slices.Clone(f.Players), func(p frame.Player) bool { return !slices.Contains(players, p.Player) })
	return &own
}

// assistedTogether counts a room with no other machine in it as help, where scores
// must compare: its warnings are longer, and nothing makes them late.
func (g *Game) assistedTogether() bool {
	c := g.crew
	compared := g.place == Arena || g.run != nil && !takesTattoos(g.run)
	return c.terms.Assisted || c.peer.Assisted() || compared && len(c.own) == len(c.seats)
}

// party returns how many values are loaded for.
func (g *Game) party() int {
	if g.together() {
		return len(g.crew.loading)
	}
	return g.players
}

// asKept returns a run as this machine keeps it: with its own players first.
func (g *Game) asKept(run mission.Run) mission.Run {
	if !g.together() {
		return run
	}
	return run.Reseated(g.crew.own)
}
