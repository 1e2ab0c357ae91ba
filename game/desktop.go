//go:build !js

package game

import (
	"os"

	"outnumbered/game/internal/alert"
	"outnumbered/game/internal/cli"
)

func start(args []string) int {
	stderr := alert.Over(os.Stderr)
	leaveBundle()
	status := cli.Run(args, cli.Terminal{In: os.Stdin, Out: os.Stdout, Err: stderr})
	if status != 0 {
		stderr.Show()
	}
	return status
}
