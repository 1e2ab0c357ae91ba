package place

import (
	"outnumbered/combat/geom"
	"outnumbered/render/internal/paint"
)

// mapStand is where campaigns are chosen, on the rooftop.
var mapStand = furnishing{floor: pen.pad, pieces: []piece{{geom.V(0, -20), 36, 38, pen.chart}}}

// chart is a map of roofs on two posts, with a light that travels its route. The
// parcels beside it are packs.
func (p pen) chart() {
	const left, right, foot, top = -33, 15, 10, 36
	p.shadow(-34, 36, -7, 0)
	for _, x := range [2]float64{left + 3, right - 3} {
		p.rod(2, timber, v(x, -5, 0), v(x, -5, top+2))
	}
	p.panel(timber.Dim(0.9), v(left, -4, foot), v(right, -4, foot), v(right, -4, top), v(left, -4, top))
	p.upright(left+2, right-2, -4, foot+2, top-2, p.colour.Dim(0.2))
	p.glow(v((left+right)/2, -4, (foot+top)/2), 30, p.colour.Light(0.16))

	roofs := [...]geom.Vec{{X: -26, Y: 17}, {X: -18, Y: 28}, {X: -9, Y: 18}, {X: -1, Y: 24}, {X: 7, Y: 29}}
	along := p.cycle(0, 1, 300) * float64(len(roofs)-1)
	for i, at := range roofs {
		p.upright(at.X-3.2, at.X+3.2, -4, at.Y-2.8, at.Y+2.8, p.colour.Dim(0.42))
		if i > 0 {
			p.line(v(roofs[i-1].X, -4, roofs[i-1].Y), v(at.X, -4, at.Y), 0.7, p.colour.Dim(0.9))
		}
	}
	for _, at := range roofs {
		p.line(v(at.X, -4, at.Y), v(at.X, -4, at.Y), 2.2, p.colour)
	}
	leg := min(int(along), len(roofs)-2)
	here := roofs[leg].Add(roofs[leg+1].Sub(roofs[leg]).Scale(along - float64(leg)))
	p.bulb(v(here.X, -4, here.Y), 1.3, paint.Hero)

	p.parcel(19, 36, 0, 12)
	p.parcel(22, 33, 12, 21)
	p.bulb(v(27.5, -3, 24), 1.2+0.3*p.Pulse(0.6), warm)
}

// parcel is tied with string.
func (p pen) parcel(left, right, foot, top float64) {
	middle := (left + right) / 2
	p.block(v(left, -7, foot), v(right, 0, top), paper.Mix(timber, 0.55))
	p.line(v(middle, 0, foot), v(middle, 0, top), 0.7, p.colour.Dim(0.8))
	p.line(v(middle, 0, top), v(middle, -7, top), 0.7, p.colour)
	p.line(v(left, 0, (foot+top)/2), v(right, 0, (foot+top)/2), 0.7, p.colour.Dim(0.8))
}
