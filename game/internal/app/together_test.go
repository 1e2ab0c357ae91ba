package app

import (
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/internal/flow"
	"outnumbered/game/internal/online"
	"outnumbered/game/internal/relay/netsim"
	"outnumbered/game/internal/wire"
)

// friends is whole games on a simulated network.
type friends struct {
	t   *testing.T
	net *netsim.Network
	all []*sitting
}

func (g *friends) friend(query string) *sitting {
	o, line := linked(g.t, query), g.net.Line()
	line.RoundTrip = 100 * time.Millisecond
	o.dialer = func(string) (wire.Dial, error) { return line.Dial, nil }
	g.all = append(g.all, sitWith(g.t, o))
	return g.all[len(g.all)-1]
}

// meetUp has a host open a link and invite a friend, who opens the invitation.
func meetUp(t *testing.T, query string) (g *friends, host, guest *sitting) {
	t.Parallel()
	g = &friends{t: t, net: netsim.New(1)}
	host = g.friend(query)
	host.game.Invite()
	g.exchange("a code", func() bool { return host.game.Company().Code != "" })
	_, invitation, _ := strings.Cut(host.game.Company().Link, "?")
	guest = g.friend(invitation)
	g.exchange("a friend", func() bool {
		return guest.game.Peer() != nil && guest.game.Hero(1) == 2 && guest.viewer.shown.Tick > 30
	})
	return g, host, guest
}

func (g *friends) exchange(what string, done func() bool) {
	g.t.Helper()
	for draws := 0; !done(); draws++ {
		if draws > 30*data.TickRate {
			g.t.Fatal("there was never", what)
		}
		g.net.Advance(oneTick)
		for _, l := range g.all {
			l.wait(1)
		}
	}
}

func (g *friends) pass(draws int) { g.exchange("", func() bool { draws--; return draws < 0 }) }

func TestAFriendsKeysAndSecondPadDriveTheirOwnHeroesOnTheHostsRooftop(t *testing.T) {
	g, host, guest := meetUp(t, "")
	host.tap(ebiten.KeyEscape)
	if g.pass(30); guest.game.Peer().LinkOf(1) != online.Good {
		t.Error("a model plays for a host who reads a page on the rooftop")
	}
	guest.join()
	g.exchange("three heroes", func() bool { return len(guest.viewer.shown.Players) == 3 && guest.viewer.shown.Tick > 30 })
	guest.tap(ebiten.KeyJ)
	g.exchange("a swing", func() bool {
		f := host.game.Fight().Frame()
		return f.Fighter(f.Players[1].Body).State == frame.Attacking
	})
	if f := host.game.Fight().Frame(); f.Fighter(f.Players[0].Body).State != frame.Free || guest.game.Hero(2) != 3 || guest.game.Place() != flow.Hub {
		t.Errorf("the guest is at the %s, and their second player is %d", guest.game.Place(), guest.game.Hero(2))
	}
}

func TestNeitherAPageNorTheLabChangesThePaceOfASharedFight(t *testing.T) {
	g, host, guest := meetUp(t, "scenario=gauntlet&lab")
	before := guest.viewer.shown.Tick
	guest.tap(ebiten.KeyEscape)
	guest.game.Settings().Speed = 0.5
	host.tap(ebiten.KeyP)
	host.tap(ebiten.KeyComma)
	host.tap(ebiten.KeyBracketLeft)
	g.pass(2 * data.TickRate)
	if gone := guest.viewer.shown.Tick - before; gone < 2*data.TickRate-10 || host.game.Peer().LinkOf(2) != online.Away || host.game.Peer().Desynced() {
		t.Errorf("%d ticks have passed in 2 s, and the guest's link is %d", gone, host.game.Peer().LinkOf(2))
	}
}

func TestOnlyTheHostsLabEditsTheFight(t *testing.T) {
	g, host, guest := meetUp(t, "scenario=gauntlet&lab")
	guest.tap(ebiten.KeyF1)
	check(t, guest.viewer.session.Overrides().Set("ring.slots", data.Number(3)))
	check(t, host.viewer.session.Overrides().Set("director.max_attackers", data.Number(4)))
	g.pass(data.TickRate + 10)
	for _, l := range g.all {
		if got := l.game.Fight().Tuning(); got.Director.MaxAttackers != 4 || got.Ring.Slots == 3 || l.game.Peer().Desynced() {
			t.Errorf("player %d has %d attackers and %d slots", l.game.Hero(1), got.Director.MaxAttackers, got.Ring.Slots)
		}
	}
	guest.labSays("only the host's edits count")
}

func TestTheLabAddsLagToALocalGameAndTakesItAway(t *testing.T) {
	l := sit(t, "scenario=gauntlet&seed=3&ring.slots=5&lab")
	l.wait(1)
	l.inLab("Spawn", "lag", "200 ms")
	l.until("a partner", func() bool { return len(l.viewer.shown.Players) == 2 && l.viewer.shown.Tick > data.TickRate })
	if behind := l.viewer.shown.Tick - l.game.Fight().Frame().Tick; behind < 11 || l.game.Fight().Tuning().Ring.Slots != 5 {
		t.Errorf("the truth is %d ticks behind, with %d slots", behind, l.game.Fight().Tuning().Ring.Slots)
	}
	l.inLab("lag", "none")
	l.wait(2)
	if f := l.game.Fight(); l.game.Company() != nil || len(f.Frame().Players) != 1 || f.Tuning().Fairness.Lag != 0 || f.Seed() != 3 || f.Tuning().Ring.Slots != 5 {
		t.Errorf("there are %d players, with a lag of %v", len(f.Frame().Players), f.Tuning().Fairness.Lag)
	}
}

func TestLagCanBeAddedOverARecording(t *testing.T) {
	l := sit(t, "scenario=brawl")
	l.wait(30)
	l = l.watch()
	check(t, l.SetLag(100*time.Millisecond))
	l.until("a partner", func() bool { return len(l.viewer.shown.Players) == 2 })
}

func TestALinkWithABadCodeOrRelaySaysSoAndOpensTheGame(t *testing.T) {
	for query, want := range map[string]string{"room=%3Cb%3E": "a room's code is", "room=BCDF-GHJK&relay=ftp://x": "relay"} {
		l := sit(t, query)
		l.wait(2)
		if l.wantWords(want[1:]); l.game.Company() != nil || l.game.Place() != flow.Title {
			t.Errorf("%s leads to the %s", query, l.game.Place())
		}
	}
}
