package rig

import (
	"slices"
	"sync"

	"outnumbered/combat/geom"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/rig/look"
	"outnumbered/render/internal/rig/pose"
	"outnumbered/render/internal/rig/skeleton"
	"outnumbered/render/internal/space"
)

// heightDepth is how much nearer the eye a point is for being higher. It is less
// than the view's true slope, so that a badge high on the chest still goes
// behind the body that turns away.
const heightDepth = 0.45

// thinnest is the radius under which a form has shrunk a part to nothing.
const thinnest = 0.05

// piece is a part, or a stretch of one, on the screen.
type piece struct {
	part   *look.Part
	colour paint.Colour
	points []geom.Vec
	radii  []float64
	light  float64 // from 0 to 1, how squarely a flat piece is lit
	facets int     // on the first piece of a drum, how many it has
}

// rank is how near the eye a piece is. It is small, so that ranks sort quickly.
type rank struct {
	depth float32
	piece int32
}

// pieces is a figure cut up for drawing.
type pieces struct {
	list   []piece
	order  []rank // farthest first
	points []geom.Vec
	radii  []float64

	inks  []paint.Colour
	dials pose.Dials
	lens  space.Lens
	unit  float64 // pixels to a unit of the standard body
}

// spare keeps the memory of pieces between figures.
var spare = sync.Pool{New: func() any { return new(pieces) }}

// sun is the way to the light: up, to the left and toward the eye.
var sun = space.V(-0.5, 0.35, 0.79)

func (p *pieces) cut(f *Figure, lens space.Lens, sketch bool) {
	*p = pieces{p.list[:0], p.order[:0], p.points[:0], p.radii[:0], f.inks, f.bones.Dial, lens, lens.Scale * f.bones.Scale}
	var world [look.MostPoints]space.Vec
	var formed [look.MostPoints]float64
	hung := 0
	for i := range f.outfit.Parts {
		part := &f.outfit.Parts[i]
		radii := part.Radii
		if part.Forms != nil {
			radii = formed[:len(radii)]
			for k := range radii {
				radii[k] = part.Radius(float64(k)/max(float64(len(radii)-1), 1), &p.dials)
			}
		}
		worn := part.Ink <= len(f.inks) && (part.Forms == nil || slices.Max(radii) > thinnest)
		switch {
		case part.Shape == look.Cloth:
			if worn && hung < f.cloth.count {
				p.addStrand(part, &f.cloth.strands[hung], hung%2 == 1)
			}
			hung++
		case !worn, sketch && part.Finish == look.Decal:
		case part.On == skeleton.Nock && f.bones.Dial[pose.Draw] < 0.5:
			// An arrow is there only while the string is drawn.
		default:
			for k := range part.Points {
				world[k] = place(part, k, &f.bones, f.clock)
			}
			if part.Shape == look.Drum {
				p.addDrum(part, world[:len(radii)], radii, f.bones.Bone(part.On, part.Side))
			} else {
				p.addRigid(part, world[:len(radii)], radii)
			}
		}
	}
}

func (p *pieces) addRigid(part *look.Part, world []space.Vec, radii []float64) {
	switch {
	case part.Shape == look.Plate && len(world) > 2:
		normal := world[1].Sub(world[0]).Cross(world[2].Sub(world[0])).UnitOr(space.Up)
		if normal.Dot(eye) < 0 {
			normal = normal.Scale(-1)
		}
		p.add(part, world, radii, space.Ramp(-0.35, 0.65, normal.Dot(sun)))
	case part.Finish != look.Solid && len(world) > 2:
		// Cut up, a visor can go round a head and a staff past both sides of a body.
		for k := range len(world) - 1 {
			p.add(part, world[k:k+2], radii[k:k+2], 1)
		}
	default:
		p.add(part, world, radii, 1)
	}
}

// addStrand shades every other strand, so that a robe has folds.
func (p *pieces) addStrand(part *look.Part, s *strand, shaded bool) {
	for k := range knots - 1 {
		from, to := float64(k)/(knots-1), float64(k+1)/(knots-1)
		light := space.Ramp(-2.2, 0.3, s[k+1].Sub(s[k]).UnitOr(space.Up).Dot(sun))
		if shaded {
			light -= 0.45
		}
		p.add(part, s[k:k+2], []float64{part.Radius(from, &p.dials), part.Radius(to, &p.dials)}, light)
	}
}

func (p *pieces) add(part *look.Part, world []space.Vec, radii []float64, light float64) {
	p.addAt(part, world, radii, light, p.depthOf(part, world))
}

func (p *pieces) depthOf(part *look.Part, world []space.Vec) (depth float64) {
	for _, at := range world {
		depth += at.Y + at.Z*heightDepth
	}
	return depth/float64(len(world)) + part.Lift*p.unit/p.lens.Scale
}

func (p *pieces) addAt(part *look.Part, world []space.Vec, radii []float64, light, depth float64) {
	first := len(p.points)
	for i, at := range world {
		p.points = append(p.points, p.lens.Point(at))
		p.radii = append(p.radii, radii[i]*p.unit)
	}
	colour := part.Colour
	if part.Ink > 0 {
		colour = p.inks[part.Ink-1]
	}
	p.list = append(p.list, piece{part, colour, p.points[first:], p.radii[first:], light, 0})

	// Among a few dozen, inserting is quicker than sorting afterwards.
	next, i := rank{float32(depth), int32(len(p.order))}, len(p.order)
	for p.order = append(p.order, next); i > 0 && p.order[i-1].depth > next.depth; i-- {
		p.order[i] = p.order[i-1]
	}
	p.order[i] = next
}
