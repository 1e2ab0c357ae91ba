package server

import (
	"net"
	"sync"
	"time"
)

// A browser opens several connections for a page, so the gate is wider than the relay's own limits.
const (
	connsPerClient = 8
	spareConns     = 1000
)

// gate bounds TCP connections, among them those that have sent nothing yet and those that fetch the site.
type gate struct {
	net.Listener
	most, perAddress int

	mu        sync.Mutex
	open      map[*gatedConn]struct{}
	byAddress map[string]int
}

func newGate(listener net.Listener, o Options) *gate {
	g := &gate{
		Listener:   listener,
		most:       o.Limits.Connections + spareConns,
		perAddress: o.Limits.PerAddress * connsPerClient,
		open:       map[*gatedConn]struct{}{},
		byAddress:  map[string]int{},
	}
	if o.BehindProxy {
		g.perAddress = g.most
	}
	return g
}

func (g *gate) Accept() (net.Conn, error) {
	for {
		conn, err := g.Listener.Accept()
		if err != nil {
			return nil, err
		}
		if c := (&gatedConn{conn, g, clientAt(conn.RemoteAddr().String()).share()}); g.enter(c) {
			return c, nil
		}
		conn.Close()
	}
}

func (g *gate) enter(c *gatedConn) bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	if len(g.open) >= g.most || g.byAddress[c.address] >= g.perAddress {
		return false
	}
	g.open[c] = struct{}{}
	g.byAddress[c.address]++
	return true
}

func (g *gate) leave(c *gatedConn) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if _, inside := g.open[c]; !inside {
		return
	}
	delete(g.open, c)
	g.byAddress[c.address]--
	if g.byAddress[c.address] == 0 {
		delete(g.byAddress, c.address)
	}
}

func (g *gate) empty() bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	return len(g.open) == 0
}

// awaitEmpty stands in for [http.Server.Shutdown], which does not wait for WebSockets.
func (g *gate) awaitEmpty(within time.Duration) {
	for end := time.Now().Add(within); !g.empty() && time.Now().Before(end); {
		time.Sleep(5 * time.Millisecond)
	}
}

type gatedConn struct {
	net.Conn
	gate    *gate
	address string
}

func (c *gatedConn) Close() error {
	c.gate.leave(c)
	return c.Conn.Close()
}
