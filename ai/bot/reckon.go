package bot

import (
	"slices"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
)

// reckon returns where the bot takes its body to be by now, from where it last
// saw it and the way that it has walked since.
func (b *Bot) reckon(body *frame.Fighter) geom.Vec {
	pos, stride := body.Pos(), b.pace(body)/data.TickRate
	for i := range b.memory {
		move := b.memory[(b.seen+i)%len(b.memory)].move
		pos, _ = b.arena.Slide(pos, move.Scale(stride), body.Radius)
	}
	return pos
}

// pace returns the speed at which the bot's body runs, statuses aside.
func (b *Bot) pace(body *frame.Fighter) float64 {
	t := b.tuning.Player(b.Player)
	kind := t.Kind(body.Kind)
	if kind == nil {
		return 0
	}
	speed := kind.Speed
	if body.Elite {
		speed *= t.Elite.Speed
	}
	if body.Stage > 0 && body.Stage <= len(kind.Stages) {
		speed *= t.Stage(kind.Stages[body.Stage-1]).Speed
	}
	if body.Kind != data.HeroKind {
		speed = max(speed, t.Possession.Speed)
	}
	return speed
}

func (b *Bot) paceChanged(body *frame.Fighter) bool {
	return slices.ContainsFunc(body.Statuses.Names(), func(name string) bool {
		s := b.tuning.Player(b.Player).Status(name)
		return s == nil || s.Speed != 1
	})
}

// topSpeed returns the most that the bot's body can be running at.
func (b *Bot) topSpeed(body *frame.Fighter) float64 {
	t, speed := b.tuning.Player(b.Player), b.pace(body)
	for _, name := range body.Statuses.Names() {
		if s := t.Status(name); s != nil && s.Speed > 1 {
			for range s.Stacks {
				speed *= s.Speed
			}
		}
	}
	return max(speed, t.Possession.Speed)
}
