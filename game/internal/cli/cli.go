// Package cli is the command line.
//
//	os.Exit(cli.Run(os.Args[1:], cli.Terminal{In: os.Stdin, Out: os.Stdout, Err: os.Stderr}))
//
// Each command is a struct in a file of its own, whose tags are its flags and
// whose Run method is its work.
package cli

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"time"
	"unicode"

	"github.com/alecthomas/kong"
	"github.com/schollz/progressbar/v3"

	"outnumbered/game/internal/about"
	"outnumbered/game/internal/app"
	"outnumbered/game/internal/atomicfile"
)

// Terminal is the standard streams.
type Terminal struct {
	In       io.Reader
	Out, Err io.Writer
}

// beside returns where to print, so as not to spoil a file that is being written
// to standard output.
func (t Terminal) beside(path string) io.Writer {
	if atomicfile.Names(path, t.Out) {
		return t.Err
	}
	return t.Out
}

// plain keeps what a message quotes of a stranger's file from giving orders to the terminal.
func plain(message string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return unicode.ReplacementChar
		}
		return r
	}, message)
}

// progress starts a bar on standard error, and returns what to call after each of so many things.
func (t Terminal) progress(count int, things string) func() {
	bar := progressbar.NewOptions(count,
		progressbar.OptionSetWriter(t.Err), progressbar.OptionSetDescription(things),
		progressbar.OptionShowCount(), progressbar.OptionThrottle(time.Second/4), progressbar.OptionClearOnFinish())
	return func() { bar.Add(1) }
}

type commands struct {
	Version kong.VersionFlag `help:"Print the version."`

	Game    gameCommand    `cmd:"" default:"withargs" help:"Play the game, from its title screen. This is what happens with no command."`
	Play    playCommand    `cmd:"" help:"Go straight into one fight."`
	Sim     simCommand     `cmd:"" help:"Have a bot play fights, with no display."`
	Shot    shotCommand    `cmd:"" help:"Write a picture of a fight, or of the poses."`
	Replay  replayCommand  `cmd:"" help:"Watch a recording, or run it again and compare hashes."`
	Check   checkCommand   `cmd:"" help:"Validate data folders, presets and scenarios."`
	Balance balanceCommand `cmd:"" help:"Play the models of players over a scenario or through missions, and write a report with charts."`
	Probe   probeCommand   `cmd:"" help:"Search a fight for cheap ways to win or to score."`
	Tune    tuneCommand    `cmd:"" help:"Find the values at which models of players win a fight as often as you wish."`
	Pack    packCommand    `cmd:"" help:"Check a data folder, and write it as one zip to share."`
	Relay   relayCommand   `cmd:"" help:"Run a relay, through which players on different machines play together."`
	Export  exportCommand  `cmd:"" help:"Write the built-in data out for editing."`
}

// The exit statuses.
const (
	success = iota
	failure
	misuse
)

// Run carries out a command line, and returns its exit status.
func Run(args []string, t Terminal) int {
	helped := false
	parser := kong.Must(&commands{},
		kong.Name("outnumbered"),
		kong.Description("A top-down crowd brawler, and the lab that tunes it."),
		kong.Vars{"version": "outnumbered " + about.Version()},
		kong.Writers(t.Out, t.Err),
		kong.Exit(func(int) { helped = true }),
	)
	command, err := parser.Parse(args)
	if helped {
		return success
	}
	if err != nil {
		fmt.Fprintf(t.Err, "outnumbered: %v\nSee outnumbered --help.\n", err)
		return misuse
	}
	if err = command.Run(t); err == nil {
		return success
	}
	fmt.Fprintf(t.Err, "outnumbered: %s\n", plain(err.Error()))
	if _, ok := errors.AsType[*app.DisplayError](err); ok {
		fmt.Fprintln(t.Err, "Play in a browser with `make serve`, or run fights without a display with `outnumbered sim`.")
	}
	return failure
}
