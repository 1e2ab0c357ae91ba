package netsim_test

import (
	"slices"
	"testing"
	"time"

	"outnumbered/game/internal/relay/netsim"
	"outnumbered/game/internal/wire"
)

func join(n *netsim.Network, l *netsim.Line) wire.Conn {
	conn := l.Dial("ROOM")
	conn.Send(wire.JSON(wire.Hello, 0, wire.Greeting{Protocol: wire.Protocol, Create: true, Players: 1}).Bytes())
	conn.Send(beat(0))
	n.Advance(l.RoundTrip + 2*l.Jitter)
	return conn
}

func beat(number byte) []byte { return wire.Message{Kind: wire.Beat, Body: []byte{number}}.Bytes() }

// echoes returns the numbers of the beats that have come back.
func echoes(conn wire.Conn) (numbers []byte) {
	for text, ok := conn.Receive(); ok; text, ok = conn.Receive() {
		if m, _ := wire.Parse(text); m.Kind == wire.Beat {
			numbers = append(numbers, m.Body...)
		}
	}
	return numbers
}

func TestAnEchoTakesOneRoundTripAndIsCounted(t *testing.T) {
	n := netsim.New(1)
	line := n.Line()
	line.RoundTrip = 100 * time.Millisecond
	conn := join(n, line)
	echoes(conn)
	upBefore, downBefore := line.Traffic()

	conn.Send(beat(7))
	n.Advance(line.RoundTrip - 1)
	if got := echoes(conn); got != nil {
		t.Fatalf("%v came early", got)
	}
	n.Advance(1)
	if got := echoes(conn); !slices.Equal(got, []byte{7}) {
		t.Fatalf("got %v", got)
	}
	if up, down := line.Traffic(); up-upBefore != 10 || down-downBefore != 6 {
		t.Errorf("4 bytes each way counted as %d up and %d down", up-upBefore, down-downBefore)
	}
}

func TestJitterKeepsOrderAndFollowsTheSeed(t *testing.T) {
	arrivals := func(seed uint64) (times []int) {
		n := netsim.New(seed)
		line := n.Line()
		line.Jitter = 40 * time.Millisecond
		conn := join(n, line)
		echoes(conn)
		for ms := range 300 {
			if ms < 200 {
				conn.Send(beat(byte(ms)))
			}
			n.Advance(time.Millisecond)
			for _, number := range echoes(conn) {
				if int(number) != len(times) {
					t.Fatalf("beat %d came in place of %d", number, len(times))
				}
				times = append(times, ms)
			}
		}
		return times
	}
	if first := arrivals(1); len(first) != 200 || !slices.Equal(first, arrivals(1)) || slices.Equal(first, arrivals(2)) {
		t.Errorf("%d of 200 beats came, or their times do not follow the seed", len(first))
	}
}

func TestAStallHoldsEverythingAndLosesNothing(t *testing.T) {
	n := netsim.New(1)
	line := n.Line()
	conn := join(n, line)
	echoes(conn)
	line.Stall(time.Second)
	conn.Send(beat(1))
	conn.Send(beat(2))
	n.Advance(time.Second - 1)
	if _, came := conn.Receive(); came {
		t.Fatal("a message passed a stalled line")
	}
	n.Advance(1)
	if got := echoes(conn); !slices.Equal(got, []byte{1, 2}) {
		t.Errorf("got %v", got)
	}
}

func TestACutEndsOneLineUntilItIsMendedAndAStopEndsAll(t *testing.T) {
	n := netsim.New(1)
	cut, whole := n.Line(), n.Line()
	lost, kept := join(n, cut), join(n, whole)
	cut.Cut()
	if lost.Err() != nil {
		t.Error("the error came before what had been delivered")
	}
	echoes(lost)
	echoes(kept)
	if lost.Err() == nil || cut.Dial("ROOM").Err() == nil || kept.Err() != nil {
		t.Errorf("after a cut, its line has %v and the other %v", lost.Err(), kept.Err())
	}
	cut.Mend()
	if len(echoes(join(n, cut))) != 1 {
		t.Error("a mended line does not work")
	}
	n.Stop()
	echoes(kept)
	if kept.Err() == nil || whole.Dial("ROOM").Err() == nil {
		t.Error("a line outlived the relay")
	}
}
