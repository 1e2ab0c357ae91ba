package place

import (
	"math"

	"outnumbered/combat/geom"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/scene"
)

// radioMast is where friends are called to the rooftop.
var radioMast = furnishing{floor: pen.pad, pieces: []piece{{geom.V(0, -20), 34, 40, pen.radio}}}

// radio is a set with a lamp for each player, wired to a lattice mast that sends out waves.
func (p pen) radio() {
	const mast, spread, top, bays = 30, 7, 36, 4
	p.shadow(-22, mast+spread, -8, 0)
	leg := func(side float64, bay int) (x, z float64) {
		up := float64(bay) / bays
		return mast + side*spread*(1-0.85*up), top * up
	}
	for bay := range bays {
		for _, side := range [2]float64{-1, 1} {
			x0, z0 := leg(side, bay)
			x1, z1 := leg(-side, bay+1)
			p.line(v(x0, -4, z0), v(x1, -4, z1), 0.8, steel)
		}
	}
	p.rod(1.5, steel.Dim(1.3), v(mast-spread, -4, 0), v(mast, -4, top+8), v(mast+spread, -4, 0))
	tip := v(mast, -4, top+9)
	p.bulb(tip, 1.8, p.colour)
	for i := 0; i < 3 && p.open; i++ {
		t := p.cycle(i, 3, 110)
		for _, way := range [2]float64{0, math.Pi} {
			p.Arc(p.point(tip), p.Round(3+11*t), way-0.7, 1.4, p.Px(1.2), p.colour.Light(p.solid*(1-t)))
		}
	}

	p.rod(0.8, paint.Trough, v(12, -4, 8), v(18, -3, 1), v(mast-4, -4, 12))
	p.block(v(-22, -8, 0), v(14, 0, 19), steel)
	p.upright(-19, 11, 0, 10, 17, p.colour.Dim(0.2))
	for i := range 9 {
		x, swing := -16+3*float64(i), 0.6+2*math.Abs(math.Sin(p.Now()*0.06+1.7*float64(i)))
		p.line(v(x, 0, 13.5-swing), v(x, 0, 13.5+swing), 1, p.colour)
	}
	for i := range 4 {
		p.bulb(v(-15+7.4*float64(i), 0, 5), 1.5, scene.PlayerColour(i+1))
	}
}
