package indicator

import (
	"math"

	"outnumbered/combat/geom"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/scene"
	"outnumbered/render/internal/space"
)

// Each of these keeps to its own part of a body, so that several can be read at once.

// cycle runs from 0 to 1 over some ticks, again and again, from a phase.
func cycle(s *scene.Scene, ticks, phase float64) float64 {
	_, t := math.Modf(1 + s.Now()/ticks + phase)
	return t
}

// rings spread to both sides, as from a bell. They are not whole, since a ring is the parry's.
func rings(s *scene.Scene, body scene.Body, c paint.Colour, seed int) {
	at := s.Lens.Point(body.Chest())
	for i := range 2 {
		t := cycle(s, 40, float64(i)/2+space.Noise(seed, 0, 0))
		for _, side := range [2]float64{0, math.Pi} {
			s.Arc(at, s.Round(body.Radius*(0.8+0.8*t)), side-0.55, 1.1, s.Px(1.2), c.Fade(math.Sin(t*math.Pi)))
		}
	}
}

// sigil fades where the body stands in front of it.
func sigil(s *scene.Scene, body scene.Body, c paint.Colour, seed int) {
	const points = 6
	corner := func(i int) geom.Vec {
		return paint.Unit(s.Now()*0.02 + float64(seed) + math.Pi*float64(i)/points).Scale((body.Radius + 5) * (1 - 0.42*float64(i%2)))
	}
	for i := range 2 * points {
		from, to := corner(i), corner(i+1)
		s.Stroke(body.At.Add(from), body.At.Add(to), 1.1, c.Fade(0.25+0.7*space.Ramp(-0.7*body.Radius, 0, from.Y)))
	}
}

func cracks(s *scene.Scene, body scene.Body, c paint.Colour, seed int) {
	for i := range 3 {
		way := paint.Unit(2.1*float64(i) + float64(seed))
		from := s.Lens.Point(body.Chest())
		bend := from.Add(way.Scale(s.Px(0.4 * body.Radius))).Add(way.Right().Scale(s.Px(1.8)))
		tip := from.Add(way.Scale(s.Px(0.9 * body.Radius)))
		inked(s, from, bend, 1, c)
		inked(s, bend, tip, 0.7, c)
	}
}

// inked is a line between two pixels, with an edge that keeps it clear of any figure.
func inked(s *scene.Scene, from, to geom.Vec, width float64, c paint.Colour) {
	s.Line(from, to, s.Px(width+1), paint.Ink.Fade(0.7))
	s.Line(from, to, s.Px(width), c)
}

func gleam(s *scene.Scene, body scene.Body, c paint.Colour, seed int) {
	for i := range 2 {
		t := cycle(s, 36, float64(i)/2+space.Noise(seed, 0, 0))
		at := s.Lens.Point(space.Above(body.At, body.Height*(0.5+0.3*t))).Add(geom.V(s.Px(float64(2*i-1)*(body.Radius+1)), 0))
		size, way := 5*math.Sin(t*math.Pi), geom.V(0, 1)
		s.Glow(at, s.Round(size), c.Light(0.5))
		for range 4 {
			s.Capsule(at, at.Add(way.Scale(s.Px(size))), s.Px(0.2*size), 0, c)
			way = way.Right()
		}
	}
}

func sights(s *scene.Scene, body scene.Body, c paint.Colour, _ int) {
	at, way, gap := s.Lens.Point(body.Chest()), paint.Unit(math.Pi/4), 3+1.2*s.Pulse(1.5)
	for range 4 {
		inked(s, at.Add(way.Scale(s.Px(gap))), at.Add(way.Scale(s.Px(gap+4.5))), 1.1, c)
		way = way.Right()
	}
}

// armourPlates are seen only as they pass in front of the body, or beside it.
func armourPlates(s *scene.Scene, body scene.Body, c paint.Colour, seed int) {
	const count = 5
	for i := range count {
		way := paint.Unit(s.Now()*0.025 + float64(seed) + 2*math.Pi*float64(i)/count)
		seen := space.Ramp(-0.6, -0.3, way.Y)
		at := s.Lens.Point(space.Above(body.At.Add(way.Scale(body.Radius+4)), 0.45*body.Height))
		w, h := s.Px(1.2+2.3*math.Abs(way.Y)), s.Px(5)
		shield := [5]geom.Vec{at.Add(geom.V(-w, -h)), at.Add(geom.V(w, -h)), at.Add(geom.V(w, 0.3*h)), at.Add(geom.V(0, h)), at.Add(geom.V(-w, 0.3*h))}
		s.Outline(s.Px(1.4), paint.Ink.Fade(seen), shield[:]...)
		s.Polygon(c.Dim(0.85-0.2*way.X).Fade(seen), shield[:]...)
	}
}

func fuse(s *scene.Scene, body scene.Body, c paint.Colour, seed int) {
	at, throb := s.Lens.Point(body.Chest()), s.Pulse(1.6)
	tip := at.Add(geom.V(s.Px(6), s.Px(-7)))
	s.Glow(at, s.Round(10+4*throb), c.Light(0.2+0.25*throb))
	inked(s, at, tip, 0.8, paint.Steel)
	s.Disc(at, s.Px(5.4), c)
	s.Disc(at, s.Px(4.4), paint.Ink)
	s.Disc(at, s.Px(1.2+1.2*throb), c)
	for i := range 5 {
		way := paint.Unit(2 * math.Pi * space.Noise(seed, i, int(s.Now()/4)))
		s.Capsule(tip, tip.Add(way.Scale(s.Px(4))), s.Px(0.7), 0, paint.White.Mix(c, 0.3))
	}
}

func emberRing(s *scene.Scene, body scene.Body, c paint.Colour, seed int) {
	const count = 9
	for i := range count {
		if way := paint.Unit(2 * math.Pi * float64(i) / count); way.Y > -0.7 {
			s.Flame(space.Above(body.At.Add(way.Scale(body.Radius+3)), 0), 12, cycle(s, 34, space.Noise(seed, i, 0)), c)
		}
	}
}

func fumes(s *scene.Scene, body scene.Body, c paint.Colour, seed int) {
	const puffs = 8
	head := s.Lens.Point(space.Above(body.At, 0.74*body.Height))
	for i := range puffs {
		t := cycle(s, 32, float64(i)/puffs+space.Noise(seed, 0, 0))
		at := head.Add(geom.V(float64(i%2*2-1)*(5+11*t), -7*t*t).Scale(s.Lens.Scale))
		s.Disc(at, s.Px(1.2+2.4*t), c.Fade(0.9*(1-t*t)))
	}
}
