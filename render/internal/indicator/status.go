package indicator

import (
	"math"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/scene"
	"outnumbered/render/internal/skin"
	"outnumbered/render/internal/space"
)

// Statuses draws each status on the body that bears it, and the help that is on its way.
func Statuses(s *scene.Scene) {
	supportBeams(s)
	for _, a := range s.Visible {
		statusesOn(s, a.ID, &a.Statuses)
		if a.Player != 0 && a.Alive() {
			families(s, a)
		}
	}
	for _, p := range s.VisibleProps {
		statusesOn(s, p.ID, &p.Statuses)
	}
}

func statusesOn(s *scene.Scene, id frame.ID, statuses *frame.Statuses) {
	for i, name := range statuses.Names() {
		if body, ok := s.Body(id); ok {
			status(s, body, s.Skins.Status(name), int(id)*len(statuses)+i)
		}
	}
}

// signs are the styles that are one thing, and not several pieces.
var signs = map[skin.Style]func(s *scene.Scene, body scene.Body, c paint.Colour, seed int){
	skin.Bubble: bubble, skin.Pennant: pennant, skin.Halo: halo, skin.Sweat: sweat,
	skin.Rings: rings, skin.Sigil: sigil, skin.Cracks: cracks, skin.Gleam: gleam, skin.Sights: sights,
	skin.Plates: armourPlates, skin.Fuse: fuse, skin.Embers: emberRing, skin.Fumes: fumes,
}

// status draws one status. The seed keeps it out of step with every other.
func status(s *scene.Scene, body scene.Body, look skin.Skin, seed int) {
	if look.Style == skin.None {
		return
	}
	count := 5
	if s.Quality == scene.Low {
		count = 3
	}
	// Each piece has a life of some ticks, and then starts again somewhere else about the body.
	piece := func(i int, life float64) (around geom.Vec, t, chance float64) {
		round, t := math.Modf(1 + s.Now()/life + float64(i)/float64(count) + space.Noise(seed, 0, 0))
		return paint.Unit(2.4*float64(i) + round).Scale(body.Radius), t, space.Noise(seed, i, int(round))
	}
	if sign := signs[look.Style]; sign != nil {
		sign(s, body, look.Colour, seed)
		return
	}
	for i := range count {
		switch look.Style {
		case skin.Flames:
			around, t, chance := piece(i, 30)
			s.Flame(space.Above(body.At.Add(around.Scale(0.8)), body.Height*(0.1+0.65*chance)), 20, t, look.Colour)
		case skin.Sparks:
			if around, t, chance := piece(i, 26); t < 0.45 {
				from := space.Above(body.At.Add(around), body.Height*(0.15+0.6*chance))
				s.Lightning(from, space.Above(body.At.Add(around.Right()), from.Z+7), 0.55, seed+i, look.Colour)
			}
		case skin.Drops:
			around, t, chance := piece(i, 40)
			drop(s, space.Above(body.At.Add(around), body.Height*(0.45+0.35*chance)), t, look.Colour)
		case skin.Crosses:
			around, t, _ := piece(i, 60)
			at, size := s.Lens.Point(space.Above(body.At.Add(around.Scale(1.2)), body.Height*(0.2+0.7*t))), 2.6*math.Sqrt(math.Sin(t*math.Pi))
			s.Cross(at, size+0.5, paint.Ink.Fade(0.7))
			s.Cross(at, size, look.Colour)
		case skin.Up, skin.Down:
			around, t, _ := piece(i, 54)
			statusArrow(s, body, around, t, look)
		default:
			around := paint.Unit(s.Now()*0.06 + 2*math.Pi*float64(i)/float64(count) + float64(seed)).Scale(body.Radius + 3)
			at := s.Lens.Point(space.Above(body.At.Add(around), body.Height*0.45))
			s.Glow(at, s.Round(4.5), look.Colour.Light(0.6))
			s.Disc(at, s.Px(1.2), look.Colour.Mix(paint.White, 0.5))
		}
	}
}

// drop swells at a point of a body, falls, and leaves a ripple on the floor.
func drop(s *scene.Scene, from space.Vec, t float64, c paint.Colour) {
	const falls, lands = 0.25, 0.75
	if t >= lands {
		spread := (t - lands) / (1 - lands)
		from.Z = 0
		s.Ring(s.Lens.Point(from), s.Round(1.5+3*spread), s.Px(0.7), c.Fade(1-spread))
		return
	}
	fallen := max(t-falls, 0) / (lands - falls)
	from.Z *= 1 - fallen*fallen
	at, size := s.Lens.Point(from), s.Px(1.7*min(0.3+t/falls, 1))
	tail := at.Sub(geom.V(0, size*(2+fallen)))
	s.Capsule(at, tail, size*1.45, size*0.5, paint.Ink.Fade(0.7))
	s.Capsule(at, tail, size, size*0.1, c)
}

// statusArrow is a small arrowhead that climbs a body, or sinks down it.
func statusArrow(s *scene.Scene, body scene.Body, around geom.Vec, t float64, look skin.Skin) {
	size, point := s.Px(2.6*math.Sqrt(math.Sin(t*math.Pi))), -1.0
	if look.Style == skin.Down {
		t, point = 1-t, 1
	}
	tip := s.Lens.Point(space.Above(body.At.Add(around.Scale(1.15)), body.Height*(0.15+0.75*t)))
	left, right := tip.Sub(geom.V(size, size*point)), tip.Sub(geom.V(-size, size*point))
	for _, pen := range [2]struct {
		width  float64
		colour paint.Colour
	}{{0.9 * size, paint.Ink.Fade(0.7)}, {0.5 * size, look.Colour}} {
		s.Line(left, tip, pen.width, pen.colour)
		s.Line(tip, right, pen.width, pen.colour)
	}
}

// pennant flies from a shoulder, beside the health bar.
func pennant(s *scene.Scene, body scene.Body, c paint.Colour, seed int) {
	foot := s.Lens.Point(space.Above(body.At, 0.62*body.Height)).Add(geom.V(s.Px(0.55*body.Radius), 0))
	top := foot.Add(geom.V(s.Px(3), s.Px(-13)))
	flag := [3]geom.Vec{top, top.Add(geom.V(s.Px(8), s.Px(3.6+math.Sin(s.Now()*0.16+float64(seed))))), top.Lerp(foot, 0.42)}
	s.Line(foot, top, s.Px(1.7), paint.Ink)
	s.Outline(s.Px(1.3), paint.Ink, flag[:]...)
	s.Line(foot, top, s.Px(0.6), paint.Steel)
	s.Polygon(c, flag[:]...)
}

// halo is a broken ring that turns about the head.
func halo(s *scene.Scene, body scene.Body, c paint.Colour, seed int) {
	at, radii := s.Lens.Point(space.Above(body.At, 0.92*body.Height)), geom.V(s.Px(8), s.Px(2.8))
	s.Ring(at, radii, s.Px(2.3), paint.Ink.Fade(0.7))
	for i := range 3 {
		s.Arc(at, radii, s.Now()*0.06+float64(seed)+2*math.Pi*float64(i)/3, 1.6, s.Px(1.2), c)
	}
}

// sweat is drops that fly from the head, to both sides.
func sweat(s *scene.Scene, body scene.Body, c paint.Colour, seed int) {
	const drops = 4
	head := s.Lens.Point(space.Above(body.At, 0.8*body.Height))
	for i := range drops {
		_, t := math.Modf(1 + s.Now()/28 + float64(i)/drops + space.Noise(seed, 0, 0))
		at := func(t float64) geom.Vec {
			return head.Add(geom.V(float64(i%2*2-1)*(5+11*t), 16*t*t-float64(13+i/2*7)*t).Scale(s.Lens.Scale))
		}
		size := s.Px(1.5 * math.Sqrt(math.Sin(t*math.Pi)))
		s.Capsule(at(t), at(t-0.25), 1.5*size, 0.5*size, paint.Ink.Fade(0.7))
		s.Capsule(at(t), at(t-0.25), size, 0, c)
	}
}

func bubble(s *scene.Scene, body scene.Body, c paint.Colour, _ int) {
	at := s.Lens.Point(space.Above(body.At, body.Height*0.45))
	radii := geom.V(s.Px(max(body.Radius*1.6, body.Height*0.42)), s.Px(body.Height*0.56))
	s.Ring(at, radii.Scale(0.93), s.Px(3), c.Light(0.13))
	s.Ring(at, radii, s.Px(0.8), c.Light(0.5+0.2*s.Pulse(0.8)))
	s.Arc(at, radii.Scale(0.84), -2.6, 0.7, s.Px(1.2), paint.White.Light(0.4))
}
