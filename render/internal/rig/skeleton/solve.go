package skeleton

import (
	"math"

	"outnumbered/combat/geom"
	"outnumbered/render/internal/rig/pose"
	"outnumbered/render/internal/space"
)

// Solve bends a body of some build into its placement.
func Solve(p *Placement, build Build) Skeleton {
	s := solver{Skeleton: Skeleton{Scale: p.Scale, Dial: p.Pose.Dial}, pose: &p.Pose, build: build, facing: p.Facing()}
	s.bones[Root][Left] = space.Basis{At: p.World(space.Vec{}), Forward: space.Above(s.facing, 0), Up: space.Up}
	s.bones[Ground][Left] = space.Basis{At: space.Above(p.Ground, 0), Forward: space.V(0, 1, 0), Up: space.Up}
	s.trunk(p.World(p.Pose.Joint[pose.Pelvis]))

	s.arm(Right, s.handGoal(Right))
	weapon := s.bones[Hand][Right]
	grip := weapon.At.Sub(weapon.Forward.Scale(gripSpacing * s.Scale))
	s.arm(Left, s.handGoal(Left).Lerp(grip, space.Clamp(p.Pose.Dial[pose.Grip])))
	s.bowstring()

	for _, side := range Sides {
		s.leg(side, p.Feet[side])
	}
	return s.Skeleton
}

type solver struct {
	Skeleton
	pose   *pose.Pose
	build  Build
	facing geom.Vec
}

func (s *solver) trunk(pelvis space.Vec) {
	dial := &s.pose.Dial
	lean := s.pose.Joint[pose.Chest]
	spine := lean.UnitOr(space.Up).Turn(s.facing)
	length := min(max(lean.Len(), 0.85*spineLength), 1.15*spineLength)
	chest := pelvis.Add(spine.Scale(length * s.Scale))
	s.bones[Pelvis][Left] = s.upright(pelvis, spine, dial[pose.Hips])

	// Like an actor, a body seen side on turns out a little: in pure profile two
	// horns are one, and a visor is nothing.
	cheat := s.facing.X * space.Clamp(spine.Z)
	s.bones[Chest][Left] = s.upright(chest, spine, dial[pose.Twist]+12*cheat)

	// Eyes stay level through a lean, but a body lying down lays its head down.
	// The chin is always up a little, or from above there would be no face.
	const chinUp = 14
	neck := spine.Add(space.Up.Scale(0.9 * space.Clamp(spine.Z))).UnitOr(spine)
	head := s.upright(chest, neck, dial[pose.Glance]+0.15*dial[pose.Twist]+24*cheat)
	nod := geom.Heading(dial[pose.Nod] + chinUp)
	head.Forward, head.Up = head.Offset(space.V(nod.X, 0, nod.Y)), head.Offset(space.V(-nod.Y, 0, nod.X))
	head.At = chest.Add(spine.Add(head.Up.Scale(0.6)).UnitOr(spine).Scale(neckLength * s.build.Neck * s.Scale))
	s.bones[Head][Left] = head
	eye := space.V(0, space.Rise, space.Squash).UnitOr(space.Up)
	s.bones[Aura][Left] = space.Basis{At: head.At, Forward: eye, Up: space.Up.Across(eye)}
}

// upright returns a basis with the given up, turned about it by some degrees.
// It is built from the body's right, which a fall forward or back leaves alone.
func (s *solver) upright(at, up space.Vec, degrees float64) space.Basis {
	right := space.Above(s.facing.Right(), 0).Across(up)
	turn := geom.Heading(degrees)
	return space.Basis{At: at, Forward: right.Cross(up).Scale(turn.X).Add(right.Scale(turn.Y)), Up: up}
}

// handGoal moves the pose's hand out with a broad shoulder or a long arm.
func (s *solver) handGoal(side Side) space.Vec {
	posed := s.bones[Chest][Left].At.Add(s.pose.Joint[pose.LeftHand+pose.Joint(side)].Turn(s.facing).Scale(s.Scale))
	goal := s.shoulder(side, s.build.Shoulders).Add(posed.Sub(s.shoulder(side, 1)).Scale(s.build.Arms))
	goal.Z = max(goal.Z, s.bones[Root][Left].At.Z+AnkleHeight*s.Scale)
	return goal
}

func (s *solver) shoulder(side Side, breadth float64) space.Vec {
	return s.Point(Chest, side, space.V(0, shoulderWidth*breadth, 0.8))
}

func (s *solver) arm(side Side, goal space.Vec) {
	chest := s.bones[Chest][Left]
	shoulder := s.shoulder(side, s.build.Shoulders)
	bone := armBone * s.build.Arms * s.Scale
	hand := shoulder.Add(goal.Sub(shoulder).Limit(2 * bone * armStretch))
	pole := s.elbowPole(side, hand.Sub(shoulder).UnitOr(chest.Forward))
	elbow := bend(shoulder, hand, bone, pole)
	forearm := hand.Sub(elbow).UnitOr(chest.Forward)
	back := pole.Across(forearm).Scale(-1)

	yaw := geom.Heading(s.pose.Dial[pose.LeftYaw+pose.Dial(side)]).Rotate(s.facing)
	pitch := geom.Heading(s.pose.Dial[pose.LeftPitch+pose.Dial(side)])
	s.bones[Shoulder][side] = space.Basis{At: shoulder, Forward: chest.Forward, Up: chest.Up}
	s.bones[Elbow][side] = space.Basis{At: elbow, Forward: forearm, Up: back}
	s.bones[Wrist][side] = space.Basis{At: hand, Forward: forearm, Up: back}
	s.bones[Hand][side] = space.Basis{
		At:      hand,
		Forward: space.Above(yaw.Scale(pitch.X), pitch.Y),
		Up:      space.Above(yaw.Scale(-pitch.Y), pitch.X),
	}
}

// elbowPole returns the way an elbow points for an arm that reaches along a
// direction. A fixed pole would flip the elbow whenever the arm passed it, so
// this one is carried round from an arm held out in front.
func (s *solver) elbowPole(side Side, along space.Vec) space.Vec {
	chest := s.bones[Chest][Left]
	front := chest.Offset(space.V(0.9, 0.36*side.Outward(), -0.24))
	lift := geom.Heading(28 + 85*s.pose.Dial[pose.Flare])
	pole := chest.Offset(space.V(0, lift.Y*side.Outward(), -lift.X)).Across(front)
	return pole.Sub(front.Add(along).Scale(pole.Dot(along) / max(1+front.Dot(along), 0.05)))
}

func (s *solver) bowstring() {
	const brace = 4 // from the grip of a bow to its string
	bow := s.bones[Hand][Left]
	at := s.Point(Hand, Left, space.V(-brace, 0, 0)).Lerp(s.bones[Hand][Right].At, space.Clamp(s.pose.Dial[pose.Draw]))
	along := bow.At.Sub(at).UnitOr(bow.Forward)
	s.bones[Nock][Left] = space.Basis{At: at, Forward: along, Up: bow.Up.Across(along)}
}

// leg always reaches its foot, stretching if it must, so a planted foot never slides.
func (s *solver) leg(side Side, sole space.Vec) {
	pelvis := s.bones[Pelvis][Left]
	hip := s.Point(Pelvis, side, space.V(0, HipWidth*s.build.Hips, 0))
	ankle := sole.Add(space.Up.Scale(AnkleHeight * s.Scale))
	hinge := pelvis.Offset(space.V(-0.35*side.Outward(), 1, 0))

	// A leg left behind is drawn short, and so straight, or a lunge would look like a kneel.
	trailing := space.Ramp(2, 11, hip.Sub(ankle).Ground().Dot(s.facing)/s.Scale)
	knee := bend(hip, ankle, LegBone*s.Scale*(1-0.13*trailing), ankle.Sub(hip).Cross(hinge))
	shin := knee.Sub(ankle).UnitOr(space.Up)

	// A foot lies flat on the ground, and hangs from its shin in the air.
	instep := space.Up.Lerp(shin, space.Ramp(0, 4*s.Scale, math.Abs(sole.Z))).UnitOr(shin)
	s.bones[Hip][side] = space.Basis{At: hip, Forward: pelvis.Forward, Up: pelvis.Up}
	s.bones[Knee][side] = space.Basis{At: knee, Forward: hinge.Cross(shin).UnitOr(pelvis.Forward), Up: shin}
	s.bones[Ankle][side] = space.Basis{At: ankle, Forward: hinge.Cross(instep).UnitOr(pelvis.Forward), Up: instep}
}

// bend returns the joint between two bones of one length that run from root to
// end, on the side of the pole.
func bend(root, end space.Vec, bone float64, pole space.Vec) space.Vec {
	span := end.Sub(root)
	out := math.Sqrt(max(bone*bone-span.Dot(span)/4, 0))
	return root.Lerp(end, 0.5).Add(pole.Across(span.UnitOr(space.Up)).Scale(out))
}
