package server

import (
	"bufio"
	"net"
	"net/http"
)

// cork lets many messages go in one system call. The WebSocket library makes
// one for each, and those are most of what a relay spends.
type cork struct {
	conn net.Conn

	// The lock is kept while a write waits, which a fake clock allows of a channel and not of a mutex.
	locked chan struct{}
	buffer *bufio.Writer
	held   bool
}

func (c *cork) lock()   { c.locked <- struct{}{} }
func (c *cork) unlock() { <-c.locked }

func (c *cork) Write(p []byte) (int, error) {
	c.lock()
	defer c.unlock()
	if !c.held {
		return c.conn.Write(p)
	}
	return c.buffer.Write(p)
}

func (c *cork) hold() {
	c.lock()
	defer c.unlock()
	c.held = true
}

func (c *cork) release() error {
	c.lock()
	defer c.unlock()
	c.held = false
	return c.buffer.Flush()
}

// corkedUpgrade puts a cork under whoever takes over its connection.
type corkedUpgrade struct {
	http.ResponseWriter
	cork *cork
}

func (u *corkedUpgrade) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	conn, buffers, err := http.NewResponseController(u.ResponseWriter).Hijack()
	if err != nil {
		return nil, nil, err
	}
	u.cork = &cork{conn: conn, locked: make(chan struct{}, 1), buffer: buffers.Writer}
	return conn, bufio.NewReadWriter(buffers.Reader, bufio.NewWriter(u.cork)), nil
}
