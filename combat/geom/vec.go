// Package geom is the plane geometry of a fight: x runs right and y down.
//
// Every result has the same bits on amd64, arm64 and wasm. Go may fuse a
// product and a sum into one instruction that rounds differently, so each
// product here is wrapped in float64(), which forbids that. Directions are unit
// vectors rather than angles, because math.Sin and its kin differ too.
package geom

import (
	"encoding/json"
	"fmt"
	"math"
)

// Vec is a point or a direction. In JSON it is [x, y].
type Vec struct{ X, Y float64 }

// V is shorthand for Vec{x, y}.
func V(x, y float64) Vec { return Vec{x, y} }

// Add returns v + o.
func (v Vec) Add(o Vec) Vec { return Vec{v.X + o.X, v.Y + o.Y} }

// Sub returns v − o.
func (v Vec) Sub(o Vec) Vec { return Vec{v.X - o.X, v.Y - o.Y} }

// Scale returns v × k.
func (v Vec) Scale(k float64) Vec { return Vec{float64(v.X * k), float64(v.Y * k)} }

// Neg returns −v.
func (v Vec) Neg() Vec { return Vec{-v.X, -v.Y} }

// Dot returns the dot product: for unit vectors, the cosine between them.
func (v Vec) Dot(o Vec) float64 { return float64(v.X*o.X) + float64(v.Y*o.Y) }

// Cross is positive when o lies clockwise of v, as seen on screen.
func (v Vec) Cross(o Vec) float64 { return float64(v.X*o.Y) - float64(v.Y*o.X) }

// Len returns the length of v.
func (v Vec) Len() float64 { return math.Sqrt(v.Dot(v)) }

// Dist returns the distance from v to o.
func (v Vec) Dist(o Vec) float64 { return v.Sub(o).Len() }

// IsZero reports whether v is the zero vector.
func (v Vec) IsZero() bool { return v == Vec{} }

// Right returns v turned a quarter clockwise: the right hand of one who faces v.
func (v Vec) Right() Vec { return Vec{-v.Y, v.X} }

// UnitOr returns the direction of v, or fallback if v has none.
func (v Vec) UnitOr(fallback Vec) Vec {
	if n := v.Len(); n > 1e-9 {
		return Vec{v.X / n, v.Y / n}
	}
	return fallback
}

// Toward returns the direction from v to o, or zero if they coincide.
func (v Vec) Toward(o Vec) Vec { return o.Sub(v).UnitOr(Vec{}) }

// Limit shortens v to at most the given length.
func (v Vec) Limit(length float64) Vec {
	if n := v.Len(); n > length {
		return v.Scale(length / n)
	}
	return v
}

// Lerp returns the point the share t of the way from v to o.
func (v Vec) Lerp(o Vec, t float64) Vec { return v.Add(o.Sub(v).Scale(t)) }

// MarshalJSON writes [x, y].
func (v Vec) MarshalJSON() ([]byte, error) { return json.Marshal([2]float64{v.X, v.Y}) }

// UnmarshalJSON reads [x, y]. As for any JSON value, null changes nothing.
func (v *Vec) UnmarshalJSON(text []byte) error {
	if string(text) == "null" {
		return nil
	}
	var xy []float64
	if err := json.Unmarshal(text, &xy); err != nil || len(xy) != 2 {
		return fmt.Errorf("a vector is two numbers, [x, y], not %.40s", text)
	}
	*v = Vec{xy[0], xy[1]}
	return nil
}
