package mission

import (
	"fmt"
	"hash/fnv"
	"slices"

	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/game/internal/bots"
)

// Play has a model of each player go through the rest of the mission. A room that
// takes them more than the given ticks ends it as a timeout. It returns a hash
// of every fight's own, in order.
func (r *Run) Play(model string, t *data.Tuning, players, ticks int) (hash string, err error) {
	rooms := fnv.New64a()
	for !r.Over() {
		room, err := r.playRoom(model, t, players, ticks)
		if err != nil {
			return "", err
		}
		rooms.Write([]byte(room))
	}
	return fmt.Sprintf("%016x", rooms.Sum64()), nil
}

func (r *Run) playRoom(model string, t *data.Tuning, players, ticks int) (hash string, err error) {
	level := r.Level(t, players)
	team, err := bots.NewTeam(model, level.Setup)
	if err != nil {
		return "", err
	}
	f := fight.New(level.Setup)
	r.Leave(level.play(f, team, ticks), f)
	return f.Hash(), nil
}

func (l *Level) play(f *fight.Fight, team *bots.Team, ticks int) *Door {
	var seen frame.Frame
	for f.Frame(&seen); l.Exit(&seen) == nil; f.Frame(&seen) {
		if seen.Tick >= ticks || seen.Over == frame.Loss || (seen.Over == frame.Win && len(l.Doors) == 0) {
			return nil
		}
		if !seen.Locked && team.Bots[0].Errand.IsZero() && len(l.Doors) > 0 {
			door := l.choose(&seen)
			for _, b := range team.Bots {
				b.Errand = door.At
			}
		}
		f.Step(fight.Input{Commands: team.Commands(&seen)})
	}
	return l.Exit(&seen)
}

// choose goes by the signs, as a player would: a rest when anyone is hurt, and
// otherwise whichever door the room's seed points to.
func (l *Level) choose(f *frame.Frame) Door {
	hurt := slices.ContainsFunc(f.Players, func(p frame.Player) bool {
		body := f.Fighter(p.Body)
		return body.HP/body.MaxHP < 1-l.Setup.Tuning.Mission.Rest/2
	})
	for _, door := range l.Doors {
		if door.Type == Rest && hurt {
			return door
		}
	}
	return l.Doors[l.Setup.Seed%uint64(len(l.Doors))]
}
