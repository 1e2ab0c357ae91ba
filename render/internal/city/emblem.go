package city

import (
	"math"

	"outnumbered/combat/geom"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/space"
)

// emblem is what is laid into the middle of the floor. None has stripes or a bright
// edge, which would say that the ground hurts.
type emblem struct {
	fixed, moving func(dial)
	spotlight     float64 // the strength of the light on it
}

var landingPad = emblem{fixed: padRings, moving: padLights}

var emblems = map[string]emblem{
	"ring":   {duellingRing, footlights, 0.13},
	"gear":   {gear, coolant, 0.05},
	"shards": {shards, shardGlints, 0.07},
	"crown":  {crown, crownLights, 0.08},
}

// dial draws on the floor by turns round an emblem's middle, and shares of its radius.
type dial struct {
	*pen
	radius float64
}

func (p *pen) drawEmblem(draw func(dial), floor []paint.Box) {
	const overreach = 3 // pipes and cracks run on past the rim
	radius := p.pad.Radius - 8
	if radius >= cell && p.lens.Sees(p.lens.Ground(p.pad.At), overreach*p.pad.Radius) {
		p.Within(floor, func() { draw(dial{p, radius}) })
	}
}

func (d dial) polar(turns, share float64) geom.Vec {
	return d.lens.Ground(d.pad.At.Add(paint.Unit(2 * math.Pi * turns).Scale(share * d.radius)))
}

func (d dial) plain(x, y float64) geom.Vec {
	return d.lens.Ground(d.pad.At.Add(geom.V(x, y).Scale(d.radius)))
}

func (d dial) ring(share, width float64, c paint.Colour) {
	d.Ring(d.polar(0, 0), d.lens.Radii(share*d.radius), width*d.lens.Scale, c)
}

func (d dial) disc(share float64, c paint.Colour) {
	d.Oval(d.polar(0, 0), d.lens.Radii(share*d.radius), 0, c)
}

func (d dial) stroke(from, to geom.Vec, width float64, c paint.Colour) {
	d.Line(from, to, width*d.lens.Scale, c)
}

func (d dial) stud(at geom.Vec, radius float64, c paint.Colour) {
	d.Oval(at, d.lens.Radii(radius), 0, c)
}

const padSegments = 8

// padRings are the worn paint of a landing pad.
func padRings(d dial) {
	const segment = 2 * math.Pi / padSegments
	worn := d.trim.Fade(0.13)
	d.ring(1-9/d.radius, 0.7, worn)
	for i := range padSegments {
		d.Arc(d.polar(0, 0), d.lens.Radii(d.radius), float64(i)*segment+0.05, segment-0.1, 4*d.lens.Scale, worn)
	}
}

// padLights draws a stud between each two segments of the pad's ring.
func padLights(d dial) {
	for i := range padSegments {
		at := d.polar(float64(i)/padSegments, 1)
		d.Glow(at, d.lens.Radii(5), d.lamps[2].Light(0.1+0.2*d.pulse(i, 0, 0.3)))
		d.stud(at, 1, d.lamps[2].Mix(d.trim, 0.5))
	}
}

const (
	ringShare      = 0.84
	footlightCount = 16
)

// duellingRing is a floor of boards inside a rope, with a blossom painted on it.
func duellingRing(d dial) {
	const boards, twists, petals = 22, 96, 5
	d.disc(ringShare+0.1, shade(0.45))
	d.ring(ringShare+0.1, 0.8, d.inlay.Fade(0.22))
	d.disc(ringShare, d.floor.Mix(d.inlay, 0.11))
	d.Glow(d.polar(0, 0), d.lens.Radii(1.25*ringShare*d.radius), d.inlay.Light(0.1))
	for i := range boards {
		y := ringShare * (2*float64(i)/boards - 1)
		half := math.Sqrt(ringShare*ringShare - y*y)
		d.stroke(d.plain(-half, y), d.plain(half, y), 0.5, shade(0.3))
		for butt := range 3 {
			x := half * 0.28 * (2*(float64(butt)+space.Noise(i, butt, saltWear)) - 3)
			d.stroke(d.plain(x, y), d.plain(x, y+2*ringShare/boards), 0.5, shade(0.3))
		}
	}
	for i := range petals {
		turns := float64(i)/petals - 0.25
		for _, side := range [2]float64{-1, 1} {
			d.Polygon(d.inlay.Fade(0.13+0.03*side), d.polar(turns, 0.08), d.polar(turns+0.085*side, 0.27), d.polar(turns+0.07*side, 0.41), d.polar(turns+0.025*side, 0.5), d.polar(turns, 0.43))
		}
	}
	d.ring(0.57, 1.6, d.inlay.Fade(0.14))
	d.ring(ringShare, 5.5, shade(0.7))
	for i := range twists {
		d.stroke(d.polar(float64(i)/twists, ringShare-0.006), d.polar((float64(i)+0.8)/twists, ringShare+0.006), 2.6, d.trim.Dim(0.62))
	}
	for i := range footlightCount {
		d.stud(d.polar((float64(i)+0.5)/footlightCount, ringShare+0.055), 3.4, paint.Ink)
	}
}

func footlights(d dial) {
	for i := range footlightCount {
		at := d.polar((float64(i)+0.5)/footlightCount, ringShare+0.055)
		d.Glow(at, d.lens.Radii(17), d.lamps[0].Light(0.2+0.08*d.pulse(i, 0, 0.4)))
		d.stud(at, 2, d.lamps[0].Mix(paint.White, 0.25).Dim(0.85))
	}
}

const gearShare = 0.66

// mains are how far down from a gear's middle its pipes run out to the walls.
var mains = [...]float64{-0.3, 0.3}

// gear is a turntable with teeth, fed by pipes that lie in gratings.
func gear(d dial) {
	const teeth, spokes, far, collars = 20, 6, 3, 18
	for _, y := range mains {
		d.stroke(d.plain(-far, y), d.plain(far, y), 12, d.trim.Fade(0.2))
		d.stroke(d.plain(-far, y), d.plain(far, y), 10, d.seam)
		d.stroke(d.plain(-far, y), d.plain(far, y), 6, d.wallTop.Dim(0.75))
		d.stroke(d.plain(-far, y-0.012), d.plain(far, y-0.012), 1.2, sheen(0.1))
		for i := range collars {
			x := far * (2*(float64(i)+0.5)/collars - 1)
			d.stroke(d.plain(x, y-0.03), d.plain(x, y+0.03), 2.4, d.wallTop)
		}
	}
	iron := d.floorAlt.Mix(d.inlay, 0.13)
	d.disc(gearShare+0.17, d.floor.Dim(0.92))
	d.ring(gearShare+0.17, 1.4, d.trim.Fade(0.3))
	for i := range teeth {
		at := func(side, share float64) geom.Vec { return d.polar((float64(i)+side)/teeth, share) }
		tooth := [...]geom.Vec{at(-0.3, gearShare-0.01), at(-0.17, gearShare+0.12), at(0.17, gearShare+0.12), at(0.3, gearShare-0.01)}
		d.Outline(1.2*d.lens.Scale, iron.Plus(sheen(0.1)), tooth[:]...)
		d.Polygon(iron, tooth[:]...)
	}
	d.disc(gearShare, iron)
	for i := range spokes {
		at := func(side, share float64) geom.Vec { return d.polar((float64(i)+side)/spokes, share) }
		window := [...]geom.Vec{at(0.2, 0.24), at(0.1, 0.52), at(0.36, 0.53), at(0.64, 0.53), at(0.9, 0.52), at(0.8, 0.24)}
		d.Polygon(d.floorAlt.Dim(1.05), window[:]...)
		d.Outline(0.9*d.lens.Scale, iron.Plus(sheen(0.08)), window[:]...)
	}
	for i := range teeth {
		d.stud(d.polar(float64(i)/teeth, 0.6), 2, shade(0.5))
		d.stud(d.polar(float64(i)/teeth, 0.6), 1.1, sheen(0.25))
	}
	d.ring(0.16, 1.2, shade(0.5))
	d.ring(0.07, 3, shade(0.35))
}

// coolant runs in along the pipes.
func coolant(d dial) {
	const beads = 5
	for _, y := range mains {
		for i := range 2 * beads {
			_, t := math.Modf(d.Seconds/9 + float64(i/2)/beads)
			x := float64(i%2*2-1) * space.Lerp(2.4, 0.82, t)
			d.Beam(d.plain(x-0.03, y), d.plain(x+0.03, y), 2.4*d.lens.Scale, d.lamps[2].Light(0.4*space.Ramp(1, 0.9, t)))
		}
	}
}

const shardRays, shardRings = 15, 6

// shardCorner returns where a crack that runs out from the middle meets one that runs round it.
func (d dial) shardCorner(ray, ring int) geom.Vec {
	ray %= shardRays
	turns := (float64(ray) + 0.6*space.Noise(ray, 0, saltWear) + 0.25*space.Noise(ray, ring, saltWear+1)) / shardRays
	return d.polar(turns, 0.2*math.Pow(float64(ring)*(0.85+0.3*space.Noise(ray, ring, saltWear+2)), 1.42))
}

func (d dial) shard(ray, ring int) []geom.Vec {
	return []geom.Vec{d.shardCorner(ray, ring), d.shardCorner(ray, ring+1), d.shardCorner(ray+1, ring+1), d.shardCorner(ray+1, ring)}
}

// shards is a mirror, broken from its middle.
func shards(d dial) {
	for n := range shardRays * shardRings {
		ray, ring := n%shardRays, n/shardRays
		c, tilt := d.shard(ray, ring), space.Noise(ray, ring, saltTone)
		near, far := d.inlay.Light(0.2*tilt*tilt*tilt), shade(0.35*(1-tilt))
		d.Quad([4]geom.Vec{c[0], c[3], c[1], c[2]}, [4]paint.Colour{near, near.Mix(far, 0.5), near.Mix(far, 0.5), far})
		for _, crack := range [2][2]geom.Vec{{c[0], c[1]}, {c[0], c[3]}} {
			lip := geom.V(0.5, 0.6).Scale(d.lens.Scale)
			d.stroke(crack[0].Add(lip), crack[1].Add(lip), 0.5, d.inlay.Fade(0.26))
			d.stroke(crack[0], crack[1], 0.9, paint.Ink)
		}
	}
}

func shardGlints(d dial) {
	const glints = 5
	for i := range glints {
		round, t := math.Modf(d.Seconds/3.5 + float64(i)/glints)
		at := d.shardCorner(int(shardRays*space.Noise(i, int(round), saltLamp)), 1+i)
		arm, light := 5*d.lens.Scale*math.Sin(t*math.Pi), d.inlay.Light(0.4)
		d.stroke(at.Sub(geom.V(arm, 0)), at.Add(geom.V(arm, 0)), 0.5, light.Fade(math.Sin(t*math.Pi)))
		d.Glow(at, geom.V(2*arm, arm), light.Fade(0.6))
	}
}

const crownPoints = 12

// crown is a star of many points about an eye, in rings of tally marks.
func crown(d dial) {
	const tallies = 120
	d.disc(0.97, shade(0.15))
	for _, share := range [...]float64{0.97, 0.88} {
		d.ring(share, 1.1, d.inlay.Fade(0.24))
	}
	for i := range tallies {
		if i%5 != 4 {
			d.stroke(d.polar(float64(i)/tallies, 0.905), d.polar(float64(i)/tallies, 0.945), 0.8, d.inlay.Fade(0.17))
		}
	}
	for i := range crownPoints {
		turns, tip := float64(i)/crownPoints, 0.86-0.2*float64(i%2)
		for _, side := range [2]float64{-1, 1} {
			foot := d.polar(turns+side/(2*crownPoints), 0.36)
			d.Polygon(d.floorAlt.Mix(d.inlay, 0.1+0.05*side), d.polar(turns, 0.36), foot, d.polar(turns, tip))
			d.stroke(foot, d.polar(turns, tip), 0.6, d.inlay.Fade(0.25))
		}
	}
	d.ring(0.355, 2.2, d.floorAlt.Mix(d.inlay, 0.24))
	for _, side := range [2]float64{-1, 1} {
		d.Arc(d.plain(0, 0.2*side), d.lens.Radii(0.35*d.radius), -side*math.Pi/2-0.96, 1.92, 1.3*d.lens.Scale, d.inlay.Fade(0.22))
	}
	d.Polygon(d.inlay.Fade(0.18), d.plain(0, -0.13), d.plain(0.05, 0), d.plain(0, 0.13), d.plain(-0.05, 0))
}

func crownLights(d dial) {
	for i := range crownPoints {
		turns := float64(i) / crownPoints
		lit := math.Pow(0.5+0.5*math.Cos(2*math.Pi*(turns-d.Seconds/7)), 4)
		d.Glow(d.polar(turns, 0.86-0.2*float64(i%2)), d.lens.Radii(9), d.inlay.Light(0.08+0.25*lit))
	}
}
