package zone

import (
	"math"

	"outnumbered/combat/geom"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/scene"
	"outnumbered/render/internal/skin"
	"outnumbered/render/internal/space"
)

// The looks here are of zones that a fighter lays. Each is a style, told apart by
// what the zone does.

var soot = paint.Hex(0x120c10)

// isJet reports whether the zone is a lane of fire, which starts at whoever laid it.
func (z *zone) isJet() bool {
	return z.Style == skin.Flames && z.By != 0 && !z.shape.round && z.shape.half.X >= 2*z.shape.half.Y
}

// drawJet rolls fire down a lane.
func (z *zone) drawJet(s *scene.Scene, power float64, sparse bool) {
	const pitch, mostPuffs, speed = 5, 80, 9 // units to a puff; and units a tick
	length := 2 * z.shape.half.X
	puffs, front := int(min(length/pitch, mostPuffs)), 6*speed*s.Since(z.began)/length
	if sparse {
		puffs /= 2
	}
	for coat, colour := range [3]paint.Colour{z.Colour.Dim(0.7), z.Colour, paint.Spark.Mix(z.Colour, 0.3)} {
		for i := range puffs {
			round, t := math.Modf(1 + s.Now()*speed/length + float64(i)/float64(puffs))
			aside := 2*space.Noise(i, int(round), z.ID) - 1
			at := z.shape.point(geom.V(length*(t-0.5), aside*z.shape.half.Y*(0.1+0.5*math.Sqrt(t))))
			if t > front || !s.OnFloor(at) {
				continue
			}
			size := min(z.shape.half.Y, 30) * (0.2 + 0.3*math.Sqrt(t)) * (1 - float64(coat)*(0.22+0.16*t)) * power * space.Ramp(1, 0.92, t)
			head := space.Above(at, 9+5*aside*aside)
			tail := head.Sub(space.Above(z.shape.dir.Scale(min(3*size, t*length)), 0))
			s.Capsule(s.Lens.Point(head), s.Lens.Point(tail), s.Px(size), s.Px(0.15*size), colour.Fade(0.8))
		}
	}
}

// drawWraiths is a glow that hurts: shapes with eyes, which whirl up out of the ground.
func (z *zone) drawWraiths(s *scene.Scene, power float64, sparse bool) {
	const rise = 22 // ticks
	count := 9
	if sparse {
		count = 5
	}
	for i := range count {
		_, t := math.Modf(s.Since(z.began)/rise + 0.25*space.Noise(i, z.ID, 0))
		path := func(t float64) space.Vec {
			out := paint.Unit(2*math.Pi*float64(i)/float64(count) + 1.5*t).Scale(0.5 + 0.4*t)
			return space.Above(z.shape.point(geom.V(out.X*z.shape.half.X, out.Y*z.shape.half.Y)), 34*t)
		}
		if !s.OnFloor(path(t).Ground()) {
			continue
		}
		head, size := s.Lens.Point(path(t)), s.Px(5*power*space.Ramp(1, 0.8, t))
		s.Glow(head, geom.V(3*size, 3*size), z.Colour.Light(0.4))
		s.Capsule(head, s.Lens.Point(path(max(t-0.45, 0))), size, 0, z.Colour.Mix(paint.White, 0.25).Fade(0.85))
		for _, side := range [2]float64{-0.4, 0.4} {
			s.Disc(head.Add(geom.V(side*size, 0)), 0.22*size, paint.Ink)
		}
	}
}

// isCharge reports whether the zone is a blast that waits where it was left, with no missile to show it.
func (z *zone) isCharge() bool {
	return z.Style == skin.Blast && z.By != 0 && z.From.IsZero() && z.shape.round && z.Harms && !z.Drops && z.marked()
}

// drawCharge is a core that swells until it bursts.
func (z *zone) drawCharge(s *scene.Scene) {
	const sparks = 5
	t, at := z.progress(s), s.Lens.Point(space.Above(z.Pos(), missileRadius))
	size := missileRadius * (0.7 + 0.9*t)
	s.Glow(at, s.Round(4*size), z.Colour.Light(0.25+0.4*t))
	s.Disc(at, s.Px(size+1), paint.Ink)
	s.Disc(at, s.Px(size), z.Colour.Dim(0.6+0.4*t))
	s.Disc(at, s.Px(0.75*size*t), paint.Spark)
	for i := range sparks {
		round, life := math.Modf(1 + s.Now()/16 + float64(i)/sparks)
		way := paint.Unit(-math.Pi * space.Noise(i, int(round), z.ID))
		s.Line(at.Add(way.Scale(s.Px(size+9*life))), at.Add(way.Scale(s.Px(size+2+12*life))), s.Px(0.7), z.Colour.Light(1-life))
	}
}
