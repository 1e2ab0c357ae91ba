// Package bots seats a model of a player at each hero of a fight.
//
//	team, err := bots.NewTeam("reader", setup)
//	f.Step(fight.Input{Commands: team.Commands(&seen)}) // once a tick
package bots

import (
	"outnumbered/ai/bot"
	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/game/fight"
)

// New returns the model that plays one player's part, counting from 1. The first
// has the fight's seed. The others have their own, or all would slip together.
func New(model string, s fight.Setup, player int) (*bot.Bot, error) {
	b, err := bot.New(model, s.Seed+uint64(player-1)<<32, s.Scenario.Map, s.Tuning.Player(player))
	if err != nil {
		return nil, err
	}
	b.Player = player
	return b, nil
}

// Team is a bot for each player.
type Team struct {
	Bots     []*bot.Bot
	commands []combat.Command
}

// NewTeam returns one model, as many times over as a fight has players.
func NewTeam(model string, s fight.Setup) (*Team, error) {
	t := &Team{commands: make([]combat.Command, max(s.Players, 1))}
	for i := range t.commands {
		b, err := New(model, s, i+1)
		if err != nil {
			return nil, err
		}
		t.Bots = append(t.Bots, b)
	}
	return t, nil
}

// Commands returns each bot's reply to a frame. They hold until the next call.
func (t *Team) Commands(f *frame.Frame) []combat.Command {
	for i, b := range t.Bots {
		t.commands[i] = b.Command(f)
	}
	return t.commands
}
