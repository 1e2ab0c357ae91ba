package prop

import (
	"math"

	"outnumbered/combat/geom"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/space"
)

// staves is how many straight pieces make the half of a barrel that can be seen.
const staves = 10

// drum is a barrel as it lies to the eye. Round it, angles run from -π/2 at one
// edge of its outline to π/2 at the other, and heights from -1 to 1 at the end
// that shows.
type drum struct {
	*solid
	axis, front, side space.Vec
}

func (b *solid) drum() drum {
	d := drum{solid: b, axis: b.Up}
	if d.axis.Dot(toEye) < 0 {
		d.axis = d.axis.Scale(-1)
	}
	d.front = toEye.Across(d.axis)
	d.side = d.axis.Cross(d.front)
	return d
}

// paintWall draws the side, and the ink about the lid.
func (d drum) paintWall() {
	wall, lid := d.wall(-math.Pi/2, math.Pi/2), d.lid(1)
	d.ink(wall[:]...)
	d.ink(lid[:]...)
	d.shadeWall()
	if d.volatile {
		d.stripes()
	}
}

func (b *solid) barrel() {
	d := b.drum()
	lid := d.lid(1)
	d.paintWall()
	for _, height := range [...]float64{-0.88, -0.42, 0.42} {
		d.band(height-0.05, height+0.05, b.colour.Dim(0.5))
	}
	b.Polygon(b.lit(b.colour.Mix(paint.White, 0.3), d.axis), lid[:]...)
	inside := d.lid(0.8)
	if b.open {
		b.Polygon(paint.Ink, inside[:]...)
		return
	}
	b.Polygon(b.lit(b.colour.Dim(0.72), d.axis), inside[:]...)
	bung := b.At.Add(d.axis.Scale(b.half)).Add(b.Forward.Scale(0.42 * b.radius))
	b.Disc(b.Lens.Point(bung), b.Px(0.16*b.radius*d.axis.Dot(toEye)), b.tone(b.colour.Dim(0.35), 1))
}

func (d drum) outward(angle float64) space.Vec {
	sin, cos := math.Sincos(angle)
	return d.front.Scale(cos).Add(d.side.Scale(sin))
}

// rim returns the pixel at an angle and a height, a share of the way out from the axis.
func (d drum) rim(angle, height, share float64) geom.Vec {
	return d.Lens.Point(d.At.Add(d.axis.Scale(height * d.half)).Add(d.outward(angle).Scale(share * d.radius)))
}

// wall returns the outline of the side between two angles. It cuts straight
// across the lid, which keeps it convex; the lid is drawn over that.
func (d drum) wall(from, to float64) (outline [staves + 3]geom.Vec) {
	for i := range staves + 1 {
		outline[i] = d.rim(space.Lerp(from, to, float64(i)/staves), -1, 1)
	}
	outline[staves+1], outline[staves+2] = d.rim(to, 1, 1), d.rim(from, 1, 1)
	return outline
}

func (d drum) lid(share float64) (outline [2 * staves]geom.Vec) {
	for i := range outline {
		outline[i] = d.rim(math.Pi*float64(i)/staves, 1, share)
	}
	return outline
}

// shadeWall paints the side in a shade, a lit part and a gleam, as a limb is.
func (d drum) shadeWall() {
	brightest := min(max(math.Atan2(toLight.Dot(d.side), toLight.Dot(d.front)), -0.6), 0.6)
	for _, part := range [...]struct {
		spread float64
		colour paint.Colour
	}{
		{math.Pi, d.tone(d.colour, 0.2)},
		{0.95, d.tone(d.colour, 0.95)},
		{0.14, d.tone(d.colour.Mix(paint.White, 0.3), 1)},
	} {
		outline := d.wall(max(brightest-part.spread, -math.Pi/2), min(brightest+part.spread, math.Pi/2))
		d.Polygon(part.colour, outline[:]...)
	}
}

// band paints the side between two heights.
func (d drum) band(lo, hi float64, colour paint.Colour) {
	var ribs [staves + 1]paint.Rib
	for i := range ribs {
		angle := math.Pi * (float64(i)/staves - 0.5)
		c := d.lit(colour, d.outward(angle).Add(toLight.Scale(0.35)))
		ribs[i] = paint.Rib{A: d.rim(angle, lo, 1), B: d.rim(angle, hi, 1), ColourA: c, ColourB: c}
	}
	d.Band(ribs[:])
}

// stripes puts the hatching of dangerous ground round the barrel's middle.
func (d drum) stripes() {
	const reach, width = 0.38, 0.3
	d.band(-reach, reach, paint.Hazard)
	edge := func(angle, height float64) geom.Vec { return d.rim(min(max(angle, -math.Pi/2), math.Pi/2), height, 1) }
	for angle := -1.6; angle < 1.2; angle += 2.2 * width {
		d.Polygon(d.tone(paint.Ink, 1), edge(angle, -reach), edge(angle+width, -reach), edge(angle+2.4*width, reach), edge(angle+1.4*width, reach))
	}
}
