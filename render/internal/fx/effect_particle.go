package fx

import (
	"math"

	"outnumbered/combat/geom"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/scene"
	"outnumbered/render/internal/space"
)

// ends returns the two ends of a line, which keep up with any bodies that it joins.
func (p *particle) ends(s *scene.Scene) (from, to space.Vec) {
	from, to = p.at.Add(p.travel), p.at
	if body, ok := s.Body(p.by); ok {
		from = body.Chest()
	}
	if body, ok := s.Body(p.on); ok {
		to = body.Chest()
	}
	return from, to
}

// beam is a line of light, with a thread that winds along it from its source.
func beam(s *scene.Scene, p *particle, t float64) {
	from, to := p.ends(s)
	a, b := s.Lens.Point(from), s.Lens.Point(to)
	strength, side := space.Ramp(1, 0.55, t), a.Toward(b).Right()
	s.Beam(a, b, s.Px(4.5*p.size), p.colour.Light(0.4*strength))
	s.Line(a, b, s.Px(p.size*strength), p.colour.Fade(strength))
	s.Line(a, b, s.Px(0.4*p.size*strength), paint.White.Fade(strength))
	var ribs [48]paint.Rib
	for i := range ribs {
		share := float64(i) / float64(len(ribs)-1)
		swing := 2.6 * p.size * math.Sqrt(math.Sin(share*math.Pi)) * math.Sin(share*min(from.Dist(to)/5, 36)-s.Now()*0.35)
		at, half, light := a.Lerp(b, share).Add(side.Scale(s.Px(swing))), side.Scale(s.Px(0.3*p.size)), p.colour.Light(0.8*strength)
		ribs[i] = paint.Rib{A: at.Sub(half), B: at.Add(half), ColourA: light, ColourB: light}
	}
	s.Band(ribs[:])
	for _, end := range [2]geom.Vec{a, b} {
		s.Glow(end, s.Round(7*p.size), p.colour.Light(0.6*strength))
	}
}

func bolt(s *scene.Scene, p *particle, t float64) {
	from, to := p.ends(s)
	s.Lightning(from, to, p.size*(1-t*t), int(p.on), p.colour)
	s.Lightning(from, to, 0.4*p.size*(1-t), int(p.on)+99, p.colour)
}

// gash is a blade of colour, which reaches as far as its travel to either side.
func gash(s *scene.Scene, p *particle, t float64) {
	at, half := s.Lens.Point(p.at), p.travel.Scale(0.7+0.3*space.Out(t))
	for _, end := range [2]space.Vec{p.at.Add(half), p.at.Sub(half)} {
		s.Capsule(at, s.Lens.Point(end), s.Px(p.size*(1-t*t)), 0, p.colour.Fade(1-t*t))
		s.Capsule(at, s.Lens.Point(end), s.Px(0.3*p.size*(1-t)), 0, paint.White.Fade(1-t))
	}
}

// cross is the sign of healing, which drifts up.
func cross(s *scene.Scene, p *particle, t float64) {
	at, size := p.flown(s, t*0.6), p.size*math.Sqrt(math.Sin(t*math.Pi))
	s.Glow(at, s.Round(3*size), p.colour.Light(0.35))
	s.Cross(at, size, p.colour.Mix(paint.White, 0.25))
}

// fireball is one lobe of an explosion, which swells, rises and shrinks away.
func fireball(s *scene.Scene, p *particle, t float64) {
	const flightTicks = 30 // whatever its life, so that its coats keep together
	at := p.flown(s, s.Since(p.born)/flightTicks)
	s.Disc(at, s.Px(p.size*(0.5+0.5*space.Out(4*t))*(1-t*t)), p.colour)
}

// slash is a crescent about a point, as far out as its travel. Its size is the
// radians that it sweeps.
func slash(s *scene.Scene, p *particle, t float64) {
	var body, rim [20]paint.Rib
	reach, start := p.travel.Len(), paint.Angle(p.travel.Ground())-p.size/2
	for i := range body {
		along := float64(i) / float64(len(body)-1)
		way := space.Above(paint.Unit(start+p.size*along*(0.4+0.6*space.Out(3*t))), 0)
		width := min(0.4*reach, 16) * (1 - t) * along * space.Out((1-along)*5)
		tip, inner := s.Lens.Point(p.at.Add(way.Scale(reach))), s.Lens.Point(p.at.Add(way.Scale(reach-width)))
		strength := math.Sqrt(along) * (1 - t*t)
		body[i] = paint.Rib{A: inner, B: tip, ColourA: p.colour.Light(0.55 * strength), ColourB: p.colour.Fade(strength)}
		rim[i] = paint.Rib{A: tip.Lerp(inner, 0.4), B: tip, ColourA: paint.White.Fade(0.4 * strength), ColourB: paint.White.Fade(strength)}
	}
	s.Band(body[:])
	s.Band(rim[:])
}
