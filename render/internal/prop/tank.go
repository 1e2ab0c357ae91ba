package prop

import (
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/space"
)

// tank is a gas bottle: a slim drum with a domed shoulder and a valve.
func (b *solid) tank() {
	body := *b
	body.radius, body.half = 0.86*b.radius, 0.62*b.half
	body.At = b.Point(space.V(0, 0, body.half-b.half))
	d, shoulder := body.drum(), body.Point(space.V(0, 0, body.half))
	b.Disc(b.Lens.Point(shoulder), b.Px(body.radius+inkWidth), paint.Ink)
	top := func() {
		b.sphere(b.Lens.Point(shoulder), b.Px(0.97*body.radius))
		neck, wheel := b.pixel(space.V(0, 0, 0.72*b.half)), b.half*1.05
		b.rod(neck, b.pixel(space.V(0, 0, wheel)), 0.3*b.radius, paint.Steel.Dim(0.7))
		b.rod(b.pixel(space.V(-0.42*b.radius, 0, wheel)), b.pixel(space.V(0.42*b.radius, 0, wheel)), 0.24*b.radius, paint.Hazard)
	}
	upright := b.Up.Dot(toEye) >= 0
	if !upright {
		top()
	}
	d.paintWall()
	if upright {
		top()
		return
	}
	foot := d.lid(1)
	b.Polygon(b.lit(b.colour.Dim(0.6), d.axis), foot[:]...)
}
