package relay

import (
	"encoding/json"
	"time"

	"outnumbered/game/internal/wire"
)

// greet answers a connection's first message.
func (c *Conn) greet(now time.Time, m wire.Message) {
	var g wire.Greeting
	if m.Kind != wire.Hello || json.Unmarshal(m.Body, &g) != nil {
		c.Expel()
		return
	}
	room := c.relay.rooms[c.code]
	returning := room.holder(g.Token)
	switch {
	case returning == nil && c.address.slowed(now):
		// Before anything that depends on the room, so that a right guess looks like a wrong one.
		c.refuse(wire.Denial{Reason: wire.SlowDown})
	case c.caller.Code == "":
		c.address.spendTry(now)
		c.socket.Send(single(wire.Message{Kind: wire.Code, Body: []byte(c.relay.newCode())}))
		c.hangUp()
	case g.Protocol == wire.Protocol && (g.Players < 1 || g.Players > wire.MostPlayers):
		c.Expel()
	case room == nil:
		c.address.spendTry(now)
		c.create(now, g)
	default:
		c.enter(now, room, returning, g)
	}
}

func (c *Conn) create(now time.Time, g wire.Greeting) {
	switch r := c.relay; {
	case g.Protocol != wire.Protocol:
		c.refuse(wire.Denial{Reason: wire.OtherVersion})
	case !g.Create || c.code == "":
		c.refuse(wire.Denial{Reason: wire.NoRoom})
	case c.address.rooms >= r.limits.PerAddress:
		c.refuse(wire.Denial{Reason: wire.SlowDown})
	case len(r.rooms) >= r.limits.Rooms:
		c.refuse(wire.Denial{Reason: wire.RelayFull})
	default:
		c.enter(now, r.openRoom(c, g), nil, g)
	}
}

// enter gives the connection the place of a returning member, or with nil a new one.
func (c *Conn) enter(now time.Time, room *room, returning *member, g wire.Greeting) {
	switch {
	case g.Protocol != wire.Protocol || g.Rules != room.rules:
		c.refuse(wire.Denial{Reason: wire.OtherVersion, Release: room.release})
	case !room.fits(g.Players, returning):
		c.refuse(wire.Denial{Reason: wire.RoomFull})
	case !room.mayArrive(now, returning):
		c.refuse(wire.Denial{Reason: wire.SlowDown})
	default:
		room.seat(now, c, returning, g)
		c.welcome(g, returning != nil)
	}
}

func (c *Conn) welcome(g wire.Greeting, returning bool) {
	m, room := c.member, c.member.room
	change, backlog, resumed := Joined, room.log.afresh(), false
	if returning {
		change = Returned
		if missed, held := room.log.resume(g.Next); held {
			backlog, resumed = missed, true
		}
	}
	c.relay.notify(c.code, Event{What: change, Member: m.Member, Address: c.caller.Address})
	c.socket.Send(single(wire.JSON(wire.Welcome, room.epoch, wire.Admission{
		Member:  m.Member,
		Token:   m.token,
		Resumed: resumed,
		Epoch:   room.epoch,
		Backlog: backlog.count,
		Next:    room.log.next(),
		Address: c.caller.Invite,
	})))
	for _, batch := range backlog.batches {
		c.socket.Send(batch)
	}
}
