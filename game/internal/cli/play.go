package cli

import (
	"outnumbered/game/internal/app"
	"outnumbered/game/internal/lab/sheet"
	"outnumbered/game/internal/timeline"
)

// WindowFlags are those of every command that opens a window.
type WindowFlags struct {
	Lab    bool `help:"Start with the lab open."`
	Events bool `help:"Print what happens, as a JSON line for each tick that has events."`
}

func (w WindowFlags) options(dataDir string, t Terminal) (o app.Options, err error) {
	if o.Lab = w.Lab; w.Events {
		o.Events = t.Out
	}
	o.Media, err = app.LoadMedia(dataDir)
	return o, err
}

type playCommand struct {
	FightFlags
	WindowFlags
}

func (c *playCommand) Run(t Terminal) error {
	setup, err := c.setup()
	if err != nil {
		return err
	}
	o, err := c.options(c.Data, t)
	if err != nil {
		return err
	}
	if o.Reseed = c.Seed == nil; o.Reseed {
		setup.Seed = app.RandomSeed()
	}
	if o.Values, err = sheet.Open(c.sources()); err != nil {
		return err
	}
	o.Fight = timeline.NewLive(setup)
	return app.Run(o)
}
