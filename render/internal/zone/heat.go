package zone

import (
	"math"

	"outnumbered/combat/geom"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/space"
)

const shaftShare = 0.74 // of a grate's radius

// grate is bars over a shaft, in a bolted collar.
func (p piece) grate() {
	const bars, bolts = 7, 10
	at, shaft := p.shape.at, shaftShare*p.radius
	p.patch(at, p.radius+0.6, paint.Ink)
	p.patch(at, p.radius-0.6, darkMetal.Dim(1.1))
	p.Circle(at, p.radius-1.2, 0.7, metal)
	p.patch(at, shaft, paint.Ink)
	p.Glow(p.Lens.Ground(at), p.Lens.Radii(shaft), p.Colour.Light(0.14+0.25*max(p.stir, p.power)))
	for i := range bars {
		y := shaft * (2*(float64(i)+0.5)/bars - 1)
		x := math.Sqrt(shaft*shaft - y*y)
		p.Stroke(at.Add(geom.V(-x, y)), at.Add(geom.V(x, y)), 0.09*shaft, metal.Dim(0.7))
	}
	for i := range p.some(bolts) {
		p.patch(p.polar(float64(i)/float64(p.some(bolts)), 0.87), 1.2, paint.Ink)
	}
}

// steam leaks at rest, spits while the grate is marked, and then is a jet.
func (p piece) steam() {
	p.Circle(p.shape.at, shaftShare*p.radius, 3, paint.Ink) // over the hatching, so that the grate is still known
	p.Circle(p.shape.at, shaftShare*p.radius, 1.6, metal)
	size := min(p.radius, 48)
	leaks := p.some(4)
	for i := range leaks {
		t, chance := p.cycle(i, leaks, 70)
		puff := size * (0.12 + (0.12+0.1*p.stir)*t)
		p.Oval(p.pixel(p.polar(chance, 0.45), (14+16*p.stir)*t), p.Round(puff), p.Px(puff), p.Colour.Fade((0.22+0.3*p.stir)*math.Sin(t*math.Pi)))
	}
	if p.power <= 0 {
		return
	}
	puffs := p.some(16)
	for _, coat := range [...]struct{ size, shift, bright float64 }{{1, 0, 0.55}, {0.74, -0.16, 0.95}} {
		for i := range puffs {
			t, chance := p.cycle(i, puffs, 30)
			puff := size * (0.16 + 0.36*t) * space.Ramp(1, 0.8, t) * p.power
			at := p.pixel(p.polar(0.38*float64(i)+0.2*chance, 0.25+0.3*t), 2.1*size*p.power*t*(1.5-0.5*t))
			p.Oval(at.Add(p.Round(coat.shift*puff)), p.Round(coat.size*puff), p.Px(0.35*puff), p.Colour.Dim(coat.bright).Fade(0.62-0.3*t))
		}
	}
	for i := range p.some(6) {
		t, chance := p.cycle(i, 6, 12)
		foot := p.polar(chance, 0.5)
		p.Capsule(p.pixel(foot, size*(0.4+t)*p.power), p.pixel(foot, size*0.8*t), p.Px(0.9), 0, paint.White.Fade(p.power*(1-t)))
	}
}

var slagCrust = paint.Hex(0x241a22)

func (p piece) crust() {
	if !p.sparse {
		p.Glow(p.Lens.Ground(p.shape.at), p.Lens.Radii(1.7*p.radius), p.Colour.Light(0.35*p.power))
	}
	p.shape.fill(p.Scene, slagCrust)
}

// melt is a pool whose crust has broken into slabs, with the middle open. It leaves
// a margin of the hatching, which would not show on it.
func (p piece) melt() {
	const slabs = 8
	p.radius *= 0.9
	heat := 0.25 + 0.75*max(p.power, 0.5*p.stir)
	hot := slagCrust.Mix(p.Colour, heat)
	p.patch(p.shape.at, 0.84*p.radius, paint.Ink)
	p.patch(p.shape.at, 0.79*p.radius, hot.Dim(0.85))
	p.Glow(p.Lens.Ground(p.shape.at), p.Lens.Radii(0.75*p.radius), paint.Spark.Mix(p.Colour, 0.2).Fade(heat*heat*(0.85+0.15*p.Pulse(0.5))))
	crack := func(i int) float64 { return (float64(i) + 0.7*p.chance(i%slabs, 2)) / slabs }
	for i := range slabs {
		from, to, shore := crack(i)+0.007, crack(i+1)-0.007, 0.3+0.36*p.chance(i, 3)
		at := func(along, share float64) geom.Vec { return p.Lens.Ground(p.polar(space.Lerp(from, to, along), share)) }
		slab := [...]geom.Vec{at(0, 0.8), at(0.5, 0.81), at(1, 0.8), at(0.95, shore+0.1), at(0.2+0.5*p.chance(i, 4), shore), at(0.05, shore+0.13)}
		p.Outline(p.Px(1.5), hot.Dim(0.6), slab[:]...)
		p.Polygon(slagCrust.Dim(1+0.8*p.chance(i, 5)), slab[:]...)
	}
	for i := range p.some(4) { // a bubble swells, and bursts into flame
		t, chance := p.cycle(i, 4, 64)
		at := p.polar(chance, 0.08+0.07*float64(i))
		if t < 0.5 {
			p.Disc(p.pixel(at, 0), p.Px(6*t*p.power), hot.Dim(0.7))
			p.Disc(p.pixel(at, 0.8), p.Px(4.2*t*p.power), hot.Mix(paint.Spark, 0.6))
		} else {
			p.Flame(space.Above(at, 0), 17*p.power, 2*t-1, p.Colour)
		}
	}
}
