//go:build !js

package socket

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"sync"
	"time"

	"github.com/coder/websocket"

	"outnumbered/game/internal/wire"
)

// Default returns the address of a relay that was started here with no flags.
func Default() string { return "ws://127.0.0.1:8080" }

// closing counts the connections that are closed, and still have messages to send.
var closing sync.WaitGroup

// Flush gives closed connections a second to send their last messages, for a program that is about to exit.
func Flush() {
	done := make(chan struct{})
	go func() {
		closing.Wait()
		close(done)
	}()
	select {
	case <-done:
	case <-time.After(time.Second):
	}
}

type conn struct {
	inbox, outbox queue
	wake          chan struct{}
	life          context.Context
	abort         context.CancelFunc
	closeOnce     sync.Once
}

func dial(address string) wire.Conn {
	c := &conn{wake: make(chan struct{}, 1)}
	c.life, c.abort = context.WithCancel(context.Background())
	go c.run(address)
	return c
}

func (c *conn) Send(message []byte) {
	if !c.outbox.push(bytes.Clone(message)) {
		c.fail(errOverflow)
	}
	c.wakeWriter()
}

func (c *conn) Receive() ([]byte, bool) { return c.inbox.pop() }

func (c *conn) Err() error { return c.inbox.err() }

func (c *conn) Close() {
	c.closeOnce.Do(func() {
		c.inbox.end(wire.ErrClosed)
		c.outbox.end(wire.ErrClosed)
		c.wakeWriter()
		closing.Go(func() {
			select {
			case <-c.life.Done():
			case <-time.After(patience):
				c.abort()
			}
		})
	})
}

func (c *conn) wakeWriter() {
	select {
	case c.wake <- struct{}{}:
	default:
	}
}

func (c *conn) fail(reason error) {
	c.inbox.end(reason)
	c.outbox.end(reason)
	c.abort()
}

func (c *conn) run(address string) {
	dialling, cancel := context.WithTimeout(c.life, patience)
	ws, reply, err := websocket.Dial(dialling, address, nil)
	cancel()
	if err != nil {
		c.fail(unreachable(reply, err))
		return
	}
	context.AfterFunc(c.life, func() { ws.CloseNow() })
	go c.write(ws)
	c.fail(c.read(ws))
}

// unreachable says why, without the address, which has the room's code in it.
func unreachable(reply *http.Response, err error) error {
	if reply != nil {
		return fmt.Errorf("%w: the server answered %d %s", errUnreachable, reply.StatusCode, http.StatusText(reply.StatusCode))
	}
	if request, ok := errors.AsType[*url.Error](err); ok {
		err = request.Err
	}
	return fmt.Errorf("%w: %w", errUnreachable, err)
}

func (c *conn) read(ws *websocket.Conn) error {
	ws.SetReadLimit(wire.LargestMessage)
	for {
		kind, message, err := ws.Read(context.Background())
		switch {
		case errors.Is(err, websocket.ErrMessageTooBig), kind == websocket.MessageText:
			return wire.ErrMalformed
		case err != nil:
			return errLost
		case !c.inbox.push(message):
			return errOverflow
		}
	}
}

// write leaves any failure for read to report, since a Refusal may be waiting to be read.
func (c *conn) write(ws *websocket.Conn) {
	for c.outbox.err() == nil {
		if message, ok := c.outbox.pop(); ok {
			if ws.Write(context.Background(), websocket.MessageBinary, message) != nil {
				return
			}
			continue
		}
		select {
		case <-c.wake:
		case <-c.life.Done():
			return
		}
	}
	ws.Close(statusKeepPlace, "")
}
