package mission_test

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"outnumbered/combat/arena"
	"outnumbered/data"
	"outnumbered/game/internal/mission"
)

const bare = "fixtures.hazards=0" // they are slow to place, and have a test of their own

func TestEveryRoomOfEveryMissionIsConnected(t *testing.T) {
	t.Parallel()
	for _, sets := range [][]string{{bare}, {bare, "mission.random=1"}} {
		c := tuned(t, append(sets, "fixtures.prop_count=0")...)
		eachRoom(c, 5**missions, func(run *mission.Run) {
			i := run.Path[0]
			if err := run.Validate(); err != nil || i > 0 && !slices.ContainsFunc(run.Rooms, func(r mission.Room) bool { return slices.Contains(r.Next, i) }) {
				t.Fatalf("seed %d: no door leads to room %d, or %v", run.Seed, i, err)
			}
			level := levelOf(t, c, run, 1)
			checkRoom(t, level)
			for j, door := range level.Doors[min(1, len(level.Doors)):] {
				if door.At.X-level.Doors[j].At.X < 3*data.CellSize {
					t.Fatalf("%s has no room for its doors' signs", level.Layout)
				}
			}
		})
	}
}

func checkRoom(t *testing.T, level mission.Level) {
	s := level.Setup.Scenario
	text, _ := s.Map.MarshalText()
	if err := s.Validate(level.Setup.Tuning); err != nil {
		t.Fatalf("%s: %v\n%s", s.Name, err, text)
	}
	ground := arena.New(s.Map)
	x, y := s.Start()
	spots := append(ground.Approaches(), level.Place)
	for _, door := range level.Doors {
		spots = append(spots, door.At)
	}
	for _, p := range s.Placed() {
		spots = append(spots, arena.Cell{X: p.X, Y: p.Y}.Centre())
	}
	for _, spot := range spots {
		if !ground.Connected(arena.Cell{X: x, Y: y}.Centre(), spot) {
			t.Fatalf("%s: no way to %v\n%s", s.Name, spot, text)
		}
	}
	if _, lockable := ground.Barred(); !lockable {
		t.Fatalf("%s: its doors cannot be barred\n%s", s.Name, text)
	}
}

func TestAnyLengthOfDistrictGivesAWholeMission(t *testing.T) {
	for rooms := 1; rooms <= 12; rooms++ {
		run := tuned(t, fmt.Sprint("mission.rooms=", rooms)).New(1, 1)
		if last := run.Rooms[len(run.Rooms)-1]; run.Validate() != nil || last.Depth != 3*rooms+2 || last.Layout != "legion" {
			t.Errorf("%d rooms end in %+v: %v", rooms, last, run.Validate())
		}
	}
}

func TestDoorsAreCutInADesignersOddLayouts(t *testing.T) {
	for _, rows := range []string{"P.S", "..~..\n.P...\n..S..", "S\n.\nP", "~~~#~~~\n~~#.#~~\n~#...#~\nS..P..#", "#####\n#é.P#\n##S##"} {
		dir := folder(t, map[string]string{"scenarios/duelist.toml": fmt.Sprintf("map = '''\n%s'''\n[legend]\n'é' = 'thug'", rows)})
		c := contentOf(t, data.Sources{Dir: dir})
		run := at(c, ofType(mission.Boss))
		run.Rooms[run.Path[0]].Next = []int{run.Path[0] + 1, run.Path[0] + 2, run.Path[0] + 3}
		checkRoom(t, levelOf(t, c, run, 1))
	}
}

func TestNoTwoRoomsInARowShareALayoutOrAnObjectiveOtherThanClear(t *testing.T) {
	layouts, objectives := map[string]bool{}, map[data.Objective]int{}
	eachRoom(tuned(t), 200, func(run *mission.Run) {
		room := run.Room()
		if room.Quiet() || room.Type == mission.Boss {
			return
		}
		layouts[room.Layout] = true
		objectives[room.Objective]++
		for _, i := range room.Next {
			if next := run.Rooms[i]; next.Layout == room.Layout || next.Objective == room.Objective && room.Objective != data.Clear {
				t.Fatalf("seed %d: %+v leads to %+v", run.Seed, room, next)
			}
		}
	})
	all, _ := data.Folder{}.Layouts()
	if t.Log(objectives); layouts[""] || len(layouts) != len(all) || len(all) < 24 || len(objectives) != 5 {
		t.Errorf("%d layouts of %d are used, with %v", len(layouts), len(all), objectives)
	}
}

func TestALayoutThatMustComeAgainComesLate(t *testing.T) {
	eachFight(tuned(t), 100, func(run *mission.Run) {
		room := run.Room()
		for _, later := range run.Rooms {
			if steps := later.Depth - room.Depth; later.Layout == room.Layout && steps > 0 && steps < 4 {
				t.Fatalf("seed %d: %s comes again after %d rooms", run.Seed, room.Layout, steps)
			}
		}
	})
}

// The measure is the strictest: two seeds are alike if any way through their first two rooms has the same layouts.
func TestFewPairsOfSeedsShareTheirFirstTwoRooms(t *testing.T) {
	const seeds = 200
	c, alike := tuned(t), 0
	var runs []*mission.Run
	for seed := range uint64(seeds) {
		run := c.New(seed+1, 1)
		for _, other := range runs {
			second := func(r *mission.Run) (layouts []string) {
				for _, i := range r.Rooms[0].Next {
					layouts = append(layouts, r.Rooms[i].Layout)
				}
				return layouts
			}
			if run.Rooms[0].Layout == other.Rooms[0].Layout && slices.ContainsFunc(second(run), func(l string) bool { return slices.Contains(second(other), l) }) {
				alike++
			}
		}
		runs = append(runs, run)
	}
	share := 100 * float64(alike) / (seeds * (seeds - 1) / 2)
	if t.Logf("%.1f%% of pairs", share); share >= 5 {
		t.Error("want under 5%")
	}
}

func TestEveryWayMeetsEachBossAndOneAmbushThatNoDoorShows(t *testing.T) {
	c := tuned(t, bare)
	for seed := range uint64(50) {
		run := c.New(seed, 1)
		var met []string
		for room := run.Room(); ; room = run.Room() {
			if scenario := c.Sources(run, 1).Scenario; room.Type == mission.Boss || room.Ambush != "" {
				met = append(met, scenario)
			}
			if room.Ambush != "" && (room.Layout == "" || room.Family == "" || room.District == "neon") {
				t.Fatalf("seed %d: the ambush is in %+v", seed, room)
			}
			if len(room.Next) == 0 {
				break
			}
			run.Path = append(run.Path, room.Next[int(seed)%len(room.Next)])
		}
		if slices.Sort(met); !slices.Equal(met, []string{"duelist", "furnace", "legion", "rival"}) {
			t.Fatalf("seed %d meets %v", seed, met)
		}
	}
}

// kindsOf counts those whom a level would bring in, and reports whether any is an elite.
func kindsOf(level mission.Level) (kinds map[string]int, elites bool) {
	kinds = map[string]int{}
	for _, p := range level.Setup.Scenario.Placed() {
		kinds[p.Kind]++
	}
	for _, wave := range level.Setup.Scenario.Waves {
		for _, r := range wave.Recruits() {
			kinds[r.Kind]++
			elites = elites || r.Elite
		}
	}
	return kinds, elites
}

func TestEachDistrictHasItsRosterAndANewKindComesAloneInAGentleRoom(t *testing.T) {
	t.Parallel()
	c, rosters := tuned(t, bare, "fixtures.prop_count=0", "mission.heat=10", "heat.hot_floor.hazards=0"), map[string]map[string]int{}
	for seed := range uint64(30) {
		run, met := c.New(seed, 1), map[string]int{"thug": 1}
		for room := run.Room(); len(room.Next) > 0; room = run.Room() {
			if level := levelOf(t, c, run, 1); room.Type != mission.Boss && room.Ambush == "" {
				kinds, elites := kindsOf(level)
				fresh := slices.DeleteFunc(slices.Sorted(maps.Keys(kinds)), func(k string) bool { return met[k] > 0 })
				if len(fresh) > 0 {
					opening := level.Setup.Scenario.Waves[0].Enemies
					if len(fresh) > 1 || elites || len(opening) != 2 || opening[fresh[0]] != 1 || len(level.Setup.Scenario.Placed()) > 0 {
						t.Fatalf("seed %d: %v are new in %+v, which opens with %v", seed, fresh, room, opening)
					}
				}
				if rosters[room.District] == nil {
					rosters[room.District] = map[string]int{}
				}
				maps.Copy(met, kinds)
				maps.Copy(rosters[room.District], kinds)
			}
			run.Path = append(run.Path, room.Next[int(seed)%len(room.Next)])
		}
	}
	for district, own := range map[string]string{"foundry": "bomber", "spire": "captain"} {
		for other, roster := range rosters {
			if (roster[own] > 0) != (other == district) || len(roster) < 4 {
				t.Errorf("%s has %v", other, roster)
			}
		}
	}
}

func TestADesignersKindAndLayoutJoinMissions(t *testing.T) {
	c := contentOf(t, data.Sources{Set: []string{bare}, Dir: folder(t, map[string]string{
		"lancer.toml":        "[enemy.lancer]\nextends = 'thug'\ncost = 2\ndebut = 0.5",
		"scenarios/own.toml": "map = '''\n###########\nS....P....S\n###########'''\n[room]\ndistricts = ['spire']",
	})})
	lancers, owns := map[string]bool{}, map[string]bool{}
	eachRoom(c, 4, func(run *mission.Run) {
		level := levelOf(t, c, run, 1)
		if kinds, _ := kindsOf(level); kinds["lancer"] > 0 {
			lancers[run.Room().District] = true
		}
		if level.Layout == "own" {
			owns[run.Room().District] = true
		}
	})
	if !maps.Equal(lancers, map[string]bool{"foundry": true, "spire": true}) || !maps.Equal(owns, map[string]bool{"spire": true}) {
		t.Errorf("lancers are in %v, and the layout in %v", lancers, owns)
	}
}

func TestAMirroredLayoutsFansStillBlowTowardTheEdge(t *testing.T) {
	c, maps := tuned(t), map[string]bool{}
	for seed := range uint64(8) {
		run := c.New(seed, 1)
		run.Rooms[0].Layout = "wind_tunnel"
		level := levelOf(t, c, run, 1)
		middle := float64(level.Setup.Scenario.Map.Width) * data.CellSize / 2
		for _, z := range firstFrame(level).Zones {
			if (z.X-middle)*z.Box.Dir.X <= 0 {
				t.Fatalf("seed %d has %+v", seed, z)
			}
		}
		maps[level.Setup.Scenario.Legend["<"]] = true
	}
	if len(maps) != 2 {
		t.Error("it is never mirrored, or always")
	}
}
