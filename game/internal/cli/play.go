package cli

import (
	"outnumbered/data"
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

func (w WindowFlags) options(folder data.Folder, t Terminal) (o app.Options, err error) {
	o.Lab, o.Store = w.Lab, save.Home()
	if w.Events {
		o.Events = t.Out
	}
	o.Media, err = app.LoadMedia(folder)
	return o, err
}

type gameCommand struct {
	Data string `placeholder:"DIR|ZIP" help:"A data folder or a pack to lay over the built-in data."`
	WindowFlags
	RoomFlags
}

func (c *gameCommand) Validate() error { return c.RoomFlags.validate() }

func (c *gameCommand) Run(t Terminal) error {
	prepare := func() (app.Options, error) {
		o, err := (&playCommand{FightFlags{Data: c.Data}, c.WindowFlags, c.RoomFlags}).prepare(t)
		o.Title = true
		return o, err
	}
	if c.Data == "" {
		return app.RunWhileLoading(prepare)
	}
	o, err := prepare() // a designer hears of a fault at once, and with no display
	if err != nil {
		return err
	}
	return app.Run(o)
}

type playCommand struct {
	FightFlags
	WindowFlags
	RoomFlags
}

func (c *playCommand) Validate() error { return c.RoomFlags.validate() }

func (c *playCommand) Run(t Terminal) error {
	o, err := c.prepare(t)
	if err != nil {
		return err
	}
	return app.Run(o)
}

func (c *playCommand) prepare(t Terminal) (o app.Options, err error) {
	src, err := c.sources()
	if err != nil {
		return o, err
	}
	values, err := overrides.Open(src)
	if err != nil {
		return o, err
	}
	setup := c.setup(values.Scenario(), values.Tuning())
	if c.Seed == nil {
		setup.Seed = flow.RandomSeed()
	}
	o, err = c.options(src.Folder(), t)
	o.Fight, o.Values, o.Reseed = timeline.NewLive(setup), values, c.Seed == nil
	o.Room = app.Room{Relay: c.Relay, Code: c.Room, Create: true}
	return o, err
}
