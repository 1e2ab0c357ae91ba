package skin

import (
	"cmp"
	"slices"

	"outnumbered/render/internal/paint"
)

// Family is one family of upgrades in a player's build.
type Family struct {
	Colour paint.Colour
	Ranks  int // of all its upgrades that they hold

	name string
}

// Families fills found with those of a player's build, the strongest first, and returns it.
func (s Set) Families(found []Family, player int) []Family {
	found = found[:0]
	for _, held := range s.tuning.Player(player).Build.Held() {
		for _, name := range held.Families {
			i := slices.IndexFunc(found, func(f Family) bool { return f.name == name })
			if i < 0 {
				colour, _ := paint.Parse(s.tuning.FamilyColour(name))
				i, found = len(found), append(found, Family{Colour: colour, name: name})
			}
			found[i].Ranks += held.Rank
		}
	}
	slices.SortStableFunc(found, func(a, b Family) int { return cmp.Compare(b.Ranks, a.Ranks) })
	return found
}
