package paint

import (
	"math"

	"outnumbered/combat/geom"
)

// feather is the width of an antialiased edge, in pixels.
const feather = 1.5

// solid makes the shader cover every pixel.
var solid = form{b: 1, d: 1}

// rounded describes all that lies within a radius of a point or a line.
func rounded(radius float64) form { return form{b: float32(radius + feather/2), d: 1 / feather} }

// Capsule draws a line with round ends, tapering from one radius to another.
func (c *Canvas) Capsule(from, to geom.Vec, r0, r1 float64, colour Colour) {
	span := to.Sub(from)
	length := span.Len()
	if length <= math.Abs(r1-r0) {
		// Seen end on, the wide end hides the rest.
		if r1 > r0 {
			from, r0 = to, r1
		}
		c.Disc(from, r0, colour)
		return
	}
	f := rounded(r0)
	f.a, f.c = float32(length), float32((r1-r0)/length)
	dir := span.Scale(1 / length)
	c.stretch(from, dir, dir.Right(), length, max(r0, r1)+feather/2, f, colour)
}

// Tube draws a capsule as a solid thing, lit from the upper left and set off by a
// dark seam. It takes the place of four plain ones, but makes every pixel of its
// flush costlier, so flush large shapes apart from it.
func (c *Canvas) Tube(from, to geom.Vec, r0, r1 float64, colour Colour) {
	const withSeam = 1.14
	toLight, dir, length := geom.V(-0.6, -0.8), geom.V(1, 0), from.Dist(to)
	if r1 > r0 {
		from, to, r0, r1 = to, from, r1, r0
	}
	f := form{b: float32(r0)}
	if length > r0-r1 {
		dir = to.Sub(from).Scale(1 / length)
		f.a, f.c = float32(length), float32((r1-r0)/length)
	}
	side := dir.Right()
	if side.Dot(toLight) < 0 {
		side = side.Neg()
	}
	f.d, c.tubes = float32(dir.Dot(toLight)-2), true
	c.stretch(from, dir, side, length, withSeam*r0+feather/2, f, colour)
}

// Line draws a line of even width with round ends.
func (c *Canvas) Line(from, to geom.Vec, width float64, colour Colour) {
	c.Capsule(from, to, width/2, width/2, colour)
}

// Beam draws a line of light that fades to nothing at the given radius.
func (c *Canvas) Beam(from, to geom.Vec, radius float64, colour Colour) {
	length := from.Dist(to)
	f := form{a: float32(length), b: float32(radius), d: float32(1 / radius)}
	dir := to.Sub(from).UnitOr(geom.V(1, 0))
	c.stretch(from, dir, dir.Right(), length, radius, f, colour)
}

func (c *Canvas) stretch(from, dir, side geom.Vec, length, pad float64, f form, colour Colour) {
	corner := from.Sub(dir.Add(side).Scale(pad))
	c.shapes.sheet(corner, dir.Scale(length+2*pad), side.Scale(2*pad), geom.V(-pad, -pad), geom.V(length+pad, pad), f, colour)
}

// Disc fills a circle.
func (c *Canvas) Disc(at geom.Vec, radius float64, colour Colour) {
	c.Oval(at, geom.V(radius, radius), feather, colour)
}

// Glow fills an ellipse that fades from its middle to nothing at its edge.
func (c *Canvas) Glow(at, radii geom.Vec, colour Colour) {
	c.Oval(at, radii.Scale(0.5), radii.X, colour)
}

// Oval fills an ellipse whose edge is blurred over the given width.
func (c *Canvas) Oval(at, radii geom.Vec, blur float64, colour Colour) {
	if radii.X <= 0 {
		return
	}
	blur = max(blur, feather)
	r := radii.X + blur/2
	ry := r * radii.Y / radii.X
	f := form{b: float32(r), d: float32(1 / blur)}
	c.shapes.sheet(at.Sub(geom.V(r, ry)), geom.V(2*r, 0), geom.V(0, 2*ry), geom.V(-r, -r), geom.V(r, r), f, colour)
}

// Rect fills a rectangle. Its edges are hard, so neighbours meet with no seam.
func (c *Canvas) Rect(lo, hi geom.Vec, colour Colour) { c.Gradient(lo, hi, colour, colour) }

// Gradient fills a rectangle whose colour changes from top to bottom.
func (c *Canvas) Gradient(lo, hi geom.Vec, top, bottom Colour) {
	b := &c.shapes
	v := b.grow(4)
	b.set(&v[0], lo, geom.Vec{}, solid, top)
	b.set(&v[1], geom.V(hi.X, lo.Y), geom.Vec{}, solid, top)
	b.set(&v[2], geom.V(lo.X, hi.Y), geom.Vec{}, solid, bottom)
	b.set(&v[3], hi, geom.Vec{}, solid, bottom)
	b.quad()
}

// Patch fills a rectangle with a colour at each corner, in reading order.
func (c *Canvas) Patch(lo, hi geom.Vec, colours [4]Colour) {
	c.Quad([4]geom.Vec{lo, geom.V(hi.X, lo.Y), geom.V(lo.X, hi.Y), hi}, colours)
}

// Grid fills the rectangles between some columns and rows of pixels, with a colour
// at each crossing, in reading order.
func (c *Canvas) Grid(columns, rows []float64, colours []Colour) {
	b, wide := &c.shapes, uint32(len(columns))
	n := uint32(len(b.vertices))
	v := b.grow(len(colours))
	for j, y := range rows {
		for i, x := range columns {
			k := j*len(columns) + i
			b.set(&v[k], geom.V(x, y), geom.Vec{}, solid, colours[k])
			if i > 0 && j > 0 {
				b.indices = append(b.indices, n-wide-1, n-wide, n-1, n-wide, n, n-1)
			}
			n++
		}
	}
}

// Quad fills four corners that run in a Z, with hard edges.
func (c *Canvas) Quad(corners [4]geom.Vec, colours [4]Colour) {
	v := c.shapes.grow(4)
	for i := range v {
		c.shapes.set(&v[i], corners[i], geom.Vec{}, solid, colours[i])
	}
	c.shapes.quad()
}

// Polygon fills a convex outline, with smooth edges.
func (c *Canvas) Polygon(colour Colour, points ...geom.Vec) {
	var centre geom.Vec
	for _, p := range points {
		centre = centre.Add(p.Scale(1 / float64(len(points))))
	}
	for i, p := range points {
		c.wedge(centre, p, points[(i+1)%len(points)], colour)
	}
}

// wedge fills a triangle that is smooth along ab and hard toward its tip.
func (c *Canvas) wedge(tip, a, b geom.Vec, colour Colour) {
	depth := math.Abs(a.Toward(b).Cross(tip.Sub(a)))
	v := c.shapes.grow(3)
	c.shapes.set(&v[0], tip, geom.Vec{}, form{b: float32(depth), d: 1}, colour)
	c.shapes.set(&v[1], a, geom.Vec{}, form{d: 1}, colour)
	c.shapes.set(&v[2], b, geom.Vec{}, form{d: 1}, colour)
	c.shapes.triangle()
}

// Outline draws the edges of a closed shape.
func (c *Canvas) Outline(width float64, colour Colour, points ...geom.Vec) {
	for i, p := range points {
		c.Line(p, points[(i+1)%len(points)], width, colour)
	}
}
