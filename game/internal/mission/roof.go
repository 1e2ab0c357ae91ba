package mission

import (
	"math/rand/v2"
	"slices"
	"strings"

	"outnumbered/combat/arena"
	"outnumbered/data"
)

// roof is a room's map as it is built, in a scenario's letters.
type roof struct {
	rows  [][]rune
	start arena.Cell
	doors []arena.Cell
}

// buildRoof returns a random room that the players enter from the south, with an
// entrance for enemies on either side. It is mirrored left to right, which makes
// chance look like architecture.
func buildRoof(dice *rand.Rand, m data.Mission, quiet bool) *roof {
	width, height := (m.Width+dice.IntN(m.Width/3+1))|1, m.Height+dice.IntN(m.Height/3+1)
	if quiet {
		width, height = 13, 9
	}
	r := &roof{start: arena.Cell{X: width / 2, Y: height - 3}}
	for y := range height {
		r.rows = append(r.rows, slices.Repeat([]rune{'#'}, width))
		if y > 0 && y < height-1 {
			copy(r.rows[y][1:], slices.Repeat([]rune{'.'}, width-2))
		}
	}
	r.openLedges(dice, m.Ledge)
	if !quiet {
		r.furnish(dice, m)
	}
	r.rows[r.start.Y][r.start.X] = 'P'
	return r
}

func (r *roof) size() (width, height int) { return len(r.rows[0]), len(r.rows) }

// at returns a cell's letter. All that lies outside is a drop.
func (r *roof) at(c arena.Cell) rune {
	if width, height := r.size(); c.X < 0 || c.Y < 0 || c.X >= width || c.Y >= height {
		return '~'
	}
	return r.rows[c.Y][c.X]
}

// paint fills a block and its mirror image.
func (r *roof) paint(x, y, w, h int, letter rune) {
	for _, row := range r.rows[y : y+h] {
		for i := x; i < x+w; i++ {
			row[i], row[len(row)-1-i] = letter, letter
		}
	}
}

func (r *roof) openLedges(dice *rand.Rand, chance float64) {
	width, height := r.size()
	for _, stretch := range [][4]int{
		{0, 2, 1, height/2 - 3}, {0, height/2 + 2, 1, height - height/2 - 4}, {2, height - 1, width/2 - 3, 1},
	} {
		if dice.Float64() < chance {
			r.paint(stretch[0], stretch[1], stretch[2], stretch[3], '~')
		}
	}
}

func (r *roof) furnish(dice *rand.Rand, m data.Mission) {
	width, height := r.size()
	r.paint(0, height/2, 1, 1, 'S')
	obstacle := func() rune { return rune("##~"[dice.IntN(3)]) }
	if dice.Float64() < m.Choke {
		// A barrier across the room, with a way through the middle or one at each side.
		y, from := height/2-2, 1+2*dice.IntN(2)
		r.try(from, y, width/2-2, 1, obstacle())
	}
	for range 3 * m.Pillars { // most tries land too near something else
		w, h := 1+dice.IntN(2), 1+dice.IntN(2)
		if x, y := 2+dice.IntN(width/2-3), 2+dice.IntN(height-5); r.clear(x-2, y-1, w+4, h+2) {
			r.try(x, y, w, h, obstacle())
		}
	}
}

// clear reports whether a block has no obstacle in it, the rim aside.
func (r *roof) clear(x, y, w, h int) bool {
	for _, row := range r.rows[max(y, 1):min(y+h, len(r.rows)-1)] {
		if strings.ContainsAny(string(row[max(x, 1):min(x+w, len(row)-1)]), "#~") {
			return false
		}
	}
	return true
}

// try paints a block, and takes it back if it would cut any floor off or
// crowd the start.
func (r *roof) try(x, y, w, h int, letter rune) {
	var before [][]rune
	for _, row := range r.rows {
		before = append(before, slices.Clone(row))
	}
	r.paint(x, y, w, h, letter)
	if !r.clear(r.start.X-1, r.start.Y-1, 3, 3) || !r.connected() {
		r.rows = before
	}
}

func (r *roof) connected() bool {
	ground := arena.New(r.Map())
	for y, row := range r.rows {
		for x := range row {
			if c := (arena.Cell{X: x, Y: y}); ground.Open(c) && !ground.Connected(r.start.Centre(), c.Centre()) {
				return false
			}
		}
	}
	return true
}

func (r *roof) String() string {
	var text strings.Builder
	for _, row := range r.rows {
		text.WriteString(string(row) + "\n")
	}
	return text.String()
}

// Map returns the roof as the rules take it.
func (r *roof) Map() *data.Map {
	m, _ := data.ParseMap(r.String()) // it is kept within the limits
	return m
}
