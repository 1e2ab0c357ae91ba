//go:build !js

package game

import (
	"os"

	"outnumbered/game/internal/cli"
)

func start(args []string) int {
	return cli.Run(args, cli.Terminal{In: os.Stdin, Out: os.Stdout, Err: os.Stderr})
}
