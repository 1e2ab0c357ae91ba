package motion

import (
	"math"

	"outnumbered/combat/geom"
	"outnumbered/render/internal/rig/pose"
	"outnumbered/render/internal/rig/skeleton"
	"outnumbered/render/internal/space"
)

// Speeds, in units of the standard body for each tick.
const (
	stillSpeed  = 0.12
	walkSpeed   = 0.6
	runSpeed    = 2.1
	sprintSpeed = 5
	leapSpeed   = 1.5 // a pose that places the feet leaves the ground above this
	blurSpeed   = 9   // no legs could keep up with this
)

// longestStance is how far a body may travel over one planted foot.
const longestStance = 16

// gait is the rhythm of walking and running.
type gait struct {
	travel   geom.Vec // on this tick
	velocity geom.Vec // the same, smoothed
	way      geom.Vec // its direction, smoothed again, so short while it reverses
	lead     geom.Vec // how far ahead of its place a foot comes down
	phase    float64  // the left foot lifts at 0 and the right at one half
	striding bool
	lifts    [2]bool // which feet the rhythm lifts on this tick

	// How much of each is in the pose, from 0 to 1.
	stride, run, leap float64
}

// advance follows one tick's travel. A walk from rest starts with the foot behind.
func (g *gait) advance(travel geom.Vec, plants bool, behind skeleton.Side) {
	speed := travel.Len()
	g.travel, g.velocity = travel, g.velocity.Lerp(travel.Limit(sprintSpeed), 0.35)
	g.striding = !plants && g.velocity.Len() > stillSpeed && speed < blurSpeed
	if g.striding && g.stride < 0.05 {
		g.phase = math.Mod(0.5*float64(behind)+0.999, 1)
	}

	g.stride = approach(g.stride, g.striding, 0.15)
	g.leap = approach(g.leap, g.leaping(), 0.25)
	g.run = space.Lerp(g.run, g.stride*space.Ramp(walkSpeed*1.5, runSpeed*0.8, g.velocity.Len()), 0.2)

	g.way = g.way.Lerp(g.velocity.UnitOr(g.way), 0.2)
	g.lead = g.lead.Lerp(g.velocity.Scale(g.stride*g.stance()/2), 0.25)

	g.lifts = [2]bool{}
	if g.striding {
		next := g.phase + 1/g.cycle()
		g.lifts = [2]bool{next >= 1, g.phase < 0.5 && next >= 0.5}
		g.phase = next - math.Floor(next)
	}
}

func approach(weight float64, on bool, step float64) float64 {
	if on {
		return min(weight+step, 1)
	}
	return max(weight-step, 0)
}

func (g *gait) leaping() bool { return !g.striding && g.travel.Len() > leapSpeed }

// cycle returns the ticks from one lift of a foot to its next.
func (g *gait) cycle() float64 {
	speed := g.velocity.Len()
	return 38 - 13*space.Ramp(walkSpeed, runSpeed, speed) - 8*space.Ramp(runSpeed, sprintSpeed, speed)
}

// stance returns the ticks that a foot stays down. At a run it is under half
// the cycle, which puts both feet in the air.
func (g *gait) stance() float64 {
	return min(0.6*g.cycle(), longestStance/max(g.velocity.Len(), stillSpeed))
}

// carriage returns the pose of a body that is doing nothing but going somewhere.
func (g *gait) carriage(poses *pose.Set, heading, clock float64) pose.Pose {
	velocity, way := onBody(g.velocity, geom.Heading(heading)), onBody(g.way, geom.Heading(heading))

	p := poses.Stance
	p = p.Lerp(poses.Idle.After(p, clock), 1-g.stride)
	p = p.Lerp(poses.Walk.Sample(p, g.phase), g.stride)
	// Only a body that runs the way it faces drops its guard to do so.
	p = p.Lerp(poses.Run.Sample(p, g.phase), g.run*space.Ramp(0.3, 0.85, way.X))

	// The hips turn along a strafe and the feet come under them, while the
	// shoulders go on facing the enemy.
	hips := space.Lerp(25, 55, g.run) * way.Y * min(max(1+3*way.X, -1), 1)
	gather := g.stride * space.Lerp(0.6, 1, g.run)
	apart := 2.6 + 3.4*math.Abs(way.Y)*(1-g.run) // so that sideways steps do not cross
	p.Dial[pose.Hips] = space.Lerp(p.Dial[pose.Hips], hips, gather)
	for _, side := range skeleton.Sides {
		foot := &p.Joint[pose.LeftFoot+pose.Joint(side)]
		*foot = foot.Lerp(space.V(0, apart*side.Outward(), foot.Z).Turn(geom.Heading(hips)), gather)
	}
	p.Joint[pose.Chest] = p.Joint[pose.Chest].Add(space.Above(velocity.Limit(runSpeed).Scale(0.7*g.stride), 0))
	return p
}
