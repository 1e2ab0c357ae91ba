package cli

import (
	"outnumbered/game/fight"
	"outnumbered/game/internal/app"
	"outnumbered/game/internal/flow"
	"outnumbered/game/internal/overrides"
	"outnumbered/game/internal/save"
	"outnumbered/game/internal/timeline"
)

// WindowFlags are those of every command that opens a window.
type WindowFlags struct {
	Lab    bool `help:"Start with the lab open."`
	Events bool `help:"Print what happens, as a JSON line for each tick that has events and each change of screen."`
}

func (w WindowFlags) options(dataDir string, t Terminal) (o app.Options, err error) {
	if o.Lab, o.Store = w.Lab, save.Home(); w.Events {
		o.Events = t.Out
	}
	o.Media, err = app.LoadMedia(dataDir)
	return o, err
}

type gameCommand struct {
	Data string `placeholder:"DIR" help:"A data folder to lay over the built-in data."`
	WindowFlags
}

func (c *gameCommand) Run(t Terminal) error {
	o, err := (&playCommand{FightFlags{Data: c.Data}, c.WindowFlags}).load(t)
	if err != nil {
		return err
	}
	o.Title = true
	return app.Run(o)
}

type playCommand struct {
	FightFlags
	WindowFlags
}

func (c *playCommand) Run(t Terminal) error {
	o, err := c.load(t)
	if err != nil {
		return err
	}
	return app.Run(o)
}

func (c *playCommand) load(t Terminal) (o app.Options, err error) {
	values, err := overrides.Open(c.sources())
	if err != nil {
		return o, err
	}
	setup := fight.Setup{Scenario: values.Scenario(), Tuning: values.Tuning(), Seed: flow.RandomSeed()}
	if c.Seed != nil {
		setup.Seed = *c.Seed
	}
	o, err = c.options(c.Data, t)
	o.Fight, o.Values, o.Reseed = timeline.NewLive(setup), values, c.Seed == nil
	return o, err
}
