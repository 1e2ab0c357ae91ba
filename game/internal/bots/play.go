package bots

import (
	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/fight"
)

// People are the models meant to be like somebody, from worst to best. The rest each test one trick.
var People = []string{"novice", "regular", "expert"}

// Timeout is the tick at which a fight counts as not won.
const Timeout = 300 * data.TickRate

// Match is one fight with a model at every hero.
type Match struct {
	Setup fight.Setup
	Model string

	// Yield, if set, is called before each tick. Its error ends the match.
	Yield func() error
	// Watch, if set, is shown each tick, with the bodies that the players drove as
	// it began. It returns whether to play on.
	Watch func(seen *frame.Frame, bodies []frame.ID) bool
}

// Play returns the last frame, whose Over is empty if the fight reached [Timeout] or was stopped.
func (m Match) Play() (*frame.Frame, error) {
	team, err := NewTeam(m.Model, m.Setup)
	if err != nil {
		return nil, err
	}
	f, seen := fight.New(m.Setup), new(frame.Frame)
	var bodies []frame.ID
	for f.Frame(seen); seen.Over == "" && seen.Tick < Timeout; {
		if m.Yield != nil {
			if err := m.Yield(); err != nil {
				return nil, err
			}
		}
		bodies = bodies[:0]
		for i := range seen.Players {
			bodies = append(bodies, seen.Players[i].Body)
		}
		f.Step(fight.Input{Commands: team.Commands(seen)})
		f.Frame(seen)
		if m.Watch != nil && !m.Watch(seen, bodies) {
			break
		}
	}
	return seen, nil
}
