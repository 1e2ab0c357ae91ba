package bot

import (
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
)

// kick is a prop, and the way to send it.
type kick struct {
	prop  *frame.Prop
	dir   geom.Vec
	worth int // about how many enemies it would reach
}

// chooseKick returns the best use of a prop that is a few steps away, if any is worth it.
func (b *Bot) chooseKick(s *scene) (best kick, ok bool) {
	if !b.can(data.UseProps) || s.meters.Possession > 0 {
		return best, false
	}
	best.worth = min(s.enemiesWithin(data.CellSize*data.MaxFighters), several) - 1
	for i := range s.Props {
		p := &s.Props[i]
		entry, gap := b.tuning.Prop(p.Kind), s.pos.Dist(p.Pos())-s.body.Radius-p.Radius
		if entry == nil || p.State != frame.Free || !p.Flight.IsZero() || gap > b.model.Range+b.model.Range ||
			b.onMark(p.Pos()) || !b.arena.Clear(s.pos, p.Pos(), s.body.Radius) {
			continue
		}
		for j := range s.Fighters {
			if k := b.kickAt(s, p, entry, &s.Fighters[j]); k.worth > best.worth {
				best, ok = k, true
			}
		}
	}
	return best, ok
}

// kickAt weighs sending a prop at one enemy. A thumb can swing the stick only so
// far between the press and the blow.
func (b *Bot) kickAt(s *scene, p *frame.Prop, entry *data.Prop, o *frame.Fighter) kick {
	const flick, carry = 90, 0.7 // degrees; the share of its flight in which a prop is fast
	k := kick{prop: p, dir: p.Pos().Toward(o.Pos())}
	if !s.hostile(o) || o.State == frame.Entering || o.Warded || p.Pos().Dist(o.Pos()) > carry*entry.Kick/entry.Mass ||
		!k.dir.Within(s.pos.Toward(p.Pos()), flick) || !b.arena.Clear(p.Pos(), o.Pos(), p.Radius) {
		return k
	}
	k.worth = s.enemiesAbout(o.Pos(), b.model.Range)
	if o == s.prey {
		k.worth++
	}
	if o.Plated { // which little else can hurt
		k.worth += several
	}
	return k
}

// spotForKick returns where to stand to send the nearest prop at a plated enemy, which
// is worth a walk.
func (b *Bot) spotForKick(s *scene) (spot geom.Vec, ok bool) {
	const step = data.CellSize
	if !b.can(data.UseProps) || s.meters.Possession > 0 || !s.prey.Plated {
		return spot, false
	}
	for i := range s.Props {
		p := &s.Props[i]
		entry := b.tuning.Prop(p.Kind)
		behind := p.Pos().Add(s.prey.Pos().Toward(p.Pos()).Scale(p.Radius + step))
		from := scene{Frame: s.Frame, pos: behind, prey: s.prey}
		if entry == nil || p.State != frame.Free || !p.Flight.IsZero() || b.onMark(p.Pos()) || b.markWithin(behind, step/2) ||
			!b.arena.Fits(behind, s.body.Radius) || b.kickAt(&from, p, entry, s.prey).worth == 0 {
			continue
		}
		if !ok || s.pos.Dist(behind) < s.pos.Dist(spot) {
			spot, ok = behind, true
		}
	}
	return spot, ok && s.pos.Dist(spot) > step/2
}
