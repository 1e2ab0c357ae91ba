// Package relay puts the messages of each room in one order. It has no sockets and
// no clock: package server gives it real ones, and package netsim simulated ones.
//
//	r := relay.New(rand.Reader, relay.DefaultLimits)
//	conn := r.Connect(now, socket, relay.Caller{Code: "BCDFGHJK", Address: "192.0.2.1"})
//	conn.Receive(now, text) // for each message that comes
//	r.Tick(now)             // every TickEvery
//	conn.Lost(now)
//
// A relay and its connections are for one goroutine at a time.
package relay

import (
	"io"
	"time"

	"outnumbered/game/internal/wire"
)

// TickEvery is how often [Relay.Tick] should be called.
const TickEvery = 50 * time.Millisecond

// Relay is a set of rooms, and the connections to them.
type Relay struct {
	// Notify, if it is set, is told what an operator may want to know.
	Notify func(Event)

	random    io.Reader
	limits    Limits
	rooms     map[string]*room
	conns     map[*Conn]struct{}
	addresses map[string]*address
	logged    int // the bytes in all rooms' logs
	stopped   bool
}

// New returns a relay with no rooms. It draws codes and tokens from random, which must not fail.
func New(random io.Reader, limits Limits) *Relay {
	return &Relay{
		random:    random,
		limits:    limits,
		rooms:     map[string]*room{},
		conns:     map[*Conn]struct{}{},
		addresses: map[string]*address{},
	}
}

// Tick does what is due by the passing of time.
func (r *Relay) Tick(now time.Time) {
	for c := range r.conns {
		if c.member == nil && now.Sub(c.opened) > HelloWithin {
			c.refuse(wire.Denial{Reason: wire.Misconduct})
		}
	}
	for _, room := range r.rooms {
		room.markSilent(now)
	}
	for name, a := range r.addresses {
		if a.idle(now) {
			delete(r.addresses, name)
		}
	}
}

// Stop tells every machine that the relay is closing, and refuses all that come later.
func (r *Relay) Stop() {
	r.stopped = true
	for c := range r.conns {
		c.refuse(wire.Denial{Reason: wire.Closing})
	}
}

// Load is how much a relay holds.
type Load struct {
	Rooms       int `json:"rooms"`
	Connections int `json:"connections"`
	LogBytes    int `json:"log_bytes"`
}

// Load returns how much the relay holds now.
func (r *Relay) Load() Load {
	return Load{Rooms: len(r.rooms), Connections: len(r.conns), LogBytes: r.logged}
}

// trimLogs takes from the largest logs, so that a room that floods does not cost the others theirs.
func (r *Relay) trimLogs() {
	for r.logged > r.limits.LogBytes {
		var largest *room
		for _, room := range r.rooms {
			if largest == nil || room.log.size() > largest.log.size() {
				largest = room
			}
		}
		r.logged -= largest.log.size()
		largest.log.forget()
	}
}
