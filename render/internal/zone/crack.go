package zone

import (
	"iter"
	"math"

	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/internal/ground"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/scene"
	"outnumbered/render/internal/space"
)

// doomed returns the column and row of each cell on the screen that the zone would
// take away, which are not quite the ground that it covers.
func (z *zone) doomed(s *scene.Scene) iter.Seq2[int, int] {
	reach := geom.V(z.Radius, z.Radius)
	seen := paint.Box{Lo: s.Lens.ToWorld(geom.Vec{}), Hi: s.Lens.ToWorld(s.Lens.Size)}.Grow(data.CellSize)
	cells := paint.Box{Lo: seen.Nearest(z.Pos().Sub(reach)), Hi: seen.Nearest(z.Pos().Add(reach))}.Scale(1.0 / data.CellSize)
	return func(yield func(int, int) bool) {
		for y := int(math.Floor(cells.Lo.Y)); y <= int(cells.Hi.Y); y++ {
			for x := int(math.Floor(cells.Lo.X)); x <= int(cells.Hi.X); x++ {
				if z.takes(x, y) && !yield(x, y) {
					return
				}
			}
		}
	}
}

func (z *zone) takes(x, y int) bool { return ground.Within(&z.Zone, inCell(x, y, 0.5, 0.5), 0) }

func inCell(x, y int, across, down float64) geom.Vec {
	return geom.V(float64(x)+across, float64(y)+down).Scale(data.CellSize)
}

// cracks returns those of each cell that is to fall, as far as they have opened.
// They run from a point in it to its sides, where they meet those of its neighbours.
func (z *zone) cracks(s *scene.Scene) iter.Seq2[geom.Vec, geom.Vec] {
	off := func(x, y, salt int) float64 { return 0.1 + 0.8*space.Noise(x, y, salt) }
	return func(yield func(from, to geom.Vec) bool) {
		for x, y := range z.doomed(s) {
			middle := inCell(x, y, off(x, y, 0), off(x, y, 1))
			opened := 2 * space.Ramp(0, 0.3, z.progress(s)+0.12-0.45*space.Noise(x, y, 2))
			for i, end := range [4]geom.Vec{
				inCell(x, y, off(x, y, 3), 0), inCell(x, y, 0, off(x, y, 4)),
				inCell(x, y, off(x, y+1, 3), 1), inCell(x, y, 1, off(x+1, y, 4)),
			} {
				if opened <= 0 || i == int(6*space.Noise(x, y, 9)) { // with all four, they would make a net
					continue
				}
				bend := middle.Lerp(end, 0.5).Add(end.Sub(middle).Right().Scale(0.5 * (off(x, y, 5+i) - 0.5)))
				if !yield(middle, middle.Lerp(bend, min(opened, 1))) || opened > 1 && !yield(bend, bend.Lerp(end, opened-1)) {
					return
				}
			}
		}
	}
}

// drawCracks splits the floor that is to fall, and has light come up through it.
func (z *zone) drawCracks(s *scene.Scene, sparse bool) {
	t := z.progress(s)
	for from, to := range z.cracks(s) {
		s.Stroke(from, to, 1.6+1.8*t, paint.Ink)
	}
	for from, to := range z.cracks(s) {
		if !sparse {
			s.Beam(s.Lens.Ground(from), s.Lens.Ground(to), s.Px(3), z.Colour.Light(0.12*t))
		}
		s.Stroke(from, to, 0.5+0.35*t, z.Colour.Dim(0.6+0.25*t))
	}
}
