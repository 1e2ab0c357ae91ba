// Package motion moves a body from one tick to the next.
//
//	var body motion.Body
//	body.Advance(fighter, poses, scale, move) // once a tick
//	bones := skeleton.Solve(&body.Placement, build)
//
// A pose is built in layers: the stance, then breathing and the stride, then
// the clip of the state or move, then what is left of the pose that this clip
// interrupted. Last the feet step toward where that pose wants them.
package motion

import (
	"math"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/render/internal/rig/pose"
	"outnumbered/render/internal/rig/skeleton"
	"outnumbered/render/internal/space"
)

const (
	// teleport is a distance that no body covers in one tick by moving.
	teleport = 80
	// A turn closes this share of its angle on each tick, up to a limit in degrees.
	turnShare, mostTurn = 0.5, 42
	growthShare         = 0.12
	// lyingStill is the seconds after which the dead have finished falling.
	lyingStill = 1
)

// Body is one fighter in motion. The zero value starts in the first pose it is given.
type Body struct {
	skeleton.Placement
	// Clock is the seconds that the body has spent out of hitstop, from a start
	// of its own, so that a crowd does not breathe in step.
	Clock float64
	// Jumped reports that the last tick did not follow from the one before.
	Jumped bool

	started                  bool
	act                      act
	blend                    blend
	flinch                   flinch
	winded, raisable, plated overlay
	gait                     gait
	feet                     [2]foot
}

// Move is how a move is played.
type Move struct {
	Clip    *pose.Clip
	In, Out float64 // seconds over which it takes over the body, and hands it back
}

// Advance moves the body on by a tick. The move is the one under way, if any.
func (b *Body) Advance(f *frame.Fighter, poses *pose.Set, scale float64, move Move) {
	fresh := !b.started
	travel := f.Pos().Sub(b.Ground)
	b.started, b.Ground, b.Jumped = true, f.Pos(), fresh || travel.Len() > teleport
	if b.Jumped {
		travel = geom.Vec{}
	}
	if fresh {
		b.Scale, b.Heading = scale, degrees(f.Face)
		b.Clock = 10 * space.Noise(int(f.ID), 0, 0)
	}
	b.Scale = space.Lerp(b.Scale, scale, growthShare)

	before := b.act
	changed := b.act.follow(f, poses, move, fresh)
	b.flinch.follow(f, changed && f.State != frame.Dazed)
	b.turn(b.act.facing(f), fresh)
	if !f.Frozen {
		b.Clock += space.Tick
		b.gait.advance(travel.Scale(1/b.Scale), b.act.plants(), b.footBehind(travel))
	}

	// Plating lies under the act, so that an entrance can open it.
	goal := b.plated.over(b.gait.carriage(poses, b.Heading, b.Clock), poses.Plated, f.Plated, b.Clock, fresh)
	goal = b.act.sample(goal)
	if f.Asleep {
		goal = poses.Limp.Sample(goal, 0)
	}
	if f.State == frame.Floored || f.State == frame.Dead {
		height := goal.Joint[pose.Pelvis].Z + goal.Joint[pose.Chest].Z
		goal = goal.Lerp(poses.Limp.Sample(goal, 0), space.Ramp(19, 6, height))
	}
	goal = b.winded.over(goal, poses.Winded, f.Winded && b.act.onItsFeet(), b.Clock, fresh)
	goal = b.raisable.over(goal, poses.Raisable, f.Raisable && b.act.seconds > lyingStill, b.Clock, fresh)
	goal = b.flinch.over(goal, poses.Flinch)
	if changed && !fresh {
		b.blend.begin(b.Pose.Minus(goal), b.act.blendSeconds(&before))
	}
	b.Pose = b.blend.advance(goal, b.act.urgent())
	b.step(f.Frozen)
}

// Strikes returns the hands or feet that the move under way hits with.
func (b *Body) Strikes() []pose.Joint {
	if b.act.state != frame.Attacking {
		return nil
	}
	return b.act.clips[0].Strikes
}

func (b *Body) turn(toward geom.Vec, atOnce bool) {
	if toward.IsZero() {
		return
	}
	gap := math.Remainder(degrees(toward)-b.Heading, 360)
	switch {
	case atOnce:
	case b.act.urgent():
		gap = min(max(gap, -2*mostTurn), 2*mostTurn)
	default:
		gap = min(max(gap*turnShare, -mostTurn), mostTurn)
	}
	b.Heading = math.Remainder(b.Heading+gap, 360)
}

func degrees(dir geom.Vec) float64 { return math.Atan2(dir.Y, dir.X) * 180 / math.Pi }

// onBody turns a direction in the world into (forward, right) of a facing.
func onBody(v, facing geom.Vec) geom.Vec { return geom.V(v.Dot(facing), facing.Cross(v)) }
