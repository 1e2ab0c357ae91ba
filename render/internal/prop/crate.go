package prop

import (
	"math"

	"outnumbered/combat/geom"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/space"
)

// axes is the ways that the six faces of a box look, in its own terms.
var axes = [6]space.Vec{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}, {Z: 1}, {Z: -1}}

// face returns the corners of one face of a crate, shrunk to a share of its size.
func (b *solid) face(axis space.Vec, share float64) (corners [4]geom.Vec) {
	const width = 0.92 // of the radius: its corners stand out of its circle, and its sides within
	u := space.V(math.Abs(axis.Y)+math.Abs(axis.Z), math.Abs(axis.X), 0)
	v := axis.Cross(u)
	for i, corner := range [4]geom.Vec{{X: -1, Y: -1}, {X: 1, Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}} {
		p := axis.Add(u.Scale(corner.X * share)).Add(v.Scale(corner.Y * share))
		corners[i] = b.pixel(space.V(p.X*width*b.radius, p.Y*width*b.radius, p.Z*b.half))
	}
	return corners
}

func (b *solid) crate() {
	for _, axis := range axes {
		if b.Offset(axis).Dot(toEye) > 0 {
			whole := b.face(axis, 1)
			b.ink(whole[:]...)
		}
	}
	brace := b.colour
	if b.volatile {
		brace = paint.Hazard
	}
	for _, axis := range axes {
		out := b.Offset(axis)
		if out.Dot(toEye) <= 0.02 {
			continue
		}
		whole, panel := b.face(axis, 1), b.face(axis, 0.72)
		b.Polygon(b.lit(b.colour, out), whole[:]...)
		if b.open && axis.Z != 0 {
			b.Polygon(paint.Ink, panel[:]...)
			continue
		}
		b.Polygon(b.lit(b.colour.Dim(0.6), out), panel[:]...)
		width := b.Px(0.2 * min(b.radius, b.half) * math.Sqrt(out.Dot(toEye)))
		b.Line(panel[0], panel[2], width, b.lit(brace, out))
		b.Line(panel[1], panel[3], width, b.lit(brace, out))
	}
}
