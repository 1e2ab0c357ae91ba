package ai

import (
	"cmp"

	"outnumbered/data"
)

// lists is the moves that open an enemy's turns, and those that it uses between them.
type lists struct{ Attacks, Shots, Support []string }

// moves returns the enemy's own: its role's, or else its stage's, or else its kind's.
func (b *brain) moves() lists { return b.movesIn(b.role) }

func (b *brain) movesIn(role *data.Role) lists {
	if role != nil && listsAny(&role.Moveset) {
		return lists{role.Attacks, role.Shots, role.Support}
	}
	if stage := b.stage; stage != nil && listsAny(&stage.Moveset) {
		return lists{stage.Attacks, stage.Shots, stage.Support}
	}
	kind := b.f.Kind()
	return lists{kind.Attacks, kind.Shots, kind.Support}
}

func listsAny(set *data.Moveset) bool { return len(set.Attacks)+len(set.Shots)+len(set.Support) > 0 }

// reactions returns its chance to guard and its reply to a blocked blow, found as its moves are.
func (b *brain) reactions() (block float64, punish string) {
	block, punish = b.f.Kind().Block, b.f.Kind().Punish
	if b.stage != nil {
		block, punish = cmp.Or(b.stage.Block, block), cmp.Or(b.stage.Punish, punish)
	}
	return cmp.Or(b.role.Block, block), cmp.Or(b.role.Punish, punish)
}

// distance returns how far it keeps from its target, or 0 if it takes a slot.
func (b *brain) distance() float64 {
	if b.stage != nil && b.stage.Ring > 0 {
		return b.stage.Ring
	}
	return b.f.Kind().Ring
}

// openingRange returns the gap from which it starts an opening blow.
func (b *brain) openingRange() float64 {
	if b.stage != nil && b.stage.Range > 0 {
		return b.stage.Range
	}
	return b.f.Kind().Range
}
