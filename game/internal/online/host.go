package online

import (
	"bytes"
	"encoding/json"
	"fmt"

	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/game/internal/replay"
	"outnumbered/game/internal/wire"
)

// Leads reports whether this machine is the host, and knows how things stand.
func (p *Peer) Leads() bool {
	return p.current() && p.roll.Host == p.Self() && p.profiles[p.Self()].Players > 0
}

// Settled reports whether all that it has asked for has come back in the log, or never will.
func (p *Peer) Settled() bool { return p.unanswered == 0 }

// Acting reports whether the fight has actions of the host's to carry out on its next tick.
func (p *Peer) Acting() bool { return p.agreed != nil && len(p.agreed.next.Actions) > 0 }

func (p *Peer) request(kind wire.Kind, epoch uint8, body []byte) error {
	if len(body) > kind.Largest() {
		return fmt.Errorf("it comes to %d kB, and a relay takes at most %d kB", len(body)>>10, kind.Largest()>>10)
	}
	p.unanswered, p.asked = p.unanswered+1, p.client.now
	p.send(wire.Message{Kind: kind, Epoch: epoch, Body: body})
	return nil
}

// Say tells the room something of this machine's own.
func (p *Peer) Say(note json.RawMessage) error { return p.request(wire.Say, p.epoch, note) }

// Share has the room use a pack from the next fight on, unless it does already. An empty one is none.
func (p *Peer) Share(zip []byte) error {
	if bytes.Equal(zip, p.pack) {
		return nil
	}
	return p.request(wire.Pack, p.epoch, zip)
}

// Pack returns the zip that the room uses.
func (p *Peer) Pack() []byte { return p.pack }

// Begin asks for another fight, with a player in each seat and its warnings made longer.
func (p *Peer) Begin(setup fight.Setup, seats []Seat, note json.RawMessage) error {
	setup.Players = len(seats)
	body, _ := json.Marshal(beginning{replay.WriteSetup(setup, lagged(setup.Tuning, setup.Tuning.Online.Rollback)), seats, note})
	return p.request(wire.Begin, p.epoch+1, body)
}

// Edit asks for other values unless they are nil, and for actions, all on one tick.
func (p *Peer) Edit(t *data.Tuning, actions []fight.Action, note json.RawMessage) error {
	if !p.Leads() || p.agreed == nil {
		return nil
	}
	e := edit{Actions: actions, Note: note}
	if t != nil {
		p.asks = t
		e.Values, _ = json.Marshal(lagged(t, p.Fight().Tuning().Fairness.Lag))
	}
	body, _ := json.Marshal(e)
	return p.request(wire.Edit, p.epoch, body)
}

// Differs reports whether some values are other than the fight's, or than the last that this machine has asked for.
func (p *Peer) Differs(t *data.Tuning) bool {
	if t == nil || t == p.asks || p.agreed == nil {
		return false
	}
	changes := t.Diff(p.Fight().Tuning())
	delete(changes, lagKey)
	return len(changes) > 0 || p.agreed.next.Tuning != nil || !p.Settled()
}

const lagKey = "fairness.lag"

// lagged returns what travels of a tuning. The host too plays with what is made of
// that, so no machine has anything that another lacks.
func lagged(t *data.Tuning, lag data.Seconds) data.Values {
	values := t.Changes(data.Default())
	values[lagKey] = data.Number(float64(lag))
	return values
}
