package city

import (
	"image"
	"math"

	"outnumbered/combat/geom"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/space"
)

// While the camera zooms, the baked roof is stretched, within these bounds. They
// let the punch of a blow come and go with no baking.
const (
	leastStretch = 0.96
	mostStretch  = 1.12
	atRest       = 0.004  // a stretch this near to 1 does not show
	stillZoom    = 0.0002 // the share by which a zoom that has ended may change in a draw
)

// bakery holds all of a roof that never moves, as a texture.
type bakery struct {
	buffer   paint.ScrollBuffer
	roof     *Roof
	scale    float64 // texels to a unit
	wanted   float64 // the same, by the last draw
	detailed bool
}

// baked is shared by all roofs, so that those left behind hold no texture. It is
// used only on the goroutine that draws.
var baked bakery

// settle chooses the scale of the texture, and reports whether what it holds still serves.
func (b *bakery) settle(r *Roof, scale float64) (serves bool) {
	stretch, still := scale/b.scale, math.Abs(scale/b.wanted-1) < stillZoom
	serves = r == b.roof && stretch > leastStretch && stretch < mostStretch && (!still || math.Abs(stretch-1) < atRest)
	if b.wanted = scale; !serves {
		b.roof, b.scale = r, scale
	}
	return serves
}

// coarseness returns how many pixels of a screen a texel spans. On the largest
// screens that is more than one, which keeps the texture to 4,096 each way.
func coarseness(screen geom.Vec) float64 {
	const widest = 3840
	return math.Ceil(max(screen.X, screen.Y) / widest)
}

// showBaked draws all that never moves, and first bakes what has come into view.
func (p *pen) showBaked() {
	b, coarse := &baked, coarseness(p.lens.Size)
	if !b.settle(p.Roof, p.lens.Scale/coarse) {
		b.buffer.Forget()
		b.detailed = p.detailed
	}
	b.buffer.Reserve(ceil(p.lens.Size.Scale(1 / (coarse * leastStretch))))

	// On whole pixels, so that thin lines keep their weight as the view moves.
	origin, stretch := p.lens.Ground(geom.Vec{}), p.lens.Scale/b.scale
	origin = geom.V(whole(origin.X), whole(origin.Y))
	screen, reach := paint.Box{Hi: p.lens.Size}, p.reach().Scale(p.lens.Scale)
	box := paint.Box{Lo: screen.Nearest(origin.Add(reach.Lo)), Hi: screen.Nearest(origin.Add(reach.Hi))}
	if size := box.Size(); size.X <= 0 || size.Y <= 0 {
		return
	}
	texels := paint.Box{Lo: box.Lo.Sub(origin), Hi: box.Hi.Sub(origin)}.Scale(1 / stretch)
	b.buffer.Hold(image.Rectangle{Min: ceil(texels.Lo).Sub(image.Pt(1, 1)), Max: ceil(texels.Hi)}, b.bake)
	p.Show(&b.buffer, box, origin, stretch, p.lens.Size)
}

func ceil(v geom.Vec) image.Point { return image.Pt(int(math.Ceil(v.X)), int(math.Ceil(v.Y))) }

// reach returns all that a roof covers, in units on the screen from its top left cell.
func (r *Roof) reach() paint.Box {
	const halo = 6
	return paint.Box{
		Lo: geom.V(0, -tallFace),
		Hi: geom.V(float64(r.arena.Width)*cell, float64(r.arena.Height+facadeCells)*cellDeep),
	}.Grow(halo)
}

// bake paints a part of the roof, given in texels from its top left cell.
func (b *bakery) bake(c *paint.Canvas, part image.Rectangle) {
	middle := geom.V(float64(part.Min.X), float64(part.Min.Y)).Add(c.Size().Scale(0.5)).Scale(1 / b.scale)
	p := b.roof.pen(c, space.Lens{Centre: geom.V(middle.X, middle.Y/space.Squash), Scale: b.scale, Size: c.Size()}, Moment{})
	p.eachCell(facadeCells, 0, p.facade)
	p.eachCell(0, 0, p.ground)
	if b.detailed {
		p.eachCell(1, 1, p.wear)
		p.drawEmblem(p.emblem.fixed, p.Floor(nil, p.lens))
	}
	p.eachCell(1, 1, p.edges)
	p.eachCell(1, 1, p.brokenEdges)
	p.eachCell(1, 1, p.shadow)
	p.eachCell(1, 2, p.wall)
}
