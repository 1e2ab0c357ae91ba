package main

import (
	"fmt"
	"net"
	"net/http"
)

type serveCommand struct {
	Dir  string `default:".build/serve" help:"The folder to write the site in."`
	Port string `default:"8080" help:"The port to listen on; 0 takes any that is free."`
	packFlag
}

func (c serveCommand) Run() error {
	inside, err := c.pack()
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", c.Port))
	if err != nil {
		return fmt.Errorf("%w; choose another port with make serve PORT=8081", err)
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
	fmt.Printf("Play at http://%s/ (Ctrl+C stops the server)\n", listener.Addr())
	folder := http.FileServer(http.Dir(c.Dir))
	return http.Serve(listener, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-cache") // so that a reload gets a new build
		folder.ServeHTTP(w, r)
	}))
}
