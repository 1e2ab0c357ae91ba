// Package space is the geometry of drawing: points with a height, the lens that
// puts them on the screen, and the curves that motion follows.
package space

import (
	"math"

	"outnumbered/combat/geom"
)

// Vec is a point or a direction. In the world X and Y lie on the ground and Z
// is up; on a body they are forward, right and up.
type Vec struct{ X, Y, Z float64 }

// Up points away from the ground.
var Up = Vec{Z: 1}

// V is shorthand for Vec{x, y, z}.
func V(x, y, z float64) Vec { return Vec{x, y, z} }

// Above returns the point at a height over a place on the ground.
func Above(ground geom.Vec, height float64) Vec { return Vec{ground.X, ground.Y, height} }

// Ground returns the place below v.
func (v Vec) Ground() geom.Vec { return geom.V(v.X, v.Y) }

// Add returns v + o.
func (v Vec) Add(o Vec) Vec { return Vec{v.X + o.X, v.Y + o.Y, v.Z + o.Z} }

// Sub returns v − o.
func (v Vec) Sub(o Vec) Vec { return Vec{v.X - o.X, v.Y - o.Y, v.Z - o.Z} }

// Scale returns v × k.
func (v Vec) Scale(k float64) Vec { return Vec{v.X * k, v.Y * k, v.Z * k} }

// Dot returns the dot product.
func (v Vec) Dot(o Vec) float64 { return v.X*o.X + v.Y*o.Y + v.Z*o.Z }

// Cross returns the cross product: forward × right is up.
func (v Vec) Cross(o Vec) Vec {
	return Vec{v.Y*o.Z - v.Z*o.Y, v.Z*o.X - v.X*o.Z, v.X*o.Y - v.Y*o.X}
}

// Len returns the length of v.
func (v Vec) Len() float64 { return math.Sqrt(v.Dot(v)) }

// Dist returns the distance from v to o.
func (v Vec) Dist(o Vec) float64 { return v.Sub(o).Len() }

// Lerp returns the point the share t of the way from v to o.
func (v Vec) Lerp(o Vec, t float64) Vec { return v.Add(o.Sub(v).Scale(t)) }

// UnitOr returns the direction of v, or fallback if v has none.
func (v Vec) UnitOr(fallback Vec) Vec {
	if n := v.Len(); n > 1e-6 {
		return v.Scale(1 / n)
	}
	return fallback
}

// Limit shortens v to at most the given length.
func (v Vec) Limit(length float64) Vec {
	if n := v.Len(); n > length {
		return v.Scale(length / n)
	}
	return v
}

// Across returns the direction of the part of v that is square to a unit axis.
// If v lies along the axis, any such direction will do.
func (v Vec) Across(axis Vec) Vec {
	if rest := v.Sub(axis.Scale(v.Dot(axis))); rest.Dot(rest) > 1e-9 {
		return rest.Scale(1 / rest.Len())
	}
	return axis.Cross(Up).UnitOr(Vec{X: 1})
}

// Turn rotates v about the vertical by the angle of a unit vector, which takes
// a point on a body that faces that way into the world.
func (v Vec) Turn(by geom.Vec) Vec { return Above(v.Ground().Rotate(by), v.Z) }

// Basis is a place and the way that something there is turned.
type Basis struct{ At, Forward, Up Vec }

// Point returns the point that lies (forward, right, up) from the basis.
func (b Basis) Point(local Vec) Vec { return b.At.Add(b.Offset(local)) }

// Offset turns a (forward, right, up) direction into the world.
func (b Basis) Offset(local Vec) Vec {
	return b.Forward.Scale(local.X).Add(b.Up.Cross(b.Forward).Scale(local.Y)).Add(b.Up.Scale(local.Z))
}

// Lerp returns the basis the share t of the way from b to o.
func (b Basis) Lerp(o Basis, t float64) Basis {
	return Basis{b.At.Lerp(o.At, t), b.Forward.Lerp(o.Forward, t).UnitOr(o.Forward), b.Up.Lerp(o.Up, t).UnitOr(o.Up)}
}
