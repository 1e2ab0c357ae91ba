package flow

import (
	"slices"

	"outnumbered/data"
)

// MostWorn is how many tattoos a player can wear at a time.
const MostWorn = 3

// Tattoos returns all that there are.
func (g *Game) Tattoos() []data.Tattoo { return g.tattoos }

// Tattoo returns the one of a name. If its file has gone, it has no Name.
func (g *Game) Tattoo(name string) data.Tattoo {
	if i := slices.IndexFunc(g.tattoos, func(t data.Tattoo) bool { return t.Name == name }); i >= 0 {
		return g.tattoos[i]
	}
	return data.Tattoo{}
}

// Owns reports whether a tattoo has been earned. The players own them together.
func (g *Game) Owns(t data.Tattoo) bool { return slices.Contains(g.Progress().Tattoos, t.Name) }

// Worn returns the names of the tattoos that a player wears, counting from 1. One
// whose file has gone is left out.
func (g *Game) Worn(player int) (names []string) {
	for _, t := range g.tattoos {
		if g.Owns(t) && slices.Contains(g.Progress().WornBy(player), t.Name) && len(names) < MostWorn {
			names = append(names, t.Name)
		}
	}
	return names
}

// Wears reports whether a player is wearing a tattoo.
func (g *Game) Wears(player int, t data.Tattoo) bool { return slices.Contains(g.Worn(player), t.Name) }

// CanPutOn reports whether a tattoo is owned, and a player has room for it and is
// not wearing it yet.
func (g *Game) CanPutOn(player int, t data.Tattoo) bool {
	return g.Owns(t) && !g.Wears(player, t) && len(g.Worn(player)) < MostWorn
}

// inked reports whether tattoos are in force in a place. Scores in an arena
// compare, so there they are not.
func inked(p Place) bool { return p == Hub || p == Mission }

func (g *Game) wornHere() (each [][]string) {
	for player := range g.players {
		each = append(each, g.Worn(player+1))
	}
	return each
}

// wearing returns the tattoos of those who are playing. While all wear the same,
// they change the shared values, which are the ones that the lab shows first.
func (g *Game) wearing() (everyone []string, each [][]string) {
	if each = g.wornHere(); g.together() {
		each = g.wornBySeat()
	}
	if slices.ContainsFunc(each, func(own []string) bool { return !slices.Equal(own, each[0]) }) {
		return nil, each
	}
	return each[0], nil
}

// retuneIfTattoosChange makes a change, and puts in force whatever is worn after it.
func (g *Game) retuneIfTattoosChange(change func()) {
	everyone, each := g.wearing()
	change()
	if now, own := g.wearing(); inked(g.place) && !(slices.Equal(everyone, now) && slices.EqualFunc(each, own, slices.Equal)) {
		g.retune()
	}
}

// ToggleTattoo has a player take a tattoo off, or put it on if they can. It
// reports whether anything changed.
func (g *Game) ToggleTattoo(player int, t data.Tattoo) bool {
	changed := g.toggle(player, t)
	if changed {
		g.ApplySettings()
	}
	return changed
}

func (g *Game) toggle(player int, t data.Tattoo) bool {
	worn := g.Worn(player)
	switch {
	case g.Wears(player, t):
		worn = slices.DeleteFunc(worn, func(name string) bool { return name == t.Name })
	case g.CanPutOn(player, t):
		worn = append(worn, t.Name)
	default:
		return false
	}
	p := g.Progress()
	if g.players > 1 { // from now on the second player's are their own
		p.SetWorn(2, p.WornBy(2))
	}
	p.SetWorn(player, worn)
	return true
}

// earn gives the players a tattoo. The one who chose it puts it on, or if they have no
// room for it is shown its card.
func (g *Game) earn(player int, name string) {
	p, t := g.Progress(), g.Tattoo(name)
	p.Tattoos = append(p.Tattoos, name)
	g.unlocked.Tattoos = append(g.unlocked.Tattoos, t)
	if g.Wears(player, t) || g.toggle(player, t) {
		return
	}
	p.Unseen, g.unseen = append(slices.Clone(p.Unseen), name), append(slices.Clone(g.unseen), name)
}

// Prize returns a new tattoo whose card is due, or nil. It stays due, through any
// number of restarts, until [Game.Acknowledge].
func (g *Game) Prize() *data.Tattoo {
	for _, t := range g.tattoos {
		if slices.Contains(g.unseen, t.Name) && slices.Contains(g.Progress().Unseen, t.Name) {
			return &t
		}
	}
	return nil
}

// Acknowledge notes that the players have seen a tattoo's card.
func (g *Game) Acknowledge(t data.Tattoo) {
	p := g.Progress()
	p.Unseen = slices.DeleteFunc(slices.Clone(p.Unseen), func(name string) bool { return name == t.Name })
	g.syncSave()
}
