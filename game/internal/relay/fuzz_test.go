package relay

import (
	"bytes"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"time"

	"outnumbered/game/internal/wire"
)

// FuzzRelay has machines do anything at all in two rooms, as a script of bytes says.
func FuzzRelay(f *testing.F) {
	for seed := range byte(20) {
		script := make([]byte, 1500)
		rand.NewChaCha8([32]byte{seed}).Read(script)
		f.Add(script)
	}
	f.Fuzz(func(t *testing.T, script []byte) {
		limits := Limits{Rooms: 2, Connections: 6, PerAddress: 4, LogBytes: 4000}
		a := &audit{rig: newRig(t, limits), script: bytes.NewBuffer(script), logs: map[*room]map[uint64]wire.Message{}}
		for i := range a.machines {
			a.machines[i] = a.connect("first", code)
			a.machines[i].conn.Lost(a.now)
		}
		for a.script.Len() > 0 {
			a.step()
			a.checkLimits()
		}
		a.wait(Grace + TickEvery)
		if load := a.Load(); load != (Load{}) || len(a.addresses) > 0 {
			t.Fatalf("the relay still holds %+v, and %d addresses", load, len(a.addresses))
		}
	})
}

// audit plays a script, and checks all that the relay sends.
type audit struct {
	*rig
	script   *bytes.Buffer
	machines [8]*machine
	rooms    [8]*room
	logs     map[*room]map[uint64]wire.Message
}

func (a *audit) pick(choices int) int {
	b, _ := a.script.ReadByte()
	return int(b) % choices
}

func (a *audit) step() {
	who := a.pick(len(a.machines))
	m := a.machines[who]
	switch action := a.pick(32); {
	case action == 0:
		a.wait([]time.Duration{TickEvery, time.Second, HelloWithin, Grace / 2}[a.pick(4)])
	case action == 1:
		m.conn.Lost(a.now)
	case action == 2:
		m.conn.Leave()
	case action == 3:
		m.conn.Receive(a.now, a.script.Next(a.pick(64)))
	case action == 4 || m.closed:
		a.redial(who)
	default:
		kinds := []wire.Kind{wire.Beat, wire.Profile, wire.Input, wire.Say, wire.Edit, wire.Begin, wire.Pack}
		var epoch uint8
		if room := a.rooms[who]; room != nil {
			epoch = room.epoch + uint8(a.pick(2))
		}
		m.send(kinds[a.pick(len(kinds))], epoch, string(a.script.Next(a.pick(4))))
	}
	for i, reader := range a.machines {
		a.checkRead(a.rooms[i], reader, m)
	}
}

func (a *audit) redial(who int) {
	old := a.machines[who]
	address, asked := []string{"first", "second"}[who%2], []string{code, code, code, "OTHER", "THIRD", ""}[a.pick(6)]
	g := wire.Greeting{Create: a.pick(4) > 0, Players: a.pick(3), Token: a.machines[a.pick(len(a.machines))].Token}
	if a.pick(2) == 0 {
		g.Token, g.Next = old.Token, old.Next+1-uint64(a.pick(8))
	}
	if a.pick(4) == 0 {
		a.machines[who] = a.connect(address, asked)
	} else {
		a.machines[who] = a.greet(address, asked, g)
	}
	old.conn.Lost(a.now)
	a.rooms[who] = a.Relay.rooms[asked]
}

// checkRead checks what a machine has been sent in one step, in which only the sender spoke.
func (a *audit) checkRead(r *room, reader, sender *machine) {
	welcomed := len(reader.unread) > 0 && reader.unread[0].Kind == wire.Welcome
	logged := slices.DeleteFunc(reader.unread, func(m wire.Message) bool { return !m.Kind.Logged() })
	reader.unread = nil
	if reader.Backlog != 0 || len(logged) > 0 && reader.Member == 0 {
		a.t.Fatalf("%+v was sent %v", reader.Admission, logged)
	}
	if r == nil || welcomed && !reader.Resumed {
		return
	}
	if a.logs[r] == nil {
		a.logs[r] = map[uint64]wire.Message{}
	}
	for i, m := range logged {
		number := reader.Next - uint64(len(logged)-i)
		if other, seen := a.logs[r][number]; seen && !reflect.DeepEqual(m, other) {
			a.t.Fatalf("message %d is %v to one member and %v to another", number, m, other)
		}
		a.logs[r][number] = m
		if welcomed || m.Kind == wire.Roster {
			continue
		}
		if m.From != sender.Member || m.Kind.HostOnly() && m.From != r.host.Member || m.Epoch != r.epoch {
			a.t.Fatalf("member %d sent %v, with host %d in epoch %d", sender.Member, m, r.host.Member, r.epoch)
		}
	}
}

func (a *audit) checkLimits() {
	logged := 0
	for _, r := range a.Relay.rooms {
		logged += r.log.size()
		players, numbers := 0, map[wire.Member]bool{}
		for _, m := range r.members {
			players += m.Players
			numbers[m.Member] = true
		}
		if players > wire.MostPlayers || len(numbers) != len(r.members) || !slices.Contains(r.members, r.host) {
			a.t.Fatalf("a room has %d players in %d places numbered %v, and host %d", players, len(r.members), numbers, r.host.Member)
		}
	}
	if load := a.Load(); load.Rooms > a.limits.Rooms || load.Connections > a.limits.Connections || load.LogBytes != logged || logged > a.limits.LogBytes {
		a.t.Fatalf("the relay holds %+v, and its logs have %d bytes", load, logged)
	}
	for name, from := range a.addresses {
		if from.conns > a.limits.PerAddress {
			a.t.Fatalf("%s has %d connections", name, from.conns)
		}
	}
}
