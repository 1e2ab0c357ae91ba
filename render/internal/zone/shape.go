package zone

import (
	"iter"
	"math"
	"slices"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/scene"
)

// shape is a circle or a box on the ground.
type shape struct {
	at, dir geom.Vec
	half    geom.Vec // along dir, and across it
	round   bool
}

func shapeOf(z *frame.Zone) shape {
	east := geom.V(1, 0)
	if z.Box.Length <= 0 {
		return shape{z.Pos(), east, geom.V(z.Radius, z.Radius), true}
	}
	return shape{z.Pos(), z.Box.Dir.UnitOr(east), geom.V(z.Box.Length/2, z.Box.Width/2), false}
}

// inset moves the edge inward by some units.
func (sh shape) inset(by float64) shape {
	sh.half = geom.V(max(sh.half.X-by, 0), max(sh.half.Y-by, 0))
	return sh
}

// grown returns the shape as it is a share of the way out from its middle. A long
// box grows from its middle line, so that its far ends give as much notice as the rest.
func (sh shape) grown(share float64) shape { return sh.inset(min(sh.half.X, sh.half.Y) * (1 - share)) }

// point returns the ground at a place that is given along and across the shape.
func (sh shape) point(local geom.Vec) geom.Vec { return sh.at.Add(local.Rotate(sh.dir)) }

// corners returns the pixels of a box's corners, in order round it.
func (sh shape) corners(s *scene.Scene) (corners [4]geom.Vec) {
	x, y := sh.half.X, sh.half.Y
	for i, local := range [4]geom.Vec{{X: -x, Y: -y}, {X: x, Y: -y}, {X: x, Y: y}, {X: -x, Y: y}} {
		corners[i] = s.Lens.Ground(sh.point(local))
	}
	return corners
}

// clear reports whether the shape surely lies on open ground. Only of a box no
// larger than a cell do the corners tell.
func (sh shape) clear(s *scene.Scene) bool {
	if sh.round || sh.dir.Y != 0 || 2*max(sh.half.X, sh.half.Y) > data.CellSize {
		return false
	}
	x, y := sh.half.X-0.5, sh.half.Y-0.5
	return !slices.ContainsFunc([]geom.Vec{{X: -x, Y: -y}, {X: x, Y: -y}, {X: x, Y: y}, {X: -x, Y: y}}, func(corner geom.Vec) bool {
		return !s.OnFloor(sh.point(corner))
	})
}

func (sh shape) fill(s *scene.Scene, c paint.Colour) {
	if sh.round {
		s.Oval(s.Lens.Ground(sh.at), s.Lens.Radii(sh.half.X), 0, c)
		return
	}
	p := sh.corners(s)
	s.Quad([4]geom.Vec{p[0], p[1], p[3], p[2]}, [4]paint.Colour{c, c, c, c})
}

func (sh shape) outline(s *scene.Scene, width float64, c paint.Colour) {
	if sh.round {
		s.Circle(sh.at, sh.half.X, width, c)
		return
	}
	corners := sh.corners(s)
	s.Outline(s.Px(width), c, corners[:]...)
}

// chord returns where a line through a point enters the shape and leaves it, as
// distances along its direction. If it misses, they are out of order.
func (sh shape) chord(through, dir geom.Vec) (enter, leave float64) {
	off := through.Sub(sh.at)
	if sh.round {
		middle, gap := -off.Dot(dir), off.Cross(dir)
		if math.Abs(gap) >= sh.half.X {
			return 1, 0
		}
		half := math.Sqrt(sh.half.X*sh.half.X - gap*gap)
		return middle - half, middle + half
	}
	// A line that is parallel to two sides divides by 0, and the infinities come out right.
	between := func(axis geom.Vec, half float64) (float64, float64) {
		a, b := (-half-off.Dot(axis))/dir.Dot(axis), (half-off.Dot(axis))/dir.Dot(axis)
		return min(a, b), max(a, b)
	}
	enterX, leaveX := between(sh.dir, sh.half.X)
	enterY, leaveY := between(sh.dir.Right(), sh.half.Y)
	return max(enterX, enterY), min(leaveX, leaveY)
}

// hatchPitch, in units, goes evenly into a cell's diagonal.
const hatchPitch = 16 / math.Sqrt2 / 1.5

// stripes returns the corners, in a Z, of each stripe of some width that crosses
// the shape. They are fixed to the ground, so those of neighbours join, and those
// of a shape that grows hold still.
func (sh shape) stripes(s *scene.Scene, width float64) iter.Seq[[4]geom.Vec] {
	dir := geom.V(1, -1).Scale(1 / math.Sqrt2)
	across := dir.Right()
	return func(yield func([4]geom.Vec) bool) {
		centre, seen := s.Lens.Centre.Dot(across), s.Lens.ToWorld(geom.Vec{}).Dist(s.Lens.Centre)
		first := max(sh.at.Dot(across)-sh.half.Len(), centre-seen)
		last := min(sh.at.Dot(across)+sh.half.Len(), centre+seen)
		for n := math.Ceil(first / hatchPitch); n*hatchPitch <= last; n++ {
			a, b := across.Scale(n*hatchPitch-width/2), across.Scale(n*hatchPitch+width/2)
			enterA, leaveA := sh.chord(a, dir)
			enterB, leaveB := sh.chord(b, dir)
			if enterA < leaveA && enterB < leaveB && !yield([4]geom.Vec{
				a.Add(dir.Scale(enterA)), b.Add(dir.Scale(enterB)), a.Add(dir.Scale(leaveA)), b.Add(dir.Scale(leaveB)),
			}) {
				return
			}
		}
	}
}

func (sh shape) hatch(s *scene.Scene, width float64, c paint.Colour) {
	for p := range sh.stripes(s, width) {
		g := s.Lens.Ground
		s.Band([]paint.Rib{{A: g(p[0]), B: g(p[1]), ColourA: c, ColourB: c}, {A: g(p[2]), B: g(p[3]), ColourA: c, ColourB: c}})
	}
}

// grid returns evenly spread places, about a pitch apart, that are in the shape
// and on open ground on the screen.
func (sh shape) grid(s *scene.Scene, pitch float64) iter.Seq[geom.Vec] {
	const most = 64 // to a side, whatever size a recording claims
	count := func(half float64) int { return int(min(max(math.Round(2*half/pitch), 1), most)) }
	columns, rows := count(sh.half.X), count(sh.half.Y)
	return func(yield func(geom.Vec) bool) {
		for row := range rows {
			for column := range columns {
				unit := geom.V(float64(2*column+1)/float64(columns)-1, float64(2*row+1)/float64(rows)-1)
				at := sh.point(geom.V(unit.X*sh.half.X, unit.Y*sh.half.Y))
				if (!sh.round || unit.Len() < 0.9) && s.OnFloor(at) && !yield(at) {
					return
				}
			}
		}
	}
}
