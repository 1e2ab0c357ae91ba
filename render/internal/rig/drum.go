package rig

import (
	"outnumbered/combat/geom"
	"outnumbered/render/internal/rig/look"
	"outnumbered/render/internal/space"
)

// facetOverlap, in units of the body, closes the hairline between two facets.
const facetOverlap = 0.12

// eye is the way to the eye.
var eye = space.V(0, space.Rise, space.Squash)

// addDrum cuts a drum into those of its facets and ends that face the eye. They
// are sorted as one, and go down from the far end to the near.
func (p *pieces) addDrum(part *look.Part, axis []space.Vec, radii []float64, bone space.Basis) {
	last := len(axis) - 1
	along := axis[last].Sub(axis[0]).UnitOr(bone.Up)
	// The sum is never along an axis that is the bone's forward or its up.
	across := bone.Forward.Add(bone.Up).Across(along)
	var spokes [look.MostFacets + 1]space.Vec
	for i := range part.Facets + 1 {
		turn := geom.Heading(360 * (float64(i) + 0.5) / float64(part.Facets))
		spokes[i] = across.Scale(turn.X).Add(along.Cross(across).Scale(turn.Y)).Scale(p.unit / p.lens.Scale)
	}
	corner := func(ring, spoke int) space.Vec { return axis[ring].Add(spokes[spoke].Scale(radii[ring])) }

	near, step, out := last, 1, along
	if along.Dot(eye) < 0 {
		near, step, out = 0, -1, along.Scale(-1)
	}
	depth, first := p.depthOf(part, axis), len(p.list)
	for ring := last - near; ring != near; ring += step {
		lo := min(ring, ring+step)
		slope, length := (radii[lo]-radii[lo+1])*p.unit/p.lens.Scale, axis[lo].Dist(axis[lo+1])
		for i := range part.Facets {
			normal := spokes[i].Add(spokes[i+1]).UnitOr(across).Scale(length).Add(along.Scale(slope)).UnitOr(out)
			if normal.Dot(eye) > 0 {
				p.addFacet(part, []space.Vec{corner(lo, i), corner(lo, i+1), corner(lo+1, i+1), corner(lo+1, i)}, normal, depth)
			}
		}
	}
	var end [look.MostFacets]space.Vec
	for i := range part.Facets {
		end[i] = corner(near, i)
	}
	p.addFacet(part, end[:part.Facets], out, depth)
	p.list[first].facets = len(p.list) - first
}

func (p *pieces) addFacet(part *look.Part, corners []space.Vec, normal space.Vec, depth float64) {
	var radii [look.MostFacets]float64
	for i := range corners {
		radii[i] = facetOverlap
	}
	p.addAt(part, corners, radii[:], space.Ramp(-0.35, 0.75, normal.Dot(sun)), depth)
}
