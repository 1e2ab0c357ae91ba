package tune

import (
	"maps"
	"math"
	"slices"
	"testing"

	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/game/internal/background"
)

// BenchmarkAccuracy gives the mean of the worst true miss, in points, of the search
// and of a grid: one with as many fights, and one with ten times as many.
func BenchmarkAccuracy(b *testing.B) {
	const trials = 40
	for _, name := range slices.Sorted(maps.Keys(worlds)) {
		b.Run(name, func(b *testing.B) {
			w, sums := worlds[name], map[string]float64{}
			for seed := range uint64(trials) {
				r, budget := w.solve(seed, Careful), w.problem(seed, Careful).budget()
				sums["miss"] += w.worstMiss(valuesOf(r))
				sums["keys-moved"] += float64(len(r.Values))
				sums[[...]string{Met: "%met", AlreadyMet: "%met", Unconfirmed: "%unconfirmed", OutOfReach: "%out-of-reach"}[r.Verdict]] += 100
				sums["grid-miss"] += w.worstMiss(w.grid(seed, budget))
				sums["grid×10-miss"] += w.worstMiss(w.grid(seed, 10*budget))
			}
			for unit, sum := range sums {
				b.ReportMetric(sum/trials, unit)
			}
			b.ReportMetric(0, "ns/op")
		})
	}
}

// grid returns the cell whose fights came nearest. It has about the root of the
// budget in cells, so that more fights make it both finer and surer.
func (w world) grid(seed uint64, budget int) (best []float64) {
	side := max(int(math.Round(math.Pow(float64(budget), 0.5/float64(len(w.keys))))), 2)
	cells, least := int(math.Pow(float64(side), float64(len(w.keys)))), math.Inf(1)
	for cell := range cells {
		var values []float64
		for _, k := range w.keys {
			v := k.low + (k.high-k.low)*float64(cell%side)/float64(side-1)
			if k.finest > 0 {
				v = roundTo(v, k.finest)
			}
			values, cell = append(values, v), cell/side
		}
		g, squares := must(w.load(values)), 0.0
		for i, wish := range w.wishes {
			var rate Rate
			for n := range uint64(budget / cells) {
				rate.add(must(g.play(i, seed*seedsEach+n, nil)).over)
			}
			squares += math.Pow(rate.Percent()-wish, 2)
		}
		if squares < least {
			best, least = values, squares
		}
	}
	return best
}

// BenchmarkGauntlet is the manual's example, on every core.
func BenchmarkGauntlet(b *testing.B) {
	loaded := must(data.Load(data.Sources{Scenario: "gauntlet"}))
	p := must(New(fight.Setup{Scenario: loaded.Scenario, Tuning: loaded.Tuning, Seed: 1}, Options{
		Ranges: []Range{{"enemy.hero.health", 50, 150}, {"director.wait", 0.6, 2}},
		Wishes: []Wish{{"novice", 35}, {"regular", 70}},
		Runs:   Careful,
	}))
	for b.Loop() {
		b.ReportMetric(float64(must(p.Solve(background.AllCores(), func(Progress) {})).Fights), "fights")
	}
}
