// Package fx turns a fight's events and motion into sparks, dust, trails and light.
//
//	effects.Observe(f, cast, tuning) // once a tick
//	effects.DrawExplosions(s)        // under every warning
//	effects.DrawGround(s)            // under the figures
//	effects.DrawAir(s)               // over them
//	effects.DrawScreen(s)
//
// A particle is a function of its age, so nothing is stepped, and a draw between
// two ticks or in slow motion is as smooth as any other. The zero [Effects] is
// empty; start from one after a seek.
package fx

import (
	"math/rand/v2"
	"slices"

	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/render/internal/scene"
	"outnumbered/render/internal/space"
)

// mostParticles bounds the cost of a draw however many blows land at once.
const mostParticles = 700

// The sparks and flashes of one event fit in a square that is as high as a figure,
// except for the first ticks of a parry or an ultimate.
const (
	figure     = 40 // units of the screen
	blazeTicks = 3
)

// Effects is everything that is passing in one view of a fight.
type Effects struct {
	tick        int
	source      rand.PCG
	particles   []particle
	trails      []trail
	afterImages []afterImage
	screen      screen
	plated      int // the tick on which plating was last named
}

// Observe ages the effects by a tick and starts those that the frame calls for.
func (x *Effects) Observe(f *frame.Frame, cast *scene.Cast, t *data.Tuning) {
	// Seeding from the tick makes a moment look the same each time it is played.
	x.tick = f.Tick
	x.source.Seed(uint64(f.Tick), 0)
	x.particles = slices.DeleteFunc(x.particles, func(p particle) bool { return f.Tick >= p.born+p.life })
	x.afterImages = slices.DeleteFunc(x.afterImages, func(g afterImage) bool { return f.Tick >= g.born+afterImageLife })
	x.screen.strength = t.Camera.Flash

	for i := range f.Events {
		e := &f.Events[i]
		if react := reactions[e.Type]; react != nil {
			react(x, event{Event: e, by: cast.Actor(e.By), on: cast.Actor(e.On), later: f.Events[i+1:], frame: f, cast: cast, tuning: t})
		}
	}
	x.traceSwings(cast, t)
	for _, a := range cast.Actors {
		x.wake(a, cast.Stride(a))
	}
	for _, p := range cast.Props {
		x.propWake(p)
	}
	for i := range f.Players {
		x.gather(&f.Players[i], cast)
	}
}

// DrawExplosions draws their fire and smoke.
func (x *Effects) DrawExplosions(s *scene.Scene) { x.drawParticles(s, lowest) }

// DrawGround draws what lies on the floor or behind the figures.
func (x *Effects) DrawGround(s *scene.Scene) {
	s.Within(s.Floor, func() { x.drawParticles(s, floor) })
	x.drawParticles(s, behind)
	x.drawAfterImages(s)
}

// DrawAir draws what flies over the figures.
func (x *Effects) DrawAir(s *scene.Scene) {
	for i := range x.trails {
		x.trails[i].draw(s)
	}
	x.drawParticles(s, air)
}

// Over returns how fully sparks and flashes cover an actor who is seen, from 0 to 1.
func (x *Effects) Over(s *scene.Scene, a *scene.Actor) float64 {
	most, chest := 0.0, s.Lens.Point(a.Figure.Chest())
	for i := range x.particles {
		p := &x.particles[i]
		if t := s.Since(p.born) / float64(p.life); p.layer == air && p.text == "" && t >= 0 {
			gap := s.Lens.Point(p.at).Dist(chest) / s.Lens.Scale
			most = max(most, space.Ramp(figure, 0.7*figure, gap-a.Radius)*space.Ramp(1, 0.5, t))
		}
	}
	return most
}

func (x *Effects) drawParticles(s *scene.Scene, l layer) {
	const reach = 160 // units: the widest wave
	stride := 1
	if s.Quality == scene.Low {
		stride = 4
	}
	for i := range x.particles {
		p := &x.particles[i]
		t := s.Since(p.born) / float64(p.life)
		if p.layer == l && p.rank%stride == 0 && t >= 0 && t < 1 && s.Lens.Sees(s.Lens.Point(p.at), reach) {
			p.form(s, p, t)
		}
	}
}

// add starts a particle, after as many ticks as its born field holds.
func (x *Effects) add(p particle) {
	if len(x.particles) == mostParticles {
		x.particles = slices.Delete(x.particles, 0, mostParticles/8)
	}
	p.born += x.tick
	x.particles = append(x.particles, p)
}

// between returns a random number from lo to hi.
func (x *Effects) between(lo, hi float64) float64 {
	return lo + (hi-lo)*float64(x.source.Uint64()>>11)/(1<<53)
}
