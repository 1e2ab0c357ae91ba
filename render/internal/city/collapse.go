package city

import (
	"slices"

	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/space"
)

// fallSeconds is how long a slab shows as it falls.
const fallSeconds = 1.3

// slab is a cell of floor on its way down.
type slab struct {
	spot
	since float64 // seconds
}

// Reduced returns the roof with only the floor that is left of its map. All else
// stays where it was.
func (r *Roof) Reduced(left *data.Map) *Roof {
	if left == r.arena {
		return r
	}
	after := *r
	after.arena, after.slabs, after.gaps, after.holes = left, nil, nil, nil
	return &after
}

// Collapsed is [Roof.Reduced], with the floor seen to fall from a moment on.
func (r *Roof) Collapsed(left *data.Map, seconds float64) *Roof {
	after := r.Reduced(left)
	after.slabs = slices.DeleteFunc(slices.Clone(r.slabs), func(s slab) bool { return seconds > s.since+fallSeconds })
	for y := range left.Height {
		for x := range left.Width {
			if r.isOpen(x, y) && after.isDrop(x, y) {
				after.slabs = append(after.slabs, slab{spot{x, y}, seconds})
			}
		}
	}
	return after
}

func (r *Roof) wasDrop(x, y int) bool { return r.built.At(x, y) == data.Drop }
func (r *Roof) wasOpen(x, y int) bool { return !r.wasDrop(x, y) && !r.isWall(x, y) }
func (r *Roof) fell(x, y int) bool    { return r.isDrop(x, y) && !r.wasDrop(x, y) }

// dropSlabs draws the floor as it sinks into the dark, behind whatever still stands.
func (p *pen) dropSlabs() {
	falling := func(s slab) bool { return p.Seconds >= s.since && p.Seconds < s.since+fallSeconds }
	if !slices.ContainsFunc(p.slabs, falling) {
		return
	}
	p.holes = p.holes[:0]
	for y := p.first.y; y <= p.last.y; y++ {
		for x := p.first.x; x <= p.last.x; x++ {
			start := x
			for x <= p.last.x && p.isDrop(x, y) && !p.isWall(x, y+1) {
				x++
			}
			if x > start {
				p.holes = append(p.holes, paint.Box{Lo: p.lens.Ground(cornerOf(start, y)), Hi: p.lens.Ground(cornerOf(x, y+1))})
			}
		}
	}
	p.Within(p.holes, func() {
		for _, s := range p.slabs {
			if falling(s) {
				p.tumble(s)
			}
		}
	})
}

func cornerOf(x, y int) geom.Vec { return geom.V(float64(x), float64(y)).Scale(cell) }

func (p *pen) tumble(s slab) {
	const depth, thick = 130, 4
	t := space.Ramp(0.25*space.Noise(s.x, s.y, saltWear), 1, (p.Seconds-s.since)/fallSeconds)
	p.origin = p.lens.Ground(middleOf(s.x, s.y))
	p.shift(8*t*vary(s.x, s.y, 0), depth*t*(0.25+0.75*t))
	turn, size, solid := paint.Unit(1.6*t*vary(s.x, s.y, 1)), 0.97-0.6*t, space.Ramp(1, 0.6, t)
	var top, under [4]geom.Vec
	for i, corner := range [4]geom.Vec{{X: -1, Y: -1}, {X: 1, Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}} {
		ragged := 1 - 0.4*space.Ramp(0, 0.1, t)*space.Noise(s.x, s.y, saltWear+i)
		at := geom.V(corner.X*cell/2, corner.Y*cellDeep/2).Scale(size * ragged).Rotate(turn)
		top[i], under[i] = p.at(at.X, at.Y), p.at(at.X, at.Y+thick*size)
	}
	p.Polygon(p.wallFace.Dim(0.6).Fade(solid), under[:]...)
	p.Polygon(p.lit(p.floorAlt, 2*s.x+1, 2*s.y+1).Dim(1.2-0.7*t).Fade(solid), top[:]...)
	p.Outline(0.7*p.lens.Scale, p.trim.Dim(0.9-0.6*t).Fade(solid), top[:]...)
}

// gutted draws the inside of the building, under an edge that has broken: the
// stumps of its storeys, and what hangs from them.
func (p *pen) gutted(x, y int) {
	const depth, storey, teeth = facadeCells * cellDeep, 19, 4
	p.fade(0, 0, cell, depth/2, p.tower.Dim(0.7), p.tower)
	p.fade(0, depth/2, cell, depth/2, p.tower, paint.Colour{})
	if x%2 == 0 {
		p.fade(13, 0, 5, 0.8*depth, p.wallFace, paint.Colour{})
	}
	for floor := range 4 {
		down, stone := float64(floor)*storey, p.wallTop.Dim(0.8).Fade(1-0.29*float64(floor))
		if floor > 0 {
			stone = stone.Fade(0.55)
		}
		thickness := func(i int) float64 { return down + 2.5 + 6*space.Noise(teeth*x+i, y+floor, saltWear)/float64(1+floor) }
		for i := range teeth {
			from, to := float64(i)*cell/teeth, float64(i+1)*cell/teeth
			p.Quad([4]geom.Vec{p.at(from, down), p.at(to, down), p.at(from, thickness(i)), p.at(to, thickness(i+1))}, [4]paint.Colour{stone, stone, stone.Dim(0.6), stone.Dim(0.6)})
		}
	}
	u, hangs := cell/2+12*vary(x, y, 0), 16+9*vary(x, y, 1)
	p.line(u, 4, u+2*vary(x, y, 2), hangs, 0.7, p.trim.Dim(0.55))
	if vary(x, y, 3) > 0.3 {
		p.glow(u+2*vary(x, y, 2), hangs, 5, 5, p.lampColour(x, y).Light(0.6))
	}
}

// brokenEdges tears each side of a cell from which the floor has fallen. The tear is
// pale, as a kerb is, and lies within a few units of where a body goes over.
func (p *pen) brokenEdges(x, y int) {
	const teeth = 5
	if !p.isOpen(x, y) {
		return
	}
	floor, raw := p.lit(p.floorAlt, 2*x+1, 2*y+1), p.lit(p.trim, 2*x+1, 2*y+1)
	for side, way := range [4]spot{{0, -1}, {-1, 0}, {1, 0}, {0, 1}} {
		if !p.fell(x+way.x, y+way.y) {
			continue
		}
		out := geom.V(float64(way.x), float64(way.y))
		chance := func(i, n int) float64 { return space.Noise(x*teeth+i, y, saltWear+10*side+n) }
		at := func(along, beyond float64) geom.Vec {
			return p.lens.Ground(middleOf(x, y).Add(out.Scale(cell/2 + beyond)).Add(out.Right().Scale(cell * (along - 0.5))))
		}
		for i := range teeth {
			from, to := float64(i)/teeth, float64(i+1)/teeth
			peak := space.Lerp(from, to, 0.2+0.6*chance(i, 0))
			tip, fill := at(peak, 1+4.5*chance(i, 1)), floor
			switch chance := chance(i, 2); {
			case chance < 0.35: // a bite out of it
				tip, fill = at(peak, -2-6*chance), p.tower
			case chance > 0.8: // a bar of the reinforcement
				p.Line(at(peak, 0), at(peak+0.5*(chance-0.9), 11), 0.8*p.lens.Scale, p.trim.Dim(0.7))
			}
			p.Polygon(fill, at(from, 0), tip, at(to, 0))
			p.Line(at(from, 0), tip, 1.2*p.lens.Scale, raw)
			p.Line(tip, at(to, 0), 1.2*p.lens.Scale, raw.Dim(0.75))
		}
		root := 0.2 + 0.6*chance(0, 3)
		bend := at(root+0.3*(chance(0, 4)-0.5), -9)
		p.Capsule(at(root, -2), bend, 0.7*p.lens.Scale, 0.4*p.lens.Scale, p.seam)
		p.Capsule(bend, at(root, -12-10*chance(0, 5)), 0.4*p.lens.Scale, 0.1*p.lens.Scale, p.seam)
	}
}
