package server

import (
	"bytes"
	"context"
	"errors"
	"io"
	"net/http"
	"sync"
	"time"

	"github.com/coder/websocket"

	"outnumbered/game/internal/relay"
	"outnumbered/game/internal/wire"
)

// connect serves one WebSocket, to its end.
func (s *Server) connect(w http.ResponseWriter, r *http.Request) {
	from := clientOf(r, s.options.BehindProxy)
	if !s.origins.allow(r, from) {
		s.journal.note(relay.Event{What: relay.Refused, Address: from.share(), Reason: "other origin"})
		http.Error(w, "A page from that origin may not use this relay. See --origin and --behind-proxy.", http.StatusForbidden)
		return
	}
	sock, err := accept(w, r)
	if err != nil {
		return // accept has answered
	}
	caller := relay.Caller{Code: r.URL.Query().Get("room"), Address: from.share()}
	if from.IsLoopback() {
		caller.Invite = s.invite
	}

	var writing sync.WaitGroup
	writing.Go(sock.write)
	go sock.ping()
	s.read(sock, caller)
	writing.Wait()
}

// read hands the relay a socket's messages, and then its end.
func (s *Server) read(sock *socket, caller relay.Caller) {
	var conn *relay.Conn
	var in reader
	s.locked(func(now time.Time) {
		conn = s.relay.Connect(now, sock, caller)
		in.largest = conn.Largest()
	})
	for {
		text, err := in.next(sock.ws)
		s.locked(func(now time.Time) {
			switch {
			case err == nil:
				conn.Receive(now, text)
				in.largest = conn.Largest()
			case errors.Is(err, wire.ErrMalformed):
				conn.Expel()
			case closedTab(err):
				conn.Leave()
			default:
				conn.Lost(now)
			}
		})
		if err != nil {
			return
		}
	}
}

func closedTab(err error) bool {
	status := websocket.CloseStatus(err)
	return status == websocket.StatusNormalClosure || status == websocket.StatusGoingAway
}

// reader reads messages into one buffer.
type reader struct {
	largest int
	limited io.LimitedReader
	buffer  bytes.Buffer
}

// next returns a message, which is good until the next call.
func (r *reader) next(ws *websocket.Conn) ([]byte, error) {
	const worthKeeping = 4 << 10
	if r.buffer.Reset(); r.buffer.Cap() > worthKeeping {
		r.buffer = bytes.Buffer{}
	}
	kind, message, err := ws.Reader(context.Background())
	if err != nil {
		return nil, err
	}
	r.limited = io.LimitedReader{R: message, N: int64(r.largest) + 1}
	_, err = r.buffer.ReadFrom(&r.limited)
	if kind != websocket.MessageBinary || r.limited.N == 0 {
		return nil, wire.ErrMalformed
	}
	return r.buffer.Bytes(), err
}
