package mission

import (
	"math/rand/v2"
	"slices"

	"outnumbered/combat/arena"
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/internal/ground"
)

// Distances from a hazard's edge to the middle of a cell.
const (
	underfoot = data.CellSize / 4     // the hazard lies on the cell
	tooClose  = data.CellSize / 2     // a body cannot pass through it unhurt
	elbowRoom = 3 * data.CellSize / 2 // there is a way between the two
)

// fitter adds hazards and props to a roof that has its walls.
type fitter struct {
	*roof
	dice   *rand.Rand
	tuning *data.Tuning
	legend map[string]string

	floor    []arena.Cell // that has nothing on it or too close to it
	arrivals []arena.Cell // the start, the doors, the entrances and all that a layout places
	hazards  []frame.Zone
}

// addFixtures puts a district's hazards and some props on the roof, and in its legend.
// A layout that has its own of either gets only those that the heat adds. Whatever
// finds no place is left out.
func (r *roof) addFixtures(dice *rand.Rand, t *data.Tuning, district string, legend map[string]string) {
	f := fitter{roof: r, dice: dice, tuning: t, legend: legend}
	hazards, propCount := t.Fixtures.Hazards, t.Fixtures.PropCount
	if f.survey() {
		propCount = 0
	}
	if len(f.hazards) > 0 {
		hazards = 0
	}
	for range hazards + t.Heat().Hazards {
		for _, variants := range sorts(t, t.Fixtures.In(district)) {
			f.addHazard(variants)
		}
	}
	if props := t.Fixtures.Props; len(props) > 0 {
		first := dice.IntN(len(props))
		for i := range propCount {
			f.addProp(props[(first+i)%len(props)])
		}
	}
}

// survey notes what is on the floor that can be walked to, and reports whether any of it is a prop.
func (f *fitter) survey() (props bool) {
	reach := arena.New(f.Map())
	for y, row := range f.rows {
		for x, letter := range row {
			c := arena.Cell{X: x, Y: y}
			fixture, _ := data.ParseFixture(f.legend[string(letter)])
			props = props || fixture.Prop != ""
			switch {
			case !reach.Connected(f.start.Centre(), c.Centre()):
			case fixture.Zone != "":
				f.hazards = append(f.hazards, footprint(f.tuning.Zone(fixture.Zone), c))
			case letter == '.':
				f.floor = append(f.floor, c)
			default:
				f.arrivals = append(f.arrivals, c)
			}
		}
	}
	for i := range f.hazards {
		f.floor = slices.DeleteFunc(f.floor, near(&f.hazards[i], tooClose))
	}
	return props
}

// sorts puts each zone with those that extend it, as a rail with an upright one.
func sorts(t *data.Tuning, names []string) (all [][]*data.Zone) {
	for _, name := range names {
		z := t.Zone(name)
		if i := slices.IndexFunc(all, func(sort []*data.Zone) bool { return sort[0].Name == z.Extends }); i >= 0 {
			all[i] = append(all[i], z)
		} else {
			all = append(all, []*data.Zone{z})
		}
	}
	return all
}

func (f *fitter) addHazard(variants []*data.Zone) {
	for _, i := range f.dice.Perm(len(f.floor) * len(variants)) {
		entry, c := variants[i%len(variants)], f.floor[i/len(variants)]
		z := footprint(entry, c)
		if f.hasRoomFor(&z) && f.suits(entry, &z) && f.leavesAWayRound(&z) && f.put(data.Fixture{Zone: entry.Name}, c) {
			f.hazards = append(f.hazards, z)
			f.floor = slices.DeleteFunc(f.floor, near(&z, tooClose))
			return
		}
	}
}

func footprint(entry *data.Zone, c arena.Cell) frame.Zone {
	z := frame.Zone{X: c.Centre().X, Y: c.Centre().Y, Radius: entry.Radius}
	if entry.Length > 0 {
		z.Box = frame.Box{Dir: geom.Heading(entry.Angle), Length: entry.Length, Width: entry.Width}
		z.Radius = geom.V(entry.Length, entry.Width).Len() / 2
	}
	return z
}

func near(z *frame.Zone, margin float64) func(arena.Cell) bool {
	return func(c arena.Cell) bool { return ground.Within(z, c.Centre(), margin) }
}

// all reports whether each cell within a margin of a zone passes a test.
func all(z *frame.Zone, margin float64, passes func(arena.Cell) bool) bool {
	reach := geom.V(z.Radius+margin, z.Radius+margin)
	from, to := arena.CellAt(z.Pos().Sub(reach)), arena.CellAt(z.Pos().Add(reach))
	for y := from.Y; y <= to.Y; y++ {
		for x := from.X; x <= to.X; x++ {
			if c := (arena.Cell{X: x, Y: y}); ground.Within(z, c.Centre(), margin) && !passes(c) {
				return false
			}
		}
	}
	return true
}

func (f *fitter) bare(c arena.Cell) bool { return f.at(c) == '.' }

func (f *fitter) hasRoomFor(z *frame.Zone) bool {
	free := func(c arena.Cell) bool {
		return f.bare(c) && !slices.ContainsFunc(f.hazards, func(o frame.Zone) bool { return near(&o, elbowRoom)(c) })
	}
	return !slices.ContainsFunc(f.arrivals, near(z, elbowRoom)) && all(z, underfoot, free)
}

// suits holds a zone to the places where it makes sense: wind blows toward a drop,
// and ground that never rests lies along a wall, or in the open if it is a circle.
func (f *fitter) suits(entry *data.Zone, z *frame.Zone) bool {
	box, endless := entry.Length > 0, entry.Rest == 0 && entry.Time > 0
	switch {
	case box && f.onlyPushes(entry):
		return f.at(arena.CellAt(z.Pos().Add(z.Box.Dir.Scale(entry.Length/2+data.CellSize)))) == '~'
	case box && endless:
		return slices.ContainsFunc([]float64{90, -90}, func(side float64) bool {
			beside := z.Box.Dir.Rotate(geom.Heading(side)).Scale(entry.Width/2 + tooClose)
			return all(z, 0, func(c arena.Cell) bool { return f.at(arena.CellAt(c.Centre().Add(beside))) == '#' })
		})
	case endless:
		return all(z, elbowRoom, f.bare)
	}
	return true
}

func (f *fitter) onlyPushes(entry *data.Zone) bool {
	return !slices.ContainsFunc(entry.Effects, func(name string) bool {
		e := f.tuning.Effect(name)
		return e.Push <= 0 || e.Harms()
	})
}

// leavesAWayRound reports whether all other floor could be walked to without touching a hazard.
func (f *fitter) leavesAWayRound(z *frame.Zone) bool {
	left := map[arena.Cell]bool{}
	for _, c := range slices.Concat(f.floor, f.arrivals) {
		if !near(z, tooClose)(c) {
			left[c] = true
		}
	}
	for queue := []arena.Cell{f.start}; len(queue) > 0; queue = queue[1:] {
		if c := queue[0]; left[c] {
			delete(left, c)
			queue = append(queue, arena.Cell{X: c.X - 1, Y: c.Y}, arena.Cell{X: c.X + 1, Y: c.Y}, arena.Cell{X: c.X, Y: c.Y - 1}, arena.Cell{X: c.X, Y: c.Y + 1})
		}
	}
	return len(left) == 0
}

// addProp finds a place that a player can get behind from any side.
func (f *fitter) addProp(name string) {
	for _, i := range f.dice.Perm(len(f.floor)) {
		spot := footprint(&data.Zone{Radius: elbowRoom}, f.floor[i])
		open := all(&spot, 0, func(c arena.Cell) bool { return f.bare(c) && slices.Contains(f.floor, c) })
		if open && !slices.ContainsFunc(f.arrivals, near(&spot, tooClose+1)) && f.put(data.Fixture{Prop: name}, f.floor[i]) {
			return
		}
	}
}

// put gives a fixture a letter of its own, while there are any left.
func (f *fitter) put(fixture data.Fixture, c arena.Cell) bool {
	for _, letter := range "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNO" {
		if _, taken := f.legend[string(letter)]; !taken {
			f.rows[c.Y][c.X], f.legend[string(letter)] = letter, fixture.String()
			return true
		}
	}
	return false
}
