package ai

import (
	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/internal/ground"
)

// mindGround has an enemy leave ground that will hurt it, and go round any in its
// way. One that is stuck braves it, or a fire in a corridor would stop the fight.
func (b *brain) mindGround() {
	pos, radius, margin := b.f.Pos(), b.f.Kind().Radius, b.t.Ground.Margin
	b.scratch.dangers = b.w.Dangers(b.scratch.dangers, b.f, b.t.Ring.Radius)
	if len(b.scratch.dangers) == 0 || b.stuck() || b.f.State() == frame.Attacking {
		return
	}
	for i := range b.scratch.dangers {
		z := &b.scratch.dangers[i]
		clearance, out := ground.Clearance(z, pos)
		if clearance < 0 {
			if way, _, ok := ground.WayOut(b.w.Arena(), b.scratch.dangers, pos, radius, margin); ok {
				b.command, b.turn.ordered, b.why = combat.Command{Move: way, Aim: b.command.Aim}, false, whyFleeing
			}
			return
		}
		if into := -b.command.Move.Dot(out); into > 0 && clearance < margin+margin {
			round := out.Right()
			if round.Dot(b.command.Move) < 0 {
				round = round.Neg()
			}
			b.command.Move = round.Scale(b.command.Move.Len())
		}
	}
}
