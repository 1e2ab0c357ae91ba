package prop

import (
	"math"

	"outnumbered/combat/geom"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/space"
)

// axes is the ways that the six faces of a box look, in its own terms.
var axes = [6]space.Vec{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}, {Z: 1}, {Z: -1}}

// face returns the corners of one face of a box of some half-size, shrunk to a share of itself.
func (b *solid) face(size, axis space.Vec, share float64) (corners [4]geom.Vec) {
	u := space.V(math.Abs(axis.Y)+math.Abs(axis.Z), math.Abs(axis.X), 0)
	v := axis.Cross(u)
	for i, corner := range [4]geom.Vec{{X: -1, Y: -1}, {X: 1, Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}} {
		p := axis.Add(u.Scale(corner.X * share)).Add(v.Scale(corner.Y * share))
		corners[i] = b.pixel(space.V(p.X*size.X, p.Y*size.Y, p.Z*size.Z))
	}
	return corners
}

func (b *solid) inkBox(size space.Vec) {
	for _, axis := range axes {
		if b.Offset(axis).Dot(toEye) > 0 {
			whole := b.face(size, axis, 1)
			b.ink(whole[:]...)
		}
	}
}

func (b *solid) crate() {
	const width = 0.92 // of the radius: its corners stand out of its circle, and its sides within
	size := space.V(width*b.radius, width*b.radius, b.half)
	b.inkBox(size)
	brace := b.colour
	if b.volatile {
		brace = paint.Hazard
	}
	for _, axis := range axes {
		out := b.Offset(axis)
		if out.Dot(toEye) <= 0.02 {
			continue
		}
		whole, panel := b.face(size, axis, 1), b.face(size, axis, 0.72)
		b.Polygon(b.lit(b.colour, out), whole[:]...)
		if b.open && axis.Z != 0 {
			b.Polygon(paint.Ink, panel[:]...)
			continue
		}
		b.Polygon(b.lit(b.colour.Dim(0.6), out), panel[:]...)
		thick := b.Px(0.2 * min(b.radius, b.half) * math.Sqrt(out.Dot(toEye)))
		b.Line(panel[0], panel[2], thick, b.lit(brace, out))
		b.Line(panel[1], panel[3], thick, b.lit(brace, out))
	}
}
