package paint

import (
	"math"
	"slices"

	"outnumbered/combat/geom"
)

// Box is a rectangle of pixels.
type Box struct{ Lo, Hi geom.Vec }

// Around returns the box of a size that has its middle at a point.
func Around(middle, size geom.Vec) Box {
	return Box{middle.Sub(size.Scale(0.5)), middle.Add(size.Scale(0.5))}
}

// Size returns the box's width and height.
func (b Box) Size() geom.Vec { return b.Hi.Sub(b.Lo) }

// Middle returns the box's centre.
func (b Box) Middle() geom.Vec { return b.Lo.Lerp(b.Hi, 0.5) }

// Grow moves each side outward, or by less than 0, inward.
func (b Box) Grow(by float64) Box { return Box{b.Lo.Sub(geom.V(by, by)), b.Hi.Add(geom.V(by, by))} }

// Scale returns the box in other units.
func (b Box) Scale(k float64) Box { return Box{b.Lo.Scale(k), b.Hi.Scale(k)} }

// Nearest returns the point in the box that is nearest to another.
func (b Box) Nearest(to geom.Vec) geom.Vec {
	return geom.V(min(max(to.X, b.Lo.X), b.Hi.X), min(max(to.Y, b.Lo.Y), b.Hi.Y))
}

// Holds reports whether a point is in the box.
func (b Box) Holds(point geom.Vec) bool { return b.Nearest(point) == point }

// Overlaps reports whether two boxes share any area.
func (b Box) Overlaps(o Box) bool {
	return b.Lo.X < o.Hi.X && o.Lo.X < b.Hi.X && b.Lo.Y < o.Hi.Y && o.Lo.Y < b.Hi.Y
}

// Place moves a box as little as it takes to lie within bounds and overlap no
// obstacle. With no room for it, it returns the box unmoved, and false.
func (b Box) Place(bounds Box, obstacles []Box) (Box, bool) {
	const rounding = 0.001
	size := b.Size()
	corners := Box{bounds.Lo, bounds.Hi.Sub(size)}
	if room := corners.Size(); room.X < -rounding || room.Y < -rounding {
		return b, false
	}
	// On each axis the best place is where the box was, or against some obstacle.
	xs, ys := append(make([]float64, 0, 64), b.Lo.X), append(make([]float64, 0, 64), b.Lo.Y)
	for _, o := range obstacles {
		xs, ys = append(xs, o.Lo.X-size.X, o.Hi.X), append(ys, o.Lo.Y-size.Y, o.Hi.Y)
	}
	best, least := b, math.Inf(1)
	for _, x := range xs {
		for _, y := range ys {
			lo := corners.Nearest(geom.V(x, y))
			moved, distance := Box{lo, lo.Add(size)}, lo.Dist(b.Lo)
			if distance < least && !slices.ContainsFunc(obstacles, moved.Grow(-rounding).Overlaps) {
				best, least = moved, distance
			}
		}
	}
	return best, !math.IsInf(least, 1)
}
