// Package pose holds the stances, clips and moves of assets/poses.
//
//	library, err := pose.Load("")
//	thug := library.Set([]string{"thug"})
//	jab := library.Move("thug.jab")
//	p := jab.Sample(thug.Stance, jab.Time(frame.Swing, 0.5))
//
// A key names only what it changes, and the rest shows through from the pose
// beneath. That is how a guard is held over walking legs, and how one
// counter-punch serves every body.
package pose

import (
	"math"

	"outnumbered/render/internal/space"
)

// Joint is a point that a pose places, as (forward, right, up).
type Joint int

// The joints. The pelvis and feet are measured from the ground under the body,
// the chest from the pelvis and the hands from the chest, so that a crouch or a
// lean carries all that is above it.
const (
	Pelvis Joint = iota
	Chest
	LeftHand
	RightHand
	LeftFoot
	RightFoot
	joints
)

// Dial is a number that a pose sets.
type Dial int

// The dials. Angles are degrees: clockwise as seen from above, or upward.
const (
	LeftYaw    Dial = iota // where the thing in the left hand points, sideways
	RightYaw               // and the thing in the right
	LeftPitch              // where the thing in the left hand points, upward
	RightPitch             // and the thing in the right
	Spin                   // the turn of the whole body
	Twist                  // of the shoulders
	Hips                   // of the pelvis
	Glance                 // of the head, sideways
	Nod                    // of the head, upward
	Flare                  // how far the elbows are lifted
	Grip                   // how far the left hand has gone to the right's weapon
	Draw                   // how far a bowstring has gone to the right hand
	Glow                   // lamps: -1 is out, 0 as usual and 1 blazing
	Fade                   // 1 is gone
	Rise                   // lifts the whole body, feet and all
	Dim                    // 1 is set well back into the night
	Shut                   // this and the rest bend parts into the form of the same name
	Fire
	Vent
	Shed
	dials

	firstLinear = Twist // the dials before it go round and round
)

// Dials is the setting of every dial.
type Dials [dials]float64

// Pose is the shape of a standard body at one instant.
type Pose struct {
	Joint [joints]space.Vec
	Dial  Dials
}

// Plus returns p with a share of an offset added.
func (p Pose) Plus(offset Pose, share float64) Pose {
	for j := range joints {
		p.Joint[j] = p.Joint[j].Add(offset.Joint[j].Scale(share))
	}
	for d := range dials {
		p.Dial[d] += offset.Dial[d] * share
	}
	return p
}

// Minus returns the offset from o to p, with every turn the short way round.
func (p Pose) Minus(o Pose) Pose {
	p = p.Plus(o, -1)
	for d := range firstLinear {
		p.Dial[d] = shortest(p.Dial[d])
	}
	return p
}

// Lerp returns the pose the share t of the way from p to o.
func (p Pose) Lerp(o Pose, t float64) Pose { return p.Plus(o.Minus(p), t) }

func shortest(degrees float64) float64 { return degrees - 360*math.Round(degrees/360) }

// partial is a pose of which only some joints and dials are set.
type partial struct {
	Pose
	hasJoint [joints]bool
	hasDial  [dials]bool
}

// over returns a pose with what is set here put in its place.
func (p *partial) over(beneath Pose) Pose {
	for j := range joints {
		if p.hasJoint[j] {
			beneath.Joint[j] = p.Joint[j]
		}
	}
	for d := range dials {
		if p.hasDial[d] {
			beneath.Dial[d] = p.Dial[d]
		}
	}
	return beneath
}

func (p *partial) hasFeet() bool { return p.hasJoint[LeftFoot] || p.hasJoint[RightFoot] }

// take sets all that a later partial sets.
func (p *partial) take(later *partial) {
	p.Pose = later.over(p.Pose)
	for j := range joints {
		p.hasJoint[j] = p.hasJoint[j] || later.hasJoint[j]
	}
	for d := range dials {
		p.hasDial[d] = p.hasDial[d] || later.hasDial[d]
	}
}
