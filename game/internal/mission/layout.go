package mission

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"

	"outnumbered/combat/arena"
	"outnumbered/combat/geom"
	"outnumbered/data"
)

// drawnRoof returns a scenario's map, with its rows made equally long.
func drawnRoof(s *data.Scenario) *roof {
	text, _ := s.Map.MarshalText()
	r := &roof{}
	r.start.X, r.start.Y = s.Start()
	for row := range strings.SplitSeq(strings.ReplaceAll(string(text), " ", "~"), "\n") {
		letters := []rune(row)
		r.rows = append(r.rows, append(letters, slices.Repeat([]rune{'~'}, s.Map.Width-len(letters))...))
	}
	return r
}

// mirror swaps left and right, and turns each zone of a legend to match. It does
// nothing if one has no mirror image.
func (r *roof) mirror(legend map[string]string, t *data.Tuning) {
	turned := map[string]string{}
	for letter, words := range legend {
		if f, _ := data.ParseFixture(words); f.Zone != "" {
			image := mirrorOf(t.Zone(f.Zone), t)
			if image == nil {
				return
			}
			turned[letter] = data.Fixture{Zone: image.Name}.String()
		}
	}
	maps.Copy(legend, turned)
	for _, row := range r.rows {
		slices.Reverse(row)
	}
	r.start.X = len(r.rows[0]) - 1 - r.start.X
}

// mirrorOf returns the zone itself if it is its own mirror image, or else the district's hazard that is.
func mirrorOf(z *data.Zone, t *data.Tuning) *data.Zone {
	const same = 0.999
	way := geom.Heading(z.Angle)
	want := geom.V(-way.X, way.Y)
	pushes := slices.ContainsFunc(z.Effects, func(name string) bool { return t.Effect(name).Push != 0 })
	if z.Length == 0 || way.Dot(want) > same || !pushes && math.Abs(way.Dot(want)) > same {
		return z
	}
	for _, name := range slices.Concat(t.Fixtures.Neon, t.Fixtures.Foundry, t.Fixtures.Spire) {
		if o := t.Zone(name); cmp.Or(o.Extends, o.Name) == cmp.Or(z.Extends, z.Name) && geom.Heading(o.Angle).Dot(want) > same {
			return o
		}
	}
	return nil
}

// cutDoors opens the northernmost stretch of the rim that has room for them all,
// as near to its middle as it can. Entrances that were there are walled up.
func (r *roof) cutDoors(count int) {
	const apart = 4 // cells, so that their signs do not meet
	if count == 0 {
		return
	}
	if len(r.rows) == 1 || slices.ContainsFunc(r.rows[0], func(c rune) bool { return !strings.ContainsRune("#~S", c) }) {
		const tallest = 256
		r.rows = slices.Insert(r.rows, 0, slices.Repeat([]rune{'#'}, len(r.rows[0])))
		r.rows, r.start.Y = r.rows[:min(len(r.rows), tallest)], r.start.Y+1
	}
	for x, letter := range r.rows[0] {
		if letter == 'S' && r.rows[1][x] != '#' && r.rows[1][x] != '~' {
			r.rows[0][x] = '#'
		}
	}
	spots := r.doorSpots()
	for gap := apart; gap > 0 && r.doors == nil; gap-- {
		r.doors = rowOfDoors(spots, count, gap, len(r.rows[0]))
	}
	for len(r.doors) < count { // on a roof too narrow for a row of them, some share a place
		r.doors = append(r.doors, spots[len(r.doors)%len(spots)])
	}
	for _, door := range r.doors {
		r.rows[door.Y][door.X] = 'S'
	}
}

// doorSpots returns, in reading order, the cell above each column's first floor that can be walked to.
func (r *roof) doorSpots() (spots []arena.Cell) {
	ground := arena.New(r.Map())
	for x := range r.rows[0] {
		for y := 1; y < len(r.rows); y++ {
			if ground.Connected(r.start.Centre(), arena.Cell{X: x, Y: y}.Centre()) {
				spots = append(spots, arena.Cell{X: x, Y: y - 1})
				break
			}
		}
	}
	slices.SortStableFunc(spots, func(a, b arena.Cell) int { return a.Y - b.Y })
	return spots
}

func rowOfDoors(spots []arena.Cell, count, gap, width int) (best []arena.Cell) {
	offCentre := func(row []arena.Cell) int {
		return max(row[0].X+row[count-1].X-width+1, width-1-row[0].X-row[count-1].X)
	}
	for _, first := range spots {
		var row []arena.Cell
		for next := first; len(row) < count && slices.Contains(spots, next); next.X += gap {
			row = append(row, next)
		}
		if len(row) == count && (best == nil || first.Y == best[0].Y && offCentre(row) < offCentre(best)) {
			best = row
		}
	}
	return best
}
