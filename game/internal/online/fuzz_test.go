package online

import (
	"bytes"
	"slices"
	"testing"

	"outnumbered/combat"
	"outnumbered/game/fight"
	"outnumbered/game/internal/rollback"
	"outnumbered/game/internal/timeline"
	"outnumbered/game/internal/wire"
)

// script is a relay that says what it is told to.
type script struct{ messages [][]byte }

func (*script) Send([]byte) {}
func (*script) Err() error  { return nil }
func (*script) Close()      {}

func (s *script) Receive() (message []byte, ok bool) {
	if len(s.messages) == 0 {
		return nil, false
	}
	message, s.messages = s.messages[0], s.messages[1:]
	return message, true
}

// tap keeps what a real relay says.
type tap struct {
	wire.Conn
	heard *[][]byte
}

func (t tap) Receive() ([]byte, bool) {
	message, ok := t.Conn.Receive()
	if ok {
		*t.heard = append(*t.heard, bytes.Clone(message))
	}
	return message, ok
}

// FuzzPeer puts a hostile relay's messages into a real log, at some place in it. Through
// that relay a hostile host or partner speaks too.
func FuzzPeer(f *testing.F) {
	var log [][]byte
	tb := meet(f, 1, 30*ms)
	guest := &machine{line: tb.net.Line()}
	guest.Peer = Join(Options{Code: tb.machines[0].Code(), Profile: Profile{Machine: "guest", Players: 1}, Dial: func(code string) wire.Conn { return tap{guest.line.Dial(code), &log} }})
	tb.machines = append(tb.machines, guest)
	tb.run(second / 2)
	setup := setupOf(f, "brawl")
	tb.begin(setup)
	must(f, tb.machines[0].Edit(setup.Tuning, []fight.Action{{Type: fight.Join}, {Type: fight.Leave}, {Type: fight.Leave}}, nil))
	must(f, tb.machines[0].Say([]byte("{}")))
	tb.run(2 * second / 3)
	seen := map[byte]bool{}
	for i, message := range log {
		if !seen[message[0]] || i%16 == 0 {
			seen[message[0]] = true
			f.Add(uint8(i), message, log[len(log)-1])
		}
	}

	f.Fuzz(func(t *testing.T, at uint8, first, second []byte) {
		relay, cut := &script{}, min(int(at), len(log))
		m := NewModel("expert", Options{Code: "ROOM", Profile: Profile{Machine: "guest", Players: 2}, Dial: func(string) wire.Conn { return relay }})
		for _, message := range slices.Concat(log[:cut], [][]byte{first, second}, log[cut:]) {
			relay.messages = append(relay.messages, message)
			m.Update(draw, func(Event) {})
			for player := range fight.MaxPlayers {
				m.LinkOf(player + 1)
			}
			if len(m.Seating()) > fight.MaxPlayers {
				t.Fatalf("the seats are %v", m.Seating())
			}
		}
		if m.Leave(); m.Fight() == nil || m.Fight().Ended() || len(m.Own()) == 0 {
			return
		}
		for before, draws := m.Fight().Frame().Tick, 0; m.Fight().Frame().Tick == before; draws++ {
			if m.Update(draw, func(Event) {}); draws > rollback.Span {
				t.Fatal("alone, the fight does not go on")
			}
		}
	})
}

// FuzzInputs has a hostile member's presses go straight to a fight, which is far quicker than a whole log.
func FuzzInputs(f *testing.F) {
	setup := setupOf(f, "turns")
	setup.Players = 2
	honest := inputs{flags: checked | overdue, first: 1, check: check{30, 1}, presses: make([]timeline.Press, 3)}
	f.Add(honest.bytes(), honest.bytes())
	f.Fuzz(func(t *testing.T, first, second []byte) {
		a := newAgreement(setup, []Seat{{Member: 1}, {Member: 2}})
		a.muster(&wire.Roll{Members: []wire.Entry{{Member: 1}, {Member: 2, Away: true}}}, func(s Seat) wire.Member { return s.Member })
		var in inputs
		for _, text := range [][]byte{first, second} {
			if !in.read(text) {
				continue
			}
			a.take(1, &in, func(tick, seat int, c combat.Command) {
				if seat != 0 || tick <= a.tick() || c != c.Quantised() || c.Hold&^allButtons != 0 {
					t.Fatalf("member 1 has given seat %d %+v for tick %d, at tick %d", seat, c, tick, a.tick())
				}
			})
			for a.disputes(in.check); a.due(); {
				a.confirm()
			}
		}
		if a.tick() > 2*rollback.Span {
			t.Errorf("two messages have played %d ticks", a.tick())
		}
	})
}
