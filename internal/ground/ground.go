// Package ground is the geometry of marked ground, for the rules, the brains and
// the models of players alike.
//
//	way, distance, ok := ground.WayOut(arena, marked, pos, radius, margin)
package ground

import (
	"math"

	"outnumbered/combat/arena"
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
)

// Clearance returns how far outside a zone a point is, which is negative inside
// it, and the way in which that grows fastest.
func Clearance(z *frame.Zone, p geom.Vec) (float64, geom.Vec) {
	off := p.Sub(z.Pos())
	if z.Box.Length == 0 {
		return off.Len() - z.Radius, off.UnitOr(geom.V(1, 0))
	}
	along, across := off.Dot(z.Box.Dir), off.Dot(z.Box.Dir.Right())
	end, side := math.Abs(along)-half(z.Box.Length), math.Abs(across)-half(z.Box.Width)
	if end > side {
		return end, z.Box.Dir.Scale(math.Copysign(1, along))
	}
	return side, z.Box.Dir.Right().Scale(math.Copysign(1, across))
}

func half(x float64) float64 { return float64(x / 2) }

// Within reports whether a point is on a zone, or within a margin of it.
func Within(z *frame.Zone, p geom.Vec, margin float64) bool {
	clearance, _ := Clearance(z, p)
	return clearance < margin
}

// Crosses reports whether the straight line from p to q meets a zone.
func Crosses(z *frame.Zone, p, q geom.Vec) bool {
	enter, leave := crossing(z, p, p.Toward(q), 0)
	return max(enter, 0) < min(leave, p.Dist(q))
}

// WayOut returns the shortest straight walk from p to ground that is a margin
// away from all of the zones, or false if walls and drops leave none.
func WayOut(a *arena.Arena, zones []frame.Zone, p geom.Vec, radius, margin float64) (way geom.Vec, distance float64, ok bool) {
	const ways = 16
	for i := range ways {
		dir := geom.Heading(360 * float64(i) / ways)
		d := exit(zones, p, dir, margin)
		if end := p.Add(dir.Scale(d)); (!ok || d < distance) && a.Fits(end, radius) && a.Clear(p, end, radius) {
			way, distance, ok = dir, d, true
		}
	}
	return way, distance, ok
}

// exit returns how far along a ray the first point is that lies in no zone.
func exit(zones []frame.Zone, p, dir geom.Vec, margin float64) (distance float64) {
	for moved := true; moved; {
		moved = false
		for i := range zones {
			if enter, leave := crossing(&zones[i], p, dir, margin); enter <= distance && distance < leave {
				distance, moved = leave, true
			}
		}
	}
	return distance
}

// crossing returns the distances along a ray between which it is in a zone.
func crossing(z *frame.Zone, p, dir geom.Vec, margin float64) (enter, leave float64) {
	off := p.Sub(z.Pos())
	if z.Box.Length == 0 {
		radius, aside := z.Radius+margin, off.Cross(dir)
		chord := math.Sqrt(max(float64(radius*radius)-float64(aside*aside), 0))
		return -off.Dot(dir) - chord, -off.Dot(dir) + chord
	}
	along, across := z.Box.Dir, z.Box.Dir.Right()
	enter, leave = slab(off.Dot(along), dir.Dot(along), half(z.Box.Length)+margin)
	in, out := slab(off.Dot(across), dir.Dot(across), half(z.Box.Width)+margin)
	return max(enter, in), min(leave, out)
}

// slab returns when a point that starts at x, and moves at a rate, is within reach of 0.
func slab(x, rate, reach float64) (enter, leave float64) {
	switch {
	case math.Abs(rate) > 1e-9:
		a, b := (-reach-x)/rate, (reach-x)/rate
		return min(a, b), max(a, b)
	case math.Abs(x) < reach:
		return math.Inf(-1), math.Inf(1)
	}
	return 0, 0
}
