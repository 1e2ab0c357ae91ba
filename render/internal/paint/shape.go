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
	c.stretch(from, span.Scale(1/length), length, max(r0, r1)+feather/2, f, colour)
}

// Line draws a line of even width with round ends.
func (c *Canvas) Line(from, to geom.Vec, width float64, colour Colour) {
	c.Capsule(from, to, width/2, width/2, colour)
}

// Beam draws a line of light that fades to nothing at the given radius.
func (c *Canvas) Beam(from, to geom.Vec, radius float64, colour Colour) {
	length := from.Dist(to)
	f := form{a: float32(length), b: float32(radius), d: float32(1 / radius)}
	c.stretch(from, to.Sub(from).UnitOr(geom.V(1, 0)), length, radius, f, colour)
}

func (c *Canvas) stretch(from, dir geom.Vec, length, pad float64, f form, colour Colour) {
	side := dir.Right().Scale(pad)
	start, end := from.Sub(dir.Scale(pad)), from.Add(dir.Scale(length+pad))
	c.shapes.corner(start.Sub(side), geom.V(-pad, -pad), f, colour)
	c.shapes.corner(start.Add(side), geom.V(-pad, pad), f, colour)
	c.shapes.corner(end.Sub(side), geom.V(length+pad, -pad), f, colour)
	c.shapes.corner(end.Add(side), geom.V(length+pad, pad), f, colour)
	c.shapes.quad()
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
	c.shapes.corner(at.Add(geom.V(-r, -ry)), geom.V(-r, -r), f, colour)
	c.shapes.corner(at.Add(geom.V(r, -ry)), geom.V(r, -r), f, colour)
	c.shapes.corner(at.Add(geom.V(-r, ry)), geom.V(-r, r), f, colour)
	c.shapes.corner(at.Add(geom.V(r, ry)), geom.V(r, r), f, colour)
	c.shapes.quad()
}

// Rect fills a rectangle. Its edges are hard, so neighbours meet with no seam.
func (c *Canvas) Rect(lo, hi geom.Vec, colour Colour) { c.Gradient(lo, hi, colour, colour) }

// Gradient fills a rectangle whose colour changes from top to bottom.
func (c *Canvas) Gradient(lo, hi geom.Vec, top, bottom Colour) {
	c.Patch(lo, hi, [4]Colour{top, top, bottom, bottom})
}

// Patch fills a rectangle with a colour at each corner, in reading order.
func (c *Canvas) Patch(lo, hi geom.Vec, colours [4]Colour) {
	c.Quad([4]geom.Vec{lo, geom.V(hi.X, lo.Y), geom.V(lo.X, hi.Y), hi}, colours)
}

// Quad fills four corners that run in a Z, with hard edges.
func (c *Canvas) Quad(corners [4]geom.Vec, colours [4]Colour) {
	for i, at := range corners {
		c.shapes.corner(at, geom.Vec{}, solid, colours[i])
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
	c.shapes.corner(tip, geom.Vec{}, form{b: float32(depth), d: 1}, colour)
	c.shapes.corner(a, geom.Vec{}, form{d: 1}, colour)
	c.shapes.corner(b, geom.Vec{}, form{d: 1}, colour)
	c.shapes.triangle()
}

// Outline draws the edges of a closed shape.
func (c *Canvas) Outline(width float64, colour Colour, points ...geom.Vec) {
	for i, p := range points {
		c.Line(p, points[(i+1)%len(points)], width, colour)
	}
}
