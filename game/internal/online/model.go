package online

import (
	"time"

	"outnumbered/ai/bot"
	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/game/internal/bots"
	"outnumbered/game/internal/timeline"
)

// Model is a machine with no screen, at which a model of a player sees what a player would be shown.
type Model struct {
	*Peer
	name   string
	pacer  timeline.Pacer
	pilots []*bot.Bot
}

// NewModel joins a room.
func NewModel(name string, o Options) *Model {
	o.Profile.Model, o.Profile.Players = true, max(o.Profile.Players, 1)
	return &Model{Peer: Join(o), name: name}
}

// Update is one turn of its game loop. It calls hear with each event.
func (m *Model) Update(elapsed time.Duration, hear func(Event)) {
	for e := range m.Read(elapsed) {
		if e.Type == Began {
			m.takeSeats()
		}
		hear(e)
	}
	for range m.pacer.Due(elapsed, m.Pace()) {
		m.Step(m.commands)
	}
}

func (m *Model) takeSeats() {
	m.pilots = nil
	for _, player := range m.Own() {
		pilot, err := bots.New(m.name, m.Fight().Setup(), player)
		if err != nil {
			m.Abandon(err)
			return
		}
		m.pilots = append(m.pilots, pilot)
	}
}

func (m *Model) commands(f *frame.Frame) (commands []combat.Command) {
	for _, pilot := range m.pilots {
		commands = append(commands, pilot.Command(f))
	}
	return commands
}
