package server

import (
	"context"
	"encoding/json"
	"log/slog"
	"net"
	"net/http"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/coder/websocket"

	"outnumbered/game/internal/relay"
	"outnumbered/game/internal/wire"
)

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func hello(g wire.Greeting) []byte {
	g.Protocol, g.Players = wire.Protocol, 1
	return wire.JSON(wire.Hello, 0, g).Bytes()
}

// rig is a server on pipes in place of a network, so that its clock can be a fake one.
// It claims to listen on all interfaces.
type rig struct {
	t       *testing.T
	server  *Server
	log     strings.Builder
	stop    func()
	dialled chan net.Conn
	closed  chan struct{}
}

const home, elsewhere = "127.0.0.1:5000", "192.0.2.1:5000"

func withServer(t *testing.T, o Options, test func(*testing.T, *rig)) {
	synctest.Test(t, func(t *testing.T) {
		r := &rig{t: t, dialled: make(chan net.Conn), closed: make(chan struct{})}
		if o.Limits == (relay.Limits{}) {
			o.Limits = relay.DefaultLimits
		}
		o.Log = slog.New(slog.NewTextHandler(&r.log, nil))
		var err error
		r.server, err = New(o)
		check(t, err)
		ctx, cancel := context.WithCancel(t.Context())
		var serving sync.WaitGroup
		serving.Go(func() { r.server.Serve(ctx, r) })
		r.stop = func() {
			cancel()
			serving.Wait()
		}
		defer time.Sleep(2 * hangUpWithin)
		defer r.stop()
		test(t, r)
	})
}

func (r *rig) Addr() net.Addr { return &net.TCPAddr{IP: net.IPv6unspecified, Port: 8080} }

func (r *rig) Close() error {
	close(r.closed)
	return nil
}

func (r *rig) Accept() (net.Conn, error) {
	select {
	case conn := <-r.dialled:
		return conn, nil
	case <-r.closed:
		return nil, net.ErrClosed
	}
}

type pipeFrom struct {
	net.Conn
	from string
}

func (p pipeFrom) RemoteAddr() net.Addr { return &net.UnixAddr{Name: p.from} }

func (r *rig) pipe(from string) net.Conn {
	near, far := net.Pipe()
	r.dialled <- pipeFrom{far, from}
	return near
}

func (r *rig) client(from string) *http.Client {
	return &http.Client{Transport: &http.Transport{
		DialContext: func(context.Context, string, string) (net.Conn, error) { return r.pipe(from), nil },
	}}
}

// player is a client. It reads nothing, and so answers no ping, until it is told to listen.
type player struct {
	t        *testing.T
	ws       *websocket.Conn
	messages chan wire.Message
}

func (r *rig) dial(from string, header http.Header) *player {
	ws, _, err := websocket.Dial(r.t.Context(), "ws://localhost/relay?room=BCDFGHJK", &websocket.DialOptions{HTTPClient: r.client(from), HTTPHeader: header})
	check(r.t, err)
	ws.SetReadLimit(wire.LargestMessage)
	r.t.Cleanup(func() { ws.CloseNow() })
	return &player{r.t, ws, make(chan wire.Message, 1000)}
}

func (r *rig) join(from string) *player {
	p := r.dial(from, nil)
	p.write(hello(wire.Greeting{Create: true}))
	return p
}

func (p *player) listen() *player {
	go func() {
		for {
			_, text, err := p.ws.Read(context.Background())
			if err != nil {
				return
			}
			m, _ := wire.Parse(text)
			p.messages <- m
		}
	}()
	return p
}

func (p *player) write(text []byte) {
	check(p.t, p.ws.Write(p.t.Context(), websocket.MessageBinary, text))
	synctest.Wait()
}

func (p *player) send(kind wire.Kind, epoch uint8, size int) {
	p.write(wire.Message{Kind: kind, Epoch: epoch, Body: make([]byte, size)}.Bytes())
}

// take returns the messages of a kind among those that have come, and forgets the others.
func (p *player) take(kind wire.Kind) (found []wire.Message) {
	for synctest.Wait(); len(p.messages) > 0; {
		if m := <-p.messages; m.Kind == kind {
			found = append(found, m)
		}
	}
	return found
}

func last[Body wire.Admission | wire.Denial | wire.Roll](p *player, kind wire.Kind) (body Body) {
	if found := p.take(kind); len(found) > 0 {
		check(p.t, json.Unmarshal(found[len(found)-1].Body, &body))
	}
	return body
}

func (p *player) wantRefusal(want wire.Reason) {
	p.t.Helper()
	if got := last[wire.Denial](p, wire.Refusal).Reason; got != want {
		p.t.Errorf("the refusal is %q, want %q", got, want)
	}
}

func (r *rig) wantConnections(want int) {
	r.t.Helper()
	synctest.Wait()
	reply, err := r.client(home).Get("http://localhost/health")
	check(r.t, err)
	defer reply.Body.Close()
	var load relay.Load
	check(r.t, json.NewDecoder(reply.Body).Decode(&load))
	if load.Connections != want {
		r.t.Errorf("the relay has %d connections, want %d", load.Connections, want)
	}
}
