// Package nav finds the way round walls and drops.
//
//	dir, ok := paths.Toward(from, goal, radius)
//
// A crowd heads for few goals, so one flood from each goal's cell serves everyone.
package nav

import (
	"slices"

	"outnumbered/combat/arena"
	"outnumbered/combat/geom"
)

// Paths remembers the last few floods. What it remembers never changes an answer.
type Paths struct {
	arena  *arena.Arena
	fields []field // most recently used first
	queue  []arena.Cell
}

// field holds each cell's steps to the goal, plus one; 0 where there is no way.
type field struct {
	goal  arena.Cell
	steps []int32
}

const remembered = 8

// New returns the paths of an arena.
func New(a *arena.Arena) *Paths { return &Paths{arena: a} }

// Use changes the arena for another.
func (p *Paths) Use(a *arena.Arena) {
	if a != p.arena {
		p.arena, p.fields = a, nil
	}
}

// Toward returns the way to walk, or false if the goal cannot be reached.
func (p *Paths) Toward(from, goal geom.Vec, radius float64) (geom.Vec, bool) {
	if !p.arena.Connected(from, goal) {
		return geom.Vec{}, false
	}
	here := arena.CellAt(from)
	if here == arena.CellAt(goal) || p.arena.Clear(from, goal, radius) {
		return from.Toward(goal), true
	}
	steps := p.field(arena.CellAt(goal))
	best := here
	for dy := -1; dy <= 1; dy++ {
		for dx := -1; dx <= 1; dx++ {
			next := arena.Cell{X: here.X + dx, Y: here.Y + dy}
			// A diagonal needs both cells beside it, or the body would clip a corner.
			open := p.arena.Open(next) && p.arena.Open(arena.Cell{X: next.X, Y: here.Y}) && p.arena.Open(arena.Cell{X: here.X, Y: next.Y})
			if open && steps[p.arena.Index(next)] < steps[p.arena.Index(best)] {
				best = next
			}
		}
	}
	return from.Toward(best.Centre()), true
}

func (p *Paths) field(goal arena.Cell) []int32 {
	i := slices.IndexFunc(p.fields, func(f field) bool { return f.goal == goal })
	if i < 0 {
		if width, height := p.arena.Size(); len(p.fields) < remembered {
			p.fields = append(p.fields, field{steps: make([]int32, width*height)})
		}
		i = len(p.fields) - 1
		p.fields[i].goal = goal
		clear(p.fields[i].steps)
		p.queue = p.arena.Flood(append(p.queue, goal), p.fields[i].steps, func(_ arena.Cell, previous int32) int32 { return previous + 1 })
	}
	found := p.fields[i]
	copy(p.fields[1:], p.fields[:i])
	p.fields[0] = found
	return found.steps
}
