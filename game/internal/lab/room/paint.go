package room

import (
	"slices"

	"outnumbered/data"
)

// Paint lays ground on some cells. Floor leaves what stands on it, and any other
// ground takes its place. Nothing is painted over the start.
func (r *Room) Paint(cells []Cell, ground data.Cell) *Room {
	g, letter := r.grid.clone(), groundLetters[ground]
	if ground == data.Drop {
		letter = g.dropLetter()
	}
	for _, c := range cells {
		if g.has(c) && r.ground.At(c.X, c.Y) != ground && g[c.Y][c.X] != startLetter {
			g[c.Y][c.X] = letter
		}
	}
	return r.withGrid(g)
}

func (r *Room) withGrid(g grid) *Room {
	if slices.EqualFunc(g, r.grid, slices.Equal) {
		return r
	}
	return r.redrawn(g, 0)
}

// Line returns the cells from one to another. Each shares a side with the last, so that
// a line of floor can be walked.
func Line(from, to Cell) []Cell {
	wide, high := max(to.X-from.X, from.X-to.X), max(to.Y-from.Y, from.Y-to.Y)
	cells := []Cell{from}
	for x, y, at := 0, 0, from; at != to; cells = append(cells, at) {
		if (2*x+1)*high < (2*y+1)*wide {
			x++
			at.X += (to.X - from.X) / wide
		} else {
			y++
			at.Y += (to.Y - from.Y) / high
		}
	}
	return cells
}

// Rectangle returns the cells of the map between two corners.
func (r *Room) Rectangle(a, b Cell) []Cell {
	left, right := max(min(a.X, b.X), 0), min(max(a.X, b.X)+1, r.ground.Width)
	top, bottom := max(min(a.Y, b.Y), 0), min(max(a.Y, b.Y)+1, r.ground.Height)
	cells := make([]Cell, 0, max(right-left, 0)*max(bottom-top, 0))
	for y := top; y < bottom; y++ {
		for x := left; x < right; x++ {
			cells = append(cells, Cell{X: x, Y: y})
		}
	}
	return cells
}

// Mirror is the middle lines about which an edit is repeated.
type Mirror uint8

// The mirrors, which may be combined.
const (
	LeftRight Mirror = 1 << iota
	TopBottom
)

// Images returns a cell, and then its images. One on a middle line is its own image.
func (r *Room) Images(c Cell, m Mirror) []Cell {
	across := Cell{X: r.ground.Width - 1 - c.X, Y: r.ground.Height - 1 - c.Y}
	switch m {
	case LeftRight:
		return []Cell{c, {X: across.X, Y: c.Y}}
	case TopBottom:
		return []Cell{c, {X: c.X, Y: across.Y}}
	case LeftRight | TopBottom:
		return []Cell{c, {X: across.X, Y: c.Y}, {X: c.X, Y: across.Y}, across}
	}
	return []Cell{c}
}

// Mirrored returns some cells and their images.
func (r *Room) Mirrored(cells []Cell, m Mirror) []Cell {
	if m == 0 {
		return cells
	}
	all := make([]Cell, 0, len(cells)*len(r.Images(Cell{}, m)))
	for _, c := range cells {
		all = append(all, r.Images(c, m)...)
	}
	return all
}

// Side is an edge of the map.
type Side uint8

// The sides.
const (
	Left Side = iota
	Right
	Top
	Bottom
)

// The sizes that resizing keeps to, in cells. The larger is the game's limit.
const (
	Smallest = 3
	Largest  = 256
)

// Resize moves a side outward by some cells, or inward. Its rim goes with it, so a
// walled room stays walled: the line inside the rim is repeated, or lines there are cut.
func (r *Room) Resize(side Side, by int) *Room {
	g, sideways, near := r.grid.clone(), side == Left || side == Right, side == Left || side == Top
	if sideways {
		g = g.transposed()
	}
	by = min(max(by, min(Smallest-len(g), 0)), Largest-len(g))
	if by == 0 {
		return r
	}
	if !near {
		slices.Reverse(g)
	}
	if by < 0 {
		g = slices.Delete(g, 1, 1-by)
	} else {
		g = slices.Insert(g, 1, slices.Repeat(grid{bare(g[min(1, len(g)-1)])}, by).clone()...)
	}
	if !near {
		slices.Reverse(g)
	}
	if sideways {
		g = g.transposed()
	}
	if side == Top {
		return r.redrawn(g, by)
	}
	return r.redrawn(g, 0)
}

// bare returns a line of the map with nothing on it, and no entrance.
func bare(line []rune) []rune {
	line = slices.Clone(line)
	for i, letter := range line {
		entrance := letter == groundLetters[data.Entrance]
		if entrance && (i == 0 || i == len(line)-1) {
			line[i] = groundLetters[data.Wall]
		} else if entrance || isThing(letter) {
			line[i] = groundLetters[data.Floor]
		}
	}
	return line
}

func (g grid) transposed() grid {
	columns := make(grid, len(g[0]))
	for x := range columns {
		columns[x] = make([]rune, len(g))
		for y := range g {
			columns[x][y] = g[y][x]
		}
	}
	return columns
}
