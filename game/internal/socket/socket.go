// Package socket connects a game to a relay, by a WebSocket.
//
//	dial, err := socket.Dialer(socket.Default())
//	conn := dial("BCDFGHJK")
//	conn.Send(hello)
//
// A page uses the browser's own WebSocket, since a library would add half a megabyte to it.
package socket

import (
	"errors"
	"net/url"
	"time"

	"outnumbered/game/internal/wire"
)

// patience is how long a connection may take to be made, or to send its last messages.
const patience = 10 * time.Second

// statusKeepPlace closes a connection without giving up its place. The usual
// statuses are those of a closed tab, whose place the relay frees.
const statusKeepPlace = 4000

var (
	errUnreachable = errors.New("the relay cannot be reached")
	errLost        = errors.New("the connection to the relay was lost")
	errOverflow    = errors.New("too many messages are waiting")
)

// Dialer returns the way to the relay at an address, which is as a person types it or
// a page has it: ws://host:8080, wss://host/folder/, the same with http, or host:8080.
func Dialer(address string) (wire.Dial, error) {
	folder, err := parse(address)
	if err != nil {
		return nil, err
	}
	return func(code string) wire.Conn {
		// A proxy hashes the code as it is written, so all must write it alike.
		if parsed, err := wire.ParseCode(code); err == nil {
			code = parsed
		}
		return dial("ws" + folder + "relay?room=" + url.QueryEscape(code))
	}, nil
}

// Site returns the address of the page that the relay at an address serves, or "" if [Dialer] refuses it.
func Site(address string) string {
	folder, err := parse(address)
	if err != nil {
		return ""
	}
	return "http" + folder
}
