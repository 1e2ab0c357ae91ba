package fx

import (
	"math"
	"strconv"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/render/internal/indicator"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/scene"
	"outnumbered/render/internal/space"
)

// plateHit shows a hit on plating as shrugged off or as telling, and reports whether
// that is all there is to show of it.
func (x *Effects) plateHit(e event) (shrugged bool) {
	const (
		telling  = 1.0 / 150 // of its health, for a hit that plating does not stop
		takedown = 1.0 / 40  // no blow that it stops does as much
		reminder = 4 * data.TickRate
	)
	share, heros := e.Damage/e.on.MaxHP, e.by != nil && e.by.Kind == data.HeroKind
	blow := heros && e.Detail == ""
	if blow && share >= takedown || !blow && share >= telling {
		x.tellingHit(e)
		return false
	}
	if !heros || e.Detail == "crash" {
		return false
	}
	back := e.Dir.Neg()
	x.add(particle{form: barrier, life: 9, at: e.victim(), travel: space.Above(back, 0), size: 10, colour: paint.Muted})
	for i := range 4 {
		x.add(particle{form: chip, rank: i, life: 16, size: 0.9, colour: paint.Muted, at: e.contact(), travel: space.Above(x.scatter(back, 1.1).Scale(x.between(8, 15)), -5)})
	}
	if x.plated == 0 || x.tick-x.plated >= reminder {
		x.plated = x.tick
		x.say(e.on.Pos(), "PLATED", paint.Steel)
	}
	return true
}

func (x *Effects) tellingHit(e event) {
	at := e.victim()
	armour, light := colours(e.on)
	x.flare(at, e.Dir, 16, paint.Spark)
	x.add(particle{form: rays, life: 16, at: at, size: 70, colour: light, layer: behind})
	x.wave(at.Ground(), 80, light)
	x.shards(at, geom.Vec{}, 12, armour)
	x.say(at.Ground(), "−"+strconv.Itoa(int(e.Damage+0.5)), paint.White)
	said := &x.particles[len(x.particles)-1]
	said.size, said.life = 15, 54
}

// bossFall is how many ticks a boss takes to break up.
const bossFall = 64

// bossDeath breaks a boss up in its own light. What is larger than a figure lies
// behind them all, and swells once, so it is no flash.
func (x *Effects) bossDeath(e event) {
	const pops, popGap = 5, 7
	at := e.victim()
	armour, light := colours(e.on)
	x.add(particle{form: rays, life: bossFall, at: at, size: 190, colour: light, layer: behind})
	x.add(particle{form: pillar, life: 70, at: space.Above(e.At, 0), travel: space.Up.Scale(240), size: 26, colour: light.Dim(0.5), layer: behind})
	x.add(particle{form: pool, life: 90, at: space.Above(e.At, 0), size: 160, colour: light.Dim(0.45), layer: floor})
	x.quake(e.At, 150, light)
	x.shards(at, geom.Vec{}, 26, armour)
	x.flecks(e.At, 24, light)
	for i := range pops {
		pop := at.Add(space.Above(x.scatter(geom.Vec{}, 0).Scale(6), x.between(-6, 6)))
		x.add(particle{form: halo, born: popGap * (i + 1), life: 12, at: pop, size: 12, colour: light})
		x.add(particle{form: wave, born: popGap * (i + 1), life: 30, at: space.Above(e.At, 0), size: 70 + 22*float64(i), colour: light, layer: floor})
	}
	for i := range 40 {
		flight := space.Above(x.scatter(geom.Vec{}, 0).Scale(x.between(50, 150)), x.between(-10, 70))
		x.add(particle{form: ember, rank: i, born: int(x.between(0, 10)), life: int(x.between(45, 80)), size: x.between(1, 2.2), colour: light, at: at, travel: flight, layer: behind})
	}
	x.screen.felled, x.screen.felledColour = x.tick, light
}

// crewDeath shows why one who is tied to a boss falls with it.
func (x *Effects) crewDeath(e event) {
	_, light := colours(e.by)
	x.add(particle{form: bolt, life: 26, at: e.victim(), travel: e.source().Sub(e.victim()), size: 1.1, colour: light, layer: behind})
}

func (x *Effects) haunt(e event) {
	from, host, colour := space.Above(e.At, 24), e.victim(), indicator.HauntColour
	x.add(particle{form: wake, life: 50, at: from, travel: host.Sub(from), size: 2.4, colour: colour, layer: behind})
	x.leap(from, host, 5, colour)
	x.pillar(e.At, colour)
	x.add(particle{form: halo, born: 10, life: 20, at: host, size: 17, colour: colour})
	x.add(particle{form: wave, born: 10, life: 24, at: host, size: 56, colour: colour, layer: floor})
}

func (x *Effects) expel(e event) {
	host, colour := e.victim(), indicator.HauntColour
	x.leap(host, e.source(), 3.5, colour)
	x.flecks(e.At, 10, colour)
	if e.Detail != "driven" {
		return
	}
	x.add(particle{form: rays, life: 26, at: host, size: 95, colour: colour, layer: behind})
	x.halo(host, 17, colour)
	x.sparks(host, geom.Vec{}, 16, 1, colour)
	x.quake(host.Ground(), 76, colour)
	x.caption(e, "DRIVEN OUT", colour)
}

func (x *Effects) rouse(e event) {
	_, light := colours(e.by)
	x.wave(e.At, 34, light)
	x.dust(e.At, geom.Vec{}, 4, 16)
	x.say(e.At, "JOINS IN", paint.White)
}

// collapse raises dust and drops broken slabs all over a zone. The roof drops its whole cells itself.
func (x *Effects) collapse(e event) {
	const side, mostSlabs = data.CellSize, 40
	z := e.zone()
	along, half := geom.V(1, 0), geom.V(z.Radius, z.Radius)
	if z.Box != (frame.Box{}) {
		along, half = z.Box.Dir, geom.V(z.Box.Length/2, z.Box.Width/2)
	}
	columns, rows := int(min(max(2*half.X/side, 1), mostSlabs)), int(min(max(2*half.Y/side, 1), mostSlabs))
	for i := 0; i < columns*rows; i += 1 + (columns*rows-1)/mostSlabs {
		off := geom.V(float64(i%columns)-float64(columns-1)/2, float64(i/columns)-float64(rows-1)/2).Scale(side)
		if z.Box == (frame.Box{}) && off.Len() > z.Radius {
			continue
		}
		at := e.At.Add(along.Scale(off.X)).Add(along.Right().Scale(off.Y))
		x.add(particle{form: slab, life: int(x.between(44, 84)), size: x.between(3, 7), colour: slabColour.Dim(x.between(0.8, 1.2)), at: space.Above(at, 0), travel: space.V(x.between(-1, 1), 0, -110), layer: lowest})
		x.add(particle{form: puff, rank: i, born: int(x.between(0, 14)), life: int(x.between(50, 90)), size: x.between(14, 24), colour: dustColour, at: space.Above(at, 0), travel: space.Above(x.scatter(geom.Vec{}, 0).Scale(18), x.between(10, 30)), layer: behind})
	}
	x.wave(e.At, min(z.Radius+30, 160), paint.Steel)
}

var slabColour = paint.Hex(0x566088)

// slab is a square of floor that tips and drops out of sight. Its travel's X is its spin.
func slab(s *scene.Scene, p *particle, t float64) {
	fall := t * t
	at, size := s.Lens.Point(p.at.Add(space.Up.Scale(p.travel.Z*fall))), s.Px(p.size*(1-0.55*fall))
	var top, under [4]geom.Vec
	for i := range top {
		corner := paint.Unit(math.Pi*(0.25+0.5*float64(i)) + 1.6*p.travel.X*fall).Scale(1.36 * size)
		top[i] = at.Add(geom.V(corner.X, corner.Y*space.Squash*(1-0.5*fall)))
		under[i] = top[i].Add(geom.V(0, 0.4*size))
	}
	left := space.Ramp(1, 0.7, t)
	s.Polygon(p.colour.Dim(0.4).Fade(left), under[:]...)
	s.Polygon(p.colour.Dim(1-0.6*fall).Fade(left), top[:]...)
}

// rays are shafts of light that open from a point, and turn a little.
func rays(s *scene.Scene, p *particle, t float64) {
	const count = 13
	at, strength := s.Lens.Point(p.at), (0.1+0.26*s.Flash)*space.Ramp(0, 0.08, t)*(1-t*t)
	light, none := p.colour.Light(strength), paint.Colour{}
	s.Glow(at, s.Round(0.45*p.size), light.Fade(0.6))
	for i := range count {
		chance := space.Noise(i, p.born, 0)
		ray := paint.Unit((float64(i)+0.7*chance)*2*math.Pi/count + 0.35*t).Scale(s.Px(p.size * (0.55 + 0.45*chance) * space.Out(3*t+0.1)))
		half := ray.Right().Scale((0.04 + 0.06*space.Noise(i, p.born, 1)) * (1 - 0.7*t))
		s.Band([]paint.Rib{{A: at, B: at, ColourA: light.Plus(light), ColourB: light.Plus(light)}, {A: at.Add(ray).Sub(half), B: at.Add(ray).Add(half), ColourA: none, ColourB: none}})
	}
}

// ember is a mote of light that is flung far, and hangs.
func ember(s *scene.Scene, p *particle, t float64) {
	s.Capsule(p.flown(s, t), p.flown(s, t-0.05), s.Px(p.size*(1-t)), 0, p.colour.Mix(paint.White, 0.4*(1-t)))
}

// chip is a spark with no light in it.
func chip(s *scene.Scene, p *particle, t float64) {
	s.Capsule(p.flown(s, t+0.1), p.flown(s, t), s.Px(p.size*(1-t*t)), 0, p.colour)
}

// wake is the line that a ghost has jumped along. It outlasts the jump, so that
// an eye that missed it can follow.
func wake(s *scene.Scene, p *particle, t float64) {
	from, to := s.Lens.Point(p.at.Add(p.travel.Scale(t*t))), s.Lens.Point(p.at.Add(p.travel.Scale(space.Clamp(5*t))))
	s.Beam(from, to, s.Px(3*p.size), p.colour.Light(0.35*(1-t)))
	s.Capsule(from, to, 0, s.Px(p.size*(1-t)), p.colour.Fade(1-t*t))
}
