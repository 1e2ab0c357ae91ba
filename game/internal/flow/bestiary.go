package flow

import (
	"cmp"
	"slices"

	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/internal/save"
)

// Enemies returns each kind that has a page: those that fight the players, and have a
// hint of their own. The bosses come last, in the order of their arenas.
func (g *Game) Enemies() (kinds []*data.Kind) {
	t := g.Fight().Tuning()
	for _, name := range t.KindNames() {
		if hint := t.Hint(data.AboutKind, name); hint.Name == name && hint.Text != "" && name != t.Objectives.Protect {
			kinds = append(kinds, t.Kind(name))
		}
	}
	place := func(k *data.Kind) float64 {
		switch {
		case k.Boss:
			return 4 + float64(slices.IndexFunc(g.arenas, func(a data.Arena) bool { return a.Boss == k.Name }))
		case k.Cost == 0: // it comes only with a boss or an objective
			return 2
		}
		return k.Debut
	}
	slices.SortStableFunc(kinds, func(a, b *data.Kind) int { return cmp.Or(cmp.Compare(place(a), place(b)), cmp.Compare(a.Cost, b.Cost)) })
	return kinds
}

// HasMet reports whether the players have faced a kind. An earlier release kept no list
// of those, but its hints, its arenas' records and its wins tell as much.
func (g *Game) HasMet(kind string) bool {
	return g.metIn(&g.save.Progress, kind) || g.InPack() && g.metIn(g.Progress(), kind)
}

func (g *Game) metIn(p *save.Progress, kind string) bool {
	bosses := g.Fight().Tuning().SetPieces.Bosses
	fought := func(a data.Arena) bool { return a.Boss == kind && p.Arenas[a.Scenario] != save.Record{} }
	beaten := p.Wins > 0 && len(bosses) > 0 && bosses[len(bosses)-1] == kind
	return slices.Contains(p.Faced, kind) || slices.Contains(p.Met, kind) || slices.ContainsFunc(g.arenas, fought) || beaten
}

// IsOpen reports whether an arena can be fought. A boss's cannot until it has been met, unless a pack has made it.
func (g *Game) IsOpen(a data.Arena) bool {
	return a.Boss == "" || g.owns(a.Scenario) || g.HasMet(a.Boss)
}

// meetEnemies notes each kind as it first takes part in a fight, which an onlooker has yet to.
func (g *Game) meetEnemies(f *frame.Frame) {
	for i := range f.Fighters {
		body := &f.Fighters[i]
		if body.Player != 0 || body.Friendly || body.State == frame.Watching || slices.Contains(g.sightings().Faced, body.Kind) {
			continue
		}
		if kind := g.Fight().Tuning().Kind(body.Kind); kind == nil || kind.Dummy {
			continue
		}
		for _, a := range g.arenas {
			if a.Boss == body.Kind && !g.IsOpen(a) && !isCampaign(g.run) {
				g.unlocked.Arenas = append(g.unlocked.Arenas, a)
			}
		}
		g.sightings().Faced = append(g.sightings().Faced, body.Kind)
		g.syncSave()
	}
}
