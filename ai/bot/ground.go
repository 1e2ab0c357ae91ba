package bot

import (
	"slices"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/internal/ground"
)

// mindGround walks off ground that will hurt. Anywhere else the bot fights, and
// keeps its steps off such ground.
func (b *Bot) mindGround(view *frame.Frame) combat.Command {
	body := view.Fighter(view.Players[b.Player-1].Body)
	b.marked = b.marked[:0]
	for _, z := range view.Zones {
		if b.model.Ground && z.Harms && !z.Resting() {
			b.marked = append(b.marked, z)
		}
	}
	if len(b.marked) == 0 || body == nil {
		return b.tryAttack(view)
	}
	seen, reckoned := body.Pos(), b.reckon(body)
	var command combat.Command
	if b.onMark(seen) || b.onMark(reckoned) {
		b.routine.interrupt()
		if body.State == frame.Free && !b.paceChanged(body) { // or it cannot tell how far its last steps went
			command.Move = b.wayOut(reckoned, body.Radius)
		}
		if command.Move.IsZero() {
			command.Move = b.wayOut(seen, body.Radius)
		}
	} else {
		command = b.tryAttack(view)
	}
	if !b.onMark(seen) {
		command.Move = b.keepOff(body, command.Move)
	}
	return command
}

func (b *Bot) onMark(at geom.Vec) bool { return b.markWithin(at, 0) }

func (b *Bot) markWithin(at geom.Vec, distance float64) bool {
	return slices.ContainsFunc(b.marked, func(z frame.Zone) bool { return ground.Within(&z, at, distance) })
}

// wayOut returns the way off marked ground from a point, or zero if there is none or no need.
func (b *Bot) wayOut(from geom.Vec, radius float64) geom.Vec {
	if way, distance, ok := ground.WayOut(b.arena, b.marked, from, radius, b.tuning.Ground.Margin); ok && distance > 0 {
		return way
	}
	return geom.Vec{}
}

// keepOff turns a step aside, or drops it, if it might end on marked ground.
func (b *Bot) keepOff(body *frame.Fighter, move geom.Vec) geom.Vec {
	out, risky := b.risk(body, move)
	if !risky {
		return move
	}
	round := out.Right()
	if round.Dot(move) < 0 {
		round = round.Neg()
	}
	round = round.Scale(move.Len()).Lerp(out, 0.1)
	if _, risky := b.risk(body, round); !risky {
		return round
	}
	if _, risky := b.risk(body, out); !risky && b.markWithin(body.Pos(), b.tuning.Ground.Margin) { // or it would stand at the brink for ever
		return out
	}
	return geom.Vec{}
}

// risk returns the way out from a zone that a step might end on. The bot has not
// seen how its last steps went, so it counts all those toward the zone, and none away.
// They may also have taken it round a corner, where another way leads on.
func (b *Bot) risk(body *frame.Fighter, move geom.Vec) (geom.Vec, bool) {
	const slack = 2
	stride := b.topSpeed(body) / data.TickRate
	unseen := float64(stride * float64(len(b.memory)+1))
	walled := !b.arena.Fits(body.Pos(), body.Radius+unseen)
	reckoned := b.reckon(body)
	for i := range b.marked {
		before, out := ground.Clearance(&b.marked[i], reckoned)
		if after, _ := ground.Clearance(&b.marked[i], reckoned.Add(move.Scale(stride))); before >= 0 && after < min(before, slack) {
			return out, true
		}
		clearance, out := ground.Clearance(&b.marked[i], body.Pos())
		toward := func(move geom.Vec) float64 {
			if walled { // sliding along a wall can turn a step by up to a right angle
				return float64((move.Len() - move.Dot(out)) * stride / 2)
			}
			return max(-float64(move.Dot(out)*stride), 0)
		}
		if clearance > unseen+slack || toward(move) < 0.01 {
			continue
		}
		for j := range b.memory {
			clearance -= toward(b.memory[j].move)
		}
		if clearance-toward(move) < slack {
			return out, true
		}
	}
	return geom.Vec{}, false
}
