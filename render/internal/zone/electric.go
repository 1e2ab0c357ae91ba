package zone

import (
	"math"

	"outnumbered/combat/geom"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/space"
)

func (p piece) railBed() {
	p.shape.fill(p.Scene, paint.Ink.Fade(0.75))
}

// railEnd returns how far along the zone a rail ends on one side, short of any wall or drop.
func (p piece) railEnd(side float64) float64 {
	const steps = 12
	for i := range steps {
		along := side * (p.shape.half.X - 5) * (1 - float64(i)/steps)
		if end := p.shape.point(geom.V(along, 0)); p.OnFloor(end) || !p.Lens.Sees(p.Lens.Ground(end), 0) {
			return along
		}
	}
	return 0
}

// rail is two bars on insulators, with arcs between them.
func (p piece) rail() {
	const height, pitch, mostPosts = 7, 28, 24
	porcelain := paint.Hex(0xa9b2cc)
	first, last, gauge := p.railEnd(-1), p.railEnd(1), min(0.45*p.shape.half.Y, 6)
	at := func(along, side float64) geom.Vec {
		return p.shape.point(geom.V(space.Lerp(first, last, (along+1)/2), side*gauge))
	}
	posts := int(min(max((last-first)/pitch, 1), mostPosts)) + 1
	far := math.Copysign(1, -p.shape.dir.X)
	for _, side := range [2]float64{far, -far} {
		for i := range posts {
			foot := at(2*float64(i)/float64(posts-1)-1, side)
			p.Capsule(p.pixel(foot, 0), p.pixel(foot, height), p.Px(2.4), p.Px(1.6), paint.Ink)
			for _, z := range [2]float64{1, 3.6} {
				p.Oval(p.pixel(foot, z), geom.V(p.Px(3.7), p.Px(2.1)), 0, paint.Ink)
				p.Oval(p.pixel(foot, z), geom.V(p.Px(3), p.Px(1.4)), 0, porcelain)
			}
		}
		from, to := p.pixel(at(-1, side), height), p.pixel(at(1, side), height)
		p.bar(2, metal.Mix(p.Colour, p.power), from, to)
		p.Beam(from, to, p.Px(6), p.Colour.Light(0.2*max(p.power, p.stir*p.stir)))
	}
	arcs := p.some(posts - 1)
	for i := range arcs {
		t, chance := p.cycle(i, arcs, 26)
		if along := 1.5*(float64(i)+chance)/float64(arcs) - 1; t < 0.6 && p.power > 0 {
			peak := space.Above(at(along+0.25, 0), height+4+9*t)
			p.Lightning(space.Above(at(along, -1), height), peak, 0.42*p.power, i, p.Colour)
			p.Lightning(peak, space.Above(at(along+0.5, 1), height), 0.42*p.power, i+50, p.Colour)
		}
	}
}

func (p piece) puddle() {
	water := paint.Hex(0x1d3f78).Dim(1 - 0.35*p.power)
	p.blot(1.02, paint.Hex(0x6f94cf))
	p.blot(0.99, paint.Hex(0x101c3c))
	p.blot(0.94, water)
	for i := range p.some(5) { // the city's lights, reflected
		at, half := p.Lens.Ground(p.polar(p.chance(i, 4), 0.3+0.1*float64(i))), geom.V(p.Px(p.radius*(0.07+0.1*p.chance(i, 5))), 0)
		p.Line(at.Sub(half), at.Add(half), p.Px(0.9), paint.Steel.Light(0.3))
	}
	for i := range 2 {
		t, _ := p.cycle(i, 2, 110)
		p.Circle(p.shape.at, 0.8*p.radius*t, 0.7, paint.Steel.Light(0.4*(1-t)))
	}
}

// cable runs from a junction box at the rim to a frayed end in the middle.
func (p piece) cable() {
	box, middle := p.polar(0.58+0.34*p.chance(0, 6), 1), p.shape.at
	var path [12]geom.Vec
	for i := range path {
		t := float64(i) / float64(len(path)-1)
		path[i] = p.pixel(box.Lerp(middle, t).Add(box.Sub(middle).Right().Scale(0.17*math.Sin(2*math.Pi*t))), 1+3*t*t*t)
	}
	p.bar(2.4, metal, path[:]...)
	foot := p.Lens.Ground(box)
	face := func(x0, y0, x1, y1 float64, c paint.Colour) {
		p.Rect(foot.Add(geom.V(p.Px(x0), p.Px(y0))), foot.Add(geom.V(p.Px(x1), p.Px(y1))), c)
	}
	face(-6.7, -12.7, 6.7, 1.7, paint.Ink)
	face(-6, -12, 6, -8, metal)
	face(-6, -8, 6, 1, darkMetal.Dim(1.3))
	live := max(p.power, p.stir, 0.2)
	p.lamp(p.pixel(box, 4), 1.2, live)
	end := space.Above(middle, 4)
	p.lamp(p.Lens.Point(end), 1.3+live, live)
	if t, chance := p.cycle(0, 1, 30); t < 0.2+p.stir {
		p.Lightning(end, space.Above(p.polar(chance, 0.2+0.15*p.stir), 6), 0.5, p.ID, p.Colour)
	}
	p.spread(end, 6, 0.55)
}

// spread sends arcs from a point out over the ground, while the zone acts.
func (p piece) spread(from space.Vec, count int, width float64) {
	count = p.some(count)
	for i := 0; i < count && p.power > 0; i++ {
		_, chance := p.cycle(i, count, 20)
		if to := p.polar((float64(i)+chance)/float64(count), 0.93); p.OnFloor(to) {
			p.Lightning(from, space.Above(to, 0), width*p.power, i, p.Colour)
		}
	}
}

// earthing is the copper that carries a strike out to a ring, on scorched ground.
func (p piece) earthing() {
	const straps = 6
	p.Oval(p.Lens.Ground(p.shape.at), p.Lens.Radii(0.6*p.radius), p.Px(0.7*p.radius), paint.Ink.Fade(0.55))
	for _, coat := range [...]struct {
		width  float64
		colour paint.Colour
	}{{2.6, paint.Ink.Fade(0.7)}, {1.2, copper.Mix(p.Colour, p.power)}} {
		p.Circle(p.shape.at, p.radius-2, coat.width, coat.colour)
		for i := range straps {
			end := p.polar((float64(i)+0.5)/straps, 1-2/max(p.radius, 2))
			p.Stroke(p.shape.at, end, coat.width, coat.colour)
			p.patch(end, 1.8+coat.width/2, coat.colour)
		}
	}
}

// rod gathers a glow at its tip, and is struck from the sky.
func (p piece) rod() {
	const height, sky = 56, 260
	at := p.shape.at
	for _, turns := range [3]float64{0.58, 0.92, 0.25} {
		p.bar(1.2, metal, p.pixel(at.Add(paint.Unit(2*math.Pi*turns).Scale(9)), 0), p.pixel(at, 19))
	}
	p.bar(1.9, metal, p.pixel(at, 0), p.pixel(at, height))
	for i, z := range [3]float64{30, 37, 44} {
		radii := geom.V(p.Px(6.5-1.5*float64(i)), p.Px(2.4-0.4*float64(i)))
		p.Ring(p.pixel(at, z), radii, p.Px(2.3), paint.Ink)
		p.Ring(p.pixel(at, z), radii, p.Px(1.1), copper.Dim(1.4).Mix(p.Colour, space.Ramp(0, 0.3, p.stir-0.25*float64(i))))
	}
	tip := space.Above(at, height)
	p.lamp(p.Lens.Point(tip), 1.7+1.3*p.stir+2*p.power, max(0.3, p.stir, p.power))
	for i := range int(4 * p.stir) {
		_, chance := p.cycle(i, 3, 14)
		out := paint.Unit(-math.Pi * (float64(i) + chance) / 3).Scale(6 + 9*p.stir)
		p.Lightning(tip, tip.Add(space.V(out.X, 0, -out.Y)), 0.45, i, p.Colour)
	}
	if p.power > 0 {
		cloud := space.Above(at.Add(geom.V(60*p.chance(p.began, 7)-30, 0)), sky)
		p.Lightning(cloud, tip, (0.9+0.9*p.Flash)*p.power, p.ID, p.Colour)
		p.Lightning(cloud, tip, 0.6*p.power, p.ID+50, p.Colour)
		p.Beam(p.Lens.Point(tip), p.pixel(at, 0), p.Px(7), p.Colour.Light(p.power))
	}
	p.spread(space.Above(at, 2), 8, 0.8)
}
