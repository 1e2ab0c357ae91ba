// Package fx turns a fight's events and motion into sparks, dust, trails and light.
//
//	effects.Observe(f, cast, tuning) // once a tick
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
)

// mostMotes bounds the cost of a draw however many blows land at once.
const mostMotes = 700

// Effects is everything that is passing in one view of a fight.
type Effects struct {
	tick   int
	source rand.PCG
	motes  []mote
	trails []trail
	ghosts []ghost
	screen screen
}

// Observe ages the effects by a tick and starts those that the frame calls for.
func (x *Effects) Observe(f *frame.Frame, cast *scene.Cast, t *data.Tuning) {
	// Seeding from the tick makes a moment look the same each time it is played.
	x.tick = f.Tick
	x.source.Seed(uint64(f.Tick), 0)
	x.motes = slices.DeleteFunc(x.motes, func(m mote) bool { return f.Tick >= m.born+m.life })
	x.ghosts = slices.DeleteFunc(x.ghosts, func(g ghost) bool { return f.Tick >= g.born+ghostLife })
	x.screen.strength = t.Camera.Flash

	for i := range f.Events {
		e := &f.Events[i]
		if react := reactions[e.Type]; react != nil {
			react(x, happening{e, cast.Actor(e.By), cast.Actor(e.On), t})
		}
	}
	x.traceSwings(cast, t)
	for _, a := range cast.Actors {
		x.wake(a)
	}
	for i := range f.Players {
		x.gather(&f.Players[i], cast.Actor(f.Players[i].Body))
	}
}

// DrawGround draws what lies on the floor or behind the figures.
func (x *Effects) DrawGround(s *scene.Scene) {
	s.Within(s.Floor, func() { x.drawMotes(s, floor) })
	x.drawMotes(s, behind)
	x.drawGhosts(s)
}

// DrawAir draws what flies over the figures.
func (x *Effects) DrawAir(s *scene.Scene) {
	for i := range x.trails {
		x.trails[i].draw(s)
	}
	x.drawMotes(s, air)
}

func (x *Effects) drawMotes(s *scene.Scene, l layer) {
	const reach = 160 // units: the widest wave
	stride := 1 << s.Quality
	for i := range x.motes {
		m := &x.motes[i]
		t := s.Since(m.born) / float64(m.life)
		if m.layer == l && m.rank%stride == 0 && t >= 0 && t < 1 && s.Lens.Sees(s.Lens.Point(m.at), reach) {
			m.form(s, m, t)
		}
	}
}

// add starts a mote, after as many ticks as its born field holds.
func (x *Effects) add(m mote) {
	if len(x.motes) == mostMotes {
		x.motes = slices.Delete(x.motes, 0, mostMotes/8)
	}
	m.born += x.tick
	x.motes = append(x.motes, m)
}

// between returns a random number from lo to hi.
func (x *Effects) between(lo, hi float64) float64 {
	return lo + (hi-lo)*float64(x.source.Uint64()>>11)/(1<<53)
}
