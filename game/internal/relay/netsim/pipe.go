package netsim

import (
	"math/rand/v2"
	"time"
)

// pipe is one direction of a connection. As in TCP, a late packet holds up those behind it.
type pipe struct {
	line    *Line
	arrive  func(packet)
	packets queue[packet]
	closed  bool

	// Its own, because the relay's timers visit rooms in no fixed order.
	random *rand.PCG
}

type packet struct {
	due     time.Duration
	message []byte
	last    bool // it is the sender's hanging up, and has no message
}

func newPipe(l *Line, arrive func(packet)) pipe {
	return pipe{line: l, arrive: arrive, random: rand.NewPCG(l.network.random.Uint64(), 0)}
}

func (p *pipe) send(sent packet) {
	if p.closed {
		return
	}
	p.closed = sent.last
	jitter := time.Duration(p.random.Uint64() % uint64(max(p.line.Jitter, 0)+1))
	sent.due = p.line.network.elapsed + p.line.RoundTrip/2 + jitter
	p.packets.push(sent)
}

func (p *pipe) due() (at time.Duration, waiting bool) {
	if p.packets.empty() {
		return 0, false
	}
	return max(p.packets.first().due, p.line.stalledUntil), true
}

func (p *pipe) deliver() { p.arrive(p.packets.pop()) }

func (p *pipe) sever() { p.closed, p.packets = true, queue[packet]{} }

func (p *pipe) finished() bool { return p.closed && p.packets.empty() }
