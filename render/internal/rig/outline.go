package rig

import (
	"math"
	"sync"

	"outnumbered/combat/geom"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/rig/look"
	"outnumbered/render/internal/rig/pose"
	"outnumbered/render/internal/space"
)

// DrawOutline draws only the edge of the body, without its blades and cloth, as a
// line of some units' width on a dark one. Whatever lies inside stays in view.
// The edge is worked out from the pieces, so it needs no mask and no draw call.
func (f *Figure) DrawOutline(c *paint.Canvas, lens space.Lens, shift geom.Vec, width float64, colour paint.Colour) {
	width *= 1 - space.Clamp(f.bones.Dial[pose.Fade])
	if width <= 0 || f.outfit == nil {
		return
	}
	lens.Size = lens.Size.Add(shift.Scale(2))
	cut, t := spare.Get().(*pieces), spareTracers.Get().(*tracer)
	defer spare.Put(cut)
	defer spareTracers.Put(t)
	cut.cut(f, lens, true)
	t.gather(cut.list, (inkWidth+width/2)*lens.Scale)
	t.trace(2.5 * cut.unit)
	for _, e := range t.edges {
		c.Line(e[0], e[1], (width+inkWidth*1.5)*lens.Scale, paint.Ink)
	}
	for _, e := range t.edges {
		c.Line(e[0], e[1], width*lens.Scale, colour)
	}
}

// tracer finds the edge of the area that some capsules cover.
type tracer struct {
	all, near []capsule
	edges     [][2]geom.Vec
}

var spareTracers = sync.Pool{New: func() any { return new(tracer) }}

// capsule is a tapered one, in pixels.
type capsule struct {
	from, dir      geom.Vec
	length, r0, r1 float64
	middle         geom.Vec // of a circle that holds it
	reach          float64
}

func (t *tracer) add(from, to geom.Vec, r0, r1 float64) {
	length := max(from.Dist(to), 1e-6)
	t.all = append(t.all, capsule{from, to.Sub(from).UnitOr(geom.V(1, 0)), length, r0, r1, from.Lerp(to, 0.5), length/2 + max(r0, r1)})
}

func (t *tracer) gather(list []piece, grow float64) {
	t.all, t.edges = t.all[:0], t.edges[:0]
	for i := range list {
		p := &list[i]
		if p.part.Finish != look.Solid || p.part.Shape == look.Cloth {
			continue
		}
		n := len(p.points)
		for k := range max(n-1, 1) {
			next := min(k+1, n-1)
			t.add(p.points[k], p.points[next], p.radii[k]+grow, p.radii[next]+grow)
		}
		if p.part.Shape == look.Plate && n > 2 { // close it, and fill it
			t.add(p.points[n-1], p.points[0], p.radii[n-1]+grow, p.radii[0]+grow)
			var middle geom.Vec
			for _, corner := range p.points {
				middle = middle.Add(corner.Scale(1 / float64(n)))
			}
			inner := math.Inf(1)
			for k, corner := range p.points {
				inner = min(inner, geom.DistToSegment(middle, corner, p.points[(k+1)%n]))
			}
			for _, corner := range p.points {
				t.add(middle, corner, inner, 0)
			}
		}
	}
}

// depth returns how far a point is inside the capsule.
func (c *capsule) depth(at geom.Vec) float64 {
	off := at.Sub(c.from)
	share := space.Clamp(off.Dot(c.dir) / c.length)
	return space.Lerp(c.r0, c.r1, share) - off.Sub(c.dir.Scale(share*c.length)).Len()
}

func (c *capsule) mayTouch(o *capsule) bool {
	return c.middle.Dist(o.middle) < c.reach+o.reach
}

// trace walks round each capsule in steps of about some pixels, and keeps the
// stretches that are inside no other.
func (t *tracer) trace(step float64) {
	const endSteps, mostSteps = 6, 12
	turn := paint.Unit(math.Pi / endSteps)
	for i := range t.all {
		c := &t.all[i]
		t.near = t.near[:0]
		for j := range t.all {
			if j != i && c.mayTouch(&t.all[j]) {
				t.near = append(t.near, t.all[j])
			}
		}
		out := c.dir.Right()
		last := c.from.Add(out.Scale(c.r0))
		was := t.buried(last)
		walk := func(to geom.Vec) {
			now := t.buried(to)
			switch crossing := last.Lerp(to, was/(was-now)); {
			case was < 0 && now < 0:
				t.edges = append(t.edges, [2]geom.Vec{last, to})
			case was < 0:
				t.edges = append(t.edges, [2]geom.Vec{last, crossing})
			case now < 0:
				t.edges = append(t.edges, [2]geom.Vec{crossing, to})
			}
			last, was = to, now
		}
		ends, radii := [2]geom.Vec{c.from, c.from.Add(c.dir.Scale(c.length))}, [2]float64{c.r0, c.r1}
		for end := range 2 {
			for range endSteps {
				out = out.Rotate(turn)
				walk(ends[end].Add(out.Scale(radii[end])))
			}
			from, to, steps := last, ends[1-end].Add(out.Scale(radii[1-end])), min(math.Ceil(c.length/step), mostSteps)
			for k := 1.0; k <= steps; k++ {
				walk(from.Lerp(to, k/steps))
			}
		}
	}
}

// buried returns how far a point is inside the capsules that are near. Two limbs
// that meet share a stretch of edge, which must not count as inside either.
func (t *tracer) buried(at geom.Vec) float64 {
	const slack, far = 0.05, 8 // pixels
	most := -float64(far)
	for i := 0; i < len(t.near) && most < far; i++ {
		c := &t.near[i]
		if off, within := at.Sub(c.middle), c.reach-most; within > 0 && off.Dot(off) < within*within {
			if depth := c.depth(at) - slack; depth > most {
				most = depth
			}
		}
	}
	return most
}
