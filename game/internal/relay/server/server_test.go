package server

import (
	"io"
	"net/http"
	"net/netip"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"outnumbered/game/internal/relay"
	"outnumbered/game/internal/wire"
)

func TestAClosedTabFreesItsPlaceAndAnyOtherEndKeepsIt(t *testing.T) {
	for status, places := range map[websocket.StatusCode]int{websocket.StatusGoingAway: 1, websocket.StatusNormalClosure: 1, 4000: 2} {
		withServer(t, Options{}, func(t *testing.T, r *rig) {
			host, guest := r.join(home).listen(), r.join(home).listen()
			guest.send(wire.Beat, 0, 0)
			guest.ws.Close(status, "")
			if roll := last[wire.Roll](host, wire.Roster); len(roll.Members) != places || !roll.Members[places-1].Away {
				t.Errorf("after %v the roster is %+v", status, roll)
			}
		})
	}
}

func TestPingsKeepAHiddenTabAndFindADeadPeer(t *testing.T) {
	withServer(t, Options{}, func(t *testing.T, r *rig) {
		hidden := r.join(home).listen()
		r.join(home)
		time.Sleep(pingEvery + answerWithin + time.Second)
		r.wantConnections(1)
		time.Sleep(2 * time.Minute)
		hidden.send(wire.Beat, 0, 0)
		if len(hidden.take(wire.Beat)) != 1 {
			t.Error("the hidden tab lost its connection")
		}
	})
}

func TestASlowReaderIsDroppedAndHoldsNobodyUp(t *testing.T) {
	withServer(t, Options{}, func(t *testing.T, r *rig) {
		host := r.join(home).listen()
		r.join(home)
		for range mostUnsent / wire.Pack.Largest() {
			r.wantConnections(2)
			time.Sleep(time.Second)
			host.send(wire.Pack, 0, wire.Pack.Largest())
			if len(host.take(wire.Pack)) != 1 {
				t.Fatal("the host was held up")
			}
		}
		r.wantConnections(1)
	})
}

func TestTheLargestBacklogFits(t *testing.T) {
	withServer(t, Options{}, func(t *testing.T, r *rig) {
		const edits, size = 16, relay.LargestBacklog/16 - 1000
		host, guest := r.join(home).listen(), r.join(home).listen()
		place := last[wire.Admission](guest, wire.Welcome)
		guest.ws.CloseNow()
		for range edits {
			host.send(wire.Edit, 0, size)
		}
		guest = r.dial(home, nil)
		guest.write(hello(wire.Greeting{Token: place.Token, Next: place.Next}))
		if got := len(guest.listen().take(wire.Edit)); got != edits {
			t.Errorf("%d of %d edits came", got, edits)
		}
	})
}

func TestAMessageThatIsTooLargeIsRefusedBeforeItsEnd(t *testing.T) {
	withServer(t, Options{}, func(t *testing.T, r *rig) {
		for p, size := range map[*player]int{r.dial(home, nil).listen(): 16 << 10, r.join(home).listen(): wire.LargestMessage + 16<<10} {
			endless, err := p.ws.Writer(t.Context(), websocket.MessageBinary)
			check(t, err)
			go endless.Write(wire.Message{Kind: wire.Pack, Body: make([]byte, size)}.Bytes())
			p.wantRefusal(wire.Misconduct)
		}
		whole := r.dial(home, nil).listen()
		go whole.ws.Write(t.Context(), websocket.MessageBinary, make([]byte, 16<<10))
		whole.wantRefusal(wire.Misconduct)
		talker := r.dial(home, nil).listen()
		go talker.ws.Write(t.Context(), websocket.MessageText, hello(wire.Greeting{Create: true}))
		talker.wantRefusal(wire.Misconduct)
	})
}

func TestForwardedAddressesCountOnlyBehindAProxy(t *testing.T) {
	for behindProxy, want := range map[bool]wire.Reason{false: wire.SlowDown, true: ""} {
		withServer(t, Options{BehindProxy: behindProxy, Limits: relay.LimitsFor(10, 1)}, func(t *testing.T, r *rig) {
			from := func(list string) *player { return r.dial(home, http.Header{"X-Forwarded-For": {list}}).listen() }
			from("2001:db8:0:1::1").wantRefusal("")
			from("2001:db8:0:2::1").wantRefusal(want)
			from("192.0.2.9, 2001:db8:0:1::2").wantRefusal(wire.SlowDown)
		})
	}
}

func TestConnectionsThatSendNothingAreBoundedAndTimedOut(t *testing.T) {
	withServer(t, Options{Limits: relay.LimitsFor(10, 1)}, func(t *testing.T, r *rig) {
		start, first := time.Now(), r.pipe(elsewhere)
		for range connsPerClient - 1 {
			r.pipe(elsewhere)
		}
		io.ReadAll(r.pipe(elsewhere))
		if waited := time.Since(start); waited != 0 {
			t.Errorf("one too many was kept for %v", waited)
		}
		r.join(home).listen().wantRefusal("")
		io.ReadAll(first)
		if waited := time.Since(start); waited != relay.HelloWithin {
			t.Errorf("a silent one was kept for %v", waited)
		}
	})
}

func TestStoppingSaysSoAndTheLogHasNoSecrets(t *testing.T) {
	withServer(t, Options{}, func(t *testing.T, r *rig) {
		p := r.join(elsewhere).listen()
		token := last[wire.Admission](p, wire.Welcome).Token
		r.stop()
		p.wantRefusal(wire.Closing)
		log := r.log.String()
		if !strings.Contains(log, "msg=joined room=BCD… member=1 address=192.0.2.1") || !strings.Contains(log, "stopped") || strings.Contains(log, "BCDF") || strings.Contains(log, token) {
			t.Errorf("the log is\n%s", log)
		}
	})
}

func TestOnlyThisMachineIsToldTheAddressForOthers(t *testing.T) {
	withServer(t, Options{}, func(t *testing.T, r *rig) {
		here, others := addressesOf(r.Addr())
		if others == "" {
			t.Skip("this machine has no network")
		}
		for from, want := range map[string]string{home: others, elsewhere: ""} {
			if got := last[wire.Admission](r.join(from).listen(), wire.Welcome).Address; got != want {
				t.Errorf("%s was told %q, want %q", from, got, want)
			}
		}
		var line strings.Builder
		r.server.announce(r.Addr(), &line)
		if here != "127.0.0.1:8080" || !strings.Contains(line.String(), here) || !strings.Contains(line.String(), others) {
			t.Errorf("it starts with %q", &line)
		}
	})
}

func TestTheHomeNetworksAddressIsPreferredToAContainers(t *testing.T) {
	var all []netip.Addr
	for _, text := range []string{"127.0.0.1", "fe80::1", "169.254.0.9", "172.17.0.1", "192.168.1.20"} {
		all = append(all, netip.MustParseAddr(text))
	}
	if best, _ := likeliest(all); best != all[4] {
		t.Errorf("got %v", best)
	}
	if best, ok := likeliest(all[:3]); ok {
		t.Errorf("with no network, got %v", best)
	}
}
