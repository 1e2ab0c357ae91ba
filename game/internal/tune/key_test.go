package tune

import (
	"math"
	"slices"
	"testing"

	"outnumbered/data"
	"outnumbered/game/fight"
)

func TestEveryNumberHasASuggestedRangeWhoseValuesItsKeyTakes(t *testing.T) {
	type sort struct {
		low, high, today, finest float64
	}
	tuning, seen := data.Default(), map[sort]bool{}
	for _, g := range slices.Concat(tuning.Groups(), tuning.Bases()) {
		for _, k := range g.Keys {
			value, _ := tuning.Value(k.Name)
			today, _ := value.Number()
			s := sort{k.Min, k.Max, today, finest(k)}
			if Variable(k, tuning) != nil || seen[s] {
				continue
			}
			seen[s] = true
			r := Suggest(k, today)
			if r.ordered() != nil || r.Low < k.Min || r.High > k.Max || today >= k.Min && (today < r.Low || today > r.High) {
				t.Errorf("%v is suggested, for %g and %s", r, today, k.Allowed())
				continue
			}
			for _, g := range newAxis(r, today, finest(k)).rungs {
				if g.value < r.Low || g.value > r.High || k.Whole() && g.value != math.Trunc(g.value) || len(Number(g.value)) > 8 || math.IsNaN(g.cost+g.place) {
					t.Errorf("%v has the rung %+v", r, g)
				}
			}
		}
	}
}

func TestRangesOfAnySizeHaveRungs(t *testing.T) {
	for _, r := range []Range{{"", 0, 1e-300}, {"", 0, 5e-324}, {"", 1, 1 + 1e-15}, {"", -180, 180}, {"", -5, -1}, {"", 0, 1e6}} {
		a := newAxis(r, r.Low, 0)
		for _, g := range a.rungs {
			if !(g.value >= r.Low && g.value <= r.High && math.Abs(g.place) < 1.001 && g.cost >= 0 && g.cost < 2.5) {
				t.Errorf("%g..%g has the rung %+v", r.Low, r.High, g)
				break
			}
		}
	}
}

func TestAKeyThatStaysIsSetOnlyIfItWouldInheritAChange(t *testing.T) {
	loaded := must(data.Load(data.Sources{Set: []string{"enemy.ogre.extends=thug"}}))
	p := must(New(fight.Setup{Scenario: loaded.Scenario, Tuning: loaded.Tuning}, Options{
		Ranges: []Range{{"enemy.thug.health", 1, 500}, {"enemy.ogre.health", 1, 500}, {"director.wait", 1, 2}},
		Wishes: []Wish{{"novice", 50}}, Runs: Rough,
	}))
	edits := must(p.load([]float64{499, p.axes[1].today, p.axes[2].today})).edits
	if len(edits) != 2 || !edits["enemy.ogre.health"].Equal(data.Number(p.axes[1].today)) {
		t.Errorf("it sets %v", edits)
	}
}
