package city

import (
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/space"
)

const (
	facadeCells = 4 // how far down the screen the building shows before the haze takes it
	kerb        = 2.6
)

// facade draws the side of the building, under a cell at its near edge.
func (p *pen) facade(x, y int) {
	if p.isDrop(x, y) || !p.isDrop(x, y+1) {
		return
	}
	const depth, storey = facadeCells * cellDeep, 15
	p.shift(0, cellDeep)
	if p.fell(x, y+1) {
		p.gutted(x, y)
		return
	}
	face := p.wallFace.Dim(0.8)
	p.fade(0, 0, cell, depth/2, face, p.tower)
	p.fade(0, depth/2, cell, depth/2, p.tower, paint.Colour{})
	for floor := range 5 {
		down, left := 9+float64(floor)*storey, 1-float64(floor)/5
		if p.at(0, down).Y > p.lens.Size.Y {
			break
		}
		for i := range 3 {
			glass := shade(0.5 * left)
			if space.Noise(3*x+i, y+floor*7, saltWindow) < 0.3 {
				glass = pick(p.windows[:], x, y+floor, saltWindow+1).Dim(0.5).Fade(left * left)
			}
			p.fade(3+float64(i)*9.5, down, 7, 7.5, glass, glass.Fade(0.55))
		}
	}
	p.box(0, 0, 1.2, depth*0.6, shade(0.35))
	p.fade(0, 0, cell, 4, p.wallTop.Dim(0.75), p.wallTop.Dim(0.55))
	p.fade(0, 4, cell, 5, shade(0.6), shade(0))
}

// edges marks each side of a floor cell that ends in a drop, since a body can
// be knocked over it.
func (p *pen) edges(x, y int) {
	if !p.isOpen(x, y) || p.isGate(x, y) {
		return
	}
	stone := p.lit(p.trim.Dim(0.85), 2*x+1, 2*y+1)
	for side, down := range [2]float64{0, cellDeep - kerb} {
		if p.wasDrop(x, y-1+2*side) {
			p.box(0, down+kerb, cell, 1.2, shade(0.4))
			p.box(0, down, cell, kerb, stone)
			for u := 2.0; u < cell; u += 8 {
				p.box(u, down+0.7, 4, kerb-1.3, p.seam)
			}
		}
	}
	for side, along := range [2]float64{0, cell - kerb} {
		if p.wasDrop(x-1+2*side, y) {
			p.box(along, 0, kerb, cellDeep, stone)
			for v := 2.0; v < cellDeep; v += cellDeep / 3 {
				p.box(along+0.7, v, kerb-1.3, 3.6, p.seam)
			}
		}
	}
	if p.hasPost(x, y) {
		p.moveToPost(x, y)
		p.post.fixed.draw(p, x, y, 0)
	}
}

// hasPost reports whether a marker light stands on a cell's kerb.
func (r *Roof) hasPost(x, y int) bool {
	onKerb := x%4 == 1 && (r.wasDrop(x, y-1) || r.wasDrop(x, y+1)) || y%4 == 2 && (r.wasDrop(x-1, y) || r.wasDrop(x+1, y))
	return onKerb && r.isOpen(x, y) && !r.isGate(x, y)
}

func (p *pen) moveToPost(x, y int) {
	p.moveTo(x, y)
	switch {
	case p.wasDrop(x, y-1):
		p.shift(cell/2, kerb/2)
	case p.wasDrop(x, y+1):
		p.shift(cell/2, cellDeep-kerb/2)
	case p.wasDrop(x-1, y):
		p.shift(kerb/2, cellDeep/2)
	default:
		p.shift(cell-kerb/2, cellDeep/2)
	}
}

func bollard(p *pen, _, _ int, _ float64) {
	p.line(0, 0, 0, -5, 3.6, paint.Ink)
	p.line(0, 0, 0, -3, 2.4, p.wallTop)
}

func bollardLight(p *pen, x, y int, _ float64) {
	lamp := p.lampColour(x, y)
	p.glow(0, -5, 10, 10, lamp.Light(0.3+0.15*p.pulse(x, y, 0.5)))
	p.oval(0, -5, 1.3, 1.3, lamp.Mix(paint.White, 0.4))
}
