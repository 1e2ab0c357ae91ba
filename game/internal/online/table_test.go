package online

import (
	"testing"
	"time"

	"outnumbered/ai/bot"
	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/game/internal/bots"
	"outnumbered/game/internal/relay/netsim"
	"outnumbered/game/internal/timeline"
)

const (
	draw   = time.Second/data.TickRate + 1
	second = data.TickRate
	ms     = time.Millisecond
)

// table is some machines in one room of a simulated relay.
type table struct {
	testing.TB
	net      *netsim.Network
	machines []*machine
	model    string
}

// machine is a peer with a game loop, and a model at each device that sees what a player would.
type machine struct {
	*Peer
	line   *netsim.Line
	pacer  timeline.Pacer
	pilots []*bot.Bot
	pilot  func(*frame.Frame) []combat.Command // in place of those, unless nil
	hidden bool                                // its loop does not run

	events      []Event // but for confirmed ticks
	longestWait time.Duration
	onShown     func(*frame.Frame)
	onConfirmed func(*frame.Frame)
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func setupOf(t testing.TB, scenario string, set ...string) fight.Setup {
	t.Helper()
	loaded, err := data.Load(data.Sources{Scenario: scenario, Set: set})
	must(t, err)
	return fight.Setup{Scenario: loaded.Scenario, Tuning: loaded.Tuning, Seed: 1}
}

// meet returns a room with a machine for each round trip.
func meet(t testing.TB, seed uint64, roundTrips ...time.Duration) *table {
	tb := &table{TB: t, net: netsim.New(seed), model: "reader"}
	for _, roundTrip := range roundTrips {
		tb.join(roundTrip, 1)
	}
	return tb
}

func (t *table) join(roundTrip time.Duration, players int) *machine {
	t.Helper()
	m, code := &machine{line: t.net.Line()}, ""
	if m.line.RoundTrip = roundTrip; len(t.machines) > 0 {
		code = t.machines[0].Code()
	}
	m.Peer = Join(Options{Dial: m.line.Dial, Code: code, Profile: Profile{Players: players}})
	t.machines = append(t.machines, m)
	t.until("a place in the room", func() bool { return m.current() || m.State() == Alone })
	t.run(second / 2)
	return m
}

// begin has the host begin a fight, and waits until all have it.
func (t *table) begin(setup fight.Setup) {
	t.Helper()
	for _, m := range t.machines {
		if was := m.Fight(); m.Leads() && !m.hidden {
			must(t, m.Begin(setup, m.Seating(), nil))
			t.until("the fight", func() bool { return t.all(func(o *machine) bool { return o.Fight() != nil }) && m.Fight() != was })
			return
		}
	}
	t.Fatal("nobody leads")
}

func (t *table) all(holds func(*machine) bool) bool {
	for _, m := range t.machines {
		if !m.hidden && !holds(m) {
			return false
		}
	}
	return true
}

func (t *table) run(draws int) {
	for range draws {
		t.net.Advance(draw)
		for _, m := range t.machines {
			if !m.hidden {
				t.update(m)
			}
		}
	}
}

func (t *table) until(what string, done func() bool) {
	t.Helper()
	for draws := 0; !done(); draws++ {
		if t.run(1); draws > 120*second {
			t.Fatalf("waited two minutes for %s", what)
		}
	}
}

func (t *table) update(m *machine) {
	for e := range m.Read(draw) {
		switch {
		case e.Type == Began:
			m.pilots = nil
			for _, player := range m.Own() {
				b, err := bots.New(t.model, m.Fight().Setup(), player)
				must(t, err)
				m.pilots = append(m.pilots, b)
			}
		case e.Type == Confirmed && m.onConfirmed != nil:
			m.onConfirmed(m.Fight().Frame())
		}
		if e.Type != Confirmed {
			m.events = append(m.events, e)
		}
	}
	for range m.pacer.Due(draw, m.Pace()) {
		if m.Step(m.commands) && m.onShown != nil {
			m.onShown(m.Frame())
		}
	}
	m.longestWait = max(m.longestWait, m.Waited())
}

func (m *machine) commands(f *frame.Frame) (commands []combat.Command) {
	if m.pilot != nil {
		return m.pilot(f)
	}
	for _, b := range m.pilots {
		commands = append(commands, b.Command(f))
	}
	return commands
}

func (m *machine) tick() int { return m.Fight().Frame().Tick }

func (m *machine) count(what EventType) (n int) {
	for _, e := range m.events {
		if e.Type == what {
			n++
		}
	}
	return n
}

// wantOneHash runs on to a tick that no machine has confirmed yet, and compares their hashes of it.
func (t *table) wantOneHash() {
	t.Helper()
	at, hashes := 0, map[*machine]string{}
	for _, m := range t.machines {
		at = max(at, m.tick()+1)
	}
	for _, m := range t.machines {
		was := m.onConfirmed
		defer func() { m.onConfirmed = was }()
		m.onConfirmed = func(f *frame.Frame) {
			if f.Tick == at {
				hashes[m] = m.Fight().Hash()
			}
		}
	}
	t.until("a tick that all have", func() bool { return t.all(func(m *machine) bool { return hashes[m] != "" }) })
	for m, hash := range hashes {
		for _, other := range hashes {
			if hash != other || m.Desynced() {
				t.Fatalf("at tick %d member %d has the hash %s and another %s; it has noticed: %v", at, m.Self(), hash, other, m.Desynced())
			}
		}
	}
}
