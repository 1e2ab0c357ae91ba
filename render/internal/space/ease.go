package space

import "math"

// Tick is the length of a tick in seconds.
const Tick = 1.0 / 60

// Clamp limits t to the range from 0 to 1.
func Clamp(t float64) float64 {
	if t >= 1 { // in wasm, min and max of floats are calls
		return 1
	} else if t > 0 {
		return t
	}
	return 0
}

// Lerp returns the number the share t of the way from a to b.
func Lerp(a, b, t float64) float64 { return a + (b-a)*t }

// Ramp returns how far x has come from a to b, from 0 to 1.
func Ramp(a, b, x float64) float64 { return Clamp((x - a) / (b - a)) }

// Smooth eases t in and out.
func Smooth(t float64) float64 {
	t = Clamp(t)
	return t * t * (3 - 2*t)
}

// Out eases t so that it starts fast and settles.
func Out(t float64) float64 {
	t = 1 - Clamp(t)
	return 1 - t*t*t
}

// Closing returns the share of a gap to close on each tick so that most of it
// (63%) is gone after the given number of seconds.
func Closing(seconds float64) float64 {
	if seconds <= 0 {
		return 1
	}
	return 1 - math.Exp(-Tick/seconds)
}

// Noise returns a number from 0 to 1 that depends only on its arguments, for
// detail that must look random and be the same on every draw.
func Noise(x, y, salt int) float64 {
	h := uint32(x)*0x9e3779b1 ^ uint32(y)*0x85ebca77 ^ uint32(salt+1)*0xc2b2ae3d
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>12) * 0x297a2d39
	return float64(h^h>>15) / (1 << 32)
}
