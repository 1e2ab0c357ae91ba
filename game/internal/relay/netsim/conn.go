package netsim

import (
	"bytes"
	"cmp"
	"errors"

	"outnumbered/game/internal/relay"
	"outnumbered/game/internal/wire"
)

var (
	errUnreachable = errors.New("the relay cannot be reached")
	errSevered     = errors.New("the connection to the relay was lost")
	errHungUp      = errors.New("the relay hung up")
)

// conn is a connection, as the machine sees it.
type conn struct {
	line     *Line
	far      *relay.Conn
	up, down pipe
	inbox    queue[[]byte]
	err      error
}

func (c *conn) Send(message []byte) {
	if c.err == nil {
		c.line.up += maskSize + frameSize(message)
		c.up.send(packet{message: bytes.Clone(message)})
	}
}

func (c *conn) Receive() ([]byte, bool) {
	if c.inbox.empty() {
		return nil, false
	}
	return c.inbox.pop(), true
}

func (c *conn) Err() error {
	if !c.inbox.empty() {
		return nil
	}
	return c.err
}

func (c *conn) Close() {
	if c.err == nil {
		c.err = wire.ErrClosed
		c.up.send(packet{last: true})
		c.down.sever()
	}
}

func (c *conn) reachRelay(p packet) {
	if now := c.line.network.now(); p.last {
		c.far.Lost(now)
	} else {
		c.far.Receive(now, p.message)
	}
}

func (c *conn) reachMachine(p packet) {
	if p.last {
		c.err = errHungUp
		c.up.sever()
		return
	}
	c.line.down += frameSize(p.message)
	c.inbox.push(p.message)
}

func (c *conn) sever() {
	c.err = cmp.Or(c.err, errSevered)
	c.up.sever()
	c.down.sever()
}

func (c *conn) finished() bool { return c.up.finished() && c.down.finished() }

// socket is a connection, as the relay sees it.
type socket struct{ *conn }

func (s socket) Send(batch relay.Batch) {
	for message := range batch.All() {
		s.down.send(packet{message: message})
	}
}

func (s socket) Close() { s.down.send(packet{last: true}) }
