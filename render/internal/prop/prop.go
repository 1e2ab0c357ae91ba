// Package prop draws barrels, crates, balls, tanks and cells.
//
//	prop.DrawShadow(s, p)
//	prop.Draw(s, p)
//
// Each is a small solid, outlined and lit as a figure is, so it can tumble any way.
package prop

import (
	"math"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/scene"
	"outnumbered/render/internal/skin"
	"outnumbered/render/internal/space"
)

const inkWidth = 0.75 // units

var (
	toEye   = space.V(0, space.Rise, space.Squash).UnitOr(space.Up)
	toLight = space.V(-0.55, 0.3, 0.78).UnitOr(space.Up)
	night   = paint.Hex(0x141a3a) // what a shaded side leans toward
)

// solid is a prop being drawn.
type solid struct {
	*scene.Scene
	space.Basis          // of its middle
	radius, half float64 // across, and from its middle to its top
	colour       paint.Colour
	volatile     bool
	flash        float64
	open         bool // its top has been broken off
}

// size returns the share of its full size that a prop is drawn at. A solid that
// faded would show its insides, so one that goes shrinks away.
func size(p *scene.Prop) float64 {
	if p.State.Alive() {
		return 1
	}
	return space.Ramp(1, 0.7, p.Progress)
}

// DrawShadow draws the shadow on the ground, and a ring where a prop is about to land.
func DrawShadow(s *scene.Scene, p *scene.Prop) {
	if p.State != frame.Falling {
		s.Oval(s.Lens.Ground(p.At), s.Lens.Radii(size(p)*(p.Radius+2.5)), s.Px(3), paint.Ink.Fade(max(0.55-p.Lift/70, 0.25)))
	}
	if p.State == frame.Entering {
		s.Circle(p.At, p.Radius+3+p.Lift/14, 0.9, p.Colour.Fade(0.8*space.Ramp(1, 0.7, p.Progress)))
	}
}

// Draw draws a prop, or the stump of one that is broken.
func Draw(s *scene.Scene, p *scene.Prop) {
	const flashTicks = 5
	scale := size(p)
	if scale <= 0 {
		return
	}
	wear := space.Ramp(p.MaxHP, 0, p.HP)
	b := solid{
		Scene: s, radius: 0.92 * p.Radius * scale, half: p.Height() / 2 * scale,
		colour: p.Colour.Mix(night, 0.3*wear), volatile: p.Volatile, open: p.State == frame.Dead,
		flash: (0.4 + 0.5*s.Flash) * space.Ramp(flashTicks, 1.5, float64(p.SinceHit)+s.Alpha),
	}
	if b.open {
		b.half, b.colour, b.volatile = 0.28*b.half, b.colour.Mix(night, 0.25), false
	}
	b.place(p)
	switch {
	case p.Style == skin.Crate, p.Style == skin.Cell && b.open:
		b.crate()
	case p.Style == skin.Cell:
		b.cell(int(p.ID))
	case p.Style == skin.Tank && !b.open:
		b.tank()
	case p.Style == skin.Ball && !b.open:
		b.ball()
	default:
		b.barrel()
	}
}

// place turns the solid as the prop has tumbled, with its lowest point at its lift.
func (b *solid) place(p *scene.Prop) {
	sin, cos := math.Sincos(p.Roll)
	way := space.Above(p.Heading, 0)
	axle := space.Above(p.Heading.Right(), 0)
	roll := func(v space.Vec) space.Vec {
		ahead := v.Dot(way)
		return axle.Scale(v.Dot(axle)).Add(way.Scale(ahead*cos + v.Z*sin)).Add(space.Up.Scale(v.Z*cos - ahead*sin))
	}
	// Each stands at an angle of its own, which it keeps whichever way it rolls.
	rest := geom.Heading(12 + 16*space.Noise(int(p.ID), 0, 0))
	height := b.half
	if p.Style != skin.Ball {
		height = b.half*math.Abs(cos) + b.radius*math.Abs(sin)
	}
	b.Basis = space.Basis{At: space.Above(p.At, p.Lift+height), Forward: roll(space.Above(rest, 0)), Up: roll(space.Up)}
}

// pixel returns where a point appears that is given as (forward, right, up) from the middle.
func (b *solid) pixel(local space.Vec) geom.Vec { return b.Lens.Point(b.Basis.Point(local)) }

// lit returns a colour as it shows on a face that looks some way.
func (b *solid) lit(c paint.Colour, facing space.Vec) paint.Colour {
	return b.tone(c, space.Ramp(-0.35, 0.75, facing.Dot(toLight)))
}

// tone returns a colour with a share of the full light on it.
func (b *solid) tone(c paint.Colour, light float64) paint.Colour {
	return c.Mix(night, 0.55*(1-light)).Mix(paint.White, b.flash)
}

func (b *solid) ink(outline ...geom.Vec) { b.Outline(b.Px(2*inkWidth+0.3), paint.Ink, outline...) }

// rod draws a thin part between two pixels.
func (b *solid) rod(from, to geom.Vec, width float64, c paint.Colour) {
	b.Line(from, to, b.Px(width+2*inkWidth), paint.Ink)
	b.Line(from, to, b.Px(width), b.tone(c, 1))
}

func (b *solid) sphere(at geom.Vec, radius float64) {
	b.Disc(at, radius, b.tone(b.colour, 0.2))
	b.Disc(at.Sub(geom.V(0.14, 0.18).Scale(radius)), 0.74*radius, b.tone(b.colour, 1))
	b.Disc(at.Sub(geom.V(0.32, 0.42).Scale(radius)), 0.22*radius, b.tone(b.colour.Mix(paint.White, 0.35), 1))
}

func (b *solid) ball() {
	at, radius := b.Lens.Point(b.At), b.Px(b.half)
	b.Disc(at, radius+b.Px(inkWidth), paint.Ink)
	b.sphere(at, radius)
	stud := b.colour.Dim(0.45)
	if b.volatile {
		stud = paint.Hazard
	}
	for _, axis := range axes {
		if out := b.Offset(axis); out.Dot(toEye) > 0.25 {
			b.Disc(b.pixel(axis.Scale(0.8*b.half)), 0.2*radius*out.Dot(toEye), b.lit(stud, out))
		}
	}
}
