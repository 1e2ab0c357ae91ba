package zone

import (
	"outnumbered/combat/geom"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/scene"
	"outnumbered/render/internal/space"
)

// In units.
const (
	missileRadius = 4
	throwHeight   = 32
)

var missileColour = paint.Hex(0x4a5478)

// missileAt returns where a lobbed missile is, a share of the way through its flight.
func (z *zone) missileAt(t float64) space.Vec {
	peak := min(26+z.From.Dist(z.Pos())/5, 70)
	return space.Above(z.From.Lerp(z.Pos(), t), space.Lerp(throwHeight, missileRadius, t)+4*peak*t*(1-t))
}

// drawMissile draws a bomb that lands as its zone acts.
func (z *zone) drawMissile(s *scene.Scene) {
	const tail = 0.3 // of the flight
	t := z.progress(s)
	at := z.missileAt(t)
	var ribs [10]paint.Rib
	for i := range ribs {
		share := float64(i) / float64(len(ribs)-1)
		then := max(t-tail*(1-share), 0)
		middle := s.Lens.Point(z.missileAt(then))
		side := middle.Toward(s.Lens.Point(z.missileAt(then + 0.01))).Right().Scale(s.Px(2.4 * share))
		light := z.Colour.Light(0.75 * share)
		ribs[i] = paint.Rib{A: middle.Sub(side), B: middle.Add(side), ColourA: light, ColourB: light}
	}
	s.Band(ribs[:])
	if s.OnFloor(at.Ground()) {
		s.Oval(s.Lens.Ground(at.Ground()), s.Lens.Radii(missileRadius), s.Px(2), paint.Ink.Fade(0.45))
	}

	middle, spin := s.Lens.Point(at), paint.Unit(s.Now()*0.22)
	s.Glow(middle, s.Round(14), z.Colour.Light(0.45))
	s.Disc(middle, s.Px(missileRadius+1.6), z.Colour)
	s.Disc(middle, s.Px(missileRadius+0.75), paint.Ink)
	s.Disc(middle, s.Px(missileRadius), missileColour)
	s.Disc(middle.Sub(geom.V(s.Px(1.2), s.Px(1.4))), s.Px(1.3), paint.Steel)
	fuse := middle.Add(spin.Scale(s.Px(missileRadius + 2)))
	s.Glow(fuse, s.Round(5), z.Colour.Light(0.9))
	s.Disc(fuse, s.Px(1.2), paint.Spark)
}
