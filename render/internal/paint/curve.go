package paint

import (
	"math"

	"outnumbered/combat/geom"
)

// Rib is one cross-section of a band: its two edges and the colour at each.
type Rib struct {
	A, B             geom.Vec
	ColourA, ColourB Colour
}

// Band fills the strip that runs through a row of ribs, with smooth sides. It
// never overlaps itself at a bend, so it may be translucent.
func (c *Canvas) Band(ribs []Rib) {
	for i, rib := range ribs {
		c.rib(rib, i > 0)
	}
}

func (c *Canvas) rib(r Rib, join bool) {
	half := r.A.Dist(r.B) / 2
	grow := r.A.Toward(r.B).Scale(feather / 2)
	f := rounded(half)
	v := c.shapes.grow(2)
	c.shapes.set(&v[0], r.A.Sub(grow), geom.V(0, -half-feather/2), f, r.ColourA)
	c.shapes.set(&v[1], r.B.Add(grow), geom.V(0, half+feather/2), f, r.ColourB)
	if join {
		c.shapes.quad()
	}
}

// Ring draws the edge of an ellipse.
func (c *Canvas) Ring(at, radii geom.Vec, width float64, colour Colour) {
	c.Arc(at, radii, 0, 2*math.Pi, width, colour)
}

// Arc draws a part of the edge of an ellipse. Angles are radians clockwise of
// the x axis.
func (c *Canvas) Arc(at, radii geom.Vec, from, sweep, width float64, colour Colour) {
	steps, dir, turn := divide(radii.X, from, sweep)
	for i := range steps + 1 {
		p := onEllipse(at, radii, dir)
		out := geom.V(dir.X*radii.Y, dir.Y*radii.X).UnitOr(dir).Scale(width / 2)
		c.rib(Rib{p.Sub(out), p.Add(out), colour, colour}, i > 0)
		dir = dir.Rotate(turn)
	}
}

// Pie fills a slice of an ellipse.
func (c *Canvas) Pie(at, radii geom.Vec, from, sweep float64, colour Colour) {
	steps, dir, turn := divide(radii.X, from, sweep)
	for range steps {
		next := dir.Rotate(turn)
		c.wedge(at, onEllipse(at, radii, dir), onEllipse(at, radii, next), colour)
		dir = next
	}
}

// divide cuts an arc into steps that stray a quarter of a pixel at most, and
// returns their number, the first direction and the turn from each to the next.
func divide(radius, from, sweep float64) (steps int, dir, turn geom.Vec) {
	steps = min(max(int(math.Abs(sweep)*math.Sqrt(max(radius, 1)/2))+1, 2), 128)
	return steps, Unit(from), Unit(sweep / float64(steps))
}

func onEllipse(at, radii, dir geom.Vec) geom.Vec {
	return at.Add(geom.V(dir.X*radii.X, dir.Y*radii.Y))
}

// Unit returns the direction that lies an angle, in radians, clockwise of the x axis.
func Unit(angle float64) geom.Vec {
	sin, cos := math.Sincos(angle)
	return geom.V(cos, sin)
}

// Angle is the inverse of [Unit].
func Angle(dir geom.Vec) float64 { return math.Atan2(dir.Y, dir.X) }
