package cli

import (
	"errors"
	"fmt"
	"log/slog"
	"net"

	"outnumbered/game/internal/relay"
	"outnumbered/game/internal/relay/server"
)

type relayCommand struct {
	Listen      string   `default:"127.0.0.1:8080" placeholder:"HOST:PORT" help:"Where to listen: ${default} unless it is given. 0.0.0.0:8080 lets other devices in, and port 0 takes any that is free."`
	Site        string   `placeholder:"DIR" help:"Serve the game's page too, from a folder that make web wrote."`
	Origin      []string `placeholder:"HOST" help:"Let a page on another host connect, such as https://example.com or *.example.com. Repeatable."`
	BehindProxy bool     `help:"Take each client's address from X-Forwarded-For. Only the proxy must be able to reach the relay."`
	Rooms       int      `default:"500" help:"The most rooms."`
	PerAddress  int      `default:"64" help:"The most connections from one address, and the most rooms that it has made."`
}

func (c *relayCommand) Validate() error {
	const most = 1_000_000
	if min(c.Rooms, c.PerAddress) < 1 || max(c.Rooms, c.PerAddress) > most {
		return fmt.Errorf("--rooms and --per-address are from 1 to %d", most)
	}
	if _, port, err := net.SplitHostPort(c.Listen); err != nil || port == "" {
		return errors.New("--listen takes a host and a port, such as 127.0.0.1:8080")
	}
	return nil
}

func (c *relayCommand) Run(t Terminal) error {
	s, err := server.New(server.Options{
		Site:        c.Site,
		Origins:     c.Origin,
		BehindProxy: c.BehindProxy,
		Limits:      relay.LimitsFor(c.Rooms, c.PerAddress),
		Log:         slog.New(slog.NewTextHandler(t.Err, nil)),
	})
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", c.Listen)
	if err != nil {
		return fmt.Errorf("%w; choose another address with --listen", err)
	}
	return s.Run(listener, t.Out)
}
