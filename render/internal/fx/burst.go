package fx

import (
	"math"
	"slices"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/scene"
	"outnumbered/render/internal/space"
)

// The bursts here are the pieces that every reaction is made of.

var dustColour = paint.Muted.Fade(0.42)

// scatter returns a random direction within some radians of dir, or any
// direction if dir is zero.
func (x *Effects) scatter(dir geom.Vec, spread float64) geom.Vec {
	if dir.IsZero() {
		spread = math.Pi
	}
	return paint.Unit(paint.Angle(dir) + x.between(-spread, spread))
}

// sparks fly some way, or every way if dir is zero. A force of 1 takes them as far
// as sparks may go.
func (x *Effects) sparks(at space.Vec, dir geom.Vec, count int, force float64, c paint.Colour) {
	reach := 0.62 * figure * force
	if dir.IsZero() {
		reach = 0.44 * figure * force
	}
	for i := range count {
		way := x.scatter(dir, 0.65)
		flight := space.Above(way, x.between(-0.3, 0.45)).UnitOr(space.Up).Scale(reach * x.between(0.5, 1))
		x.add(particle{form: spark, rank: i, life: int(x.between(10, 18)), size: x.between(0.6, 1.1), colour: c, at: at.Add(flight.Scale(0.2)), travel: flight.Scale(0.8)})
	}
}

// blaze is the one flash that may be larger than a figure.
func (x *Effects) blaze(at space.Vec, radius float64, c paint.Colour) {
	x.add(particle{form: blaze, life: blazeTicks, at: at, travel: space.V(1, -0.5, 0), size: radius, colour: c})
}

func (x *Effects) shards(at space.Vec, dir geom.Vec, count int, c paint.Colour) {
	for i := range count {
		x.add(particle{
			form: shard, rank: i, life: int(x.between(55, 85)), size: x.between(1.6, 3), colour: c, layer: behind,
			at: at, travel: space.Above(x.scatter(dir, 1.3).Scale(x.between(10, 42)), x.between(4, 16)),
		})
	}
}

func (x *Effects) dust(at, dir geom.Vec, count int, reach float64) {
	for i := range count {
		way := x.scatter(dir, 0.7)
		x.add(particle{
			form: puff, rank: i, life: int(x.between(18, 32)), size: x.between(3, 5) + reach/12, colour: dustColour, layer: behind,
			at: space.Above(at.Add(way.Scale(reach/4)), 1), travel: space.Above(way.Scale(reach*x.between(0.5, 1)), x.between(1, 5)),
		})
	}
}

// flecks rise from the ground about a place.
func (x *Effects) flecks(at geom.Vec, count int, c paint.Colour) {
	for i := range count {
		x.add(particle{
			form: fleck, rank: i, born: int(x.between(0, 8)), life: int(x.between(20, 36)), size: x.between(0.6, 1.2), colour: c, layer: behind,
			at: space.Above(at.Add(x.scatter(geom.Vec{}, 0).Scale(x.between(4, 14))), x.between(0, 18)), travel: space.Up.Scale(x.between(14, 36)),
		})
	}
}

func (x *Effects) wave(at geom.Vec, radius float64, c paint.Colour) {
	x.add(particle{form: wave, life: 14 + int(radius/7), at: space.Above(at, 0), size: radius, colour: c, layer: floor})
}

// flare is a point of impact, which also lights the ground under it.
func (x *Effects) flare(at space.Vec, dir geom.Vec, size float64, c paint.Colour) {
	x.add(particle{form: flare, life: 4 + int(size/3), at: at, travel: space.Above(dir, 0), size: size, colour: c})
	x.add(particle{form: pool, life: 14, at: at, size: 20 + size, colour: c.Dim(0.6), layer: floor})
}

func (x *Effects) halo(at space.Vec, radius float64, c paint.Colour) {
	x.add(particle{form: halo, life: 8 + int(radius/3), at: at, size: radius, colour: c})
}

// cut slashes across a blow's direction, at a slant of its own.
func (x *Effects) cut(at space.Vec, dir geom.Vec, length float64, life int, c paint.Colour) {
	slant := space.Above(x.scatter(dir.Right(), 0.7), x.between(-1, 1)).UnitOr(space.Up)
	x.add(particle{form: cut, life: life, at: at, travel: slant.Scale(length), size: 0.4 + length/40, colour: c})
}

// quake is a blow on the floor itself.
func (x *Effects) quake(at geom.Vec, radius float64, c paint.Colour) {
	x.wave(at, radius, c)
	x.dust(at, geom.Vec{}, 8+int(radius/8), radius*0.8)
	const cracks = 9
	for i := range cracks {
		way := paint.Unit((float64(i) + x.between(0, 0.7)) * 2 * math.Pi / cracks)
		x.add(particle{
			form: fissure, life: 70, size: 0.9, colour: c, layer: floor,
			at: space.Above(at.Add(way.Scale(4)), 0), travel: space.Above(way.Scale(radius*x.between(0.35, 0.7)), 0),
		})
	}
}

// pillar stands behind the figures, where any number of them hide nobody.
func (x *Effects) pillar(at geom.Vec, c paint.Colour) {
	x.add(particle{form: pillar, life: 34, at: space.Above(at, 0), travel: space.Up.Scale(110), size: 12, colour: c, layer: behind})
	x.add(particle{form: pool, life: 40, at: space.Above(at, 0), size: 38, colour: c, layer: floor})
	x.wave(at, 24, c)
}

func (x *Effects) leap(from, to space.Vec, size float64, c paint.Colour) {
	x.add(particle{form: wisp, life: 22, at: from, travel: to.Sub(from), size: size, colour: c})
}

// say puts a word over a place. It replaces any word still there, which it
// would otherwise be printed over.
func (x *Effects) say(at geom.Vec, text string, c paint.Colour) {
	const height, near = 52, 56
	x.particles = slices.DeleteFunc(x.particles, func(p particle) bool {
		d := p.at.Ground().Sub(at)
		return p.text != "" && p.on == 0 && math.Abs(d.X) < near && math.Abs(d.Y) < near/2
	})
	x.add(particle{form: word, life: 42, at: space.Above(at, height), travel: space.Up.Scale(7), size: 8, colour: c, text: text})
}

// chest returns where blows land on a fighter or a prop, or at a like height over
// a place if it is not in the frame.
func chest(cast *scene.Cast, id frame.ID, otherwise geom.Vec) space.Vec {
	if p := cast.Prop(id); p != nil {
		return space.Above(p.Pos(), p.Height()/2)
	}
	a := cast.Actor(id)
	if a == nil {
		return space.Above(otherwise, 24)
	}
	figure := a.Animator.Figure(1)
	return figure.Chest()
}

// colours returns the colour of an actor's armour and of its lamps.
func colours(a *scene.Actor) (armour, light paint.Colour) {
	if a == nil {
		return paint.Steel, paint.Ember
	}
	figure := a.Animator.Figure(1)
	return figure.Armour(), figure.Light()
}
