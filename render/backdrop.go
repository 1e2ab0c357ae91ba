package render

import (
	"image"
	"math"

	"outnumbered/combat/geom"
	"outnumbered/render/internal/city"
	"outnumbered/render/internal/place"
	"outnumbered/render/internal/scene"
	"outnumbered/render/internal/space"
)

// drawBackdrop covers the picture with the roof and the city, which are most of
// its pixels. Below the best quality they have half of its resolution.
func (v *View) drawBackdrop(s *scene.Scene) {
	const leastSide = 480 // pixels; at half of fewer, the fittings could not be made out
	if s.Quality == High || min(s.Screen.X, s.Screen.Y) < leastSide {
		v.drawRoof(s)
		return
	}
	lens, floor := s.Lens, s.Floor
	half, corner := halved(lens)
	v.halfFloor = v.roof.Floor(v.halfFloor[:0], half)
	s.Lens, s.Floor = half, v.halfFloor
	s.AtHalfResolution(corner, image.Pt(int(half.Size.X), int(half.Size.Y)), func() { v.drawRoof(s) })
	s.Lens, s.Floor = lens, floor
}

// halved returns a lens of half the resolution, and the pixel from which its
// picture, doubled, covers this one's. That is at most one off the corner, so that
// the roof still scrolls by single pixels and feet do not slide on it.
func halved(lens space.Lens) (half space.Lens, corner image.Point) {
	origin := rounded(lens.Ground(geom.Vec{}))
	corner = image.Pt(-(int(origin.X) & 1), -(int(origin.Y) & 1))
	half = space.Lens{Scale: lens.Scale / 2, Size: geom.V(math.Ceil((lens.Size.X+1)/2), math.Ceil((lens.Size.Y+1)/2))}
	return half.Reframed(half.Size, origin.Sub(geom.V(float64(corner.X), float64(corner.Y))).Scale(0.5)), corner
}

func rounded(v geom.Vec) geom.Vec { return geom.V(math.Round(v.X), math.Round(v.Y)) }

// drawRoof lights the floor under each player, who is then the first thing seen,
// and by each open sign.
func (v *View) drawRoof(s *scene.Scene) {
	v.lamps, v.doors = v.lamps[:0], v.doors[:0]
	for _, sign := range s.Signs {
		door := v.roof.IsEntrance(sign.At)
		if door {
			v.doors = append(v.doors, city.Door{At: sign.At, Locked: sign.Locked, Light: scene.Light(&sign)})
		}
		if !sign.Locked {
			radius, light := place.Pool(&sign, door)
			v.lamps = append(v.lamps, city.Lamp{At: sign.At, Radius: radius, Light: light})
		}
	}
	for _, a := range s.Visible {
		if a.Player != 0 && a.Alive() {
			v.lamps = append(v.lamps, city.Lamp{At: a.At, Radius: 105, Light: a.Figure.Light().Light(0.12)})
		}
	}
	moment := city.Moment{Seconds: (s.Now() + 1) * space.Tick, Flash: s.Flash, Locked: s.Frame.Locked, Lamps: v.lamps, Doors: v.doors}
	v.roof.DrawCity(s.Canvas, s.Lens, moment)
	for a, p := range s.BackToFront() {
		if v.fallsBehind(a, p) {
			s.FlushShapes()
			drawBody(s, a, p)
		}
	}
	v.roof.Draw(s.Canvas, s.Lens, s.Floor, moment)
}
