// Outnumbered is a top-down crowd brawler, and the lab that tunes it.
package main

import (
	"os"

	"outnumbered/game"
)

func main() { os.Exit(game.Main(os.Args[1:])) }
