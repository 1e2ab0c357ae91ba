package fx

import (
	"math"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/scene"
	"outnumbered/render/internal/space"
)

// particle is one passing thing of any sort: a spark, a ring, a word.
type particle struct {
	form       form
	born, life int // ticks
	at, travel space.Vec
	size       float64 // units
	colour     paint.Colour
	text       string
	rank       int // its place in a shower of its like, by which a low quality thins the shower
	layer      layer
	by, on     frame.ID // any bodies that it belongs to
}

// form draws a particle. t runs from 0 to 1 over its life.
type form func(s *scene.Scene, p *particle, t float64)

// layer is where among the figures a particle is drawn.
type layer uint8

const (
	air    layer = iota // over them
	behind              // under them
	floor               // under them, and only on open ground
	lowest              // under the warnings too
)

// flown returns the pixel that a particle has reached, slowing as it goes.
func (p *particle) flown(s *scene.Scene, t float64) geom.Vec {
	return s.Lens.Point(p.at.Add(p.travel.Scale(space.Out(t))))
}

// spark is a streak that shortens as it slows, and cools from white.
func spark(s *scene.Scene, p *particle, t float64) {
	colour := paint.Spark.Mix(p.colour, space.Ramp(0, 0.55, t))
	s.Capsule(p.flown(s, t+0.16), p.flown(s, t*1.1-0.05), s.Px(p.size*(1-t*t)), 0, colour.Fade(1-t*t*t))
}

// shard is a piece of a machine, which tumbles, lands and lies for a while.
func shard(s *scene.Scene, p *particle, t float64) {
	flight := space.Clamp(t * 2.6)
	at := p.at.Add(p.travel.Scale(flight))
	at.Z = p.at.Z*(1-flight*flight) + 4*p.travel.Z*flight*(1-flight)
	pixel, dir, left := s.Lens.Point(at), paint.Unit(p.travel.X+9*flight), space.Ramp(1, 0.8, t)
	half, thick := dir.Scale(s.Px(p.size*0.7)), p.size*0.45*left
	s.Capsule(pixel.Sub(half), pixel.Add(half), s.Px(thick+0.5), s.Px(0.6), paint.Ink.Fade(left))
	s.Capsule(pixel.Sub(half), pixel.Add(half), s.Px(thick), 0, p.colour.Dim(1-0.4*flight).Fade(left))
}

// mending is a shard's flight, run backward.
func mending(s *scene.Scene, p *particle, t float64) { shard(s, p, (1-t*t)/2.6) }

// streak is the wake of something thrown, along its travel.
func streak(s *scene.Scene, p *particle, t float64) {
	from, to := s.Lens.Point(p.at), s.Lens.Point(p.at.Add(p.travel))
	side := from.Toward(to).Right().Scale(s.Px(p.size * (1 - t)))
	for _, lane := range [3]float64{-1, 0, 1} {
		off := side.Scale(lane)
		s.Line(from.Add(off), to.Add(off), s.Px((2.2-1.3*lane*lane)*(1-t)), p.colour.Fade(0.6*(1-t)))
	}
}

func puff(s *scene.Scene, p *particle, t float64) {
	size := p.size * (0.5 + 0.7*space.Out(t))
	s.Oval(p.flown(s, t), s.Lens.Radii(size), s.Px(size*0.7), p.colour.Fade((1-t)*(1-t)))
}

// fleck is a point of light that drifts.
func fleck(s *scene.Scene, p *particle, t float64) {
	s.Disc(s.Lens.Point(p.at.Add(p.travel.Scale(t*t))), s.Px(p.size*math.Sin(t*math.Pi)), p.colour.Light(0.9))
}

// wave is a ring that spreads over the ground.
func wave(s *scene.Scene, p *particle, t float64) {
	radius, width := p.size*(0.15+0.85*space.Out(t)), (0.7+p.size/44)*(1-t)
	s.Circle(p.at.Ground(), radius-1.4*width, 3*width, p.colour.Light(0.14*(1-t)))
	s.Circle(p.at.Ground(), radius, width, p.colour.Light(0.6*(1-t)))
}

// pool is light thrown on the ground.
func pool(s *scene.Scene, p *particle, t float64) {
	if s.Quality == scene.Low {
		return
	}
	s.Glow(s.Lens.Ground(p.at.Ground()), s.Lens.Radii(p.size), p.colour.Light(0.4*(1-t)*(1-t)))
}

// fissure is a crack in the floor that cools and closes.
func fissure(s *scene.Scene, p *particle, t float64) {
	from, reach := p.at.Ground(), p.travel.Ground().Scale(space.Out(t*10))
	bend := from.Add(reach.Scale(0.55)).Add(reach.Right().Scale(0.14 * math.Sin(p.travel.X)))
	colour := p.colour.Mix(paint.Ink, space.Ramp(0, 0.4, t)).Fade(0.8 * space.Ramp(1, 0.5, t))
	s.Capsule(s.Lens.Ground(from), s.Lens.Ground(bend), s.Px(p.size/3), s.Px(p.size), colour)
	s.Capsule(s.Lens.Ground(bend), s.Lens.Ground(from.Add(reach)), s.Px(p.size), 0, colour)
}

// halo is a ring that faces the viewer.
func halo(s *scene.Scene, p *particle, t float64) {
	s.Ring(s.Lens.Point(p.at), s.Round(p.size*(0.3+0.7*space.Out(t))), s.Px(2.4*(1-t)*(1-t)), p.colour.Light(1-t*t))
}

// flare is a star of four points, turned along its travel.
func flare(s *scene.Scene, p *particle, t float64) {
	at, dir := s.Lens.Point(p.at), scene.OnScreen(p.travel.Ground()).Rotate(geom.Heading(20))
	s.Glow(at, s.Round(3+p.size*0.8), p.colour.Light((0.2+0.35*s.Flash)*(1-t)*(1-t)))
	for i := range 4 {
		length := p.size * (0.65 + 0.35*space.Out(t)) * (1 - 0.4*float64(i%2))
		s.Capsule(at, at.Add(dir.Scale(s.Px(length))), s.Px((0.8+p.size*0.06)*(1-t)), 0, paint.White.Mix(p.colour, t).Fade(1-t*t*t))
		dir = dir.Right()
	}
}

// blaze is a star, a ring and rays. It is too brief to fade much.
func blaze(s *scene.Scene, p *particle, t float64) {
	const rays = 14
	flare(s, p, 0.35*t)
	halo(s, p, 0.1+0.3*t)
	at := s.Lens.Point(p.at)
	for i := range rays {
		chance := space.Noise(i, p.born, 0)
		ray := paint.Unit((float64(i) + chance) * 2 * math.Pi / rays).Scale(s.Px(p.size * (0.7 + 0.4*chance + 0.4*t)))
		s.Capsule(at.Add(ray), at.Add(ray.Scale(0.45+0.25*t)), s.Px(1.2), 0, paint.White.Mix(p.colour, t))
	}
}

// cut is a thin blade of light through a point, as long as its travel.
func cut(s *scene.Scene, p *particle, t float64) {
	at, half := s.Lens.Point(p.at), p.travel.Scale(0.35+0.2*space.Out(t))
	for _, end := range [2]space.Vec{p.at.Add(half), p.at.Sub(half)} {
		s.Capsule(at, s.Lens.Point(end), s.Px(p.size*2.2*(1-t)), 0, p.colour.Light(0.5*(1-t)))
		s.Capsule(at, s.Lens.Point(end), s.Px(p.size*(1-t)), 0, paint.White.Fade(1-t*t))
	}
}

// barrier is the curve of a guard that a blow glances off, facing its travel.
func barrier(s *scene.Scene, p *particle, t float64) {
	at, facing := s.Lens.Point(p.at), paint.Angle(scene.OnScreen(p.travel.Ground()))
	for i := range 2 {
		sweep := 2 - 0.8*float64(i)
		s.Arc(at, s.Round(p.size+(1.5+3*float64(i))*space.Out(t)), facing-sweep/2, sweep, s.Px(2.6*(1-t)), p.colour.Light(1-t*t))
	}
}

// pillar is a shaft of light that narrows to nothing.
func pillar(s *scene.Scene, p *particle, t float64) {
	foot, top := s.Lens.Point(p.at), s.Lens.Point(p.at.Add(p.travel))
	for _, share := range [3]float64{1, 0.6, 0.2} {
		half := geom.V(s.Px(p.size*share*(1-t*t)), 0)
		light := p.colour.Light(0.3 * (1 - t))
		below := foot.Add(geom.V(0, half.X*space.Squash))
		s.Band([]paint.Rib{
			{A: below.Sub(half), B: below.Add(half)},
			{A: foot.Sub(half), B: foot.Add(half), ColourA: light, ColourB: light},
			{A: top.Sub(half), B: top.Add(half)},
		})
	}
}

// wisp is a ghost that leaps along its travel, with a tail that catches up.
func wisp(s *scene.Scene, p *particle, t float64) {
	const beads = 14
	along := func(share float64) geom.Vec {
		share = space.Clamp(share)
		return s.Lens.Point(p.at.Add(p.travel.Scale(share)).Add(space.Up.Scale(26 * math.Sin(share*math.Pi))))
	}
	head, tail := space.Clamp(t*2), space.Clamp(t*1.5-0.5)
	var ribs [beads]paint.Rib
	for i := range ribs {
		share := float64(i) / (beads - 1)
		at := space.Lerp(tail, head, share)
		side := along(at - 0.02).Toward(along(at + 0.02)).Right().Scale(s.Px(p.size * share))
		colour := p.colour.Mix(paint.White, share*share*0.7).Fade(share * (1 - t*t))
		ribs[i] = paint.Rib{A: along(at).Sub(side), B: along(at).Add(side), ColourA: colour, ColourB: colour}
	}
	s.Band(ribs[:])
	s.Glow(along(head), s.Round(p.size*5), p.colour.Light(0.8*(1-t)))
	s.Disc(along(head), s.Px(p.size*1.1), paint.White.Fade(1-t*t))
}

// word pops up, drifts and fades.
func word(s *scene.Scene, p *particle, t float64) {
	size := p.size * (1 + 0.45*space.Ramp(0.12, 0, t))
	s.Note(p.text, p.flown(s, t), paint.Style{Size: s.Type(size), Colour: p.colour.Fade(space.Ramp(1, 0.75, t)), Tracking: 0.04})
}
