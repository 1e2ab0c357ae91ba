package scene

import (
	"math"

	"outnumbered/combat/geom"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/space"
)

// The shapes here are shared by effects, statuses and zones. Their sizes are in units.

// Flame draws one tongue of fire, the share t of the way through its life.
func (s *Scene) Flame(foot space.Vec, height, t float64, c paint.Colour) {
	widths := [...]float64{0.3, 0.8, 1, 0.85, 0.55, 0.36, 0.17, 0} // from its foot to its tip
	size := s.Px(height * math.Sin(math.Pi*math.Sqrt(space.Clamp(t))))
	base := s.Lens.Point(foot.Add(space.Up.Scale(0.6 * height * t * t * t)))
	tongue := func(scale float64, low, high paint.Colour) {
		var ribs [len(widths)]paint.Rib
		for i, width := range widths {
			up := float64(i) / float64(len(widths)-1)
			up *= 0.45 + 0.55*up
			sway := 0.15 * up * math.Sin(6.5*up-14*t+foot.X)
			at, half := base.Add(geom.V(sway, -up).Scale(size*scale)), geom.V(0.21*width*size*scale, 0)
			colour := low.Mix(high, up)
			ribs[i] = paint.Rib{A: at.Sub(half), B: at.Add(half), ColourA: colour, ColourB: colour}
		}
		s.Band(ribs[:])
	}
	if s.Quality != Low {
		s.Glow(base.Sub(geom.V(0, 0.25*size)), geom.V(0.7*size, 0.7*size), c.Light(0.22))
	}
	tongue(1, c.Fade(0.9), c.Dim(0.9).Fade(0.75))
	tongue(0.58*(1-t*t), paint.Spark.Mix(c, 0.15), paint.Spark.Mix(c, 0.55))
}

// Lightning draws a jagged line, which takes a new course every few ticks. Two
// with different seeds take different courses.
func (s *Scene) Lightning(from, to space.Vec, width float64, seed int, c paint.Colour) {
	const flicker, mostBends = 4, 24
	a, b := s.Lens.Point(from), s.Lens.Point(to)
	length, side := from.Dist(to), a.Toward(b).Right()
	bends, course := int(min(3+length/13, mostBends)), int(s.Now()/flicker)
	last := a
	for i := 1; i <= bends; i++ {
		next := b
		if i < bends {
			swerve := 2*space.Noise(i, course, seed) - 1
			along := (float64(i) + 0.8*space.Noise(i, course, seed+1) - 0.4) / float64(bends)
			next = a.Lerp(b, along).Add(side.Scale(s.Px(swerve * min(length/3, 8))))
		}
		s.Beam(last, next, s.Px(4.5*width), c.Light(0.5))
		s.Line(last, next, s.Px(width), paint.White.Light(0.9))
		last = next
	}
}

// Cross draws the plus sign that stands for healing, at a pixel.
func (s *Scene) Cross(at geom.Vec, radius float64, c paint.Colour) {
	for _, half := range [2]geom.Vec{{X: s.Px(radius)}, {Y: s.Px(radius)}} {
		s.Line(at.Sub(half), at.Add(half), s.Px(0.7*radius), c)
	}
}
