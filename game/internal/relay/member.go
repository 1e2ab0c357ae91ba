package relay

import (
	"crypto/subtle"
	"slices"
	"time"

	"outnumbered/game/internal/wire"
)

// member is a place in a room.
type member struct {
	wire.Entry
	room      *room
	token     string
	conn      *Conn // nil while they have none
	heard     time.Time
	allowance allowance
}

// holder returns the member whose token this is, if there is such a room and member.
func (r *room) holder(token string) *member {
	if r == nil {
		return nil
	}
	for _, m := range r.members {
		if subtle.ConstantTimeCompare([]byte(m.token), []byte(token)) == 1 {
			return m
		}
	}
	return nil
}

// fits reports whether there is room for more players, if those with no connection give way.
func (r *room) fits(players int, returning *member) bool {
	for _, m := range r.members {
		if m != returning && m.conn != nil {
			players += m.Players
		}
	}
	return players <= wire.MostPlayers
}

func (r *room) mayArrive(now time.Time, returning *member) bool {
	if returning != nil {
		return returning.allowance.spend(now, returnCost, 0)
	}
	return r.arrivals.AllowN(now, 1)
}

// seat gives a connection a member's place, or with nil a new one. The
// connection is attached last, since it reads of all this in its backlog.
func (r *room) seat(now time.Time, c *Conn, m *member, g wire.Greeting) {
	r.makeWay(g.Players, m)
	if m == nil {
		m = &member{room: r, token: r.relay.letters(tokenLength), allowance: newAllowance()}
		m.Member = r.freeNumber()
		r.members = append(r.members, m)
	} else if m.conn != nil {
		m.conn.refuse(wire.Denial{Reason: wire.Replaced})
	}
	m.Players, m.Profile, m.Away, m.heard = g.Players, g.Profile, true, now
	r.publishRoster()
	m.conn, c.member = c, m
}

// makeWay frees the places of those who have been gone longest, until more players fit.
func (r *room) makeWay(players int, returning *member) {
	for {
		total := players
		var longestGone *member
		for _, m := range r.members {
			if m == returning {
				continue
			}
			total += m.Players
			if m.conn == nil && (longestGone == nil || m.heard.Before(longestGone.heard)) {
				longestGone = m
			}
		}
		if total <= wire.MostPlayers {
			return
		}
		// A roster without them comes first, so that nobody takes a newcomer
		// who is given their number for them.
		r.unseat(longestGone)
		if len(r.members) > 0 {
			r.publishRoster()
		}
	}
}

func (r *room) freeNumber() wire.Member {
	number := wire.Member(1)
	for slices.ContainsFunc(r.members, func(m *member) bool { return m.Member == number }) {
		number++
	}
	return number
}

func (r *room) unseat(m *member) {
	if m.conn != nil {
		m.conn.hangUp()
	}
	r.members = slices.DeleteFunc(r.members, func(other *member) bool { return other == m })
	r.relay.notify(r.code, Event{What: Left, Member: m.Member})
}

func (r *room) remove(m *member) {
	r.unseat(m)
	if len(r.members) == 0 {
		r.end()
		return
	}
	r.publishRoster()
}

func (r *room) setAway(m *member, away bool) {
	if m.Away != away {
		m.Away = away
		r.publishRoster()
	}
}

func (r *room) markSilent(now time.Time) {
	// Juniors first, so that when all fall silent together the host does not change.
	for _, m := range slices.Backward(r.members) {
		switch silent := now.Sub(m.heard); {
		case silent > Grace:
			r.remove(m)
		case silent > wire.Silence:
			r.setAway(m, true)
		}
	}
}
