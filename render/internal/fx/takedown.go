package fx

import (
	"math"
	"strconv"
	"strings"

	"outnumbered/combat/geom"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/scene"
	"outnumbered/render/internal/space"
)

func (x *Effects) takedown(e event) {
	at := e.victim()
	switch e.Detail {
	case "wall":
		x.wallTakedown(e)
		x.caption(e, "WALL TAKEDOWN", paint.Hero)
	case "edge":
		x.edgeTakedown(e)
		x.caption(e, "RING OUT", paint.Hero)
	case "ground":
		x.groundTakedown(e)
		x.caption(e, "GROUND TAKEDOWN", paint.Hero)
	case "partner":
		x.teamTakedown(e)
	default:
		for _, lean := range [2]float64{-1, 1} {
			x.add(particle{form: cut, life: 18, at: at, travel: space.V(27*lean, 0, 27), size: 1.8, colour: e.light()})
		}
		x.quake(at.Ground(), 44, e.light())
	}
	if healed := int(e.Damage + 0.5); healed > 0 {
		x.flecks(e.source().Ground(), 10, paint.White)
		x.say(e.source().Ground(), "+"+strconv.Itoa(healed)+" HEALTH", paint.White)
	}
}

// caption is a word about a victim that no later one replaces.
func (x *Effects) caption(e event, text string, c paint.Colour) {
	x.say(e.victim().Ground(), text, c)
	said := &x.particles[len(x.particles)-1]
	said.on, said.life, said.size = e.On, 64, 9
}

// wallTakedown cracks the wall behind the body, and brings rubble down. The hit
// comes from the wall, so its direction leads away from that.
func (x *Effects) wallTakedown(e event) {
	const behindBody = 9 // units
	at := e.victim().Sub(space.Above(e.Dir.Scale(behindBody), 0))
	x.add(particle{form: cracks, life: 70, at: at, size: 30, colour: paint.Hero, layer: behind})
	x.flare(at, e.Dir, 16, paint.White)
	x.shards(at, e.Dir, 14, paint.Muted)
	for _, side := range [2]geom.Vec{e.Dir.Right(), e.Dir.Right().Neg()} {
		x.dust(at.Ground(), side, 6, 44)
	}
}

// edgeTakedown is rings that sink after the body, and shrink with the distance.
func (x *Effects) edgeTakedown(e event) {
	const out = 22 // units
	over := e.At.Add(e.Dir.Scale(out))
	for i := range 4 {
		x.add(particle{form: sinking, born: 6 * i, life: 34, at: space.Above(over, 4), travel: space.Up.Scale(-60), size: 26, colour: paint.Hero, layer: behind})
	}
	x.sparks(space.Above(e.At, 2), e.Dir, 12, 1, paint.Hero)
}

// groundTakedown wrecks a body for good, in a column of the ground's own colour.
func (x *Effects) groundTakedown(e event) {
	at, colour := e.victim(), paint.Hazard
	for i := range e.frame.Zones {
		if z := &e.frame.Zones[i]; z.StartsIn == 0 && z.Pos().Dist(e.At) <= z.Radius {
			colour = e.cast.Skins.Zone(z).Colour
		}
	}
	x.pillar(e.At, colour)
	x.wave(e.At, 50, colour)
	x.flare(at, geom.V(1, -0.5), 16, colour)
	x.flecks(e.At, 20, colour)
	x.shards(at, geom.Vec{}, 10, paint.Hex(0x33324a))
}

// bonus shows over a player the points that no combo multiplies. Others are too
// frequent, and are left to the HUD.
func (x *Effects) bonus(e event) {
	line, ok := map[string]struct {
		height     float64
		born, life int
	}{
		"speed":    {80, 10, 96},
		"variety":  {66, 20, 96},
		"priority": {94, 0, 48}, // in mid-fight, so brief and clear of the crowd
	}[e.Detail]
	if !ok || e.by == nil || e.remote(e.by) {
		return
	}
	if x.screen.felled != 0 && x.tick-x.screen.felled < bossFall { // they would be written across it
		line.born += bossFall
	}
	x.add(particle{
		form: word, born: line.born, life: line.life, at: space.Above(e.At, line.height), travel: space.Up.Scale(5), size: 9,
		colour: scene.PlayerColour(e.by.Player), text: strings.ToUpper(e.Detail) + " BONUS +" + scene.Grouped(e.Points), on: e.By,
	})
}

// cracks is a star of breaks in something upright, which cools and fades.
func cracks(s *scene.Scene, p *particle, t float64) {
	const count = 9
	at, colour := s.Lens.Point(p.at), p.colour.Mix(paint.Ink, space.Ramp(0.15, 0.6, t)).Fade(space.Ramp(1, 0.7, t))
	var last geom.Vec
	for i := range count + 1 {
		chance := space.Noise(i%count, p.born, 0)
		reach := paint.Unit((float64(i) + 0.7*chance) * 2 * math.Pi / count).Scale(s.Px(p.size * (0.6 + 0.4*chance) * space.Out(12*t)))
		bend := at.Add(reach.Scale(0.55)).Add(reach.Right().Scale(0.3*chance - 0.15))
		if i > 0 {
			s.Capsule(at, bend, s.Px(1.3), s.Px(0.8), colour)
			s.Capsule(bend, at.Add(reach), s.Px(0.8), 0, colour)
			s.Line(last, bend, s.Px(0.6), colour)
		}
		last = bend
	}
}

// sinking is a level ring that shrinks along its travel.
func sinking(s *scene.Scene, p *particle, t float64) {
	s.Ring(s.Lens.Point(p.at.Add(p.travel.Scale(t))), s.Lens.Radii(p.size*(1-0.8*t)), s.Px(2*(1-t)), p.colour.Light(0.9*(1-t*t)))
}
