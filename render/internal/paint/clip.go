package paint

import (
	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/combat/geom"
)

// Within keeps only those parts of the shapes made by draw that lie in some
// boxes, which must not overlap. The triangles themselves are cut, so it costs no
// draw call and no mask. draw must not flush.
func (c *Canvas) Within(boxes []Box, draw func()) {
	b := &c.shapes
	first := len(b.indices)
	draw()
	c.uncut = append(c.uncut[:0], b.indices[first:]...)
	b.indices = b.indices[:first]
	for i := 0; i < len(c.uncut); i += 3 {
		b.clip([3]uint32(c.uncut[i:]), boxes)
	}
}

// Extent returns the pixels that the shapes made by draw take up. draw must not flush.
func (c *Canvas) Extent(draw func()) (box Box) {
	first := len(c.shapes.vertices)
	draw()
	for i, v := range c.shapes.vertices[first:] {
		at := geom.V(float64(v.DstX), float64(v.DstY)).Sub(c.shapes.origin)
		if i == 0 {
			box = Box{at, at}
		}
		box = Box{geom.V(min(box.Lo.X, at.X), min(box.Lo.Y, at.Y)), geom.V(max(box.Hi.X, at.X), max(box.Hi.Y, at.Y))}
	}
	return box
}

func (b *batch) clip(triangle [3]uint32, boxes []Box) {
	p, q, r := b.vertices[triangle[0]], b.vertices[triangle[1]], b.vertices[triangle[2]]
	left, right := min(p.DstX, q.DstX, r.DstX), max(p.DstX, q.DstX, r.DstX)
	top, foot := min(p.DstY, q.DstY, r.DstY), max(p.DstY, q.DstY, r.DstY)
	for _, box := range boxes {
		lo, hi := box.Lo.Add(b.origin), box.Hi.Add(b.origin)
		x0, y0, x1, y1 := float32(lo.X), float32(lo.Y), float32(hi.X), float32(hi.Y)
		switch {
		case right <= x0 || left >= x1 || foot <= y0 || top >= y1:
		case left >= x0 && right <= x1 && top >= y0 && foot <= y1:
			b.indices = append(b.indices, triangle[:]...)
			return
		default:
			var one, other [8]ebiten.Vertex // each side of a box adds a corner at most
			piece := trim(other[:0], append(one[:0], p, q, r), 1, 0, x0)
			piece = trim(one[:0], piece, -1, 0, -x1)
			piece = trim(other[:0], piece, 0, 1, y0)
			b.fan(trim(one[:0], piece, 0, -1, -y1))
		}
	}
}

// trim appends the part of a convex outline where nx·x + ny·y is at least a limit.
func trim(kept, outline []ebiten.Vertex, nx, ny, limit float32) []ebiten.Vertex {
	for i, from := range outline {
		to := outline[(i+1)%len(outline)]
		here, there := nx*from.DstX+ny*from.DstY-limit, nx*to.DstX+ny*to.DstY-limit
		if here >= 0 {
			kept = append(kept, from)
		}
		if (here < 0) != (there < 0) {
			kept = append(kept, between(from, to, here/(here-there)))
		}
	}
	return kept
}

func between(a, b ebiten.Vertex, t float32) ebiten.Vertex {
	mix := func(from, to float32) float32 { return from + (to-from)*t }
	return ebiten.Vertex{
		DstX: mix(a.DstX, b.DstX), DstY: mix(a.DstY, b.DstY), SrcX: mix(a.SrcX, b.SrcX), SrcY: mix(a.SrcY, b.SrcY),
		ColorR: mix(a.ColorR, b.ColorR), ColorG: mix(a.ColorG, b.ColorG), ColorB: mix(a.ColorB, b.ColorB), ColorA: mix(a.ColorA, b.ColorA),
		Custom0: mix(a.Custom0, b.Custom0), Custom1: mix(a.Custom1, b.Custom1), Custom2: mix(a.Custom2, b.Custom2), Custom3: mix(a.Custom3, b.Custom3),
	}
}

func (b *batch) fan(outline []ebiten.Vertex) {
	first := uint32(len(b.vertices))
	b.vertices = append(b.vertices, outline...)
	for next := first + 2; next < uint32(len(b.vertices)); next++ {
		b.indices = append(b.indices, first, next-1, next)
	}
}
