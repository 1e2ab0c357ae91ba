package rig

import (
	"outnumbered/combat/geom"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/rig/look"
	"outnumbered/render/internal/rig/pose"
	"outnumbered/render/internal/rig/skeleton"
	"outnumbered/render/internal/space"
)

// Widths of lines, in units of the world.
const (
	inkWidth  = 0.75
	rimWidth  = 0.85
	seamWidth = 0.3 // sets a piece off from those behind it
)

// night is what shadows on a body lean toward.
var night = paint.Hex(0x141a3a)

// Style is what a scene adds to a figure. The zero value adds nothing.
type Style struct {
	Flash      float64      // from 0 to 1, how white
	Rim        paint.Colour // a line outside the ink, such as a cue's colour
	Silhouette paint.Colour // unless zero, the figure is filled flat with this; thin it with Fade
	Fade       float64      // from 0, solid, to 1, gone
	Sketch     bool         // leave out the decals and the halos, as for one of a crowd
	Shift      geom.Vec     // in pixels, for the shudder of hitstop
}

// DrawShadow draws the shadow on the ground. It follows the body as it leans or
// lies, and thins as it leaves the ground.
func (f *Figure) DrawShadow(c *paint.Canvas, lens space.Lens) {
	pelvis, chest := f.middle(skeleton.Pelvis), f.Chest()
	at := lens.Ground(pelvis.Lerp(chest, 0.3).Ground())
	strength := (1 - f.bones.Dial[pose.Fade]) * space.Ramp(-6, 0, f.bones.Dial[pose.Rise])
	if strength <= 0 || !lens.Sees(at, 30*f.bones.Scale) {
		return
	}
	height := space.Ramp(16, 60, pelvis.Z/f.bones.Scale)
	radius := f.bones.Scale * (10.5 - 4*height)
	c.Oval(at, lens.Radii(radius), 3*lens.Scale, paint.Ink.Fade(strength*(0.55-0.3*height)))
}

// Draw draws the figure, unless it is off the screen.
func (f *Figure) Draw(c *paint.Canvas, lens space.Lens, style Style) {
	opacity := (1 - space.Clamp(style.Fade)) * (1 - space.Clamp(f.bones.Dial[pose.Fade]))
	if opacity <= 0 || f.outfit == nil || !lens.Sees(lens.Point(f.Chest()), 50*f.bones.Scale) {
		return
	}
	lens.Size = lens.Size.Add(style.Shift.Scale(2))
	cut := spare.Get().(*pieces)
	defer spare.Put(cut)
	cut.cut(f, lens, style.Sketch)

	b := brush{canvas: c, style: style, opacity: opacity, glow: f.bones.Dial[pose.Glow], dim: f.bones.Dial[pose.Dim], line: lens.Scale, unit: cut.unit}
	b.mixDye()
	if style.Silhouette != (paint.Colour{}) {
		b.silhouette(cut.list, 0, style.Silhouette.Fade(opacity))
		return
	}
	// Pieces overlap, so a see-through outline would show inside the body: it goes first.
	solid := space.Ramp(0.35, 1, opacity)
	rim := over(style.Rim, f.outfit.Rim)
	if rim != (paint.Colour{}) {
		b.silhouette(cut.list, (inkWidth+rimWidth)*b.line, rim.Fade(solid*solid))
	}
	b.silhouette(cut.list, inkWidth*b.line, paint.Ink.Fade(solid*solid))
	for _, next := range cut.order {
		b.seam(cut.list[next.piece:][:cut.list[next.piece].facets])
		b.paint(&cut.list[next.piece])
	}
}

// brush paints the pieces of one figure.
type brush struct {
	canvas             *paint.Canvas
	style              Style
	opacity, glow, dim float64
	kept               float64      // the share of a colour that is left, and
	wash               paint.Colour // what is added to it, by all that dyes the figure
	veil               float64      // the share of that which covers, as a flash does not
	line, unit         float64      // pixels to a unit of the world, and of the body
}

func (b *brush) silhouette(list []piece, grow float64, colour paint.Colour) {
	for i := range list {
		if p := &list[i]; p.part.Finish == look.Solid || p.part.Finish == look.Blade {
			b.fill(p, 1, grow, colour)
		}
	}
}

// seam sets all the facets of a drum off from what is behind it.
func (b *brush) seam(facets []piece) {
	for i := range facets {
		if p := &facets[i]; p.part.Finish == look.Solid {
			b.fill(p, 1, seamWidth*b.line, b.dye(shade(p.colour).Dim(0.5)))
		}
	}
}

func (b *brush) paint(p *piece) {
	colour := p.colour
	switch {
	case p.part.Finish == look.Lamp || p.part.Finish == look.Blade:
		b.shine(p)
	case p.part.Finish == look.Decal:
		b.fill(p, 1, 0, b.dye(colour))
	case p.part.Shape == look.Tube && b.style.Flash < 0.5: // a flash has no shade
		colour, last := b.dye(colour), len(p.points)-1
		for i := range max(last, 1) {
			j := min(i+1, last)
			b.canvas.Tube(p.points[i], p.points[j], p.radii[i], p.radii[j], colour)
		}
	case p.part.Shape == look.Plate:
		b.fill(p, 1, seamWidth*b.line, b.dye(shade(colour).Dim(0.5)))
		b.fill(p, 1, 0, b.dye(shade(colour).Mix(colour, p.light)))
	default:
		b.fill(p, 1, 0, b.dye(shade(colour).Mix(colour, p.light)))
	}
}

// shine paints a piece that gives its own light.
func (b *brush) shine(p *piece) {
	colour, power, blaze := p.colour, space.Clamp(1+b.glow), space.Clamp(b.glow)
	last := len(p.points) - 1
	// Where short pieces crowd together their halos add up, so each gives less.
	length := space.Ramp(0, 14*b.unit, p.points[0].Dist(p.points[last]))
	halo := b.opacity * (1 - space.Clamp(b.dim)) * space.Lerp(0.1, 0.3, length) * (power + blaze)
	reach := max(p.radii[0], p.radii[last])*1.6 + b.unit*(1.5+blaze)
	if !b.style.Sketch {
		b.canvas.Beam(p.points[0], p.points[last], reach, colour.Light(halo))
	}
	b.fill(p, 1, 0, b.dye(shade(shade(colour)).Mix(colour, power)))
	if p.part.Shape != look.Cloth && !b.style.Sketch {
		b.fill(p, 0.5, 0, b.dye(paint.White).Fade(0.55*power+0.4*blaze))
	}
}

// fill covers a piece with its radii scaled and grown.
func (b *brush) fill(p *piece, scale, grow float64, colour paint.Colour) {
	n := len(p.points)
	links := n - 1
	if (p.part.Shape == look.Plate || p.part.Shape == look.Drum) && n > 2 {
		b.canvas.Polygon(colour, p.points...)
		links = n
	}
	for i := range max(links, 1) {
		j := i + 1
		if j == n {
			j = 0
		}
		b.canvas.Capsule(p.points[i], p.points[j], p.radii[i]*scale+grow, p.radii[j]*scale+grow, colour)
	}
}

// mixDye works out once what [brush.dye] does to every colour. A machine whose
// lamps are out is dull, which sets the dead back from the living.
func (b *brush) mixDye() {
	dull, flash := max(0.38*space.Ramp(0.5, 1, -b.glow), 0.7*space.Clamp(b.dim)), space.Clamp(b.style.Flash)
	wash := over(paint.Hex(0xffffff).Fade(flash), night.Fade(dull))
	b.kept, b.wash = (1-float64(wash.A))*b.opacity, wash.Fade(b.opacity)
	b.veil = dull * (1 - flash) * b.opacity
}

// dye returns an opaque colour of the body as this figure shows it now.
func (b *brush) dye(colour paint.Colour) paint.Colour {
	dyed := colour.Fade(b.kept).Plus(b.wash)
	dyed.A += float32(b.veil) // or a dull body would be see-through, and brighter where it overlaps
	return dyed
}

func over(top, under paint.Colour) paint.Colour {
	both := top.Plus(under.Fade(1 - float64(top.A)))
	both.A += under.A * (1 - top.A)
	return both
}

func shade(colour paint.Colour) paint.Colour { return colour.Mix(night, 0.42) }
