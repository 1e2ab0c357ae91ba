package netsim

import (
	"strconv"
	"time"

	"outnumbered/game/internal/relay"
	"outnumbered/game/internal/wire"
)

// Line is one machine's way to the relay, with an address of its own.
type Line struct {
	// Each way takes half of RoundTrip, and up to Jitter more. They may be changed at any time.
	RoundTrip, Jitter time.Duration

	network      *Network
	address      string
	stalledUntil time.Duration
	cut          bool
	up, down     int
}

// Line returns a new line, with no lag.
func (n *Network) Line() *Line {
	n.lines++
	return &Line{network: n, address: strconv.Itoa(n.lines)}
}

// Dial is a [wire.Dial].
func (l *Line) Dial(code string) wire.Conn {
	c := &conn{line: l}
	if l.cut || l.network.stopped {
		c.err = errUnreachable
		return c
	}
	c.up, c.down = newPipe(l, c.reachRelay), newPipe(l, c.reachMachine)
	c.far = l.network.relay.Connect(l.network.now(), socket{c}, relay.Caller{Code: code, Address: l.address})
	l.network.conns = append(l.network.conns, c)
	return c
}

// Stall lets nothing pass either way for a time, after which it all arrives.
func (l *Line) Stall(d time.Duration) {
	l.stalledUntil = max(l.stalledUntil, l.network.elapsed+d)
}

// Cut ends the line's connections with an error at both ends. Dials fail until [Line.Mend].
func (l *Line) Cut() {
	l.cut = true
	for _, c := range l.network.conns {
		if c.line == l {
			c.sever()
			c.far.Lost(l.network.now())
		}
	}
}

// Mend undoes [Line.Cut], for new connections.
func (l *Line) Mend() { l.cut = false }

// Traffic returns the bytes sent so far to the relay and from it, with their WebSocket headers.
func (l *Line) Traffic() (up, down int) { return l.up, l.down }

// maskSize is what a client's frame has beyond a server's.
const maskSize = 4

func frameSize(message []byte) int {
	switch n := len(message); {
	case n < 126:
		return 2 + n
	case n < 1<<16:
		return 4 + n
	default:
		return 10 + n
	}
}
