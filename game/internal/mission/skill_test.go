package mission_test

import (
	"flag"
	"slices"
	"testing"

	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/internal/mission"
)

var missions = flag.Uint64("missions", 2, "how many missions each model plays; the rates are checked from 100 up")

type tally struct {
	runs, wins, firstBoss, hits, timeouts int
	minutes                               float64 // the mean of the wins
}

func (c tally) percent(n int) float64 { return 100 * float64(n) / float64(c.runs) }

func measure(t *testing.T, m mission.Model, runs uint64, heat func(seed uint64) int) (c tally) {
	content, err := mission.Load(data.Sources{}, mission.FromFiles)
	if err != nil {
		t.Fatal(err)
	}
	m.Ticks = 18000
	for seed := uint64(1); c.runs < int(runs); seed++ {
		run := content.New(seed, 1)
		if m.Favours != "" && !slices.ContainsFunc(run.Rooms, func(r mission.Room) bool { return r.Family == m.Favours }) {
			continue
		}
		run.Heat = heat(seed)
		report, err := content.Play(run, m)
		if err != nil {
			t.Fatal(err)
		}
		c.runs, c.hits = c.runs+1, c.hits+run.HitsTaken
		if slices.ContainsFunc(report.Rooms, func(v mission.Visit) bool { return v.Type == mission.Boss && v.Outcome == frame.Win }) {
			c.firstBoss++
		}
		switch run.Outcome {
		case frame.Win:
			c.wins++
			c.minutes += (float64(run.Ticks)/data.TickRate/60 - c.minutes) / float64(c.wins)
		case frame.Timeout:
			c.timeouts++
			t.Logf("seed %d ran out of time in %s", seed, report.Rooms[len(report.Rooms)-1].Layout)
		}
	}
	t.Logf("wins %.1f%% of %d, in %.1f minutes; beats the first boss in %.1f%%; %d hits taken", c.percent(c.wins), c.runs, c.minutes, c.percent(c.firstBoss), c.hits)
	return c
}

func TestSkillDecidesWhoFinishesAMission(t *testing.T) {
	top := data.Default().TopHeat()
	cold, hot, each := func(uint64) int { return 0 }, func(uint64) int { return top }, func(seed uint64) int { return top - int(seed-1)%(top+1) }
	between := func(x, low, high float64) bool { return *missions < 100 || x >= low && x <= high }
	for _, c := range []struct {
		name, bot string
		heat      func(uint64) int
		passes    func(tally) bool
	}{
		{"reader at any heat", "reader", each, func(c tally) bool { return c.wins == c.runs && c.hits == 0 }},
		{"masher", "masher", cold, func(c tally) bool { return c.wins == 0 }},
		{"novice", "novice", cold, func(c tally) bool { return between(c.percent(c.firstBoss), 50, 100) }},
		{"regular", "regular", cold, func(c tally) bool { return between(c.percent(c.wins), 35, 60) && between(c.minutes, 15, 25) }},
		{"expert", "expert", cold, func(c tally) bool { return c.wins > 0 && between(c.percent(c.wins), 85, 100) }},
		{"expert at the top heat", "expert", hot, func(c tally) bool { return between(c.percent(c.wins), 0, 25) }},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			if got := measure(t, mission.Model{Bot: c.bot}, *missions, c.heat); !c.passes(got) || got.timeouts > 0 {
				t.Errorf("%+v misses its target", got)
			}
		})
	}
}

// Each family plays the seeds whose doors show it, and is taken wherever it can be.
func TestEachFamilyCanCarryAWin(t *testing.T) {
	if *missions < 100 {
		t.Skip("it needs -missions 100 or more")
	}
	for _, family := range data.Default().Families() {
		t.Run(family.Name, func(t *testing.T) {
			t.Parallel()
			if got := measure(t, mission.Model{Bot: "regular", Favours: family.Name}, *missions/4, func(uint64) int { return 0 }); got.percent(got.wins) < 25 {
				t.Errorf("%+v", got)
			}
		})
	}
}
