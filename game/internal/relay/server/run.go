package server

import (
	"context"
	"fmt"
	"io"
	"net"
	"os"
	"os/signal"
	"syscall"
)

// Run is [Server.Serve] for a command: it prints where to connect, and serves until the program is told to stop.
func (s *Server) Run(listener net.Listener, out io.Writer) error {
	interrupted, relent := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer relent()
	s.announce(listener.Addr(), out)
	return s.Serve(interrupted, listener)
}

func (s *Server) announce(listening net.Addr, out io.Writer) {
	what, link := "The relay is", func(address string) string { return "ws://" + address }
	if s.site != "" {
		what, link = "Play", func(address string) string { return "http://" + address + "/" }
	}
	here, others := addressesOf(listening)
	where := link(here)
	if others != "" {
		where += " here, and at " + link(others) + " from other devices"
	}
	fmt.Fprintf(out, "%s at %s (Ctrl+C stops it)\n", what, where)
}
