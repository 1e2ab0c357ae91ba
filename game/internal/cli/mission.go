package cli

import (
	"errors"

	"outnumbered/game/fight"
	"outnumbered/game/internal/mission"
	"outnumbered/game/internal/replay"
)

func (c *simCommand) validateMission() error {
	if c.Mission && (c.Record != "" || c.Bot == outside) {
		return errors.New("--mission does not go with --record or --bot -: those are for one fight, and a mission is many")
	}
	return nil
}

// simulateMission gives a mission's totals, and the hash of all its fights.
func simulateMission(botName string, setup fight.Setup, ticks int) (replay.Result, error) {
	run := mission.New(setup.Seed, setup.Tuning)
	hash, err := run.Play(botName, setup.Tuning, setup.Players, ticks)
	return replay.Result{Seed: run.Seed, Outcome: run.Outcome, Ticks: run.Ticks, HitsTaken: run.HitsTaken, Score: run.Score, Hash: hash}, err
}
