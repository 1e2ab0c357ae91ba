package mission

import (
	"math/rand/v2"
	"slices"

	"outnumbered/data"
)

// Choice is one of the things that a player may take from a room. One of
// Upgrade, Tattoo and Health is set.
type Choice struct {
	Upgrade string
	Rank    int // that the upgrade would then have
	Tattoo  string
	Health  float64 // a share of full health
}

// Offer returns what a player who is due may choose among, which may be nothing. It
// is the same each time that it is asked. A reward offers upgrades to players who
// have no tattoo left unowned.
func (r *Run) Offer(t *data.Tuning, player int, unowned []string) []Choice {
	dice, count := r.diceFor(player), max(t.Mission.Choices-t.Heat().FewerUpgrades, 1)
	switch room := r.Room(); {
	case room.Type == Rest:
		honed := slices.DeleteFunc(r.upgradesFor(dice, t, player), func(c Choice) bool { return !slices.Contains(r.Build(player), c.Upgrade) })
		if len(honed) == 0 {
			honed = r.upgradesFor(dice, t, player)
		}
		health := Choice{Health: float64(t.Mission.Rest * t.Heat().Rest)}
		return append([]Choice{health}, honed[:min(max(count-1, 1), len(honed))]...)
	case room.Type == Reward && len(unowned) > 0:
		return r.Tattoos(t, player, unowned)
	}
	all := r.upgradesFor(dice, t, player)
	return all[:min(count, len(all))]
}

// Tattoos returns some of the unowned to choose among, as a reward or a won mission offers.
func (r *Run) Tattoos(t *data.Tuning, player int, unowned []string) (choices []Choice) {
	for _, i := range r.diceFor(player).Perm(len(unowned)) {
		choices = append(choices, Choice{Tattoo: unowned[i]})
	}
	return choices[:min(t.Mission.Choices, len(choices))]
}

func (r *Run) diceFor(player int) *rand.Rand {
	return rand.New(rand.NewPCG(r.Seed, uint64(player)<<32|uint64(r.Path[len(r.Path)-1])))
}

// upgradesFor returns all that a player could take, those that the room would rather offer first.
func (r *Run) upgradesFor(dice *rand.Rand, t *data.Tuning, player int) (choices []Choice) {
	room, held, all := r.Room(), t.Hold(r.Build(player)), t.Upgrades()
	dice.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	merit, paired := map[string]int{}, false
	for _, u := range all {
		rank := rankOf(u, held)
		if rank == u.Ranks || !unlocked(u, held) {
			continue
		}
		if slices.Contains(u.Families, room.Family) || room.Family == "" && r.offers(u.Families) {
			merit[u.Name] += 4
			if rank == 0 && len(u.Families) > 1 && !paired { // one that a player has worked toward is sure to show
				merit[u.Name], paired = merit[u.Name]+2, true
			}
		}
		if rank == 0 {
			merit[u.Name]++
		}
		gain := 1
		if room.Type == Elites {
			gain++
		}
		choices = append(choices, Choice{Upgrade: u.Name, Rank: min(rank+gain, u.Ranks)})
	}
	slices.SortStableFunc(choices, func(a, b Choice) int { return merit[b.Upgrade] - merit[a.Upgrade] })
	return choices
}

// offers reports whether any door of the mission shows one of the families.
func (r *Run) offers(families []string) bool {
	return slices.ContainsFunc(r.Rooms, func(room Room) bool { return slices.Contains(families, room.Family) })
}

func rankOf(u *data.Upgrade, held []data.Held) int {
	if i := slices.IndexFunc(held, func(h data.Held) bool { return h.Name == u.Name }); i >= 0 {
		return held[i].Rank
	}
	return 0
}

// unlocked reports whether a build has what an upgrade needs.
func unlocked(u *data.Upgrade, held []data.Held) bool {
	lacks := func(family string) bool {
		return !slices.ContainsFunc(held, func(h data.Held) bool { return slices.Contains(h.Families, family) })
	}
	fed := len(u.Needs) == 0 || slices.ContainsFunc(held, func(h data.Held) bool { return slices.Contains(u.Needs, h.Name) })
	return fed && (len(u.Families) < 2 || !slices.ContainsFunc(u.Families, lacks))
}

// Choose gives a player what they have chosen, or with the zero Choice nothing. A tattoo
// is for the caller to give, and so is health in a fight that is under way.
func (r *Run) Choose(player int, c Choice) {
	r.Due = slices.DeleteFunc(slices.Clone(r.Due), func(due int) bool { return due == player })
	if len(r.Due) == 0 {
		r.Due = nil
	}
	if player <= len(r.Carry) {
		r.Carry[player-1].Health = min(r.Carry[player-1].Health+c.Health, 1)
	}
	had := 0
	for _, name := range r.Build(player) {
		if name == c.Upgrade {
			had++
		}
	}
	for range c.Rank - had {
		r.add(player, c.Upgrade)
	}
}
