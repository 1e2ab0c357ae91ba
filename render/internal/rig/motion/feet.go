package motion

import (
	"math"

	"outnumbered/combat/geom"
	"outnumbered/render/internal/rig/pose"
	"outnumbered/render/internal/rig/skeleton"
	"outnumbered/render/internal/space"
)

// Distances, in units of the standard body.
const (
	clearance = 0.5 // a pose that wants a foot higher than this carries it
	astray    = 2.6 // a foot this far from its place steps when the other is down
	farAstray = 7   // and one this far steps at once
	legReach  = 2*skeleton.LegBone + 1.4
)

// A step that only puts a foot back in its place is quick and low, and quicker
// still under a blow.
const shuffleTicks, stampTicks, shuffleHeight = 5, 2, 1.6

// foot is either planted, when it does not move at all, or in the air on its way
// to a goal. There is no third way for it to move, so it cannot slide.
type foot struct {
	planted bool
	from    space.Vec // where the step began, measured from the goal
	done    float64   // share of the step
	ticks   float64
	height  float64
}

// step moves both feet on by a tick.
func (b *Body) step(frozen bool) {
	for _, side := range skeleton.Sides {
		f, at, goal := &b.feet[side], &b.Feet[side], b.footGoal(side)
		carried := b.gait.leaping() || math.Abs(goal.Z) > clearance*b.Scale
		if b.Jumped {
			*f, *at = foot{planted: !carried, done: 1, ticks: 1}, goal
		}
		switch {
		case b.gait.lifts[side] && !frozen, f.planted && b.gait.striding && b.overreaches(side):
			f.lift(at.Sub(goal), b.gait.cycle()-b.gait.stance(), space.Lerp(2.4, 6.5, b.gait.run))
		case f.planted && (carried || b.misplaced(side, goal)):
			f.lift(at.Sub(goal), shuffleTicks, shuffleHeight)
		}
		if !f.planted {
			*at = b.swing(side, goal, carried, frozen)
		}
	}
}

// footGoal returns where a foot would come down, or is carried.
func (b *Body) footGoal(side skeleton.Side) space.Vec {
	g := &b.gait
	posed := b.Pose.Joint[pose.LeftFoot+pose.Joint(side)]

	// In a leap the foot behind trails, and the one in front tucks up.
	behind := space.Ramp(3, -3, posed.Ground().Dot(onBody(g.way, b.Facing())))
	spring := g.leap * space.Ramp(4, 0, posed.Z) * space.Ramp(6, 11, b.Pose.Joint[pose.Pelvis].Z)
	shift := space.Above(g.lead.Sub(g.way.Scale(2.5*behind*spring)), spring*(2+2*behind))
	return b.World(posed).Add(shift.Scale(b.Scale))
}

// hip returns the point that a sole swings from.
func (b *Body) hip(side skeleton.Side) space.Vec {
	socket := space.V(0, skeleton.HipWidth*side.Outward(), -skeleton.AnkleHeight)
	return b.World(b.Pose.Joint[pose.Pelvis].Add(socket.Turn(geom.Heading(b.Pose.Dial[pose.Hips]))))
}

func (b *Body) overreaches(side skeleton.Side) bool {
	return b.hip(side).Dist(b.Feet[side]) > legReach*b.Scale
}

func (b *Body) footBehind(way geom.Vec) skeleton.Side {
	if b.Feet[skeleton.Left].Sub(b.Feet[skeleton.Right]).Ground().Dot(way) < 0 {
		return skeleton.Left
	}
	return skeleton.Right
}

func (b *Body) misplaced(side skeleton.Side, goal space.Vec) bool {
	if b.gait.striding {
		return false
	}
	gap := b.Feet[side].Dist(goal) / b.Scale
	return gap > farAstray || gap > astray && (b.feet[1-side].planted || b.overreaches(side))
}

func (f *foot) lift(from space.Vec, ticks, height float64) {
	*f = foot{from: from, ticks: ticks, height: height}
}

// swing returns where a foot in the air is now, and plants it if it has arrived.
func (b *Body) swing(side skeleton.Side, goal space.Vec, carried, frozen bool) space.Vec {
	f := &b.feet[side]
	switch {
	case b.gait.striding:
	case b.act.urgent():
		f.ticks = min(f.ticks, stampTicks)
	default:
		f.ticks = min(f.ticks, shuffleTicks)
	}
	if !frozen || !b.gait.striding {
		f.done = min(f.done+1/f.ticks, 1)
	}
	if f.done == 1 && !carried {
		f.planted = true
		return space.Above(goal.Ground(), 0)
	}
	t := f.done
	// A running foot goes on backward after it leaves the ground, and claws
	// back before it lands.
	follow := b.gait.velocity.Scale(-b.gait.stride * f.ticks).Limit(30).Scale(t * (1 - t) * (1 - 2*t))
	arc := f.height * math.Sin(math.Pi*math.Pow(t, 0.75))
	at := goal.Add(f.from.Scale(1 - space.Smooth(t))).Add(space.Above(follow, arc).Scale(b.Scale))
	hip := b.hip(side)
	at = hip.Add(at.Sub(hip).Limit(legReach * b.Scale))
	if goal.Z > -clearance*b.Scale {
		at.Z = max(at.Z, clearance*b.Scale)
	}
	return at
}
