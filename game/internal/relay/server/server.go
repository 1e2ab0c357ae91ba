// Package server is a relay on real sockets, with a health address and, if wished, the game's site.
//
//	s, err := server.New(server.Options{Site: ".build/web", Limits: relay.DefaultLimits, Log: slog.Default()})
//	err = s.Serve(ctx, listener) // until ctx is done
package server

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"time"

	"outnumbered/game/internal/relay"
)

// Options are an operator's choices.
type Options struct {
	Site        string   // a folder to serve, or ""
	Origins     []string // of pages on other hosts that may connect, as patterns for [path.Match]
	BehindProxy bool     // believe X-Forwarded-For
	Limits      relay.Limits
	Log         *slog.Logger
}

const (
	largestHeader  = 16 << 10
	downloadWithin = 10 * time.Minute
	idleWithin     = 30 * time.Second
)

// Server serves one listener, once.
type Server struct {
	options Options
	site    site
	origins origins
	journal *journal
	invite  string

	// One lock is enough: nothing reads, writes or waits while holding it.
	mu    sync.Mutex
	relay *relay.Relay
}

// New checks the options.
func New(o Options) (*Server, error) {
	s := &Server{options: o, site: site(o.Site), journal: newJournal(o.Log), relay: relay.New(rand.Reader, o.Limits)}
	s.relay.Notify = s.journal.note
	var err error
	if s.origins, err = parseOrigins(o.Origins); err != nil {
		return nil, err
	}
	if err := s.site.check(); err != nil {
		return nil, err
	}
	return s, nil
}

// Serve runs the relay until ctx is done, and then tells every machine that it is closing.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	_, s.invite = addressesOf(listener.Addr())
	defer s.journal.start()()
	gate := newGate(listener, s.options)
	defer gate.awaitEmpty(hangUpWithin)

	web := &http.Server{
		Handler:        s.routes(),
		ReadTimeout:    relay.HelloWithin,
		WriteTimeout:   downloadWithin,
		IdleTimeout:    idleWithin,
		MaxHeaderBytes: largestHeader,
		ErrorLog:       slog.NewLogLogger(s.options.Log.Handler(), slog.LevelError),
	}
	defer web.Close()
	defer s.locked(func(time.Time) { s.relay.Stop() })
	failed := make(chan error, 1)
	go func() { failed <- web.Serve(gate) }()

	for ticks := time.Tick(relay.TickEvery); ; {
		select {
		case <-ticks:
			s.locked(s.relay.Tick)
		case err := <-failed:
			return err
		case <-ctx.Done():
			return nil
		}
	}
}

// locked reads the clock inside the lock, so that the relay never sees time go back.
func (s *Server) locked(use func(now time.Time)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	use(time.Now())
}

func (s *Server) routes() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /relay", s.connect)
	mux.HandleFunc("GET /health", s.health)
	mux.Handle("GET /", s.site)
	return mux
}

func (s *Server) health(w http.ResponseWriter, _ *http.Request) {
	var load relay.Load
	s.locked(func(time.Time) { load = s.relay.Load() })
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	json.NewEncoder(w).Encode(struct {
		Status string `json:"status"`
		relay.Load
	}{"ok", load})
}
