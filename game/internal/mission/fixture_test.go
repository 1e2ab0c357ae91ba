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

// eachFight visits every room of some missions that has waves.
func eachFight(seeds uint64, visit func(*mission.Run)) {
	for seed := range seeds {
		run := mission.New(seed, data.Default())
		for i, room := range run.Rooms {
			if run.Path = []int{i}; room.Type == mission.Fight || room.Type == mission.Elites {
				visit(run)
			}
		}
	}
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

func TestFightsHaveTheirDistrictsHazardsAndPropsAndAWayRoundThem(t *testing.T) {
	tuning, rooms, having := data.Default(), map[string]int{}, map[string]int{}
	eachFight(40, func(run *mission.Run) {
		level, district := run.Level(tuning, 2), run.Room().District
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

func withoutFixtures(t *testing.T) *data.Tuning {
	bare, err := data.Default().With("a test", data.Values{"fixtures.hazards": data.Number(0), "fixtures.prop_count": data.Number(0)})
	if err != nil {
		t.Fatal(err)
	}
	return bare
}

func TestFixturesChangeNeitherTheWallsNorTheWavesOfASeed(t *testing.T) {
	bare := withoutFixtures(t)
	eachFight(3, func(run *mission.Run) {
		with, without := run.Level(data.Default(), 1).Setup, run.Level(bare, 1).Setup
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
