package online

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/game/internal/replay"
	"outnumbered/game/internal/rollback"
	"outnumbered/game/internal/wire"
)

// beginning is the body of a [wire.Begin].
type beginning struct {
	Setup json.RawMessage `json:"setup"`
	Seats []Seat          `json:"seats"`
	Note  json.RawMessage `json:"note,omitempty"`
}

// edit is the body of a [wire.Edit].
type edit struct {
	Values  json.RawMessage `json:"values,omitempty"` // all that differ from the built-in ones
	Actions []fight.Action  `json:"actions,omitempty"`
	Note    json.RawMessage `json:"note,omitempty"`
}

// apply carries out a message. One that cannot be leaves this machine alone, since it
// could not follow the room any further.
func (p *Peer) apply(m wire.Message) (e Event, news bool) {
	var err error
	e = Event{From: m.From}
	if m.From == p.Self() && m.Kind != wire.Input && m.Kind != wire.Roster {
		p.unanswered = max(p.unanswered-1, 0)
	}
	switch {
	case m.From > wire.MostPlayers:
		err = wire.ErrMalformed
	case m.Kind == wire.Welcome:
		p.welcome()
		return e, false
	case m.Kind == wire.Roster:
		e.Type, err = Mustered, p.muster(m.Body)
	case m.Kind == wire.Pack:
		p.pack = m.Body
		return e, false
	case m.Kind == wire.Begin:
		e.Type, p.epoch = Began, m.Epoch
		e.Note, err = p.begin(m.Body)
	case p.agreed == nil:
		return e, false
	case m.Kind == wire.Edit:
		e.Type = Edited
		e.Note, err = p.edit(m.Body)
	case m.Kind == wire.Say:
		e.Type, e.Note = Said, m.Body
	default:
		e.Type = Desynced
		return e, p.hear(m.From, m.Body)
	}
	if err != nil {
		p.Abandon(err)
	}
	return e, err == nil
}

// Abandon leaves a room that has sent something which this machine cannot use.
func (p *Peer) Abandon(cause error) {
	p.Leave()
	p.client.failure = fmt.Errorf("the room has sent something that this game cannot play: %w", cause)
}

func (p *Peer) welcome() {
	p.unanswered = 0
	if place := p.client.place; !place.Resumed {
		p.epoch, p.pack, p.round = place.Epoch, nil, round{}
	}
	p.resend()
}

func (p *Peer) muster(body []byte) error {
	var roll wire.Roll
	if err := json.Unmarshal(body, &roll); err != nil {
		return err
	}
	if len(roll.Members) > wire.MostPlayers || slices.ContainsFunc(roll.Members, func(e wire.Entry) bool { return e.Member < 1 || e.Member > wire.MostPlayers }) {
		return wire.ErrMalformed
	}
	p.roll = roll
	clear(p.profiles[:])
	for _, e := range roll.Members {
		p.profiles[e.Member] = readProfile(e.Profile)
	}
	if p.agreed != nil {
		p.agreed.muster(&roll, p.holder)
	}
	return nil
}

func (p *Peer) begin(body []byte) (note []byte, err error) {
	var b beginning
	if err := json.Unmarshal(body, &b); err != nil {
		return nil, err
	}
	setup, err := replay.ReadSetup(b.Setup)
	if err != nil {
		return nil, err
	}
	stray := func(s Seat) bool { return s.Member < 1 || s.Member > wire.MostPlayers || s.Device < 0 }
	if len(b.Seats) != setup.Players || len(b.Seats) == 0 || slices.ContainsFunc(b.Seats, stray) {
		return nil, errors.New("the fight's seats are not its players'")
	}
	agreed := newAgreement(setup, b.Seats)
	agreed.muster(&p.roll, p.holder)
	p.round, p.unanswered = round{agreed: agreed, predicted: rollback.New(agreed.fight)}, 0
	p.sit()
	return b.Note, nil
}

func (p *Peer) edit(body []byte) (note []byte, err error) {
	const mostActions = 64 // on one tick
	var e edit
	if err := json.Unmarshal(body, &e); err != nil {
		return nil, err
	}
	next := &p.agreed.next
	next.Actions = append(next.Actions, e.Actions[:min(len(e.Actions), mostActions-len(next.Actions))]...)
	if len(e.Values) == 0 {
		return e.Note, nil
	}
	var values data.Values
	if err := json.Unmarshal(e.Values, &values); err != nil {
		return nil, err
	}
	t, err := data.Default().With("the host", values)
	if err != nil {
		return nil, err
	}
	if next.Tuning = t; len(t.Diff(p.Fight().Tuning())) == 0 { // it would deal the roles again, and a recording have no trace of it
		next.Tuning = nil
	}
	return e.Note, nil
}

// hear takes in a member's presses, and reports whether they show a desync that is news.
// Any that are malformed count as none, on every machine.
func (p *Peer) hear(from wire.Member, body []byte) (desync bool) {
	in := &p.heard
	if !in.read(body) {
		return false
	}
	p.agreed.take(from, in, p.predicted.Learn)
	p.poor[from] = in.flags&poorLine != 0
	if from == p.Self() {
		p.measureSkew()
	}
	desync = !p.desynced && in.flags&checked != 0 && p.agreed.disputes(in.check)
	p.desynced = p.desynced || desync
	return desync
}

// Desynced reports whether some member's fight is known to differ from this machine's.
func (p *Peer) Desynced() bool { return p.desynced }
