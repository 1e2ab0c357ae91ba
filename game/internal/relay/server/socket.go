package server

import (
	"context"
	"net/http"
	"sync"
	"time"

	"github.com/coder/websocket"

	"outnumbered/game/internal/relay"
)

const (
	// mostUnsent is how far behind a reader may fall. A newcomer starts a whole backlog behind.
	mostUnsent = relay.LargestBacklog + 2<<20

	pingEvery    = 10 * time.Second
	answerWithin = 30 * time.Second
	hangUpWithin = 2 * time.Second
)

// socket is a [relay.Socket]. Each has a goroutine to write, so a slow one holds up no other.
type socket struct {
	ws     *websocket.Conn
	out    *outlet
	frames []byte // the writer's scratch
	wake   chan struct{}
	ended  chan struct{}

	mu      sync.Mutex
	waiting []relay.Batch
	unsent  int // bytes, with those that are being written
	closed  bool
}

func accept(w http.ResponseWriter, r *http.Request) (*socket, error) {
	upgrade := &sharedUpgrade{ResponseWriter: w}
	// The origin has passed a stricter check than the library's.
	ws, err := websocket.Accept(upgrade, r, &websocket.AcceptOptions{InsecureSkipVerify: true})
	if err != nil {
		return nil, err
	}
	ws.SetReadLimit(-1) // the reader has its own, which lets the relay say why
	return &socket{ws: ws, out: upgrade.outlet, wake: make(chan struct{}, 1), ended: make(chan struct{})}, nil
}

func (s *socket) Send(batch relay.Batch) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.unsent+len(batch) > mostUnsent {
		s.waiting, s.closed = nil, true
		s.abort()
	}
	if !s.closed {
		s.waiting = append(s.waiting, batch)
		s.unsent += len(batch)
	}
	s.wakeWriter()
}

func (s *socket) Close() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.closed = true
	s.wakeWriter()
	time.AfterFunc(hangUpWithin, s.abort)
}

// abort makes every read and write fail.
func (s *socket) abort() { s.out.conn.Close() }

func (s *socket) wakeWriter() {
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

func (s *socket) write() {
	defer close(s.ended)
	defer s.ws.Close(websocket.StatusNormalClosure, "")
	var batches []relay.Batch
	for closed := false; !closed; {
		<-s.wake
		s.mu.Lock()
		batches, s.waiting, closed = s.waiting, batches[:0], s.closed
		s.mu.Unlock()

		sent, err := s.writeAll(batches)
		if err != nil {
			s.abort()
			return
		}
		clear(batches) // or they would keep old logs in memory
		s.mu.Lock()
		s.unsent -= sent
		s.mu.Unlock()
	}
}

func (s *socket) writeAll(batches []relay.Batch) (sent int, err error) {
	const enough = 2 << 10 // bytes for one write, so that a backlog is not copied whole and a ping can get between
	flush := func() {
		if len(s.frames) > 0 && err == nil {
			_, err = s.out.Write(s.frames)
		}
		if s.frames = s.frames[:0]; cap(s.frames) > 4*enough {
			s.frames = nil
		}
	}
	for _, batch := range batches {
		for message := range batch.All() {
			if s.frames = appendFrame(s.frames, message); len(s.frames) >= enough {
				flush()
			}
		}
		sent += len(batch)
	}
	flush()
	return sent, err
}

// ping finds a peer that has gone without a word. One failure proves
// nothing, since a ping gives up soon when it is behind a large message.
func (s *socket) ping() {
	dead := time.AfterFunc(pingEvery+answerWithin, s.abort)
	defer dead.Stop()
	for {
		select {
		case <-s.ended:
			return
		case <-time.After(pingEvery):
		}
		if s.ws.Ping(context.Background()) == nil {
			dead.Reset(pingEvery + answerWithin)
		}
	}
}
