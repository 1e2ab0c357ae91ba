package app

import (
	"errors"
	"time"

	"outnumbered/game/internal/online"
	"outnumbered/game/internal/relay/netsim"
	"outnumbered/game/internal/wire"
)

const (
	lagPartner = "regular" // the model at the other end of the lab's lag
	lagRoom    = "LAB"
)

// rehearsal is a room on a simulated relay, in which a designer feels a game with lag.
type rehearsal struct {
	net     *netsim.Network
	lines   [2]*netsim.Line // this machine's, and the partner's
	partner *online.Model
}

// Lag implements [lab.Host].
func (l *loop) Lag() time.Duration {
	if l.rehearsal == nil {
		return 0
	}
	return l.rehearsal.lines[0].RoundTrip
}

// Leads implements [lab.Host].
func (l *loop) Leads() bool { return l.game.Leads() }

// SetLag implements [lab.Host].
func (l *loop) SetLag(roundTrip time.Duration) error {
	switch company := l.game.Company(); {
	case l.rehearsal == nil && company != nil && company.State != online.Alone:
		return errors.New("this game is online, and has a lag of its own")
	case roundTrip == 0 && l.rehearsal != nil:
		l.game.GoAlone()
		l.game.Regroup()
		l.rehearsal = nil
		return nil
	case roundTrip == 0:
		return nil
	case l.rehearsal == nil:
		net := netsim.New(1)
		r := &rehearsal{net: net, lines: [2]*netsim.Line{net.Line(), net.Line()}}
		l.game.Meet(online.Options{Dial: r.lines[0].Dial, Code: lagRoom, Create: true})
		l.rehearsal = r
	}
	for _, line := range l.rehearsal.lines {
		line.RoundTrip, line.Jitter = roundTrip, roundTrip/20
	}
	return nil
}

// rehearse runs the simulated relay and the partner, for as long as the game is in their room.
func (l *loop) rehearse(elapsed time.Duration) {
	r := l.rehearsal
	if r == nil {
		return
	}
	switch company := l.game.Company(); {
	case company == nil || company.State == online.Alone || company.Link != "":
		l.rehearsal = nil
		return
	case r.partner != nil:
		r.partner.Update(elapsed, func(online.Event) {})
	case company.State == online.Connected: // and so is the host
		r.partner = online.NewModel(lagPartner, online.Options{Dial: r.lines[1].Dial, Code: lagRoom})
	}
	r.net.Advance(min(elapsed, wire.Silence/2)) // both machines are in this loop, and stall together
}
