package ai

import (
	"slices"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
)

// guard is a blocker's reply to what it has seen.
type guard struct {
	from, until int
	grudge      bool // it has blocked a blow, and means to punish it
	untouched   bool // by the last attack: those that fall short do not keep it up
}

// react raises a guard against an attack that is on screen. It goes by the event
// of a move beginning, never by a button, and always takes its reaction time.
func (b *brain) react() {
	kind, g, now := b.f.Kind(), &b.guard, b.w.Tick()
	block, punish := b.reactions()
	if block == 0 || !slices.Contains(b.role.Reactions, data.MayGuard) {
		return
	}
	for _, e := range b.w.Events() {
		switch {
		case e.On != b.id:
		case e.Type == frame.Attack && now < g.until:
			if !g.untouched {
				g.until, g.untouched = max(g.from, now)+kind.Guard.Ticks(), true
			}
		case e.Type == frame.Attack && b.w.Roll() < block:
			from := now + kind.Reaction.Ticks()
			*g = guard{from: from, until: from + kind.Guard.Ticks()}
		case e.Type == frame.Block:
			g.grudge, g.untouched = punish != "", false
		case e.Type == frame.Hit:
			g.untouched = false
		case e.Type == frame.Breach:
			*g = guard{}
		}
	}
	if now < g.from || now >= g.until || (b.state == attack && b.turn.next == punish) || b.f.State() == frame.Attacking {
		return
	}
	may := b.may(data.MayStrike) && slices.Contains(b.role.Reactions, data.MayPunish)
	if g.grudge && may && (kind.IgnoresTokens || b.f.HasToken() || b.w.ClaimToken(b.f)) {
		// It claims ahead of the draw, but never beyond the limit.
		*g = guard{}
		b.foe = b.target.ID()
		b.open(punish)
	}
	b.asks, b.why, b.turn.ordered = false, whyGuarding, false
	b.command = combat.Command{Hold: combat.Parry, Aim: b.target.Pos().Sub(b.f.Pos()).UnitOr(geom.Vec{})}
}
