package bot

import (
	"cmp"
	"math"
	"slices"

	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/internal/ground"
)

// choosePrey returns the enemy that is most worth hitting, or nil. To a model
// that knows no better, that is the nearest.
func (b *Bot) choosePrey(s *scene) *frame.Fighter {
	var prey *frame.Fighter
	lowest := math.Inf(1)
	for i := range s.Fighters {
		o := &s.Fighters[i]
		kind := b.tuning.Kind(o.Kind)
		if !s.hostile(o) || o.State == frame.Entering || kind == nil || !b.arena.Connected(s.body.Pos(), o.Pos()) {
			continue
		}
		cost := s.gap(o) - float64((b.appeal(s, o, kind)+b.urgency(s, o))*b.model.Range)
		switch {
		case kind.Dummy:
			cost = math.MaxFloat64
		case o.Warded && (!s.body.Summoned || s.body.Untied):
			cost = math.MaxFloat32
		case kind.Boss && !o.Plated:
			return o // an opening does not last
		}
		if cost < lowest {
			prey, lowest = o, cost
		}
	}
	return prey
}

// appeal returns how much farther the bot would go for an enemy, in multiples of its range.
func (b *Bot) appeal(s *scene, o *frame.Fighter, kind *data.Kind) (appeal float64) {
	const helper, lobber, open, throwable = 5, 2, 1, 0.5
	switch {
	case b.can(data.UsePriority) && len(kind.Support) > 0:
		appeal = helper
	case b.can(data.UsePriority) && b.lobs(kind):
		appeal = lobber
	case b.can(data.UseFocus) && (o.Strain == 1 || len(kind.Shots) > 0):
		appeal = open
	}
	if b.throwable(s, o) {
		appeal += throwable
	}
	return appeal
}

func (b *Bot) lobs(kind *data.Kind) bool {
	return len(kind.Shots) > 0 && b.tuning.Move(kind.Shots[0]).Aim == data.AtGround
}

// throwable reports whether the bot sees a wall, an edge or marked ground close behind an enemy.
func (b *Bot) throwable(s *scene, o *frame.Fighter) bool {
	if !b.can(data.UseThrow) || s.gap(o) > b.model.Range {
		return false
	}
	lands := o.Pos().Add(s.pos.Toward(o.Pos()).Scale(b.throwOf(b.thrower()) / b.tuning.Kind(o.Kind).Mass))
	return !b.arena.Clear(o.Pos(), lands, o.Radius) || slices.ContainsFunc(b.marked, func(z frame.Zone) bool { return ground.Crosses(&z, o.Pos(), lands) })
}

// thrower returns the hero's weapon that throws farthest.
func (b *Bot) thrower() *data.Weapon {
	return slices.MaxFunc(b.tuning.Player(b.Player).Kind(data.HeroKind).Arms(), func(x, y *data.Weapon) int { return cmp.Compare(b.throwOf(x), b.throwOf(y)) })
}

func (b *Bot) throwOf(w *data.Weapon) float64 {
	if heavy := b.tuning.Player(b.Player).Move(w.Heavy); heavy != nil {
		return heavy.Knockback
	}
	return 0
}
