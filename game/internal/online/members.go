package online

import (
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"time"

	"outnumbered/game/fight"
	"outnumbered/game/internal/wire"
)

// mostDevices is how many can play at one machine.
const mostDevices = 2

// Machine tells one copy of the game from another. A member's number does not, since a relay gives that out again.
type Machine string

// NewMachine returns one that no other is likely to be.
func NewMachine() Machine { return Machine(strconv.FormatUint(rand.Uint64()>>16, 36)) }

// Profile is what a member tells the room of the players at their machine.
type Profile struct {
	Machine Machine    `json:"machine"`          // a new one if it is empty as the room is joined
	Builds  []uint32   `json:"builds,omitempty"` // sums up their own in each saved mission, so that they can have it back
	Players int        `json:"players"`
	Worn    [][]string `json:"worn,omitempty"` // each one's tattoos
	Model   bool       `json:"model,omitzero"` // they are no people, and choose nothing
}

func (p Profile) bytes() []byte {
	text, _ := json.Marshal(p) // which has only numbers and text
	return text
}

// SetProfile tells the room of any change.
func (p *Peer) SetProfile(profile Profile) {
	profile.Machine = p.profile.Machine
	if !p.current() || reflect.DeepEqual(profile, p.profile) {
		return
	}
	p.profile, p.client.greeting.Profile = profile, profile.bytes()
	if p.alone {
		p.musterAlone()
	} else {
		p.send(wire.Message{Kind: wire.Profile, Body: profile.bytes()})
	}
}

// ProfileOf returns a member's, which is not to be trusted. One who has gone has no players.
func (p *Peer) ProfileOf(m wire.Member) Profile { return p.profiles[m] }

func readProfile(text []byte) (p Profile) {
	_ = json.Unmarshal(text, &p) // what cannot be read is one player in no tattoos
	const longestName = 16
	p.Machine = p.Machine[:min(len(p.Machine), longestName)]
	p.Players = min(max(p.Players, 1), mostDevices)
	return p
}

// Present reports whether somebody is at a seat's device, and their machine is keeping up.
func (p *Peer) Present(s Seat) bool {
	return s.Device < p.profiles[s.Member].Players && slices.ContainsFunc(p.roll.Members, func(e wire.Entry) bool { return e.Member == s.Member && !e.Away })
}

// Members returns who is in the room, in the order in which they came.
func (p *Peer) Members() []wire.Entry { return p.roll.Members }

// Host returns the member who leads.
func (p *Peer) Host() wire.Member { return p.roll.Host }

// Seating returns the seats of a fight that began now. Every machine has one before any has two.
func (p *Peer) Seating() (seats []Seat) {
	members := slices.DeleteFunc(slices.Clone(p.roll.Members), func(e wire.Entry) bool {
		return p.holder(Seat{Member: e.Member, Machine: p.profiles[e.Member].Machine}) != e.Member
	})
	spare := fight.MaxPlayers - len(members)
	for _, e := range members {
		profile := p.profiles[e.Member]
		seats = append(seats, Seat{e.Member, profile.Machine, 0})
		for device := 1; device < profile.Players && spare > 0; device++ {
			seats, spare = append(seats, Seat{e.Member, profile.Machine, device}), spare-1
		}
	}
	return seats
}

// holder returns the member who plays a seat now, or 0. That is its own, unless
// they are away or gone, and their machine has come back as another.
func (p *Peer) holder(s Seat) (last wire.Member) {
	for _, e := range p.roll.Members {
		switch {
		case p.profiles[e.Member].Machine != s.Machine:
		case e.Member == s.Member && !e.Away:
			return e.Member
		default:
			last = e.Member
		}
	}
	return last
}

// Seats returns those of the fight, the first player's first. One whose machine has gone has no member.
func (p *Peer) Seats() []Seat {
	if p.agreed == nil {
		return nil
	}
	return p.agreed.seats
}

// Own returns the players at this machine, counted from 1, in the order of their
// devices. One who waits for the next fight has none.
func (p *Peer) Own() []int { return p.own }

// Link is how a player is connected.
type Link int

// The links.
const (
	Good Link = iota
	Poor
	Away // the understudy has their hero
)

// LinkOf returns that of a player, counted from 1.
func (p *Peer) LinkOf(player int) Link {
	if player > len(p.Seats()) {
		return Away
	}
	switch m := p.Seats()[player-1].Member; {
	case p.agreed.stoodIn[player-1]:
		return Away
	case m == p.Self() && p.poorLine(), m != p.Self() && p.poor[m]:
		return Poor
	case p.Waited() > noticeable && !p.poorLine() && m != p.Self() && p.agreed.members[m].latest <= p.agreed.tick():
		return Poor
	}
	return Good
}

// noticeable is a wait that a player would wonder at.
const noticeable = 100 * time.Millisecond

// RoundTrip returns the time that a message last took to the relay and back.
func (p *Peer) RoundTrip() time.Duration { return p.client.roundTrip }

// poorLine reports whether this machine's line is too slow for the fight to keep its pace.
func (p *Peer) poorLine() bool {
	slowest := time.Duration(p.Fight().Tuning().Fairness.Lag*0.85*1000) * time.Millisecond
	return !p.alone && (!p.client.admitted || max(p.client.roundTrip, p.client.now-p.client.heard-beatEvery) > slowest)
}
