package cli

import (
	"outnumbered/data"
	"outnumbered/game/fight"
)

// FightFlags choose a fight, the same way for every command that has one.
type FightFlags struct {
	Scenario string   `group:"The fight" placeholder:"NAME|FILE" default:"brawl" help:"The map and its enemies (default: brawl)."`
	Seed     *uint64  `group:"The fight" placeholder:"N" help:"The seed (default: 1, or a random one for play)."`
	Preset   string   `group:"The fight" placeholder:"NAME|FILE" default:"standard" help:"A set of tuning values (default: standard)."`
	Data     string   `group:"The fight" placeholder:"DIR" help:"A data folder to lay over the built-in data."`
	Set      []string `group:"The fight" placeholder:"KEY=VALUE" sep:"none" help:"One tuning value. Repeat it for more."`
}

func (f *FightFlags) sources() data.Sources {
	return data.Sources{Dir: f.Data, Scenario: f.Scenario, Preset: f.Preset, Set: f.Set}
}

func (f *FightFlags) setup() (fight.Setup, error) {
	loaded, err := data.Load(f.sources())
	if err != nil {
		return fight.Setup{}, err
	}
	setup := fight.Setup{Scenario: loaded.Scenario, Tuning: loaded.Tuning, Seed: 1}
	if f.Seed != nil {
		setup.Seed = *f.Seed
	}
	return setup, nil
}
