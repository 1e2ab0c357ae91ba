package bot

import (
	"math"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/data"
)

// tryPossession starts a jump into the prey, or out of a host that has served, and reports whether it did.
func (b *Bot) tryPossession(s *scene) bool {
	switch {
	case !b.can(data.UsePossess) || b.now <= b.jumpedAt+len(b.memory):
		return false
	case s.meters.Possession > 0 && b.hostHasServed(s):
		b.tap(combat.Possess)
	case s.meters.Possession == 0 && b.wantsHost(s):
		b.hold(combat.Possess, b.model.Timing)
	default:
		return false
	}
	b.jumpedAt = b.routine.presses[0].to + 1
	return true
}

// hostHasServed is true of one that hung back and leads nobody. Leaving it dazes it, within reach.
func (b *Bot) hostHasServed(s *scene) bool {
	kind := b.tuning.Kind(s.body.Kind)
	return kind != nil && len(kind.Support) > 0 && s.followers(s.body.ID) == 0
}

// wantsHost is true of a free body, one that hangs back, a strong one, and a summon, which can get at its boss.
func (b *Bot) wantsHost(s *scene) bool {
	kind := b.tuning.Kind(s.prey.Kind)
	if kind.Boss || s.enemiesWithin(math.Inf(1)) < several || s.prey.State == frame.Dazed ||
		s.pos.Dist(s.prey.Pos()) > b.tuning.Player(b.Player).Possession.Range || !b.arena.Sees(s.pos, s.prey.Pos()) {
		return false
	}
	near := s.gap(s.prey) <= b.model.Range
	worth := b.outhits(kind) || (s.prey.Summoned && !s.prey.Untied && b.chance(b.model.Flair))
	return s.meters.FreeHost == s.prey.ID || (s.meters.CanPossess && ((len(kind.Support) > 0 && !near) || (worth && near)))
}

// outhits reports whether a kind's opening blow, in a player's hands, is worth two of the hero's.
func (b *Bot) outhits(kind *data.Kind) bool {
	t := b.tuning.Player(b.Player)
	own, borrowed := t.Kind(data.HeroKind).Arms()[0].First, kind.Arms()[0].First
	return len(own) > 0 && len(borrowed) > 0 && float64(t.Move(borrowed[0]).Damage*t.Possession.Damage) > float64(2*t.Move(own[0]).Damage)
}
