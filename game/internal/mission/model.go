package mission

import (
	"fmt"
	"hash/fnv"

	"outnumbered/ai/bot"
	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/fight"
)

// Play has a model of a player go through the rest of the mission. A room that
// takes it more than the given ticks ends it as a timeout. It returns a hash
// of every fight's own, in order.
func (r *Run) Play(model string, t *data.Tuning, ticks int) (hash string, err error) {
	rooms := fnv.New64a()
	for !r.Over() {
		room, err := r.playRoom(model, t, ticks)
		if err != nil {
			return "", err
		}
		rooms.Write([]byte(room))
	}
	return fmt.Sprintf("%016x", rooms.Sum64()), nil
}

func (r *Run) playRoom(model string, t *data.Tuning, ticks int) (hash string, err error) {
	level := r.Level(t, 1)
	b, err := bot.New(model, level.Setup.Seed, level.Setup.Scenario.Map, t)
	if err != nil {
		return "", err
	}
	f := fight.New(level.Setup)
	r.Leave(level.play(f, b, ticks), f)
	return f.Hash(), nil
}

func (l *Level) play(f *fight.Fight, b *bot.Bot, ticks int) *Door {
	var seen frame.Frame
	in := fight.Input{Commands: make([]combat.Command, 1)}
	for f.Frame(&seen); l.Exit(&seen) == nil; f.Frame(&seen) {
		if seen.Tick >= ticks || seen.Over == frame.Loss || (seen.Over == frame.Win && len(l.Doors) == 0) {
			return nil
		}
		if !seen.Locked && b.Errand.IsZero() && len(l.Doors) > 0 {
			b.Errand = l.choose(seen.Fighter(seen.Players[0].Body)).At
		}
		in.Commands[0] = b.Command(&seen)
		f.Step(in)
	}
	return l.Exit(&seen)
}

// choose goes by the signs, as a player would: a rest when hurt, and otherwise
// whichever door the room's seed points to.
func (l *Level) choose(body *frame.Fighter) Door {
	for _, door := range l.Doors {
		if door.Type == Rest && body.HP/body.MaxHP < 1-l.Setup.Tuning.Mission.Rest/2 {
			return door
		}
	}
	return l.Doors[l.Setup.Seed%uint64(len(l.Doors))]
}
