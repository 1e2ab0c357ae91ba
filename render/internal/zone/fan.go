package zone

import (
	"math"

	"outnumbered/combat/geom"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/space"
)

// housing returns the end of a fan's ground that the wind comes from. It is sunk
// in the floor, since bodies walk over it.
func (p piece) housing() shape {
	half := geom.V(min(p.shape.half.Y/2, p.shape.half.X/3), p.shape.half.Y)
	return shape{at: p.shape.point(geom.V(half.X-p.shape.half.X, 0)), dir: p.shape.dir, half: half}
}

// fan is two rotors in a housing, and arrows painted down the lane.
func (p piece) fan() {
	const blades, arrows = 5, 3
	p.drawBounds(p.Scene)
	box := p.housing()
	box.inset(-0.7).fill(p.Scene, paint.Ink)
	box.inset(0.6).fill(p.Scene, darkMetal.Dim(1.45))
	box.inset(0.9).outline(p.Scene, 0.8, metal)
	for _, side := range [2]float64{-0.49, 0.49} {
		hub, radius := box.point(geom.V(0, side*box.half.Y)), 0.84*box.half.X
		p.patch(hub, radius, paint.Ink)
		p.patch(hub, radius, p.Colour.Light(0.2*p.power))
		for i := range blades {
			angle := p.turned + p.Alpha*p.spin + 2*math.Pi*float64(i)/blades
			p.Pie(p.Lens.Ground(hub), p.Lens.Radii(0.92*radius), angle, 0.62, metal.Mix(p.Colour, p.power))
		}
		p.Circle(hub, radius, 1.1, metal)
		p.patch(hub, 0.26*radius, paint.Ink)
		p.patch(hub, 0.15*radius, metal)
	}
	start, size := 2*box.half.X-p.shape.half.X, 0.42*p.shape.half.Y
	for i := range arrows {
		along := space.Lerp(start, p.shape.half.X, (float64(i)+0.8)/arrows)
		at := func(back, across float64) geom.Vec {
			return p.Lens.Ground(p.shape.point(geom.V(along-back*size, across*size)))
		}
		lit := p.Colour.Light(0.13 + 0.22*max(p.power, space.Clamp(arrows*p.stir-float64(i))))
		p.Polygon(lit, at(0, 0), at(0.8, 0.9), at(0.8, -0.9))
		p.Polygon(lit, at(0.8, 0.3), at(1.4, 0.3), at(1.4, -0.3), at(0.8, -0.3))
	}
}

// wind is streaks that run down the lane, and a little past its end.
func (p piece) wind() {
	strength, streaks := max(p.power, 0.35*p.stir), p.some(16)
	for i := 0; i < streaks && strength > 0; i++ {
		t, chance := p.cycle(7*i, streaks, 28)
		across, height := p.shape.half.Y*0.9*(2*(float64(i)+0.5)/float64(streaks)-1), 2+12*chance
		var ribs [6]paint.Rib
		for k := range ribs {
			share := float64(k) / float64(len(ribs)-1)
			along := t - 0.32*strength*(1-share)
			ground := p.shape.point(geom.V(p.shape.half.X*(2*max(along, 0)-0.8), across+1.5*math.Sin(9*along+float64(i))))
			at, half := p.pixel(ground, height), p.Lens.Ground(ground).Toward(p.Lens.Ground(ground.Add(p.shape.dir))).Right().Scale(p.Px(0.7*share))
			light := p.Colour.Mix(paint.White, 0.5).Fade(0.9 * strength * share * math.Sin(t*math.Pi))
			ribs[k] = paint.Rib{A: at.Sub(half), B: at.Add(half), ColourA: light, ColourB: light}
		}
		p.Band(ribs[:])
	}
}

// turn moves a rotor on by a tick. It idles, gathers speed while marked, and runs down.
func (z *zone) turn() {
	speed := 0.015 // radians a tick
	switch {
	case z.acting():
		speed = 0.4
	case z.marked():
		speed = 0.18
	}
	z.turned += z.spin
	z.spin = space.Lerp(z.spin, speed, 0.07)
}
