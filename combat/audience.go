package combat

import (
	"cmp"
	"slices"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/internal/ground"
)

// to returns whom the effect acts on. The crowd's ground that hurts players hurts the crowd too,
// and an upgrade's spares the players.
func (fired *firing) to() data.Audience {
	if e := fired.effect; fired.zone != 0 && !fired.friendly && e.To == data.ToEnemies && e.Harms() {
		return data.ToAll
	}
	to := fired.effect.Audience(fired.follows, fired.zone != 0, fired.aim)
	if to == data.ToAll && fired.rank > 0 && fired.friendly && fired.effect.Harms() {
		return data.ToEnemies
	}
	return to
}

// reaches reports whether a team is among an audience.
func (fired *firing) reaches(friendly bool) bool {
	to := fired.to()
	return to == data.ToAll || (to == data.ToAllies && friendly == fired.friendly) || (to == data.ToEnemies && friendly != fired.friendly)
}

// audience returns the bodies that an effect acts on, in a list that the next call overwrites.
func (w *World) audience(fired *firing, owner *Fighter) []*Fighter {
	found, other := w.scratch.audience[:0], w.Fighter(fired.other)
	switch to := fired.to(); {
	case !fired.effect.ActsOnBodies():
	case w.overBudget():
		found = w.playersOn(found, fired)
	case to == data.ToSelf && owner != nil:
		found = append(found, owner)
	case to == data.ToOther && other != nil:
		found = append(found, other)
	case to != data.ToSelf && to != data.ToOther:
		found = w.search(found, fired, other)
	}
	if e := fired.effect; e.Heal > 0 && !actsBesidesHealing(e) {
		found = slices.DeleteFunc(found, func(f *Fighter) bool { return f.Health() == 1 })
	}
	w.scratch.audience = found
	return found
}

// playersOn returns the players on an effect's zone, so that no crowd is so
// large that marked ground stops meaning what it shows.
func (w *World) playersOn(found []*Fighter, fired *firing) []*Fighter {
	z := w.zoneNumbered(fired.zone)
	for i := range w.players {
		if f := w.present(w.players[i].body); f != nil && z != nil && z.Harms && !fired.follows && fired.admits(f) && ground.Within(&z.Zone, f.pos, 0) {
			found = append(found, f)
		}
	}
	return found
}

func actsBesidesHealing(e *data.Effect) bool {
	rest := *e
	rest.Heal = 0
	return rest.ActsOnBodies()
}

func strikes(e *data.Effect) bool {
	return e.Hurt > 0 || e.Share > 0 || e.Stun > 0 || e.Floors || e.Poise > 0
}

func shoves(e *data.Effect) bool { return strikes(e) || e.Push != 0 }

// search finds allies, enemies or all: on the effect's zone, or else about a point.
func (w *World) search(found []*Fighter, fired *firing, other *Fighter) []*Fighter {
	e, z := fired.effect, w.zoneNumbered(fired.zone)
	area := geom.Sector{At: fired.at, Dir: fired.facing, Radius: e.Within, Arc: e.Arc}
	if e.Around == data.ToOther {
		if other == nil {
			return found
		}
		z, area.At = nil, other.pos
	} else if z != nil {
		area.Radius = z.Radius
	}
	found = slices.DeleteFunc(w.Near(found, area.At, area.Radius), func(f *Fighter) bool {
		if z != nil {
			return !fired.admits(f) || !ground.Within(&z.Zone, f.pos, 0)
		}
		return !fired.admits(f) || !area.Touches(f.pos, f.kind.Radius) || !w.arena.Sees(area.At, f.pos)
	})
	return w.pick(found, fired, area.At)
}

// admits reports whether a search may find f. Only a zone can find its own owner,
// and only a blast, which picks nobody, finds props.
func (fired *firing) admits(f *Fighter) bool {
	switch e := fired.effect; {
	case f.state == frame.Entering, f.id == fired.owner && (fired.zone == 0 || e.To == data.ToEnemies), e.Only != "" && f.status(e.Only) == nil:
		return false
	case f.Prop():
		return shoves(e) && e.Pick == "" && fired.to() != data.ToAllies
	}
	return fired.reaches(f.Friendly())
}

// pick keeps those of the found that an effect chooses, in the order chosen.
func (w *World) pick(found []*Fighter, fired *firing, centre geom.Vec) []*Fighter {
	e := fired.effect
	nearest := func(a, b *Fighter) int { return cmp.Compare(a.pos.Dist(centre), b.pos.Dist(centre)) }
	switch e.Pick {
	case "":
		return found
	case data.PickNearest:
		slices.SortStableFunc(found, nearest)
	case data.PickWeakest:
		slices.SortStableFunc(found, func(a, b *Fighter) int { return cmp.Or(cmp.Compare(a.Health(), b.Health()), nearest(a, b)) })
	case data.PickRandom:
		for i := range min(e.Count, len(found)) {
			j := i + int(w.Roll()*float64(len(found)-i))
			found[i], found[j] = found[j], found[i]
		}
	case data.PickChain:
		slices.SortStableFunc(found, nearest)
		return w.chainFrom(found[:min(1, len(found))], fired)
	}
	return found[:min(e.Count, len(found))]
}

// chainFrom adds to a chain the body nearest to its last, until it is long enough.
func (w *World) chainFrom(chain []*Fighter, fired *firing) []*Fighter {
	for len(chain) > 0 && len(chain) < fired.effect.Count {
		last := chain[len(chain)-1]
		var next *Fighter
		for _, f := range w.near(last.pos, fired.effect.Within) {
			if (next == nil || last.Gap(f) < last.Gap(next)) && fired.admits(f) && !slices.Contains(chain, f) && w.arena.Sees(last.pos, f.pos) {
				next = f
			}
		}
		if next == nil {
			break
		}
		chain = append(chain, next)
	}
	return chain
}

// allyFor returns the weakest of f's side whom a move aimed at an ally can reach
// and would do some good, or nil.
func (w *World) allyFor(f *Fighter, m *data.Move) *Fighter {
	if f.raisesWith(m) {
		return w.fallenFor(f, m)
	}
	var weakest *Fighter
	for _, o := range w.near(f.pos, f.kind.Radius+f.reach(m)) {
		ally := o != f && !f.opposes(o) && !o.kind.Dummy && o.state != frame.Entering
		if ally && (weakest == nil || o.Health() < weakest.Health()) && f.wouldHelp(o, m) && w.arena.Sees(f.pos, o.pos) {
			weakest = o
		}
	}
	return weakest
}

// wouldHelp is false of healing for the unhurt, and of a status for one who has it.
func (f *Fighter) wouldHelp(o *Fighter, m *data.Move) bool {
	wasted := false
	for _, name := range m.Effects {
		e := f.tuning.Effect(name)
		if (e.Heal > 0 && o.Health() < 1) || (e.Status != "" && o.status(e.Status) == nil) || (e.Clears != "" && o.status(e.Clears) != nil) {
			return true
		}
		wasted = wasted || e.Heal > 0 || e.Status != "" || e.Clears != ""
	}
	return !wasted
}
