//go:build js

package socket

import (
	"bytes"
	"fmt"
	"syscall/js"
	"time"

	"outnumbered/game/internal/wire"
)

// Default returns the address of the page's own folder.
func Default() string {
	page := js.Global().Get("location")
	if !page.Truthy() {
		return ""
	}
	return js.Global().Get("URL").New(".", page.Get("href")).Get("href").String()
}

// Flush has nothing to wait for in a page, where the browser does the sending.
func Flush() {}

type conn struct {
	ws     js.Value
	inbox  queue
	outbox queue // until it opens
	open   bool
}

func dial(address string) wire.Conn {
	c := &conn{}
	if err := c.connect(address); err != nil {
		c.end(err)
		return c
	}
	c.ws.Set("binaryType", "arraybuffer")
	late := time.AfterFunc(patience, func() { c.fail(errUnreachable) })
	var handler js.Func
	handler = js.FuncOf(func(_ js.Value, args []js.Value) any {
		late.Stop()
		switch event := args[0]; event.Get("type").String() {
		case "open":
			c.open = true
			c.flush()
		case "message":
			c.take(event.Get("data"))
		default:
			c.closed()
			handler.Release()
		}
		return nil
	})
	c.handleWith(handler.Value)
	return c
}

// connect catches what the constructor throws, as it does for ws:// on a secure page.
func (c *conn) connect(address string) (err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = fmt.Errorf("%w: the browser forbids it, as it does an address without TLS on a page with it", errUnreachable)
		}
	}()
	c.ws = js.Global().Get("WebSocket").New(address)
	return nil
}

func (c *conn) handleWith(handler js.Value) {
	for _, event := range [...]string{"onopen", "onmessage", "onerror", "onclose"} {
		c.ws.Set(event, handler)
	}
}

func (c *conn) Send(message []byte) {
	if !c.outbox.push(bytes.Clone(message)) {
		c.fail(errOverflow)
	}
	c.flush()
}

func (c *conn) Receive() ([]byte, bool) { return c.inbox.pop() }

func (c *conn) Err() error { return c.inbox.err() }

func (c *conn) Close() {
	c.end(wire.ErrClosed)
	c.flush()
}

// flush hands the browser what is waiting, and then the end if that has come.
func (c *conn) flush() {
	if !c.open {
		return
	}
	for message, ok := c.outbox.pop(); ok; message, ok = c.outbox.pop() {
		array := js.Global().Get("Uint8Array").New(len(message))
		js.CopyBytesToJS(array, message)
		c.ws.Call("send", array)
	}
	if c.ws.Get("bufferedAmount").Int() > mostQueued {
		c.end(errOverflow)
	}
	if c.outbox.err() != nil {
		c.ws.Call("close", statusKeepPlace)
	}
}

func (c *conn) take(data js.Value) {
	if data.Type() != js.TypeObject || data.Get("byteLength").Int() > wire.LargestMessage {
		c.fail(wire.ErrMalformed)
		return
	}
	array := js.Global().Get("Uint8Array").New(data)
	message := make([]byte, array.Length())
	js.CopyBytesToGo(message, array)
	if !c.inbox.push(message) {
		c.fail(errOverflow)
	}
}

func (c *conn) closed() {
	c.handleWith(js.Null())
	if c.open {
		c.end(errLost)
	} else {
		c.end(errUnreachable)
	}
	c.open = false
}

func (c *conn) fail(reason error) {
	c.end(reason)
	c.ws.Call("close", statusKeepPlace)
}

func (c *conn) end(reason error) {
	c.inbox.end(reason)
	c.outbox.end(reason)
}
