package probe

import (
	"cmp"
	"slices"
)

// finalists is how many of a family's plays are rated on fresh seeds.
const finalists = 2

// The seeds of the three rounds count up from these distances past the fight's, so
// that no play is rated on a seed for which it was chosen.
const (
	heatOffset = 1 << 20
	loopOffset = 2 << 20
)

func (s *Search) ratingSeeds() []uint64 { return countUp(s.setup.Seed, s.options.Seeds) }

func (s *Search) heatSeeds() []uint64 {
	return countUp(s.setup.Seed+heatOffset, max(s.options.Seeds/8, 1))
}

func countUp(from uint64, n int) (seeds []uint64) {
	for i := range n {
		seeds = append(seeds, from+uint64(i))
	}
	return seeds
}

// contest returns the cheapest of a family's plays.
func (s *Search) contest(f family, plays []strategy) Finding {
	if len(plays) > finalists {
		heat := s.round(f, plays, s.heatSeeds())
		plays = nil
		for _, found := range heat[:finalists] {
			plays = append(plays, found.strategy)
		}
	}
	return s.round(f, plays, s.ratingSeeds())[0]
}

func (s *Search) contestFights(f family, plays int) int {
	rivals := 0
	if f.name == Stalling {
		rivals = len(stallers)
	}
	fights := (min(plays, finalists) + rivals) * s.options.Seeds
	if plays > finalists {
		fights += (plays + rivals) * len(s.heatSeeds())
	}
	return fights
}

// round plays each strategy on the same seeds and judges it. The cheapest comes first.
func (s *Search) round(f family, plays []strategy, seeds []uint64) []Finding {
	t := trial{s.limit, patience, f.name == Unhit}
	all := slices.Clone(plays)
	if f.name == Stalling {
		t = s.stallingTrial()
		for _, m := range stallers {
			all = append(all, s.model(m.model))
		}
	}
	tallies := s.rate(all, seeds, t)
	found := make([]Finding, len(plays))
	for i, play := range plays {
		found[i] = Finding{Family: f.name, Play: play.words, Loop: play.loop, Build: play.build, Tally: tallies[i], strategy: play}
		if f.name == Stalling {
			found[i].Against = &tallies[len(plays)+play.staller]
		}
		found[i].Why = f.judge(s, found[i])
		found[i].Find = found[i].Why != ""
		found[i].chooseExample(s, f, seeds)
	}
	slices.SortStableFunc(found, func(a, b Finding) int {
		return cmp.Or(cmp.Compare(count(b.Find), count(a.Find)), cmp.Compare(f.rank(b), f.rank(a)))
	})
	return found
}

// chooseExample notes the fight that shows a play at its cheapest.
func (found *Finding) chooseExample(s *Search, f family, seeds []uint64) {
	rank := func(i int) float64 {
		return f.rank(Finding{Tally: tally(found.results[i : i+1]), Against: found.Against})
	}
	best := 0
	for i := range seeds {
		if rank(i) > rank(best) {
			best = i
		}
	}
	found.Seed, found.ticks, found.search = seeds[best], found.results[best].ticks, s
}
