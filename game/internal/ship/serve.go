package main

import (
	"cmp"
	"fmt"
	"log/slog"
	"net"
	"os"

	"outnumbered/game/internal/relay"
	"outnumbered/game/internal/relay/server"
)

type serveCommand struct {
	Dir    string `default:".build/serve" help:"The folder to write the site in."`
	Port   string `default:"8080" help:"The port to listen on; 0 takes any that is free."`
	Listen string `placeholder:"HOST:PORT" help:"Where to listen instead; 0.0.0.0:8080 lets other devices in."`
	packFlag
}

func (c serveCommand) Run() error {
	inside, err := c.pack()
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", cmp.Or(c.Listen, net.JoinHostPort("127.0.0.1", c.Port)))
	if err != nil {
		return fmt.Errorf("%w; choose another port with make serve PORT=8081, or a host and a port with LISTEN=0.0.0.0:8081", err)
	}
	defer listener.Close()
	wasm, err := browser.draft()
	if err != nil {
		return err
	}
	files, err := site(wasm, inside, "")
	if err != nil {
		return err
	}
	if err := writeSite(files, c.Dir); err != nil {
		return err
	}
	s, err := server.New(server.Options{Site: c.Dir, Limits: relay.DefaultLimits, Log: slog.Default()})
	if err != nil {
		return err
	}
	return s.Run(listener, os.Stdout)
}
