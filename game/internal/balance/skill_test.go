package balance_test

import (
	"flag"
	"strings"
	"testing"

	"outnumbered/data"
	"outnumbered/game/internal/balance"
)

var allSeeds = flag.Bool("all-seeds", false, "play 200 seeds for every figure")

// measure plays a model on a few seeds, or with -all-seeds on 200.
func measure(t *testing.T, scenario, model string, seeds int, set ...string) balance.Tally {
	t.Helper()
	if *allSeeds {
		seeds = 200
	}
	tally := run(t, data.Sources{Scenario: scenario, Set: set}, "", seeds, model).Variants[0].Tallies[0]
	t.Logf("%s wins %.1f%% of %d in %s, in %.1f s, and %d time out", model, tally.WinRate(), seeds, scenario, tally.Seconds(), tally.Timeouts)
	return tally
}

func builtIn(t *testing.T) *data.Tuning {
	t.Helper()
	loaded, err := data.Load(data.Sources{})
	if err != nil {
		t.Fatal(err)
	}
	return loaded.Tuning
}

func TestSkillPaysOnTheGauntlet(t *testing.T) {
	for _, c := range []struct {
		model     string
		low, high float64
		seeds     int
	}{
		{"masher", 0, 10, 10}, {"turtle", 0, 10, 4}, {"spammer", 0, 35, 4}, {"statue", 0, 5, 10},
		{"novice", 20, 50, 50}, {"regular", 60, 85, 50}, {"expert", 90, 100, 10},
	} {
		if rate := measure(t, "gauntlet", c.model, c.seeds).WinRate(); rate < c.low || rate > c.high {
			t.Errorf("%s should win %v to %v%%", c.model, c.low, c.high)
		}
	}
}

func TestTheLadderHasNoIdlePause(t *testing.T) {
	for _, model := range []string{"novice", "regular", "expert"} {
		if pause := builtIn(t).Bot(model).Breathe; pause != 0 {
			t.Errorf("%s pauses for %v s", model, pause)
		}
	}
}

func TestANoviceWinsTheFirstThreeArenas(t *testing.T) {
	arenas, err := data.Arenas("")
	if err != nil {
		t.Fatal(err)
	}
	for _, a := range arenas[:3] {
		if measure(t, a.Scenario, "novice", 10).WinRate() < 80 {
			t.Errorf("novice should win 80%% in %s", a.Scenario)
		}
	}
}

func TestEachToolSavesTimeInSomeArena(t *testing.T) {
	for _, c := range []struct {
		tool  data.Skill
		arena string
		seeds int
	}{
		{data.UseSwitch, "ledge", 30}, {data.UseCharge, "phalanx", 60}, {data.UseUltimate, "skittles", 30},
		{data.UsePossess, "puppets", 6}, {data.UseProps, "skittles", 20},
	} {
		t.Run(string(c.tool), func(t *testing.T) {
			var rest []string
			for _, skill := range builtIn(t).Bot("expert").Skills {
				if skill != c.tool {
					rest = append(rest, string(skill))
				}
			}
			with := measure(t, c.arena, "expert", c.seeds)
			without := measure(t, c.arena, "expert", c.seeds, "bot.expert.skills="+strings.Join(rest, ","))
			if ratio := without.Seconds() / with.Seconds(); ratio < 1.15 {
				t.Errorf("without it, expert takes %.2f times as long", ratio)
			}
		})
	}
}
