// Package skeleton finds where every bone is, given a pose.
//
//	bones := skeleton.Solve(&placement, build)
//	tip := bones.Bone(skeleton.Hand, skeleton.Right).Point(space.V(18, 0, 0))
//
// Poses are written for one standard body. A [Build] stretches them to fit
// another, so every kind can share them.
package skeleton

import (
	"math"

	"outnumbered/combat/geom"
	"outnumbered/render/internal/rig/pose"
	"outnumbered/render/internal/space"
)

// The standard body, in units.
const (
	LegBone     = 8.8
	AnkleHeight = 1.4
	HipWidth    = 2.1 // from the middle

	armBone       = 7.0
	spineLength   = 10.0
	neckLength    = 7.0
	shoulderWidth = 4.4  // from the middle
	gripSpacing   = 7.5  // between two hands on one staff
	armStretch    = 1.15 // a blow reads better for overreaching a little
)

// Bone is a place on a body that parts can be fixed to.
type Bone int

// The bones. From Shoulder on there is one on each side.
const (
	Root   Bone = iota
	Ground      // under the root; it neither turns nor rises
	Pelvis
	Chest
	Head
	Aura // at the head, and always facing the eye
	Nock // the middle of a bowstring, facing along the arrow
	Shoulder
	Elbow // faces along the forearm
	Wrist // faces along the forearm
	Hand  // faces where the pose aims it
	Hip
	Knee // its up runs along the shin
	Ankle
	bones
)

// BoneNames is the bones as files name them.
var BoneNames = []string{"root", "ground", "pelvis", "chest", "head", "aura", "nock", "shoulder", "elbow", "wrist", "hand", "hip", "knee", "ankle"}

// Side is left or right.
type Side int

// The sides.
const (
	Left Side = iota
	Right
)

// Sides is both of them.
var Sides = [2]Side{Left, Right}

// Outward returns −1 on the left and 1 on the right.
func (s Side) Outward() float64 { return 2*float64(s) - 1 }

// Build is how a body differs from the standard one. Each is a factor.
type Build struct{ Shoulders, Hips, Arms, Neck float64 }

// Placement is a pose put down in the world.
type Placement struct {
	Pose    pose.Pose
	Ground  geom.Vec
	Heading float64      // degrees
	Scale   float64      // of the whole body
	Feet    [2]space.Vec // the soles, in the world, where stepping has put them
}

// Lerp returns the placement the share t of the way from p to o.
func (p *Placement) Lerp(o *Placement, t float64) Placement {
	return Placement{
		Pose:    p.Pose.Lerp(o.Pose, t),
		Ground:  p.Ground.Lerp(o.Ground, t),
		Heading: p.Heading + math.Remainder(o.Heading-p.Heading, 360)*t,
		Scale:   space.Lerp(p.Scale, o.Scale, t),
		Feet:    [2]space.Vec{p.Feet[Left].Lerp(o.Feet[Left], t), p.Feet[Right].Lerp(o.Feet[Right], t)},
	}
}

// Facing returns the way that the body points, with its spin.
func (p *Placement) Facing() geom.Vec { return geom.Heading(p.Heading + p.Pose.Dial[pose.Spin]) }

// World returns where a point on the standard body is.
func (p *Placement) World(local space.Vec) space.Vec {
	local.Z += p.Pose.Dial[pose.Rise]
	return space.Above(p.Ground, 0).Add(local.Turn(p.Facing()).Scale(p.Scale))
}

// Skeleton is every bone, in the world.
type Skeleton struct {
	Scale float64
	Dial  pose.Dials // as the pose set them
	bones [bones][2]space.Basis
}

// Bone returns a bone. The side does not matter for one that is in the middle.
func (s *Skeleton) Bone(b Bone, side Side) space.Basis {
	if b < Shoulder {
		side = Left
	}
	return s.bones[b][side]
}

// Point returns the point that lies (forward, outward, up) from a bone, in
// units of the standard body.
func (s *Skeleton) Point(b Bone, side Side, local space.Vec) space.Vec {
	local.Y *= side.Outward()
	if b < Shoulder {
		side = Left
	}
	if local == (space.Vec{}) { // as the ends of most limbs are
		return s.bones[b][side].At
	}
	return s.bones[b][side].Point(local.Scale(s.Scale))
}
