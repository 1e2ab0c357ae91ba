package cli

import (
	"outnumbered/game/internal/app"
	"outnumbered/game/internal/timeline"
)

type playCommand struct {
	FightFlags
	Lab    bool `help:"Start with the lab open."`
	Events bool `help:"Print what happens, as a JSON line for each tick that has events."`
}

func (c *playCommand) Run(t Terminal) error {
	setup, err := c.setup()
	if err != nil {
		return err
	}
	o := app.Options{Lab: c.Lab, Reseed: c.Seed == nil}
	if o.Media, err = app.LoadMedia(c.Data); err != nil {
		return err
	}
	if o.Reseed {
		setup.Seed = app.RandomSeed()
	}
	if c.Events {
		o.Events = t.Out
	}
	o.Fight = timeline.NewLive(setup)
	return app.Run(o)
}
