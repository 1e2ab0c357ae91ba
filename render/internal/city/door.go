package city

import (
	"math"

	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/render/internal/paint"
)

// Door is an entrance that leads somewhere.
type Door struct {
	At     geom.Vec
	Locked bool
	Light  paint.Colour // of the room behind it
}

// IsEntrance reports whether a place is in one of the map's entrances.
func (r *Roof) IsEntrance(ground geom.Vec) bool {
	at := cellAt(ground)
	return r.arena.At(at.x, at.y) == data.Entrance
}

// isGate reports whether a cell is an entrance through a tall wall that faces the viewer.
func (r *Roof) isGate(x, y int) bool {
	if r.arena.At(x, y) != data.Entrance || !r.wasDrop(x, y-1) || !r.wasOpen(x, y+1) {
		return false
	}
	for _, step := range [2]int{-1, 1} {
		jamb := x
		for r.arena.At(jamb, y) == data.Entrance {
			jamb += step
		}
		if !r.isWall(jamb, y) || r.blockAt(jamb, y) != tall {
			return false
		}
	}
	return true
}

// entrance draws a door, or else the way that enemies arrive by, which is caged
// while the exits are locked.
func (p *pen) entrance(x, y int) {
	if p.arena.At(x, y) != data.Entrance {
		return
	}
	door, leads := Door{Locked: p.Locked, Light: p.lamps[1].Dim(0.3)}, false
	for _, d := range p.Doors {
		if cellAt(d.At) == (spot{x, y}) {
			door, leads = d, true
		}
	}
	switch gate := p.isGate(x, y); {
	case gate && leads && door.Locked:
		p.gate(x, y, paint.Ink)
		p.shutDoor()
	case gate:
		p.gate(x, y, door.Light)
	default:
		p.lift(x, y)
	}
	if door.Locked {
		p.bars(x, y)
	} else if leads {
		p.welcome(x, y, door.Light)
	}
}

// gate draws a passage under a lintel, lit from its far end.
func (p *pen) gate(x, y int, light paint.Colour) {
	const top = cellDeep - tallFace
	p.fade(0, top, cell, -top, light.Dim(0.25), light.Dim(0.8))
	p.fade(0, 0, cell, cellDeep, light.Dim(0.5), shade(0.2))
	for side, edge := range [2]float64{0, cell} {
		if inward := float64(1 - 2*side); p.isWall(x-int(inward), y) {
			far := edge + 5*inward
			p.Polygon(p.wallFace.Plus(light.Light(0.12)), p.at(edge, top), p.at(far, top), p.at(far, 0), p.at(edge, cellDeep))
			p.line(edge, top, edge, cellDeep-1, 2.4, p.wallTop)
		}
	}
	p.fade(0, top, cell, 7, shade(0.7), shade(0))
	p.box(-1, -tallFace-2.7, cell+2, 0.7, paint.Ink)
	p.fade(-1, -tallFace-2, cell+2, cellDeep-3, p.wallTop.Dim(1.05), p.wallTop.Dim(0.95))
	p.box(-1, top-5, cell+2, 5, p.wallFace.Dim(1.4))
	p.box(-1, top-5.5, cell+2, 1, p.trim.Dim(0.8))
}

// shutDoor fills a gate with two steel leaves.
func (p *pen) shutDoor() {
	const top = cellDeep - tallFace
	p.fade(1, top, cell-2, tallFace-1, p.wallTop.Dim(0.55), p.wallTop.Dim(0.85))
	for v := top + 7; v < cellDeep-3; v += 9 {
		p.box(1, v, cell-2, 1, shade(0.5))
	}
	p.box(cell/2-0.6, top, 1.2, tallFace-1, paint.Ink)
}

func (p *pen) lift(x, y int) {
	const inset = 3
	const w, h = cell - 2*inset, cellDeep - 2*inset
	lamp := p.lamps[1].Dim(0.55 + 0.15*p.pulse(x, y, 0.5))
	p.box(inset-1, inset-1, w+2, h+2, p.trim.Dim(0.6))
	p.fade(inset, inset, w, h, paint.Ink, p.wallFace)
	for v := inset + 2.5; v < inset+h-1; v += 3 {
		p.box(inset+2, v, w-4, 0.8, p.wallTop.Fade(0.7))
	}
	p.box(cell/2-0.5, inset, 1, h, paint.Ink)
	for _, u := range [2]float64{inset, inset + w} {
		p.tube(u, inset+1, u, inset+h-1, lamp)
	}
}

func (p *pen) bars(x, y int) {
	const count, foot, height = 4, cellDeep - 3, 32
	p.fade(0, foot-height, cell, height, paint.Colour{}, paint.Spirit.Light(0.16))
	for i := range count {
		u := (float64(i) + 0.5) * cell / count
		p.tube(u, foot, u, foot-height+2*p.pulse(x+i, y, 2), paint.Spirit.Dim(0.62))
	}
}

// welcome spills an open door's light over the floor, with steps that run into it.
func (p *pen) welcome(x, y int, light paint.Colour) {
	p.glow(cell/2, 0, 26, 30, light.Light(0.3+0.12*p.pulse(x, y, 0.7)))
	if !p.isGate(x, y) {
		return
	}
	const reach, spread, steps = 40, 12, 3
	lit := light.Light(0.3)
	p.Quad([4]geom.Vec{p.at(1, cellDeep), p.at(cell-1, cellDeep), p.at(-spread, cellDeep+reach), p.at(cell+spread, cellDeep+reach)}, [4]paint.Colour{lit, lit})
	for i := range steps {
		_, t := math.Modf(p.Seconds*0.6 + float64(i)/steps)
		v, half := cellDeep+reach*0.8-t*(reach+8), 13-6*t
		p.line(cell/2-half, v, cell/2+half, v, 1.6, light.Light(0.7*math.Sin(t*math.Pi)))
	}
}
