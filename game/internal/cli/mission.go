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
func (c *simCommand) simulateMission(botName string, setup fight.Setup, ticks int) (replay.Result, error) {
	src, _ := c.sources() // which have been loaded once
	content, err := mission.Load(src, mission.FromFiles)
	if err != nil {
		return replay.Result{}, err
	}
	run := content.New(setup.Seed, setup.Players)
	report, err := content.Play(run, mission.Model{Bot: botName, Players: setup.Players, Ticks: ticks})
	return replay.Result{Seed: run.Seed, Outcome: run.Outcome, Ticks: run.Ticks, HitsTaken: run.HitsTaken, Score: run.Score, Hash: report.Hash}, err
}
