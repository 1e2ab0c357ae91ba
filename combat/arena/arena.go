// Package arena answers what a map means to a round body: where it can stand,
// how it slides along walls, what it can see and where it can walk to.
//
//	a := arena.New(scenario.Map)
//	pos, contact := a.Slide(pos, step, radius)
//
// An Arena never changes, so fights and goroutines may share one.
package arena

import (
	"math"

	"outnumbered/combat/geom"
	"outnumbered/data"
)

// Arena is a map, measured in units.
type Arena struct {
	grid      *data.Map
	barred    bool    // its entrances are walls
	regions   []int32 // by cell: which connected stretch of floor it is in, from 1
	stretches int32   // how many of those there are
	// obstacles counts the walls and drops above and to the left of each corner
	// of the grid, so that four of them tell whether a block is all floor.
	obstacles []int32
}

// Cell is a column and a row of the map.
type Cell struct{ X, Y int }

// CellAt returns the cell that holds a point.
func CellAt(p geom.Vec) Cell {
	return Cell{int(math.Floor(p.X / data.CellSize)), int(math.Floor(p.Y / data.CellSize))}
}

// Centre returns the middle of the cell.
func (c Cell) Centre() geom.Vec {
	return geom.V(float64(c.X*data.CellSize+data.CellSize/2), float64(c.Y*data.CellSize+data.CellSize/2))
}

// New measures a map.
func New(m *data.Map) *Arena { return measure(m, false) }

func measure(m *data.Map, barred bool) *Arena {
	a := &Arena{grid: m, barred: barred, regions: make([]int32, m.Width*m.Height)}
	a.countObstacles()
	for i := range a.regions {
		if c := (Cell{i % m.Width, i / m.Width}); a.regions[i] == 0 && a.Open(c) {
			a.stretches++
			a.Flood([]Cell{c}, a.regions, func(Cell, int32) int32 { return a.stretches })
		}
	}
	return a
}

// Size returns the map's width and height, in cells.
func (a *Arena) Size() (width, height int) { return a.grid.Width, a.grid.Height }

// Open reports whether a body can stand in the cell.
func (a *Arena) Open(c Cell) bool { return a.at(c.X, c.Y).Walkable() }

// Flood visits the floor that can be walked to from the cells in the queue,
// nearest first, and returns the queue's memory for another time. marks has a
// number for each cell, row by row, and 0 where it has not been. mark returns a
// cell's number, given that of the cell it was reached from.
func (a *Arena) Flood(queue []Cell, marks []int32, mark func(c Cell, previous int32) int32) []Cell {
	for _, c := range queue {
		marks[a.Index(c)] = mark(c, 0)
	}
	for i := 0; i < len(queue); i++ {
		c := queue[i]
		for _, d := range [...]Cell{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
			if next := (Cell{c.X + d.X, c.Y + d.Y}); a.Open(next) && marks[a.Index(next)] == 0 {
				marks[a.Index(next)] = mark(next, marks[a.Index(c)])
				queue = append(queue, next)
			}
		}
	}
	return queue[:0]
}

// Index returns the place of a cell of the map in a row-by-row list of them.
func (a *Arena) Index(c Cell) int { return c.Y*a.grid.Width + c.X }

// Connected reports whether a body can walk from p to q by any way.
func (a *Arena) Connected(p, q geom.Vec) bool {
	from, to := CellAt(p), CellAt(q)
	return a.Open(from) && a.Open(to) && a.regions[a.Index(from)] == a.regions[a.Index(to)]
}

// Approaches returns the centres of the entrances, unless they are barred, and
// then of the floor that leads from them, nearest first.
func (a *Arena) Approaches() []geom.Vec {
	var entrances []Cell
	for y := range a.grid.Height {
		for x := range a.grid.Width {
			if a.grid.At(x, y) == data.Entrance {
				entrances = append(entrances, Cell{x, y})
			}
		}
	}
	var spots []geom.Vec
	a.Flood(entrances, make([]int32, len(a.regions)), func(c Cell, _ int32) int32 {
		if a.Open(c) {
			spots = append(spots, c.Centre())
		}
		return 1
	})
	return spots
}
