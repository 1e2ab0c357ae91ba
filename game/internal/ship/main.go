// Ship builds the game for players. The Makefile runs it:
//
//	ship web     a site for any static host, as a folder and as a zip
//	ship serve   that folder, served with a relay
//	ship dist    an archive for each desktop
package main

import (
	"log"

	"github.com/alecthomas/kong"
)

func main() {
	var commands struct {
		Web   webCommand   `cmd:"" help:"Write the site, as a folder and as a zip."`
		Serve serveCommand `cmd:"" help:"Write the site, and serve it with a relay."`
		Dist  distCommand  `cmd:"" help:"Write an archive for each desktop."`
	}
	log.SetFlags(0)
	line := kong.Parse(&commands, kong.Name("ship"))
	line.FatalIfErrorf(line.Run())
}
