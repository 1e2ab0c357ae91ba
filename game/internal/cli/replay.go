package cli

import (
	"fmt"
	"os"

	"outnumbered/data"
	"outnumbered/game/internal/app"
	"outnumbered/game/internal/overrides"
	"outnumbered/game/internal/pack"
	"outnumbered/game/internal/replay"
	"outnumbered/game/internal/timeline"
)

type replayCommand struct {
	File   string `arg:"" help:"The recording."`
	Verify bool   `help:"Run its commands again and compare hashes, with no display."`
	Data   string `placeholder:"DIR|ZIP" help:"A data folder or a pack whose looks, poses and sounds to watch it with."`
	WindowFlags
}

func (c *replayCommand) Run(t Terminal) error {
	file, err := os.Open(c.File)
	if err != nil {
		return err
	}
	defer file.Close()
	if c.Verify {
		return c.verify(file, t)
	}
	folder, err := pack.Open(c.Data)
	if err != nil {
		return err
	}
	o, err := c.options(folder, t)
	if err != nil {
		return err
	}
	watched, err := timeline.Watch(file)
	if err != nil {
		return fmt.Errorf("%s: %w", c.File, err)
	}
	o.Fight = watched
	if o.Values, err = overrides.Over("the recording", data.Setup{Scenario: o.Fight.Scenario(), Tuning: o.Fight.Tuning()}, folder); err != nil {
		return err
	}
	atFirst := watched.Notice()
	c.notify(t, atFirst)
	err = app.Run(o)
	if watched.Notice() != atFirst { // damage is found only as it is shown
		c.notify(t, watched.Notice())
	}
	return err
}

func (c *replayCommand) notify(t Terminal, notice string) {
	if notice != "" {
		fmt.Fprintf(t.Err, "outnumbered: %s: %s\n", c.File, notice)
	}
}

func (c *replayCommand) verify(file *os.File, t Terminal) error {
	r, err := replay.Verify(file)
	if err != nil {
		return fmt.Errorf("%s: %w", c.File, err)
	}
	_, err = fmt.Fprintf(t.Out, "%s: ok, every hash matches: a %s at tick %d, hash %s\n", c.File, r.Outcome, r.Ticks, r.Hash)
	return err
}
