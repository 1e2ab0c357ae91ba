// Package netsim is a simulated network round a relay, for tests and for the lab's lag.
//
//	network := netsim.New(seed)
//	line := network.Line()
//	line.RoundTrip = 100 * time.Millisecond
//	conn := line.Dial("BCDFGHJK")
//	conn.Send(hello)
//	network.Advance(time.Second / 60)
//
// It has no goroutine and reads no clock, so the same seed and calls give the same run.
package netsim

import (
	"encoding/binary"
	"math/rand/v2"
	"slices"
	"time"

	"outnumbered/game/internal/relay"
)

// Network is a relay, and the lines to it.
type Network struct {
	relay    *relay.Relay
	random   *rand.PCG
	elapsed  time.Duration
	nextTick time.Duration
	lines    int
	conns    []*conn
	stopped  bool
}

// New returns a network with a relay and no lines.
func New(seed uint64) *Network {
	random := rand.NewPCG(seed, 0)
	return &Network{relay: relay.New(noise{random}, relay.DefaultLimits), random: random}
}

// Advance lets time pass: it delivers what is due, in order, and runs the relay's timers.
func (n *Network) Advance(d time.Duration) {
	end := n.elapsed + d
	for n.nextTick <= end {
		n.deliverUntil(n.nextTick)
		n.relay.Tick(n.now())
		n.nextTick += relay.TickEvery
	}
	n.deliverUntil(end)
	n.conns = slices.DeleteFunc(n.conns, (*conn).finished)
}

// Stop kills the relay: all connections end with an error, and dials fail.
func (n *Network) Stop() {
	n.stopped = true
	for _, c := range n.conns {
		c.sever()
	}
}

func (n *Network) now() time.Time { return time.Unix(0, int64(n.elapsed)) }

func (n *Network) deliverUntil(end time.Duration) {
	for {
		var first *pipe
		soonest := end + 1
		for _, c := range n.conns {
			for _, p := range [...]*pipe{&c.up, &c.down} {
				if due, waiting := p.due(); waiting && due < soonest {
					first, soonest = p, due
				}
			}
		}
		if first == nil {
			n.elapsed = end
			return
		}
		n.elapsed = max(n.elapsed, soonest)
		first.deliver()
	}
}

// noise is a generator as an [io.Reader].
type noise struct{ source rand.Source }

func (n noise) Read(p []byte) (int, error) {
	return copy(p, binary.LittleEndian.AppendUint64(nil, n.source.Uint64())), nil
}
