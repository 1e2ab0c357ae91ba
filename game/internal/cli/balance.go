package cli

import (
	"bytes"
	"fmt"

	"outnumbered/game/internal/atomicfile"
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
	setup, src, err := c.load()
	if err != nil {
		return err
	}
	experiment, err := balance.New(src, c.Sweep)
	if err != nil {
		return err
	}
	experiment.Players = setup.Players
	if err := atomicfile.Check(c.Out); err != nil {
		return err
	}
	if err := experiment.Run(setup.Seed, c.Runs, t.progress(experiment.Fights(c.Runs))); err != nil {
		return err
	}
	var page bytes.Buffer
	if err := experiment.WriteHTML(&page); err != nil {
		return err
	}
	if err := atomicfile.Write(c.Out, page.Bytes()); err != nil {
		return err
	}
	_, err = fmt.Fprintf(t.beside(c.Out), "Wrote %s, from %d fights.\n", c.Out, experiment.Fights(c.Runs))
	return err
}
