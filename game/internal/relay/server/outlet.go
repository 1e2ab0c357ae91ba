package server

import (
	"bufio"
	"encoding/binary"
	"math"
	"net"
	"net/http"
)

// outlet is a WebSocket's way out, which the library and the relay share. The library
// makes a system call for each message, and those are most of what a relay spends. So it
// sends only pings and closes, and the relay frames its own messages, many to a call.
type outlet struct {
	conn net.Conn

	// The lock is kept while a write waits, which a fake clock allows of a channel and not of a mutex.
	locked chan struct{}
}

// Write takes whole frames.
func (o *outlet) Write(frames []byte) (int, error) {
	o.locked <- struct{}{}
	defer func() { <-o.locked }()
	return o.conn.Write(frames)
}

// appendFrame appends a binary message, as RFC 6455 has a server send it.
func appendFrame(frames, message []byte) []byte {
	const final, short, long = 0x82, 126, 127
	switch size := len(message); {
	case size < short:
		frames = append(frames, final, byte(size))
	case size <= math.MaxUint16:
		frames = binary.BigEndian.AppendUint16(append(frames, final, short), uint16(size))
	default:
		frames = binary.BigEndian.AppendUint64(append(frames, final, long), uint64(size))
	}
	return append(frames, message...)
}

// sharedUpgrade puts an outlet under whoever takes over its connection.
type sharedUpgrade struct {
	http.ResponseWriter
	outlet *outlet
}

func (u *sharedUpgrade) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	conn, buffers, err := http.NewResponseController(u.ResponseWriter).Hijack()
	if err != nil {
		return nil, nil, err
	}
	u.outlet = &outlet{conn: conn, locked: make(chan struct{}, 1)}
	buffers.Writer.Reset(u.outlet)
	return conn, buffers, nil
}
