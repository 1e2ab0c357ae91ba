package zone

import (
	"math"

	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/scene"
	"outnumbered/render/internal/skin"
	"outnumbered/render/internal/space"
)

// spikePitch puts three spikes to a cell's side, or two.
func spikePitch(sparse bool) float64 {
	if sparse {
		return data.CellSize / 2.0
	}
	return data.CellSize / 3.0
}

// drawFloor draws what lies flat: a trap's plate, the light of an action, and the
// edge of ground that needs no warning.
func (z *zone) drawFloor(s *scene.Scene, sparse bool) {
	if fitting, ok := z.fitting(); ok {
		fitting.flat(z.piece(s, sparse))
		return
	}
	if z.Drops { // it is the floor itself, whatever its skin
		return
	}
	power := z.power(s)
	if z.By == 0 && z.Style != skin.Glow || z.Style == skin.Spikes {
		z.drawPlate(s, sparse)
	}
	if z.By != 0 && z.Style == skin.Flames && !sparse {
		z.shape.fill(s, soot.Fade(0.7*power))
	}
	if power > 0 && !sparse {
		z.shape.fill(s, z.Colour.Dim(0.5).Fade(0.3*power))
	}
	if fresh := space.Ramp(holdTicks+4, 0, s.Since(z.began)); z.acted && fresh > 0 && z.Style != skin.Glow {
		z.shape.fill(s, z.Colour.Fade((0.2+0.35*s.Flash)*fresh))
	}
	z.drawBounds(s)
}

// drawBounds edges ground that needs no warning, and fills it while it is marked.
func (z *zone) drawBounds(s *scene.Scene) {
	if z.Harms {
		return
	}
	power := z.power(s)
	if z.marked() {
		z.shape.grown(z.progress(s)).fill(s, z.Colour.Light(0.13))
	}
	rim := max(power, 0.3)
	switch {
	case z.gone:
		rim = power
	case z.marked():
		rim = max(power, 0.7)
	}
	z.shape.inset(2).outline(s, 4, z.Colour.Light(0.12*rim))
	z.shape.outline(s, 0.9, z.Colour.Light(0.7*rim))
}

// drawPlate draws the metal that a trap comes out of, which is all that shows of
// one at rest.
func (z *zone) drawPlate(s *scene.Scene, sparse bool) {
	solid := 1.0
	if z.gone {
		solid = z.power(s)
	}
	z.shape.inset(0.4).fill(s, paint.Ink.Fade(0.8*solid))
	z.shape.inset(1.5).fill(s, darkMetal.Fade(solid))
	if !sparse {
		z.shape.inset(1.7).outline(s, 0.6, z.Colour.Mix(darkMetal, 0.45).Fade(solid))
	}
	for at := range z.shape.inset(1.5).grid(s, spikePitch(sparse)) {
		hole := s.Lens.Ground(at)
		if z.Style != skin.Spikes { // a vent
			half := geom.V(s.Px(2.6), 0)
			s.Line(hole.Sub(half), hole.Add(half), s.Px(1.8), paint.Ink.Fade(solid))
			continue
		}
		s.Oval(hole, s.Lens.Radii(2.7), 0, paint.Ink.Fade(solid))
		if !sparse {
			s.Disc(hole, s.Px(0.7), paint.Steel.Dim(0.7).Fade(solid))
		}
	}
}

// drawAction draws what stands up from a zone while it acts.
func (z *zone) drawAction(s *scene.Scene, sparse bool) {
	power := z.power(s)
	if _, ok := z.fitting(); ok || z.Drops || power <= 0 {
		return
	}
	if z.Style == skin.Spikes {
		for at := range z.shape.inset(1.5).grid(s, spikePitch(sparse)) {
			spike(s, at, 11*power, z.Colour, sparse)
		}
		return
	}
	if z.Style == skin.Blast && z.ended == z.began { // its explosion is an event's particles
		return
	}
	if z.isJet() {
		z.drawJet(s, power, sparse)
		return
	}
	if z.Style == skin.Glow && z.Harms {
		z.drawWraiths(s, power, sparse)
		return
	}
	pitch := 11.0
	if sparse {
		pitch = 17
	}
	for at := range z.shape.inset(2).grid(s, pitch) {
		noise := func(salt int) float64 { return space.Noise(int(at.X), int(at.Y), salt) }
		round, t := math.Modf(s.Now()/(34+14*noise(0)) + noise(1) + 1)
		at = at.Add(paint.Unit(2 * math.Pi * noise(2+int(round))).Scale(4))
		switch z.Style {
		case skin.Glow:
			s.Disc(s.Lens.Point(space.Above(at, 16*t*t)), s.Px(1.1*power*math.Sin(t*math.Pi)), z.Colour.Light(0.8))
		case skin.Sparks:
			if t < 0.4 {
				reach := space.Above(paint.Unit(2*math.Pi*noise(3+int(round))).Scale(11), 7)
				s.Lightning(space.Above(at, 0), space.Above(at, 0).Add(reach), 0.6*power, int(at.X+at.Y), z.Colour)
			}
		default:
			s.Flame(space.Above(at, 0), (14+8*noise(0))*power, t, z.Colour)
		}
	}
}

func spike(s *scene.Scene, at geom.Vec, height float64, c paint.Colour, sparse bool) {
	foot, tip := s.Lens.Ground(at), s.Lens.Point(space.Above(at, height))
	metal := paint.White.Mix(c, 0.18)
	s.Capsule(foot, tip, s.Px(2.7), s.Px(0.7), paint.Ink)
	s.Capsule(foot, tip, s.Px(2), s.Px(0.1), metal.Dim(0.8))
	if !sparse {
		s.Capsule(foot.Sub(geom.V(s.Px(0.7), s.Px(0.4))), tip, s.Px(1.15), s.Px(0.1), metal)
	}
}
