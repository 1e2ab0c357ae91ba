package relay

import (
	"bytes"
	"slices"
	"time"

	"golang.org/x/time/rate"

	"outnumbered/game/internal/wire"
)

type room struct {
	relay          *Relay
	code           string
	rules, release string
	maker          *address
	arrivals       *rate.Limiter

	members []*member // by seniority
	host    *member
	epoch   uint8
	log     log
}

func (r *Relay) openRoom(maker *Conn, g wire.Greeting) *room {
	opened := &room{
		relay:    r,
		code:     maker.code,
		rules:    g.Rules,
		release:  g.Release,
		maker:    maker.address,
		arrivals: rate.NewLimiter(arrivalRate, arrivalBurst),
		log:      newLog(),
	}
	r.rooms[opened.code] = opened
	opened.maker.rooms++
	r.notify(opened.code, Event{What: Opened, Address: maker.caller.Address})
	return opened
}

func (r *room) end() {
	delete(r.relay.rooms, r.code)
	r.maker.rooms--
	r.relay.logged -= r.log.size()
	r.relay.notify(r.code, Event{What: Ended})
}

// hear acts on a member's message.
func (r *room) hear(now time.Time, from *member, m wire.Message) {
	from.heard = now
	r.setAway(from, false)
	m.From = from.Member
	switch {
	case m.Kind == wire.Beat:
		from.conn.socket.Send(single(m))
	case m.Kind == wire.Profile:
		if !bytes.Equal(m.Body, from.Profile) {
			from.Profile = bytes.Clone(m.Body)
			r.publishRoster()
		}
	case m.Kind.HostOnly() && from != r.host:
		// It may have been sent before its sender heard of the new host.
	case m.Kind == wire.Begin && m.Epoch == r.epoch+1:
		r.epoch++
		r.publish(m)
	case m.Kind != wire.Begin && m.Epoch == r.epoch:
		r.publish(m)
	}
}

func (r *room) publish(m wire.Message) {
	before := r.log.size()
	batch := r.log.add(m)
	for _, to := range r.members {
		if to.conn != nil {
			to.conn.socket.Send(batch)
		}
	}
	r.relay.logged += r.log.size() - before
	r.relay.trimLogs()
}

func (r *room) publishRoster() {
	if i := slices.IndexFunc(r.members, func(m *member) bool { return !m.Away }); i >= 0 {
		r.host = r.members[i]
	} else if !slices.Contains(r.members, r.host) {
		r.host = r.members[0]
	}
	roll := wire.Roll{Host: r.host.Member}
	for _, m := range r.members {
		roll.Members = append(roll.Members, m.Entry)
	}
	r.publish(wire.JSON(wire.Roster, r.epoch, roll))
}
