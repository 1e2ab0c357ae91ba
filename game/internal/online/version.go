package online

import (
	"encoding/json"
	"fmt"
	"hash/fnv"
	"sync"

	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/game/internal/about"
	"outnumbered/game/internal/bots"
)

func release() string { return about.Version() }

// rules tells one version of the game from another by what it does, since a page
// and a desktop that are built from the same source need not have the same name.
// It sums up the built-in values, and how a short fight goes with them.
var rules = sync.OnceValue(func() string {
	const ticks = 10 * data.TickRate
	loaded, err := data.Load(data.Sources{Scenario: "gauntlet"})
	if err != nil {
		panic(err) // it is part of the program
	}
	setup := fight.Setup{Scenario: loaded.Scenario, Tuning: loaded.Tuning, Players: 2}
	team, _ := bots.NewTeam("expert", setup) // likewise
	f := fight.New(setup)
	var seen frame.Frame
	for f.Frame(&seen); seen.Tick < ticks; f.Frame(&seen) {
		f.Step(fight.Input{Commands: team.Commands(&seen)})
	}
	values := fnv.New64a()
	_ = json.NewEncoder(values).Encode(data.Default().Values()) // a hash takes every write
	return fmt.Sprintf("%016x%s", values.Sum64(), f.Hash())
})
