package data

import "slices"

// Family is upgrades that share a status or a trick, and a colour.
type Family struct {
	Name    string
	Extends string `toml:"extends" names:"family" help:"The family whose values this one starts from."`

	Odds float64 `toml:"odds,required" unit:"×" range:"0,10" help:"How often a door shows it, against the others. With 0, never."`
}

// Upgrade is effects that a player chooses in a mission, and keeps until its end.
type Upgrade struct {
	Name    string
	Extends string `toml:"extends" names:"upgrade" help:"The upgrade whose values this one starts from."`

	Families []string `toml:"families,required" names:"family" help:"The family whose doors offer it. With two or more, it is offered only to a player who has an upgrade of each."`
	Needs    []string `toml:"needs" names:"upgrade" help:"It is offered only to a player who has one of these."`
	Effects  []string `toml:"effects,required" names:"effect" help:"Effects of whichever body its player drives."`
	Ranks    int      `toml:"ranks" range:"1,5" help:"How many times it can be taken. Its rank multiplies the hurt, share, poise, heal, spirit, stamina and stacks of its effects, and of those of their zones. A status that does not stack counts once for each rank."`
}

// Build is what a player takes from body to body.
type Build struct {
	Effects  []string `toml:"effects" names:"effect" help:"Effects of whichever body the player drives. Each tattoo adds its own to the list."`
	Upgrades []string `toml:"upgrades" names:"upgrade" help:"The player's upgrades. One that is listed again has a higher rank."`

	held []Held
}

// Held is an upgrade in a build.
type Held struct {
	*Upgrade
	Rank int // from 1
}

// Held returns each upgrade once, in the order in which they were first taken.
func (b *Build) Held() []Held { return b.held }

// Hold returns the upgrades of a list of names, each once with its rank. It leaves out those that are unknown.
func (t *Tuning) Hold(names []string) (held []Held) {
	for _, name := range names {
		u := t.upgrades[name]
		if i := slices.IndexFunc(held, func(h Held) bool { return h.Upgrade == u }); i >= 0 {
			held[i].Rank = min(held[i].Rank+1, u.Ranks)
		} else if u != nil {
			held = append(held, Held{u, 1})
		}
	}
	return held
}

// Upgrade returns the named upgrade, or nil.
func (t *Tuning) Upgrade(name string) *Upgrade { return t.upgrades[name] }

// Upgrades returns every upgrade, by name.
func (t *Tuning) Upgrades() []*Upgrade { return sorted(t.upgrades) }

// Families returns every family, by name.
func (t *Tuning) Families() []*Family { return sorted(t.families) }
