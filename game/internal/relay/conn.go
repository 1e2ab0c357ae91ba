package relay

import (
	"time"

	"outnumbered/game/internal/wire"
)

// Socket is the way to one machine. Its methods neither wait nor call the relay.
type Socket interface {
	Send(Batch)
	// Close ends the connection, after what has been sent.
	Close()
}

// Caller is what is known of a connection before its first message.
type Caller struct {
	Code    string // of the room that it asks for, as it was typed
	Address string // callers with the same one share its limits
	Invite  string // for [wire.Admission.Address]
}

// Conn is the relay's end of a connection. Once that has ended, its methods do nothing.
type Conn struct {
	relay   *Relay
	socket  Socket
	caller  Caller
	code    string // the caller's, if it is valid
	address *address
	opened  time.Time
	member  *member // from its Welcome on
	ended   bool
}

// Connect takes a new connection, and may refuse it at once.
func (r *Relay) Connect(now time.Time, socket Socket, caller Caller) *Conn {
	c := &Conn{relay: r, socket: socket, caller: caller, address: r.addressOf(caller.Address), opened: now}
	c.code, _ = wire.ParseCode(caller.Code)
	r.conns[c] = struct{}{}
	c.address.conns++
	switch {
	case r.stopped:
		c.refuse(wire.Denial{Reason: wire.Closing})
	case c.address.conns > r.limits.PerAddress:
		c.refuse(wire.Denial{Reason: wire.SlowDown})
	case len(r.conns) > r.limits.Connections:
		c.refuse(wire.Denial{Reason: wire.RelayFull})
	}
	return c
}

// Largest returns the most bytes that the next message may have, so that a socket need read no more.
func (c *Conn) Largest() int {
	if c.member == nil {
		return wire.HeaderSize + wire.Hello.Largest()
	}
	return wire.LargestMessage
}

// Receive acts on a message from the machine. It does not keep the text.
func (c *Conn) Receive(now time.Time, text []byte) {
	if c.ended {
		return
	}
	m, err := wire.Parse(text)
	switch {
	case err != nil:
		c.Expel()
	case c.member == nil:
		c.greet(now, m)
	case !fromMembers(m.Kind) || !c.member.allowance.spend(now, 1, len(text)):
		c.Expel()
	case m.Kind == wire.Bye:
		c.Leave()
	default:
		c.member.room.hear(now, c.member, m)
	}
}

func fromMembers(k wire.Kind) bool {
	return k == wire.Beat || k == wire.Profile || k == wire.Bye || k.Logged() && k != wire.Roster
}

// Leave ends the connection and frees its place, as when a tab is closed.
func (c *Conn) Leave() {
	if m := c.member; m != nil {
		m.room.remove(m)
	}
	c.hangUp()
}

// Lost ends the connection, and keeps its place for [Grace].
func (c *Conn) Lost(now time.Time) {
	m := c.member
	c.hangUp()
	if m != nil {
		c.relay.notify(c.code, Event{What: Dropped, Member: m.Member, Address: c.caller.Address})
		m.heard = now
		m.room.setAway(m, true)
	}
}

// Expel ends the connection for its misconduct, and frees its place.
func (c *Conn) Expel() {
	if c.ended {
		return
	}
	m := c.member
	c.refuse(wire.Denial{Reason: wire.Misconduct})
	if m != nil {
		m.room.remove(m)
	}
}

func (c *Conn) refuse(d wire.Denial) {
	c.relay.notify(c.code, Event{What: Refused, Address: c.caller.Address, Reason: d.Reason})
	c.socket.Send(single(wire.JSON(wire.Refusal, 0, d)))
	c.hangUp()
}

func (c *Conn) hangUp() {
	if c.ended {
		return
	}
	c.ended = true
	c.socket.Close()
	c.address.conns--
	delete(c.relay.conns, c)
	if c.member != nil {
		c.member.conn = nil
		c.member = nil
	}
}
