package city

import (
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/space"
)

// block is the shape of a wall, which is the same down an unbroken column of it.
//
// A wall with floor behind it is low, and its top is foreshortened so that it
// overhangs that floor by less than a body's radius: nobody's feet are ever
// drawn on it. Only a wall with nothing behind it stands at full height.
type block uint8

const (
	parapet block = iota // floor behind it, and a drop, an entrance or nothing in front
	machine              // floor both behind it and in front
	tall                 // nothing behind it
)

// In units up the screen.
const (
	lowFace  = 14
	tallFace = 40
	overhang = 7
)

func (r *Roof) raiseBlocks() {
	r.blocks = make([]block, r.arena.Width*r.arena.Height)
	for x := range r.arena.Width {
		for y := 0; y < r.arena.Height; y++ {
			top := y
			for r.isWall(x, y) {
				y++
			}
			shape := parapet
			switch {
			case !r.matters(x, top-1) && !r.matters(x, top-2):
				shape = tall
			case r.arena.At(x, y) == data.Floor:
				shape = machine
			}
			for row := top; row < y; row++ {
				r.blocks[row*r.arena.Width+x] = shape
			}
		}
	}
}

// matters reports whether a cell is one that no tall wall may hide: floor, or a drop
// that a body can be knocked into from beside it.
func (r *Roof) matters(x, y int) bool {
	return r.isOpen(x, y) || r.isDrop(x, y) && (r.isOpen(x-1, y) || r.isOpen(x+1, y))
}

func (r *Roof) blockAt(x, y int) block { return r.blocks[y*r.arena.Width+x] }

// top returns where a wall cell's top begins and ends, in units down the screen
// from the far edge of the ground that it stands on.
func (r *Roof) top(x, y int) (far, near float64) {
	switch {
	case r.blockAt(x, y) == tall:
		return -tallFace, cellDeep - tallFace
	case r.isWall(x, y-1):
		return -lowFace, cellDeep - lowFace
	}
	return -overhang, cellDeep - lowFace
}

// hasLamp reports whether a cell is a wall with a light on its face.
func (r *Roof) hasLamp(x, y int) bool {
	if !r.isWall(x, y) || !r.wasOpen(x, y+1) {
		return false
	}
	return r.blockAt(x, y) == machine || x%3 == 1
}

// shadow darkens the floor in front of a wall and to its right, since the light
// comes from the upper left.
func (p *pen) shadow(x, y int) {
	if !p.isOpen(x, y) {
		return
	}
	dark, none := shade(0.5), paint.Colour{}
	if p.isWall(x, y-1) {
		p.fade(0, 0, cell, 11, dark, none)
	}
	if p.isWall(x-1, y) {
		lo, hi := p.corners(0, 0, 11, cellDeep)
		p.Patch(lo, hi, [4]paint.Colour{dark, none, dark, none})
	} else if p.isWall(x-1, y-1) && !p.isWall(x, y-1) {
		lo, hi := p.corners(0, 0, 11, 11)
		p.Patch(lo, hi, [4]paint.Colour{dark, none, none, none})
	}
	if p.isWall(x+1, y) {
		lo, hi := p.corners(cell-4, 0, 4, cellDeep)
		p.Patch(lo, hi, [4]paint.Colour{none, dark.Fade(0.6), none, dark.Fade(0.6)})
	}
}

func (p *pen) wall(x, y int) {
	if !p.isWall(x, y) {
		return
	}
	far, near := p.top(x, y)
	if !p.isWall(x, y+1) {
		p.wallFront(x, y, near)
		p.moveTo(x, y)
	}
	p.wallCap(x, y, far, near)
	top, room := p.topFitting(x, y)
	top.fixed.draw(p, x, y, room)
}

// topFitting returns what stands on a wall, if anything, and the room that it has.
// It moves to the middle of that.
func (p *pen) topFitting(x, y int) (f fitting, room float64) {
	far, near := p.top(x, y)
	p.moveTo(x, y)
	p.shift(cell/2, (far+near)/2)
	switch chance := space.Noise(x, y, saltFitting); {
	case p.blockAt(x, y) == machine, p.blockAt(x, y) == tall && chance < 0.22:
		f = pick(p.machines, x/2, y, saltFitting+1)
	case p.ornament.fixed != nil && (x+y)%2 == 0:
		f = p.ornament
	case chance < 0.45:
		f.fixed = hatch
	}
	return f, near - far
}

// frontFitting is the same for the face that a tall wall turns to the viewer.
func (p *pen) frontFitting(x, y int) (f fitting, room float64) {
	if p.blockAt(x, y) != tall || p.isWall(x, y+1) {
		return f, 0
	}
	p.moveTo(x, y)
	p.shift(cell/2+1, cellDeep-tallFace/2)
	switch {
	case p.arena.At(x, y+1) == data.Entrance:
		f.fixed = doorway
	case p.hasLamp(x, y):
		f = p.sign
	default:
		f = pick(p.fronts, x, y, saltFitting+2)
	}
	return f, tallFace
}

// wallCap draws a wall's top, with a rim wherever it ends.
func (p *pen) wallCap(x, y int, far, near float64) {
	stone := p.wallTop.Dim(1 + 0.08*space.Noise(x, y, saltTone))
	lit := 1.0
	if p.blockAt(x, y) != machine {
		lit = 0.86 // the bounds of the roof recede
	}
	corner := func(i, j int) paint.Colour { return p.lit(stone, 2*(x+i), 2*(y+j)).Mix(stone, 0.6).Dim(lit) }
	lo, hi := p.corners(0, far, cell, near-far)
	p.Patch(lo, hi.Add(geom.V(1, 1)), [4]paint.Colour{corner(0, 0), corner(1, 0), corner(0, 1), corner(1, 1)})
	p.box(0, far, 0.5, near-far, shade(0.25))
	p.box(0, far, cell, 0.5, shade(0.25))
	joined := func(x2, y2 int) bool { return p.isWall(x2, y2) && p.blockAt(x2, y2) == p.blockAt(x, y) }
	if !joined(x, y-1) {
		p.box(0, far-0.7, cell, 0.7, paint.Ink)
		p.box(0, far, cell, 1, sheen(0.16))
	}
	if !joined(x-1, y) {
		p.box(-0.7, far, 0.7, near-far, paint.Ink)
		p.box(0, far, 1, near-far, sheen(0.18))
	}
	if !joined(x+1, y) {
		p.box(cell-1.7, far, 1, near-far, sheen(0.12))
		p.box(cell-0.7, far, 1.1, near-far, paint.Ink)
	}
	if !joined(x, y+1) {
		p.box(0, near-0.6, cell, 1.2, p.lit(p.trim, 2*x+1, 2*y+2).Dim(0.2+0.7*lit))
	}
}

// wallFront draws the face that a wall turns to the viewer, from near downward.
func (p *pen) wallFront(x, y int, near float64) {
	height := cellDeep - near
	p.fade(0, near, cell, height, p.wallFace, p.lit(p.wallFace.Dim(0.9), 2*x+1, 2*y+2))
	p.fade(0, near, cell, 4, shade(0.5), shade(0))
	p.box(0, cellDeep-2, cell, 2, shade(0.4))
	if p.blockAt(x, y) != tall {
		for u := 4.0; u < cell-2; u += 4 {
			p.box(u, near+6.5, 0.7, 4, shade(0.55))
		}
		if p.hasLamp(x, y) {
			p.tube(3, near+3.8, cell-3, near+3.8, p.lampColour(x, y))
		}
		return
	}
	p.box(0, near, 1.6, height, p.wallTop.Fade(0.35))
	p.box(1.6, near, 0.7, height, shade(0.4))
	front, room := p.frontFitting(x, y)
	front.fixed.draw(p, x, y, room)
}
