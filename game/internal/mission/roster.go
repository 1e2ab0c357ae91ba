package mission

import (
	"math/rand/v2"
	"slices"

	"outnumbered/data"
	"outnumbered/game/internal/waves"
)

// roster returns the kinds that a district's rooms draw, counting districts from 0.
func roster(t *data.Tuning, district int) []*data.Kind {
	districts := data.Districts()
	return slices.DeleteFunc(waves.Drawn(t), func(k *data.Kind) bool {
		if len(k.Districts) > 0 {
			return !slices.Contains(k.Districts, districts[district])
		}
		return min(int(k.Debut*float64(len(districts))), len(districts)-1) > district
	})
}

// spreadDebuts returns, for each step through a district, the kinds that it brings
// in. They come one at a time, with a harder room between, for as long as there is room.
func (p *planner) spreadDebuts(district int) [][]string {
	debuts := make([][]string, p.tuning.Mission.Rooms)
	steps := []int{0}
	for step := 1; step < len(debuts)-1; step += 2 {
		steps = append(steps, step)
	}
	fresh := slices.DeleteFunc(roster(p.tuning, district), func(k *data.Kind) bool { return slices.Contains(p.met, k.Name) })
	if filler := waves.Cheapest(fresh); district == 0 && filler != nil { // the body of every crowd
		debuts[0], fresh = []string{filler.Name}, slices.DeleteFunc(fresh, func(k *data.Kind) bool { return k == filler })
	}
	for i, j := range p.dice.Perm(len(fresh)) {
		step := steps[i%len(steps)]
		debuts[step] = append(debuts[step], fresh[j].Name)
	}
	return debuts
}

// kindsIn returns those of a room's district that the players have met by its end.
// A mission from the first release brings in none, and goes by their debuts. A campaign has them all.
func (r *Run) kindsIn(room Room, t *data.Tuning) []*data.Kind {
	return slices.DeleteFunc(roster(t, slices.Index(data.Districts(), room.District)), func(k *data.Kind) bool {
		i := slices.IndexFunc(r.Rooms, func(other Room) bool { return slices.Contains(other.Debuts, k.Name) })
		return i < 0 && r.Campaign == "" && k.Debut > r.progress(t) || i >= 0 && r.Rooms[i].Depth > room.Depth
	})
}

// drawWaves fills the present room. A new kind first comes alone, among a few of the cheapest.
func (r *Run) drawWaves(dice *rand.Rand, t *data.Tuning, count int) (all []data.Wave) {
	room, m := r.Room(), &t.Mission
	first, last := m.FirstBudget, m.LastBudget
	if r.grows() {
		first, last = float64(first*m.Opening), float64(last*m.Growth)
	}
	crowd := waves.Crowd{Kinds: r.kindsIn(room, t), Budget: first + float64((last-first)*r.progress(t))}
	filler := waves.Cheapest(crowd.Kinds)
	for _, name := range room.Debuts {
		if kind := t.Kind(name); kind != nil && filler != nil && kind != filler {
			escort := int((float64(crowd.Budget*m.Gentle) - kind.Cost) / filler.Cost)
			all = append(all, data.Wave{Enemies: map[string]int{name: 1, filler.Name: min(max(escort, 1), m.Crowd)}})
		}
	}
	if len(room.Debuts) == 0 {
		crowd.Elites = t.Heat().Elites
	}
	if room.Type == Elites {
		crowd.Elites += m.EliteShare
	}
	for len(all) < count {
		all = append(all, crowd.Draw(t, dice.Float64))
	}
	return all
}
