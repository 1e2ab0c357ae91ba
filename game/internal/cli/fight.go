package cli

import (
	"cmp"

	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/game/internal/pack"
	"outnumbered/game/internal/party"
)

// FightFlags choose a fight, the same way for every command that has one.
type FightFlags struct {
	Scenario string          `group:"The fight" placeholder:"NAME|FILE" default:"brawl" help:"The map and its enemies (default: brawl)."`
	Seed     *uint64         `group:"The fight" placeholder:"N" help:"The seed (default: 1, or a random one for play)."`
	Preset   string          `group:"The fight" placeholder:"NAME|FILE" default:"standard" help:"A set of tuning values (default: standard)."`
	Data     string          `group:"The fight" placeholder:"DIR|ZIP" help:"A data folder or a pack to lay over the built-in data."`
	Set      []string        `group:"The fight" placeholder:"KEY=VALUE" sep:"none" help:"One tuning value. Repeat it for more."`
	Players  party.Size      `group:"The fight" placeholder:"N" help:"How many play, from 1 to 4 (default: 1)."`
	Tattoo   []party.Tattoo  `group:"The fight" placeholder:"[N:]NAME" sep:"none" help:"A tattoo for every player, or for player N alone. Repeat it for more."`
	Upgrade  []party.Upgrade `group:"The fight" placeholder:"[N:]NAME" sep:"none" help:"An upgrade for every player, or for player N alone. Repeat it for more, or for a higher rank."`
	Heat     *party.Heat     `group:"The fight" placeholder:"N" help:"Add the rules of heat up to this level (default: 0)."`
}

func (f *FightFlags) sources() (data.Sources, error) {
	folder, err := pack.Open(f.Data)
	if err != nil {
		return data.Sources{}, err
	}
	src := folder.Sources()
	src.Scenario, src.Preset, src.Set = f.Scenario, f.Preset, f.Set
	return party.Party{Players: f.Players, Tattoos: f.Tattoo, Upgrades: f.Upgrade, Heat: f.Heat}.Equip(src)
}

// load returns the fight, and the sources that it has been loaded from.
func (f *FightFlags) load() (setup fight.Setup, src data.Sources, err error) {
	if src, err = f.sources(); err != nil {
		return setup, src, err
	}
	loaded, err := data.Load(src)
	if err != nil {
		return setup, src, err
	}
	return f.setup(loaded.Scenario, loaded.Tuning), src, nil
}

func (f *FightFlags) setup(scenario *data.Scenario, tuning *data.Tuning) fight.Setup {
	return fight.Setup{Scenario: scenario, Tuning: tuning, Seed: *cmp.Or(f.Seed, new(uint64(1))), Players: int(f.Players)}
}
