package prop

import (
	"math"

	"outnumbered/combat/geom"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/space"
)

// cell is a battery: a flat case with a bolt on its side, and an arc between two terminals.
func (b *solid) cell(seed int) {
	size := space.V(1.05*b.radius, 0.62*b.radius, b.half)
	upright := b.Up.Dot(toEye) >= 0
	if !upright {
		b.terminals(seed)
	}
	b.inkBox(size)
	for _, axis := range axes {
		out := b.Offset(axis)
		if out.Dot(toEye) <= 0.02 {
			continue
		}
		whole, panel := b.face(size, axis, 1), b.face(size, axis, 0.78)
		b.Polygon(b.lit(b.colour, out), whole[:]...)
		b.Polygon(b.lit(b.colour.Dim(0.3), out), panel[:]...)
		if axis.Y == 0 {
			continue
		}
		at := func(x, z float64) geom.Vec { return b.pixel(space.V(x*axis.Y*size.X, axis.Y*size.Y, z*size.Z)) }
		light := b.colour.Mix(paint.White, 0.7+0.3*b.Pulse(1))
		b.Polygon(light, at(0.26, 0.74), at(-0.46, -0.14), at(0.08, -0.14))
		b.Polygon(light, at(-0.26, -0.74), at(0.46, 0.14), at(-0.08, 0.14))
	}
	if upright {
		b.terminals(seed)
	}
}

func (b *solid) terminals(seed int) {
	var tips [2]space.Vec
	for i, side := range [2]float64{-0.62, 0.62} {
		tips[i] = b.Point(space.V(side*b.radius, 0, 1.55*b.half))
		b.rod(b.pixel(space.V(side*b.radius, 0, b.half)), b.Lens.Point(tips[i]), 0.3*b.radius, paint.White)
	}
	if _, t := math.Modf(b.Now()/50 + space.Noise(seed, 0, 0)); t < 0.5 {
		b.Lightning(tips[0], tips[1], 0.5, seed, b.colour)
	}
}
