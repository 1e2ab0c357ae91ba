package waves_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/game/internal/mission"
	"outnumbered/game/internal/waves"
)

func load(t rapid.TB, scenario string, sets ...string) *data.Setup {
	setup, err := data.Load(data.Sources{Scenario: scenario, Set: sets})
	if err != nil {
		t.Fatal(err)
	}
	return setup
}

func dice() func() float64 { return rand.New(rand.NewPCG(1, 2)).Float64 }

var free = []string{
	"enemy.bomber.cost=0", "enemy.medic.cost=0", "enemy.captain.cost=0",
	"enemy.thug.cost=0", "enemy.archer.cost=0", "enemy.blocker.cost=0", "enemy.brute.cost=0", "enemy.grabber.cost=0", "enemy.shield.cost=0",
}

func TestAWaveThatCanAffordNobodyGetsTheCheapestOfTheFirstKinds(t *testing.T) {
	for _, c := range []struct {
		sets []string
		want map[string]int
	}{
		{[]string{"enemy.thug.cost=5"}, map[string]int{"thug": 1}},
		{[]string{"enemy.thug.cost=9", "enemy.brute.cost=8", "enemy.brute.debut=0"}, map[string]int{"brute": 1}},
		{[]string{"enemy.thug.debut=0.5"}, map[string]int{"blocker": 2}},
		{[]string{"enemy.thug.cost=0"}, map[string]int{"blocker": 2}},
		{free, map[string]int{"thug": 1}},
	} {
		got := waves.Draw(load(t, "", c.sets...).Tuning, 0, 0, dice())
		if diff := cmp.Diff(c.want, got.Enemies); diff != "" {
			t.Error(c.sets, diff)
		}
	}
}

func TestNoTuningGivesAnEmptyWave(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var sets []string
		set := func(key string, values ...float64) {
			sets = append(sets, fmt.Sprint(key, "=", rapid.SampledFrom(values).Draw(t, key)))
		}
		for _, kind := range []string{"thug", "archer", "blocker", "brute", "grabber", "shield"} {
			set("enemy."+kind+".cost", 0, math.SmallestNonzeroFloat64, 1, 5, 100)
			set("enemy."+kind+".debut", 0, 0.5, 1)
			set("enemy."+kind+".dummy", 0, 1)
		}
		set("mission.first_budget", 1, 4, 100)
		set("mission.last_budget", 1, 200)
		set("mission.variety", 0.05, 1)
		set("mission.crowd", 1, 24)
		set("elite.cost", 1, 10)
		tuning := load(t, "", sets...).Tuning
		for _, progress := range []float64{0, 0.4, 1, 50} {
			recruits := waves.Draw(tuning, progress, 0.5, dice()).Recruits()
			if len(recruits) == 0 || len(recruits) > tuning.Mission.Crowd || tuning.Kind(recruits[0].Kind).Dummy {
				t.Fatalf("at %v the wave is %v", progress, recruits)
			}
		}
	})
}

func TestDearEnemiesStillComeToAMissionAndToAnEndlessFight(t *testing.T) {
	endless := load(t, "endless", "enemy.thug.cost=5")
	endless.Scenario.Waves = nil
	content, err := mission.Load(data.Sources{Set: []string{"enemy.thug.cost=5", "mission.first_budget=1", "enemy.blocker.cost=0", "enemy.archer.cost=0", "enemy.grabber.cost=0"}}, mission.FromFiles)
	if err != nil {
		t.Fatal(err)
	}
	room, err := content.Level(content.New(1, 1), 1)
	if err != nil {
		t.Fatal(err)
	}
	for name, setup := range map[string]fight.Setup{"mission": room.Setup, "endless": {Scenario: endless.Scenario, Tuning: endless.Tuning}} {
		f := fight.New(setup)
		f.Step(fight.Input{})
		var seen frame.Frame
		if f.Frame(&seen); len(seen.Fighters) != 2 {
			t.Errorf("%s begins with %d fighters", name, len(seen.Fighters))
		}
	}
}
