package mission_test

import (
	"encoding/json"
	"flag"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"outnumbered/combat"
	"outnumbered/combat/arena"
	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/game/internal/mission"
)

var missions = flag.Uint64("missions", 3, "how many missions each model plays")

func TestAThousandMissionsAreAllConnected(t *testing.T) {
	t.Parallel()
	tuning := withoutFixtures(t) // which are slow to place, and have a test of their own
	for seed := range uint64(1000) {
		run := mission.New(seed, tuning)
		if err := run.Validate(); err != nil { // every door leads onward, and only the boss has none
			t.Fatalf("seed %d: %v", seed, err)
		}
		reached := map[int]bool{0: true}
		for i, room := range run.Rooms {
			if !reached[i] {
				t.Fatalf("seed %d: no door leads to room %d", seed, i)
			}
			for _, next := range room.Next {
				reached[next] = true
			}
			run.Path = []int{i}
			checkRoom(t, run.Level(tuning, 1))
		}
	}
}

func checkRoom(t *testing.T, level mission.Level) {
	s := level.Setup.Scenario
	if err := s.Validate(level.Setup.Tuning); err != nil {
		t.Fatalf("%s: %v", s.Name, err)
	}
	ground := arena.New(s.Map)
	x, y := s.Start()
	spots := ground.Approaches()
	for _, door := range level.Doors {
		spots = append(spots, door.At)
	}
	for _, spot := range spots {
		if !ground.Connected(arena.Cell{X: x, Y: y}.Centre(), spot) {
			text, _ := s.Map.MarshalText()
			t.Fatalf("%s: no way to %v\n%s", s.Name, spot, text)
		}
	}
}

func TestTheCrowdGrowsAndMixesWithinItsBudget(t *testing.T) {
	tuning := data.Default()
	roster := func(depth int) (cost float64, kinds map[string]bool) {
		kinds = map[string]bool{}
		for seed := range uint64(20) {
			run := mission.New(seed, tuning)
			run.Path = []int{slices.IndexFunc(run.Rooms, func(r mission.Room) bool { return r.Depth == depth && r.Type == mission.Fight })}
			wave := 0.0
			for _, recruit := range run.Level(tuning, 1).Setup.Scenario.Waves[0].Recruits() {
				wave, kinds[recruit.Kind] = wave+tuning.Kind(recruit.Kind).Cost, true
			}
			cost = max(cost, wave)
		}
		return cost, kinds
	}
	firstCost, firstKinds := roster(0)
	lateCost, lateKinds := roster(13)
	if m := tuning.Mission; firstCost != m.FirstBudget || lateCost < 2*firstCost || lateCost > m.LastBudget || len(firstKinds) != 1 || len(lateKinds) != 9 {
		t.Errorf("first %v of %v, late %v of %v", firstCost, firstKinds, lateCost, lateKinds)
	}
}

func TestDoorsAreLockedDuringAFight(t *testing.T) {
	level := mission.New(1, data.Default()).Level(data.Default(), 1)
	var seen frame.Frame
	fight.New(level.Setup).Frame(&seen)
	seen.Fighters[0].X, seen.Fighters[0].Y = level.Doors[0].At.X, level.Doors[0].At.Y
	if level.Exit(&seen) != nil {
		t.Error("a door is open before the first wave")
	}
	if seen.Locked = false; level.Exit(&seen) != &level.Doors[0] {
		t.Error("an unlocked door leads nowhere")
	}
}

func TestHealthCarriesOverAndARestGivesSomeBack(t *testing.T) {
	tuning := data.Default()
	for kind, want := range map[mission.Type]float64{mission.Fight: 25, mission.Rest: 25 + 100*tuning.Mission.Rest} {
		run := mission.New(1, tuning)
		run.Carry = []combat.Carry{{Health: 0.25}}
		run.Leave(&mission.Door{To: 1, Type: kind}, fight.New(run.Level(tuning, 1).Setup))
		var seen frame.Frame
		if fight.New(run.Level(tuning, 1).Setup).Frame(&seen); seen.Fighters[0].HP != want {
			t.Errorf("through a door to a %s: %v health, want %v", kind, seen.Fighters[0].HP, want)
		}
	}
}

func TestASavedRunGoesOnAsItWouldHave(t *testing.T) {
	run := mission.New(3, data.Default())
	run.Path, run.Carry = []int{0, run.Rooms[0].Next[0]}, []combat.Carry{{Health: 0.1, Spirit: 1}}
	text, _ := json.Marshal(run)
	var saved mission.Run
	if err := json.Unmarshal(text, &saved); err != nil {
		t.Fatal(err)
	}
	run.Play("novice", data.Default(), 1, 18000)
	saved.Play("novice", data.Default(), 1, 18000)
	if diff := cmp.Diff(run, &saved); diff != "" || !saved.Over() {
		t.Error(diff)
	}
}

func TestSkillDecidesWhoFinishesAMission(t *testing.T) {
	for model, share := range map[string][2]float64{"reader": {1, 1}, "expert": {0.6, 1}, "masher": {0, 0.05}} {
		t.Run(model, func(t *testing.T) {
			t.Parallel()
			wins, ticks, hits := 0, 0, 0
			for seed := range *missions {
				run := mission.New(seed+1, data.Default())
				if _, err := run.Play(model, data.Default(), 1, 18000); err != nil {
					t.Fatal(err)
				}
				if hits += run.HitsTaken; run.Outcome == frame.Win {
					wins, ticks = wins+1, ticks+run.Ticks
				}
			}
			minutes := float64(ticks) / float64(max(wins, 1)) / 60 / data.TickRate
			t.Logf("finished %d of %d, in %.1f minutes on average; %d hits taken", wins, *missions, minutes, hits)
			if won := float64(wins) / float64(*missions); won < share[0] || won > share[1] {
				t.Errorf("want a share of %v to %v", share[0], share[1])
			}
			if model == "reader" && (hits > 0 || minutes < 12 || minutes > 20) {
				t.Error("want no hits, and 12 to 20 minutes")
			}
		})
	}
}
