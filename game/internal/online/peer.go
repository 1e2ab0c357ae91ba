// Package online is one machine's part in a game that several play over a relay.
//
//	peer := online.Join(online.Options{Dial: dial, Code: code, Profile: online.Profile{Players: 1}})
//	for {
//		for event := range peer.Read(elapsed) {
//			// A fight has begun, a tick is confirmed, and so on.
//		}
//		if peer.Leads() && peer.Fight() == nil {
//			err = peer.Begin(setup, peer.Seating(), nil)
//		}
//		for range pacer.Due(elapsed, peer.Pace()) {
//			if peer.Step(pilot) {
//				draw(peer.Frame())
//			}
//		}
//	}
//
// Every machine runs the whole fight twice: as far as it is agreed, and from there
// on by guesses. Nothing that a machine asks for happens, even there, until it has
// come back in the room's log. So it does not matter who the host is from one moment
// to the next. There is no clock here, and nothing waits.
package online

import (
	"cmp"
	"iter"
	"time"

	"outnumbered/data"
	"outnumbered/game/internal/replay"
	"outnumbered/game/internal/rollback"
	"outnumbered/game/internal/timeline"
	"outnumbered/game/internal/wire"
)

// Options says which room to join, and as whom.
type Options struct {
	Dial    wire.Dial
	Code    string // as [wire.ParseCode] gives it, or "" for a new room
	Create  bool   // make the room of that code if there is none
	Profile Profile
}

// State is how a peer stands with its relay.
type State int

// The states.
const (
	Connecting State = iota
	Connected
	Reconnecting
	Alone // by choice, or because of [Peer.Err]. Any fight goes on, with the understudy in the other seats
)

// Event is something that the log has brought.
type Event struct {
	Type EventType
	From wire.Member
	Note []byte // as its sender gave it, and not to be trusted
}

// EventType says what an [Event] is.
type EventType int

// The events.
const (
	Began     EventType = iota // [Peer.Fight] is another
	Confirmed                  // it has gone on by a tick
	Edited                     // the host has changed it, from the next tick on
	Said                       // a member has something of their own to tell
	Mustered                   // [Peer.Members] may have changed
	Desynced                   // a member's fight is not this one's; it comes once in a fight
)

// Peer is a machine in a room.
type Peer struct {
	client  client
	profile Profile
	alone   bool
	inbox   []wire.Message // its own, once it is alone
	behind  bool           // the last Read has left some of the log unread

	roll     wire.Roll
	profiles [wire.MostPlayers + 1]Profile
	epoch    uint8
	pack     []byte

	unanswered int // of the requests that it has sent
	asked      time.Duration

	round
}

// round is all that is forgotten when another fight begins.
type round struct {
	agreed    *agreement // nil while there is no fight
	predicted *rollback.Predictor
	asks      *data.Tuning // the last that this machine has asked for
	desynced  bool
	poor      [wire.MostPlayers + 1]bool
	heard     inputs // scratch

	seating
}

// Join starts to connect.
func Join(o Options) *Peer {
	p := newPeer(o)
	p.client.connect()
	return p
}

func newPeer(o Options) *Peer {
	o.Profile.Machine = cmp.Or(o.Profile.Machine, NewMachine())
	p := &Peer{profile: o.Profile}
	p.client = client{dial: o.Dial, code: o.Code, greeting: wire.Greeting{
		Protocol: wire.Protocol, Rules: rules(), Release: release(), Create: o.Create || o.Code == "", Players: o.Profile.Players, Profile: o.Profile.bytes(),
	}}
	return p
}

// State returns how it stands.
func (p *Peer) State() State {
	switch {
	case p.alone:
		return Alone
	case p.client.admitted:
		return Connected
	case p.client.greeting.Token != "":
		return Reconnecting
	}
	return Connecting
}

// Err returns why it is alone, unless that is by choice.
func (p *Peer) Err() error { return p.client.failure }

// Code returns the room's, or "" until there is one.
func (p *Peer) Code() string { return p.client.code }

// Address returns the HOST:PORT at which the relay says that other machines can reach it, or "".
func (p *Peer) Address() string { return p.client.place.Address }

// Self returns this machine's number in the room.
func (p *Peer) Self() wire.Member { return p.client.place.Member }

// Fight returns the fight as far as it is agreed, which is there to be read only. It is
// nil until one has begun, and for a machine that has come too late to follow it.
func (p *Peer) Fight() *timeline.Live {
	if p.agreed == nil {
		return nil
	}
	return p.agreed.fight
}

// Result returns that of the tick on which the fight was over, or nil.
func (p *Peer) Result() *replay.Result {
	if p.agreed == nil {
		return nil
	}
	return p.agreed.result
}

// Leave gives up this machine's place.
func (p *Peer) Leave() {
	p.client.send(wire.Message{Kind: wire.Bye})
	p.client.hangUp()
	p.goAlone()
}

// goAlone makes a room of one, whose log is what this machine sends.
func (p *Peer) goAlone() {
	if p.alone {
		return
	}
	p.alone, p.unanswered = true, 0
	p.musterAlone()
	p.resend()
}

func (p *Peer) musterAlone() {
	if p.Self() == 0 { // it never had a place
		return
	}
	self := wire.Entry{Member: p.Self(), Players: p.profile.Players, Profile: p.profile.bytes()}
	p.send(wire.JSON(wire.Roster, p.epoch, wire.Roll{Host: p.Self(), Members: []wire.Entry{self}}))
}

func (p *Peer) send(m wire.Message) {
	if !p.alone {
		p.client.send(m)
	} else if m.Kind.Logged() {
		m.From = p.Self()
		p.inbox = append(p.inbox, m)
	}
}

func (p *Peer) receive() (m wire.Message, ok bool) {
	if !p.alone {
		if m, ok = p.client.receive(); ok || p.client.failure == nil {
			return m, ok
		}
		p.goAlone()
	}
	if len(p.inbox) == 0 {
		return m, false
	}
	m, p.inbox = p.inbox[0], p.inbox[1:]
	return m, true
}

// mostPerRead bounds the work of one Read, for a machine that has minutes to catch up on.
const mostPerRead = 500 // messages

// Read takes in what has come, now that more time has passed. The peer stands at each
// event as that is yielded, and the loop must run to its end.
func (p *Peer) Read(elapsed time.Duration) iter.Seq[Event] {
	return func(yield func(Event) bool) {
		p.client.now += min(elapsed, wire.Silence) // a machine that has slept has heard nothing for no fault of the relay's
		p.behind = true
		for range mostPerRead {
			m, ok := p.receive()
			if !ok {
				p.behind = false
				break
			}
			if event, ok := p.apply(m); ok {
				yield(event)
			}
			for p.agreed != nil && p.agreed.due() {
				p.confirm()
				yield(Event{Type: Confirmed})
			}
		}
		if !p.behind {
			p.keepUp()
		}
	}
}

// keepUp sends what is due from a machine that has read all there is.
func (p *Peer) keepUp() {
	const lostAfter = 3 * time.Second
	if !p.alone {
		p.client.watch()
	}
	if p.client.now-p.asked > lostAfter { // as a request is, if the lead changes while it is on its way
		p.unanswered = 0
	}
	p.flushLate()
}

// CatchingUp reports whether it is reading what the room said a while ago.
func (p *Peer) CatchingUp() bool { return p.client.backlog > 0 }

// current reports whether it has read all that the room has said.
func (p *Peer) current() bool { return !p.behind && (p.alone || p.client.current()) }
