package city

import (
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/space"
)

// ground lays one cell of floor, in four quarters with light at their corners.
func (p *pen) ground(x, y int) {
	if !p.isOpen(x, y) {
		return
	}
	tone := p.floor.Mix(p.floorAlt, space.Noise(x, y, saltTone))
	const n = 3
	var columns, rows [n]float64
	var colours [n * n]paint.Colour
	for i := range n {
		at := p.lens.Ground(geom.V(float64(2*x+i), float64(2*y+i)).Scale(lightStep))
		columns[i], rows[i] = whole(at.X), whole(at.Y)
		for j := range n {
			colours[n*j+i] = p.lit(tone, 2*x+i, 2*y+j)
		}
	}
	p.Grid(columns[:], rows[:], colours[:])
}

// wear draws a cell's joints and whatever lies on it.
func (p *pen) wear(x, y int) {
	if !p.isOpen(x, y) {
		return
	}
	p.slab(p, x, y)
	p.decal(x, y).fixed.draw(p, x, y, 0)
}

// decal returns what lies on a cell, if anything, and moves to its middle.
func (p *pen) decal(x, y int) fitting {
	// The pad is where most fighting happens, so it is kept clear of clutter.
	if space.Noise(x, y, saltLitter) >= 0.19 || p.arena.At(x, y) != data.Floor || middleOf(x, y).Dist(p.pad.At) < p.pad.Radius+cell/4 {
		return fitting{}
	}
	p.origin = p.lens.Ground(middleOf(x, y))
	return pick(p.litter, x, y, saltLitter+1)
}

// joints draws the groove along the top of a row of slabs, in one piece from its
// first, and the groove along a slab's left if it ends there.
func (p *pen) joints(x, y int, left bool) {
	if x < p.first.x || !p.isOpen(x-1, y) {
		end := x
		for end <= p.last.x && p.isOpen(end, y) {
			end++
		}
		p.box(0, 0, float64(end-x)*cell, 0.6, p.seam.Fade(0.75))
		p.box(0, 0.6, float64(end-x)*cell, 0.4, sheen(0.045))
	}
	if left {
		p.box(0, 0, 0.6, cellDeep, p.seam.Fade(0.75))
	}
}

func (p *pen) grit(x, y, specks int) {
	for i := range specks {
		u, v := space.Noise(x, y, saltWear+2*i), space.Noise(x, y, saltWear+2*i+1)
		colour := shade(0.16)
		if i%2 == 0 {
			colour = sheen(0.055)
		}
		p.box(2+u*(cell-6), 2+v*(cellDeep-4), 0.8+1.6*v, 0.45, colour)
	}
}

func concrete(p *pen, x, y int) {
	p.joints(x, y, true)
	p.grit(x, y, 3)
}

// steelPlate is laid like bricks, two cells to a plate, and riveted at the ends.
func steelPlate(p *pen, x, y int) {
	first := (x+y)%2 == 0
	p.joints(x, y, first)
	rivet := cell - 3
	if first {
		rivet = 2.6
	}
	for _, down := range [2]float64{3, cellDeep - 3} {
		p.box(rivet, down, 1, 0.8, sheen(0.2))
	}
	if space.Noise((x+y%2)/2, y, saltWear) > 0.3 {
		p.grit(x, y, 2)
		return
	}
	for i := range 6 { // tread
		u, v, lean := 7+float64(i%3)*9, 7.5+float64(i/3)*8, float64(i%2*2-1)
		p.line(u-1.6, v-lean, u+1.6, v+lean, 0.8, sheen(0.08))
	}
}

// marble is cut on the diagonal, into lozenges of which every other row is polished.
func marble(p *pen, x, y int) {
	// The cut runs from the cell's top at one side to its foot at the other.
	top, foot := 0.0, cell
	if (x+y)%2 != 0 {
		top, foot = foot, top
	}
	polished := p.at(top, cellDeep)
	if y%2 != 0 {
		polished = p.at(foot, 0)
	}
	light := sheen(0.05)
	p.Quad([4]geom.Vec{p.at(top, 0), p.at(foot, cellDeep), polished, polished}, [4]paint.Colour{light, light, light, light})
	p.line(top, 0, foot, cellDeep, 0.6, p.seam)
	if x%2 == 0 && y%2 == 0 && p.isOpen(x-1, y) && p.isOpen(x, y-1) && p.isOpen(x-1, y-1) {
		p.Polygon(p.trim.Fade(0.2), p.at(-5, 0), p.at(0, -3.6), p.at(5, 0), p.at(0, 3.6))
	}
	p.grit(x, y, 2)
}
