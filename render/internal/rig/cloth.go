package rig

import (
	"math"

	"outnumbered/render/internal/rig/look"
	"outnumbered/render/internal/rig/skeleton"
	"outnumbered/render/internal/space"
)

const (
	knots      = 8    // points along a strand
	stiffness  = 0.14 // share of the way back to its shape that a knot goes in a tick
	rippleRate = 10.7 // radians a second
)

// cloth is the scarves, capes and robes of a figure, as points in the world.
// Each knot is only dragged by the one before it, which is what makes it trail.
type cloth struct {
	strands [look.MostStrands]strand
	count   int
}

type strand [knots]space.Vec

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
		root, tip := place(part, 0, bones, clock), place(part, len(part.Points)-1, bones, clock)
		tip = root.Add(droop(tip.Sub(root), bones))
		floor := bones.Bone(skeleton.Root, skeleton.Left).At.Z + bones.Scale
		s, phase := &c.strands[c.count], rippleRate*clock+2.4*float64(c.count)
		if afresh {
			s.settle(root, tip, floor, phase)
		}
		s.hang(root, tip, floor, phase)
		c.count++
	}
}

// droop lays cloth down along a body that is on its face, whose back is to the sky.
func droop(span space.Vec, bones *skeleton.Skeleton) space.Vec {
	lying := space.Ramp(0.6, 0.2, bones.Bone(skeleton.Chest, skeleton.Left).Up.Z)
	fallen := space.Above(span.Ground(), space.Lerp(span.Z, min(span.Z, -1), lying))
	return fallen.UnitOr(space.Up).Scale(span.Len())
}

// settle puts the strand where it would be if it had always hung there.
func (s *strand) settle(root, tip space.Vec, floor, phase float64) {
	for k := range s {
		s[k] = root.Lerp(tip, float64(k)/(knots-1))
	}
	for ticks := 12.0; ticks > 0; ticks-- {
		s.hang(root, tip, floor, phase-rippleRate*ticks*space.Tick)
	}
}

// hang draws the strand toward the line from root to tip, with a ripple at some
// phase running down it.
func (s *strand) hang(root, tip space.Vec, floor, phase float64) {
	link := tip.Sub(root).Scale(1.0 / (knots - 1))
	length := link.Len()
	// The air whips a strand that is pulled through it.
	whip := 0.45 + 0.9*space.Ramp(0.4, 2.5, root.Dist(s[0]))
	s[0] = root
	for k := 1; k < knots; k++ {
		wave := phase - 1.1*float64(k)
		ripple := space.V(0.5*math.Cos(wave*0.7), 0.5*math.Sin(wave*0.7), math.Sin(wave))
		hung := s[k].Sub(s[k-1]).Lerp(link, stiffness).Add(ripple.Scale(whip * length * 0.2 * float64(k) / knots))
		s[k] = s[k-1].Add(hung.UnitOr(space.Up).Scale(length))
		s[k].Z = max(s[k].Z, floor)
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
