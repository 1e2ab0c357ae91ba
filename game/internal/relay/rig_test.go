package relay

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"outnumbered/game/internal/wire"
)

const code = "BCDFGHJK"

// rig is a relay with a clock that moves only when told.
type rig struct {
	*Relay
	t   *testing.T
	now time.Time
}

func newRig(t *testing.T, limits Limits) *rig {
	return &rig{New(rand.NewChaCha8([32]byte{}), limits), t, time.Unix(0, 0)}
}

func (r *rig) wait(d time.Duration) {
	r.now = r.now.Add(d)
	r.Tick(r.now)
}

// machine is a client, and the socket to it.
type machine struct {
	wire.Admission // whose Next follows the log
	rig            *rig
	conn           *Conn
	unread         []wire.Message
	closed         bool
}

func (m *machine) Send(batch Batch) {
	for text := range batch.All() {
		message, err := wire.Parse(text)
		if err != nil || m.closed {
			m.rig.t.Fatalf("the relay sent %.20q: %v, closed: %t", text, err, m.closed)
		}
		m.unread = append(m.unread, message)
		switch {
		case message.Kind == wire.Welcome:
			m.Admission = decode[wire.Admission](m.rig.t, message)
		case m.Backlog > 0:
			m.Backlog--
		case message.Kind.Logged():
			m.Next++
		}
	}
}

func (m *machine) Close() { m.closed = true }

func decode[Body any](t *testing.T, m wire.Message) (body Body) {
	if err := json.Unmarshal(m.Body, &body); err != nil {
		t.Fatal(err)
	}
	return body
}

func (r *rig) connect(address, code string) *machine {
	m := &machine{rig: r}
	m.conn = r.Connect(r.now, m, Caller{Code: code, Address: address})
	return m
}

// greet says Hello, for one player unless the greeting has more.
func (r *rig) greet(address, code string, g wire.Greeting) *machine {
	g.Protocol, g.Players = wire.Protocol, max(g.Players, 1)
	m := r.connect(address, code)
	m.conn.Receive(r.now, wire.JSON(wire.Hello, 0, g).Bytes())
	return m
}

func (r *rig) join() *machine { return r.greet("home", code, wire.Greeting{Create: true}) }

func (r *rig) rejoin(m *machine) *machine {
	return r.greet("home", code, wire.Greeting{Token: m.Token, Next: m.Next})
}

// pair returns two members who are present, and have read everything.
func (r *rig) pair() (host, guest *machine) {
	host, guest = r.join(), r.join()
	host.send(wire.Beat, 0, "")
	guest.send(wire.Beat, 0, "")
	host.unread, guest.unread = nil, nil
	return host, guest
}

// send always claims to be from member 4.
func (m *machine) send(kind wire.Kind, epoch uint8, body string) {
	m.conn.Receive(m.rig.now, wire.Message{Kind: kind, From: 4, Epoch: epoch, Body: []byte(body)}.Bytes())
}

// want compares all that has come since it was last called. A logged message is written
// as "sender:body", and a roster as "[1* (2)]", in which 1 is the host and 2 is away.
func (m *machine) want(want string) {
	m.rig.t.Helper()
	var words []string
	for _, message := range m.unread {
		words = append(words, m.describe(message))
	}
	if m.closed {
		words = append(words, "closed")
	}
	m.unread = nil
	if got := strings.Join(words, ", "); got != want {
		m.rig.t.Errorf("member %d\n got %s\nwant %s", m.Member, got, want)
	}
	if m.Backlog != 0 {
		m.rig.t.Errorf("member %d still waits for %d messages of backlog", m.Member, m.Backlog)
	}
}

func (m *machine) describe(message wire.Message) string {
	switch message.Kind {
	case wire.Welcome:
		if m.Resumed {
			return "resumed"
		}
		return "welcome"
	case wire.Refusal:
		d := decode[wire.Denial](m.rig.t, message)
		return strings.TrimSpace(string(d.Reason) + " " + d.Release)
	case wire.Roster:
		roll := decode[wire.Roll](m.rig.t, message)
		var names []string
		for _, e := range roll.Members {
			name := fmt.Sprintf("%d%s", e.Member, e.Profile)
			if e.Member == roll.Host {
				name += "*"
			}
			if e.Away {
				name = "(" + name + ")"
			}
			names = append(names, name)
		}
		return fmt.Sprint(names)
	}
	return fmt.Sprintf("%d:%.8s", message.From, message.Body)
}
