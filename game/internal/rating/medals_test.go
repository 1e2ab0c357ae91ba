package rating

import (
	"flag"
	"math"
	"testing"

	"pgregory.net/rapid"

	"outnumbered/data"
	"outnumbered/game/internal/background"
)

var full = flag.Bool("full", false, "rate every built-in arena, and a room of 2,000")

func TestSuggestedMedalsAreNearThoseOfTheBuiltInArenas(t *testing.T) {
	const near = 0.2
	arenas, err := data.Arenas("")
	if err != nil {
		t.Fatal(err)
	}
	for _, a := range arenas {
		if a.Endless || !*full && a.Scenario != "glass" {
			continue
		}
		setup := load(t, data.Sources{Scenario: a.Scenario})
		r := rated(t, setup, Rounds)
		m, whyNot := r.Medals()
		silver, gold := float64(m.Silver)/float64(a.Silver)-1, float64(m.Gold)/float64(a.Gold)-1
		t.Logf("%-9s %d rounds, work %8d: silver %6d (%+3.0f%%), gold %6d (%+3.0f%%)", a.Scenario, r.Models[0].Fights, r.work, m.Silver, 100*silver, m.Gold, 100*gold)
		if m.Bronze != a.Bronze || math.Abs(silver) > near || math.Abs(gold) > near {
			t.Errorf("%s has %+v, and is offered %+v %s", a.Scenario, a, m, whyNot)
		}
		if !*full {
			continue
		}
		err := background.Each(background.AllCores(), 50, func(job int) (*bout, error) {
			fresh := setup
			fresh.Seed += uint64(Rounds + job)
			return play(fresh, plodder, nil)
		}, func(_ int, b *bout) {
			if b.score >= m.Gold {
				t.Errorf("%s: the plodder scores %d, where gold is to be %d", a.Scenario, b.score, m.Gold)
			}
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}

func TestSuggestedMedalsRiseAndFitAnArenaAndGoldIsBeyondThePlodder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := &Rating{Endless: rapid.Bool().Draw(t, "endless")}
		for _, name := range []string{"novice", "regular", expert, plodder} {
			r.Models = append(r.Models, Tally{Model: name, scores: rapid.SliceOfN(rapid.IntRange(0, 200_000_000), 0, Rounds).Draw(t, name)})
		}
		m, whyNot := r.Medals()
		if whyNot != "" {
			return
		}
		if m.Bronze < 0 || m.Silver <= m.Bronze || m.Gold <= m.Silver || m.Gold > mostScore {
			t.Fatalf("%+v", m)
		}
		for _, score := range r.Models[3].scores {
			if score >= m.Gold {
				t.Fatalf("the plodder's %d takes gold in %+v", score, m)
			}
		}
	})
}
