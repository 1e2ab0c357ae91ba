package mission_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/game/internal/mission"
)

// contentOf loads each set of sources only once, so it is for one goroutine.
func contentOf(t *testing.T, src data.Sources) *mission.Content {
	t.Helper()
	known := map[string]data.Setup{}
	content, err := mission.Load(src, func(src data.Sources, s *data.Scenario) (setup data.Setup, err error) {
		key := fmt.Sprint(src, s != nil)
		if _, ok := known[key]; !ok {
			known[key], err = mission.FromFiles(src, s)
		}
		return known[key], err
	})
	if err != nil {
		t.Fatal(err)
	}
	return content
}

func tuned(t *testing.T, sets ...string) *mission.Content {
	t.Helper()
	return contentOf(t, data.Sources{Set: sets})
}

func folder(t *testing.T, files map[string]string) string {
	dir := t.TempDir()
	for name, text := range files {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func levelOf(t *testing.T, c *mission.Content, run *mission.Run, players int) mission.Level {
	t.Helper()
	level, err := c.Level(run, players)
	if err != nil {
		t.Fatal(err)
	}
	return level
}

// eachRoom puts the players of some missions in every room of them.
func eachRoom(c *mission.Content, seeds uint64, visit func(*mission.Run)) {
	for seed := range seeds {
		run := c.New(seed, 1)
		for i := range run.Rooms {
			run.Path = []int{i}
			visit(run)
		}
	}
}

// at returns a run in the first room that passes a test.
func at(c *mission.Content, passes func(mission.Room) bool) *mission.Run {
	for seed := uint64(1); ; seed++ {
		run := c.New(seed, 1)
		if i := slices.IndexFunc(run.Rooms, passes); i >= 0 {
			run.Path = []int{i}
			return run
		}
	}
}

func ofType(kind mission.Type) func(mission.Room) bool {
	return func(r mission.Room) bool { return r.Type == kind }
}

func play(t *testing.T, c *mission.Content, run *mission.Run, bot string) mission.Report {
	t.Helper()
	report, err := c.Play(run, mission.Model{Bot: bot, Ticks: 18000})
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func firstFrame(level mission.Level) *frame.Frame {
	var seen frame.Frame
	fight.New(level.Setup).Frame(&seen)
	return &seen
}

func TestDoorsAreLockedDuringAFight(t *testing.T) {
	c := tuned(t)
	level := levelOf(t, c, c.New(1, 1), 1)
	seen := firstFrame(level)
	seen.Fighters[0].X, seen.Fighters[0].Y = level.Doors[0].At.X, level.Doors[0].At.Y
	if level.Exit(seen) != nil {
		t.Error("a door is open before the first wave")
	}
	if seen.Locked = false; level.Exit(seen) != &level.Doors[0] {
		t.Error("an unlocked door leads nowhere")
	}
}

func TestHealthCarriesOverAndABeatenBossGivesSomeBack(t *testing.T) {
	c := tuned(t, "mission.triumph=0.5")
	for kind, want := range map[mission.Type]float64{mission.Fight: 25, mission.Boss: 75} {
		run := at(c, ofType(kind))
		run.Carry = []combat.Carry{{Health: 0.25}}
		level := levelOf(t, c, run, 1)
		run.Pass(&level.Doors[0], fight.New(level.Setup), 0)
		if got := firstFrame(levelOf(t, c, run, 1)).Fighters[0].HP; got != want {
			t.Errorf("after a %s: %v health, want %v", kind, got, want)
		}
	}
}

func TestAClearedRoomIsEmptyAndOpenWithItsDoorsWhereTheyWere(t *testing.T) {
	c := tuned(t)
	eachRoom(c, 2, func(run *mission.Run) {
		run.Cleared = false
		before := levelOf(t, c, run, 1)
		run.Cleared = true
		after := levelOf(t, c, run, 1)
		if seen := firstFrame(after); seen.Locked || len(seen.Fighters) != 1 || seen.Objective.Open() || !slices.Equal(before.Doors, after.Doors) {
			t.Fatalf("%+v has %+v", run.Room(), seen)
		}
	})
}

func TestASavedRunGoesOnAsItWouldHave(t *testing.T) {
	t.Parallel()
	c := tuned(t)
	run := c.New(3, 1)
	run.Path, run.Carry, run.Heat = []int{0, run.Rooms[0].Next[0]}, []combat.Carry{{Health: 0.1, Spirit: 1}}, 10
	run.Choose(1, mission.Choice{Upgrade: "cinder", Rank: 1})
	text, _ := json.Marshal(run)
	var saved mission.Run
	if err := json.Unmarshal(text, &saved); err != nil {
		t.Fatal(err)
	}
	first, second := play(t, c, run, "novice"), play(t, c, &saved, "novice")
	if diff := cmp.Diff(run, &saved); diff != "" || !saved.Over() || first.Hash != second.Hash {
		t.Error(diff, first.Hash, second.Hash)
	}
}

func TestAMissionSavedByTheFirstReleaseIsPlayedToItsEnd(t *testing.T) {
	t.Parallel()
	text, err := os.ReadFile("../save/testdata/format1.json")
	var saved struct{ Progress struct{ Mission mission.Run } }
	if err != nil || json.Unmarshal(text, &saved) != nil {
		t.Fatal("the sample cannot be read:", err)
	}
	run := &saved.Progress.Mission
	rooms := play(t, tuned(t), run, "reader").Rooms
	if last := rooms[len(rooms)-1]; run.Outcome != frame.Win || len(rooms) != 6 || last.Boss != "legion" || len(run.Build(1)) < 2 {
		t.Errorf("it came to %q with %v, by %+v", run.Outcome, run.Builds, rooms)
	}
}

func TestARunWhoseLayoutsAndUpgradesAreGoneGoesOn(t *testing.T) {
	c := tuned(t)
	run := c.New(1, 1)
	run.Rooms[0].Layout, run.Rooms[0].Family, run.Rooms[0].Debuts, run.Builds = "gone", "gone", []string{"gone"}, [][]string{{"gone", "cinder"}}
	level := levelOf(t, c, run, 1)
	if held := level.Setup.Tuning.Build.Held(); level.Layout != "" || len(held) != 1 || len(run.Offer(level.Setup.Tuning, 1, nil)) != 3 {
		t.Errorf("it is in %q with %v", level.Layout, held)
	}
}

func TestRowsAddUpToTheMissionAndItsHashCoversEveryRoom(t *testing.T) {
	t.Parallel()
	c := tuned(t, "mission.rooms=2", "mission.bosses=")
	run := c.New(1, 1)
	report, ticks, hits := play(t, c, run, "regular"), 0, 0
	for _, row := range report.Rooms {
		ticks, hits = ticks+row.Ticks, hits+row.HitsTaken
	}
	if ticks != run.Ticks || hits != run.HitsTaken || len(report.Rooms) != len(run.Path) {
		t.Errorf("%+v do not add up to %+v", report.Rooms, run)
	}
	other := c.New(1, 1)
	other.Rooms[0].Layout = ""
	if play(t, c, other, "regular").Hash == report.Hash {
		t.Error("another first room gives the same hash")
	}
}

func TestAMissionThatNamesAnUnknownScenarioIsRefused(t *testing.T) {
	_, err := mission.Load(data.Sources{Set: []string{"mission.bosses=duellist"}}, mission.FromFiles)
	if want := `the mission names the unknown scenario "duellist"; did you mean "duelist"?`; err == nil || err.Error() != want {
		t.Error(err)
	}
}
