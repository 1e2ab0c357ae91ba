package rig

import (
	"math"

	"outnumbered/render/internal/rig/look"
	"outnumbered/render/internal/rig/skeleton"
	"outnumbered/render/internal/space"
)

const (
	knots     = 7    // points along a strand
	stiffness = 0.16 // share of the way back to its shape that a knot goes in a tick
	rippleHz  = 1.7
)

// cloth is the scarves, capes and robes of a figure, as points in the world.
// Each knot is only dragged by the one before it, which is what makes it trail.
type cloth struct {
	strands [look.MostStrands][knots]space.Vec
	count   int
}

func strands(outfit *look.Outfit) int {
	n := 0
	for i := range outfit.Parts {
		if outfit.Parts[i].Shape == look.Cloth {
			n++
		}
	}
	return n
}

// advance moves the cloth on by a tick, or hangs it afresh.
func (c *cloth) advance(outfit *look.Outfit, bones *skeleton.Skeleton, clock float64, afresh bool) {
	c.count = 0
	for i := range outfit.Parts {
		part := &outfit.Parts[i]
		if part.Shape != look.Cloth || c.count == len(c.strands) {
			continue
		}
		strand := &c.strands[c.count]
		c.count++
		strand[0] = place(part, 0, bones, clock)
		link := place(part, len(part.Points)-1, bones, clock).Sub(strand[0]).Scale(1.0 / (knots - 1))
		length := link.Len()
		floor := bones.Bone(skeleton.Root, skeleton.Left).At.Z + bones.Scale
		for k := 1; k < knots; k++ {
			wave := 2*math.Pi*rippleHz*clock - 1.15*float64(k) + 2.4*float64(c.count)
			ripple := space.V(math.Cos(wave*0.7), math.Sin(wave*0.7), 1.4*math.Sin(wave)).Scale(0.07 * float64(k) * length)
			hung := link.Add(ripple)
			if !afresh {
				hung = strand[k].Sub(strand[k-1]).Lerp(hung, stiffness).Add(ripple.Scale(0.25))
			}
			strand[k] = strand[k-1].Add(hung.UnitOr(space.Up).Scale(length))
			strand[k].Z = max(strand[k].Z, floor)
		}
	}
}

func (c *cloth) lerp(o *cloth, t float64) cloth {
	between := cloth{count: o.count}
	for s := range o.count {
		for k := range knots {
			between.strands[s][k] = c.strands[s][k].Lerp(o.strands[s][k], t)
		}
	}
	return between
}
