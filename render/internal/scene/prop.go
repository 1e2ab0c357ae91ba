package scene

import (
	"math"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/render/internal/skin"
	"outnumbered/render/internal/space"
)

// tumbleSpeed is the least speed, in units a tick, at which a prop leaves the ground.
const tumbleSpeed = 1.2

// Prop is a prop with what its picture must remember from tick to tick.
type Prop struct {
	frame.Prop // as of the latest frame
	skin.Skin
	Volatile bool // it can do harm of its own
	SinceHit int  // ticks

	// Set by [Cast.Pose].
	Placement
	Seen bool

	from, to Placement
	tick     int
}

// Placement is where a prop is, and how it has tumbled.
type Placement struct {
	At      geom.Vec
	Lift    float64  // of its lowest point
	Heading geom.Vec // the way that it rolls
	Roll    float64  // radians; it stands at each half turn
}

// Height returns how tall the prop stands.
func (p *Prop) Height() float64 {
	switch p.Style {
	case skin.Tank:
		return 3 * p.Radius
	case skin.Barrel:
		return 2.25 * p.Radius
	case skin.Cell:
		return 1.9 * p.Radius
	}
	return 1.6 * p.Radius
}

// dropping returns the lift of a prop that is a share of the way through dropping in.
func dropping(share float64) float64 {
	const height, lands, bounce = 230, 0.7, 5
	if share < lands {
		return height * (1 - share*share/(lands*lands))
	}
	return bounce * math.Sin(math.Pi*space.Ramp(lands, 1, share))
}

// Path returns where the prop's middle went from and to on this tick.
func (p *Prop) Path() (from, to space.Vec) {
	return space.Above(p.from.At, p.from.Lift+p.Height()/2), space.Above(p.to.At, p.to.Lift+p.Height()/2)
}

// Landed reports whether the prop has dropped in and met the ground on this tick.
func (p *Prop) Landed() bool {
	const near = 6 // units
	return p.State == frame.Entering && p.from.Lift > near && p.to.Lift <= near
}

func (p *Prop) observe(now *frame.Prop, skins skin.Set) {
	const fallDepth = 190
	p.Prop, p.Skin, p.Volatile = *now, skins.Prop(now.Kind), skins.Volatile(now.Kind)
	p.SinceHit++
	p.from = p.to
	to, speed := &p.to, now.Flight.Len()
	to.At = now.Pos()
	switch {
	case now.State == frame.Entering:
		to.Lift = dropping(now.Progress)
		p.from.Lift = max(p.from.Lift, to.Lift) // or on its first tick it would rise from the ground
	case now.State == frame.Falling:
		to.Roll += 0.12
		to.Lift = -fallDepth * now.Progress * now.Progress
	case speed > tumbleSpeed:
		if math.Abs(math.Sin(to.Roll)) < 0.1 && to.Lift == 0 { // a new heading in mid-air would show as a jump
			to.Heading = now.Flight.Scale(1 / speed)
			p.from.Heading = to.Heading
		}
		to.Roll += min(0.08+0.045*speed, 0.45)
		to.Lift = space.Lerp(to.Lift, min(2.2*speed, 14), 0.35)
	default:
		to.Roll = space.Lerp(to.Roll, math.Pi*math.Ceil(to.Roll/math.Pi-0.3), 0.25)
		to.Lift = max(to.Lift-1.2, 0)
	}
}

func (p *Prop) pose(lens space.Lens, alpha float64) {
	p.Placement = Placement{
		At: p.from.At.Lerp(p.to.At, alpha), Lift: space.Lerp(p.from.Lift, p.to.Lift, alpha),
		Heading: p.to.Heading, Roll: space.Lerp(p.from.Roll, p.to.Roll, alpha),
	}
	p.Seen = lens.Sees(lens.Ground(p.At), cullMargin)
}
