package geom

import "math"

// Heading returns the unit vector that lies the given number of degrees
// clockwise of the x axis. Its X is the angle's cosine and its Y the sine.
func Heading(degrees float64) Vec {
	quarters := math.Round(degrees / 90)
	x := float64((degrees - float64(quarters*90)) * (math.Pi / 180))

	// Within an eighth of a turn, this much of the Taylor series is good to 1e-11.
	xx := float64(x * x)
	cos, sin := 1.0, 1.0
	for n := 12.0; n > 0; n -= 2 {
		cos = 1 - float64(cos*xx)/float64(n*(n-1))
		sin = 1 - float64(sin*xx)/float64(n*(n+1))
	}
	v := Vec{cos, float64(sin * x)}
	for range int(quarters) & 3 {
		v = v.Right()
	}
	return v
}

// Rotate turns v by the angle of the unit vector by.
func (v Vec) Rotate(by Vec) Vec { return v.Scale(by.X).Add(v.Right().Scale(by.Y)) }

// TurnToward turns the unit vector v toward the unit vector goal, by at most
// the given number of degrees.
func (v Vec) TurnToward(goal Vec, degrees float64) Vec {
	step := Heading(min(degrees, 180))
	if v.Dot(goal) >= step.X {
		return goal
	}
	if v.Cross(goal) < 0 {
		step.Y = -step.Y
	}
	return v.Rotate(step).UnitOr(goal)
}

// Within reports whether the unit vectors v and o are at most the given number
// of degrees apart.
func (v Vec) Within(o Vec, degrees float64) bool {
	return degrees >= 180 || v.Dot(o) >= Heading(degrees).X
}
