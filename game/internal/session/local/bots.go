package local

import (
	"reflect"

	"outnumbered/ai/bot"
	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/game/internal/bots"
)

// StandIn is the model that plays a seat with no device.
const StandIn = "regular"

// driver is the bot of one seat.
type driver struct {
	bot    *bot.Bot
	tuning *data.Tuning // in force when it last played
}

// Bot returns the name of the model that plays the first hero, or "" if a person does.
func (s *Session) Bot() string { return s.botName }

// HandTo implements [session.Session].
func (s *Session) HandTo(model string) {
	s.botName = model
	clear(s.drivers[:])
}

// forgetBots is for a jump in time, after which what they remember is wrong.
func (s *Session) forgetBots() { clear(s.drivers[:]) }

// withBots adds the commands of the models to those of the people.
func (s *Session) withBots(people []combat.Command) []combat.Command {
	seats := min(s.seats, len(s.fight.Frame().Players))
	if s.botName == "" && seats <= max(len(people), 1) {
		return people
	}
	commands := make([]combat.Command, max(len(people), seats, 1))
	copy(commands, people)
	if command, ok := s.BotCommand(s.fight.Frame(), 1); ok {
		commands[0] = command
	} else {
		s.botName = ""
	}
	for seat := max(len(people), 1); seat < seats; seat++ {
		commands[seat], _ = s.drive(seat, StandIn, s.fight.Frame())
	}
	return commands
}

// drive has a model give one seat's command, and reports whether there is such a
// model. Its bot is made afresh when its own values have changed.
func (s *Session) drive(seat int, model string, f *frame.Frame) (combat.Command, bool) {
	d, t := &s.drivers[seat], s.fight.Tuning()
	if d.bot == nil || t != d.tuning && !reflect.DeepEqual(t.Bot(model), d.tuning.Bot(model)) {
		d.bot, s.fault = bots.New(model, fight.Setup{Scenario: s.fight.Scenario(), Tuning: t, Seed: s.fight.Seed()}, seat+1)
	}
	d.tuning = t
	if d.bot == nil {
		return combat.Command{}, false
	}
	return d.bot.Command(f), true
}

// BotCommand returns what the lab's model would have a player do, if there is such a model.
func (s *Session) BotCommand(f *frame.Frame, player int) (combat.Command, bool) {
	if s.botName == "" {
		return combat.Command{}, false
	}
	return s.drive(player-1, s.botName, f)
}
