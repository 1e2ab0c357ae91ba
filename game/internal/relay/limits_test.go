package relay

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"outnumbered/game/internal/wire"
)

func TestMisconductCostsThePlace(t *testing.T) {
	for name, offend := range map[string]func(*machine){
		"a short message": func(m *machine) { m.conn.Receive(m.rig.now, []byte{byte(wire.Input)}) },
		"a long input":    func(m *machine) { m.send(wire.Input, 0, strings.Repeat("x", wire.Input.Largest()+1)) },
		"a forged roster": func(m *machine) { m.send(wire.Roster, 0, `{"host":2}`) },
		"a second hello":  func(m *machine) { m.send(wire.Hello, 0, "{}") },
		"an unknown kind": func(m *machine) { m.send(200, 0, "") },
		"many messages": func(m *machine) {
			for range messageBurst {
				m.send(wire.Edit, 0, "")
			}
		},
		"many bytes": func(m *machine) {
			for range 4 {
				m.send(wire.Pack, 0, strings.Repeat("x", 1<<20))
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			host, guest := newRig(t, DefaultLimits).pair()
			offend(guest)
			guest.want("misconduct, closed")
			host.want("[1*]")
		})
	}
}

func TestAHostWhoDragsASliderThroughStallsIsWithinTheRates(t *testing.T) {
	const stall = 10
	r := newRig(t, DefaultLimits)
	host, edit := r.join(), strings.Repeat("x", 30_000)
	for range 4 {
		r.wait(stall * time.Second)
		for range stall * 10 {
			host.send(wire.Edit, 0, edit)
		}
		for range stall * 45 {
			host.send(wire.Input, 0, "jab")
		}
	}
	if host.closed {
		t.Error("the host was thrown out")
	}
}

func TestAConnectionMustSayAProperHelloSoon(t *testing.T) {
	r := newRig(t, DefaultLimits)
	for _, body := range []string{"", `{"protocol":1,"create":true}`, `{"protocol":1,"create":true,"players":5}`} {
		m := r.connect("home", code)
		m.send(wire.Hello, 0, body)
		m.want("misconduct, closed")
	}
	mute := r.connect("home", code)
	r.wait(HelloWithin)
	mute.want("")
	r.wait(TickEvery)
	mute.want("misconduct, closed")
}

func TestASlowedAddressCannotTellARightGuessButItsMembersGetBackIn(t *testing.T) {
	r := newRig(t, DefaultLimits)
	_, guest := r.pair()
	for range DefaultLimits.PerAddress/2 - 1 {
		r.greet("home", "WRONG", wire.Greeting{}).want("no room, closed")
	}
	for _, guess := range []string{"WRONG", code, ""} {
		for _, g := range []wire.Greeting{{}, {Create: true}, {Rules: "other"}, {Token: "forged"}} {
			r.greet("home", guess, g).want("slow down, closed")
		}
	}
	r.rejoin(guest).want("resumed, [1* (2)]")
	r.greet("elsewhere", code, wire.Greeting{}).want("welcome, [1* (2) (3)]")
	r.wait(tryEvery)
	r.greet("home", "WRONG", wire.Greeting{}).want("no room, closed")
	r.greet("home", "WRONG", wire.Greeting{}).want("slow down, closed")
}

func TestComingInAgainAndAgainIsSlowed(t *testing.T) {
	r := newRig(t, DefaultLimits)
	_, guest := r.pair()
	for range arrivalBurst - 2 {
		r.join().conn.Leave()
	}
	r.join().want("slow down, closed")
	for range messageBurst/returnCost - 1 {
		guest = r.rejoin(guest)
	}
	guest.want("resumed, [1* (2)]")
	r.rejoin(guest).want("slow down, closed")
}

func TestRoomsAndConnectionsAreBoundedInAllAndForEachAddress(t *testing.T) {
	r := newRig(t, Limits{Rooms: 3, Connections: 3, PerAddress: 2, LogBytes: 1 << 20})
	create := func(address, code string) *machine { return r.greet(address, code, wire.Greeting{Create: true}) }
	create("a", "ONE").conn.Lost(r.now)
	create("a", "TWO").conn.Lost(r.now)
	create("a", "THREE").want("slow down, closed")
	create("b", "THREE").want("welcome, [(1*)]")
	create("b", "FOUR").want("relay full, closed")

	r.connect("b", code).want("")
	r.connect("b", code).want("slow down, closed")
	r.connect("c", code).want("")
	r.connect("d", code).want("relay full, closed")
}

func TestALongFightsBacklogIsLetGoUntilTheNextBegin(t *testing.T) {
	r := newRig(t, DefaultLimits)
	host, _ := r.pair()
	host.send(wire.Pack, 0, "pack")
	host.send(wire.Begin, 1, "first")
	for range stretchBytes / wire.Edit.Largest() {
		host.send(wire.Edit, 1, strings.Repeat("x", wire.Edit.Largest()))
	}
	r.join().want("welcome, 1:pack, [1* 2 (3)]")
	host.send(wire.Begin, 2, "second")
	r.join().want("welcome, 1:pack, [1* 2 (3)], 1:second, [1* 2 (3) (4)]")
}

func TestWhenAllLogsAreFullTheLargestIsLetGo(t *testing.T) {
	limits := DefaultLimits
	limits.LogBytes = 10_000
	r := newRig(t, limits)
	modest, greedy := r.join(), r.greet("home", "GREEDY", wire.Greeting{Create: true})
	greedy.send(wire.Begin, 1, strings.Repeat("x", 8000))
	modest.send(wire.Begin, 1, strings.Repeat("y", 3000))
	r.join().want("welcome, [1*], 1:yyyyyyyy, [1* (2)]")
	r.greet("home", "GREEDY", wire.Greeting{}).want("welcome, [1* (2)]")
}

func TestStoppingTellsEveryoneAndNoEventGivesAwayASecret(t *testing.T) {
	r := newRig(t, DefaultLimits)
	var told strings.Builder
	r.Notify = func(e Event) { fmt.Fprintln(&told, e) }
	host, guest := r.pair()
	r.Stop()
	host.want("closing, closed")
	guest.want("closing, closed")
	r.join().want("closing, closed")
	if all := told.String(); !strings.Contains(all, "joined BCD 2 home") || strings.Contains(all, code[:4]) || strings.Contains(all, host.Token) {
		t.Errorf("the events are\n%s", all)
	}
}
