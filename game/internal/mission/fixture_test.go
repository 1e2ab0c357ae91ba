package mission_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"outnumbered/combat/arena"
	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/game/internal/mission"
	"outnumbered/internal/ground"
)

// eachFight visits every room of some missions that has drawn waves.
func eachFight(c *mission.Content, seeds uint64, visit func(*mission.Run)) {
	eachRoom(c, seeds, func(run *mission.Run) {
		if room := run.Room(); !room.Quiet() && room.Type != mission.Boss && room.Ambush == "" {
			visit(run)
		}
	})
}

// safeFloor returns a map with a wall on each cell that a hazard makes unsafe.
func safeFloor(m *data.Map, zones []frame.Zone) *arena.Arena {
	text, _ := m.MarshalText()
	rows := strings.Split(string(text), "\n")
	for y, row := range rows {
		cells := []byte(row)
		for x := range cells {
			if slices.ContainsFunc(zones, func(z frame.Zone) bool { return ground.Within(&z, arena.Cell{X: x, Y: y}.Centre(), 15) }) {
				cells[x] = '#'
			}
		}
		rows[y] = string(cells)
	}
	safe, _ := data.ParseMap(strings.Join(rows, "\n"))
	return arena.New(safe)
}

func TestRandomRoofsHaveTheirDistrictsHazardsAndPropsAndAWayRoundThem(t *testing.T) {
	t.Parallel()
	c := tuned(t, "mission.random=1")
	tuning, rooms, having := c.Tuning, map[string]int{}, map[string]int{}
	eachFight(c, 25, func(run *mission.Run) {
		level, district := levelOf(t, c, run, 2), run.Room().District
		s := level.Setup.Scenario
		text, _ := s.Map.MarshalText()
		var seen frame.Frame
		fight.New(level.Setup).Frame(&seen)

		safe, sorts := safeFloor(s.Map, seen.Zones), map[string]bool{}
		if !slices.Equal(safe.Approaches()[:len(level.Doors)+2], arena.New(s.Map).Approaches()[:len(level.Doors)+2]) {
			t.Fatalf("%s has a hazard on an entrance\n%s", s.Name, text)
		}
		for _, spot := range append(safe.Approaches(), seen.Fighters[1].Pos()) {
			if !safe.Connected(seen.Fighters[0].Pos(), spot) {
				t.Fatalf("%s has no safe way to %v\n%s", s.Name, spot, text)
			}
		}
		for _, z := range seen.Zones {
			sorts[tuning.Hint(data.AboutZone, z.Kind).Name] = true
			downwind := arena.CellAt(z.Pos().Add(z.Box.Dir.Scale(z.Box.Length/2 + data.CellSize)))
			if !slices.Contains(tuning.Fixtures.In(district), z.Kind) || !z.Harms && s.Map.At(downwind.X, downwind.Y) != data.Drop {
				t.Fatalf("%s has a %s at %v\n%s", s.Name, z.Kind, z.Pos(), text)
			}
		}
		for _, p := range seen.Props {
			if sorts[p.Kind] = true; !safe.Open(arena.CellAt(p.Pos())) || p.Pos().Dist(seen.Fighters[0].Pos()) < 2*data.CellSize {
				t.Fatalf("%s has a %s at %v\n%s", s.Name, p.Kind, p.Pos(), text)
			}
		}
		rooms[district]++
		for sort := range sorts {
			having[district+" "+sort]++
		}
	})
	for sort, n := range having {
		district, _, _ := strings.Cut(sort, " ")
		if t.Logf("%s: %d of %d", sort, n, rooms[district]); 3*n < 2*rooms[district] {
			t.Errorf("%s is in too few rooms", sort)
		}
	}
	if len(having) != 3*(2+3) {
		t.Errorf("the rooms have only %v", having)
	}
}

func TestLayoutsHaveOnlyTheirDistrictsHazardsAndMoreWithHeat(t *testing.T) {
	t.Parallel()
	hazards := map[string]int{}
	for _, heat := range []string{"0", "1"} {
		c := tuned(t, "mission.heat="+heat)
		eachFight(c, 6, func(run *mission.Run) {
			level := levelOf(t, c, run, 1)
			seen := firstFrame(level)
			safe := safeFloor(level.Setup.Scenario.Map, seen.Zones)
			for _, z := range seen.Zones {
				hazards[heat]++
				if own := c.Tuning.Fixtures.In(run.Room().District); !slices.Contains(own, z.Kind) && !slices.Contains(own, c.Tuning.Zone(z.Kind).Extends) {
					t.Fatalf("%s has a %s in %s", level.Layout, z.Kind, run.Room().District)
				}
			}
			for _, door := range level.Doors {
				if text, _ := level.Setup.Scenario.Map.MarshalText(); !safe.Connected(seen.Fighters[0].Pos(), door.At) {
					t.Fatalf("%s has no safe way to a door\n%s", level.Layout, text)
				}
			}
		})
	}
	if t.Log(hazards); 4*hazards["1"] < 5*hazards["0"] {
		t.Error("heat adds too few")
	}
}

func TestFixturesChangeNeitherTheWallsNorTheWavesOfASeed(t *testing.T) {
	full, none := tuned(t, "mission.random=1"), tuned(t, "mission.random=1", bare, "fixtures.prop_count=0")
	eachFight(full, 2, func(run *mission.Run) {
		with, without := levelOf(t, full, run, 1).Setup, levelOf(t, none, run, 1).Setup
		text, _ := with.Scenario.Map.MarshalText()
		want, _ := without.Scenario.Map.MarshalText()
		cleared := strings.Map(func(r rune) rune {
			if with.Scenario.Legend[string(r)] != "" {
				return '.'
			}
			return r
		}, string(text))
		if cleared != string(want) || cleared == string(text) || with.Seed != without.Seed || !reflect.DeepEqual(with.Scenario.Waves, without.Scenario.Waves) {
			t.Fatalf("%s is\n%s\nand with no fixtures\n%s", with.Scenario.Name, text, want)
		}
	})
}
