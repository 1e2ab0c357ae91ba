package cli

import (
	"cmp"
	"fmt"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"

	"outnumbered/game/internal/balance"
)

type balanceCommand struct {
	FightFlags
	Sweep string `placeholder:"KEY=A,B,C" help:"Play each of these values of one key."`
	Runs  int    `placeholder:"N" default:"50" help:"Seeds for each model and value, counting up from --seed (default: 50)."`
	Out   string `placeholder:"FILE.html" required:"" help:"Where to write the report."`
}

func (c *balanceCommand) Validate() error {
	if c.Runs < 1 {
		return fmt.Errorf("--runs must be 1 or more, not %d", c.Runs)
	}
	return nil
}

func (c *balanceCommand) Run(t Terminal) error {
	setup, err := c.setup()
	if err != nil {
		return err
	}
	study, err := balance.New(c.sources(), c.Sweep)
	if err != nil {
		return err
	}
	// Opened first, so that a bad path is found before the wait, and emptied
	// last, so that a run that is broken off leaves the old report.
	file, err := os.OpenFile(c.Out, os.O_WRONLY|os.O_CREATE, 0o666)
	if err != nil {
		return err
	}
	defer file.Close()
	bar := progressbar.NewOptions(study.Fights(c.Runs),
		progressbar.OptionSetWriter(t.Err), progressbar.OptionSetDescription("fights"),
		progressbar.OptionShowCount(), progressbar.OptionThrottle(time.Second/4), progressbar.OptionClearOnFinish())
	if err := study.Run(setup.Seed, c.Runs, func() { bar.Add(1) }); err != nil {
		return err
	}
	if err := cmp.Or(file.Truncate(0), study.WriteHTML(file), file.Close()); err != nil {
		return err
	}
	_, err = fmt.Fprintf(t.Out, "Wrote %s, from %d fights.\n", c.Out, study.Fights(c.Runs))
	return err
}
