package place

import (
	"math"

	"outnumbered/combat/geom"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/scene"
	"outnumbered/render/internal/space"
)

var (
	timber = paint.Hex(0x6a4c3e)
	steel  = paint.Hex(0x66729a)
	paper  = paint.Hex(0xb8b0bc)
	warm   = paint.Hex(0xffc48c)
)

// pen draws furniture, in units right, forward and up from a place on the ground.
type pen struct {
	*scene.Scene
	origin geom.Vec
	colour paint.Colour // the sign's
	open   bool         // its lights are on
	solid  float64
}

var v = space.V

func (p pen) at(x, y, z float64) geom.Vec { return p.point(v(x, y, z)) }

func (p pen) point(at space.Vec) geom.Vec { return p.Lens.Point(at.Add(space.Above(p.origin, 0))) }

// tone returns a surface's colour as it shows.
func (p pen) tone(c paint.Colour) paint.Colour {
	if !p.open {
		c = c.Mix(steel.Fade(float64(c.A)), 0.2).Dim(0.62)
	}
	return c.Fade(p.solid)
}

func (p pen) ink() paint.Colour { return paint.Ink.Fade(p.solid * p.solid) }

// face fills a flat, convex shape, and panel also inks its edge.
func (p pen) face(c paint.Colour, corners ...space.Vec) { p.Polygon(p.tone(c), p.points(corners)...) }

func (p pen) panel(c paint.Colour, corners ...space.Vec) {
	p.Outline(p.Px(1.3), p.ink(), p.points(corners)...)
	p.face(c, corners...)
}

func (p pen) points(corners []space.Vec) []geom.Vec {
	pixels := make([]geom.Vec, len(corners))
	for i, corner := range corners {
		pixels[i] = p.point(corner)
	}
	return pixels
}

// upright fills a rectangle that faces the viewer, and flat one that lies level.
func (p pen) upright(x0, x1, y, z0, z1 float64, c paint.Colour) {
	p.face(c, v(x0, y, z0), v(x1, y, z0), v(x1, y, z1), v(x0, y, z1))
}

func (p pen) flat(x0, x1, y0, y1, z float64, c paint.Colour) {
	p.face(c, v(x0, y0, z), v(x1, y0, z), v(x1, y1, z), v(x0, y1, z))
}

// block draws a box from its far, low, left corner to the opposite one.
func (p pen) block(lo, hi space.Vec, c paint.Colour) {
	p.Outline(p.Px(1.3), p.ink(), p.at(lo.X, lo.Y, hi.Z), p.at(hi.X, lo.Y, hi.Z), p.at(hi.X, hi.Y, lo.Z), p.at(lo.X, hi.Y, lo.Z))
	p.upright(lo.X, hi.X, hi.Y, lo.Z, hi.Z, c.Dim(0.6))
	p.flat(lo.X, hi.X, lo.Y, hi.Y, hi.Z, c)
}

func (p pen) line(from, to space.Vec, width float64, c paint.Colour) {
	p.Line(p.point(from), p.point(to), p.Px(width), p.tone(c))
}

// rod draws an inked line through some points.
func (p pen) rod(width float64, c paint.Colour, through ...space.Vec) {
	for i := range through[1:] {
		p.Line(p.point(through[i]), p.point(through[i+1]), p.Px(width+1.3), p.ink())
	}
	for i := range through[1:] {
		p.line(through[i], through[i+1], width, c)
	}
}

// dish draws an inked, level circle.
func (p pen) dish(at space.Vec, radius float64, c paint.Colour) {
	p.Oval(p.point(at), p.Lens.Radii(radius+0.7), 0, p.ink())
	p.Oval(p.point(at), p.Lens.Radii(radius), 0, p.tone(c))
}

func (p pen) patch(x, y, radius float64, c paint.Colour) {
	p.Oval(p.at(x, y, 0), p.Lens.Radii(radius), 0, p.tone(c))
}

func (p pen) shadow(x0, x1, y0, y1 float64) { p.flat(x0, x1+4, y0, y1+4, 0, paint.Ink.Fade(0.35)) }

// glow and bulb give light only while the place is open.
func (p pen) glow(at space.Vec, radius float64, light paint.Colour) {
	if p.open {
		p.Glow(p.point(at), p.Round(radius), light.Fade(p.solid))
	}
}

func (p pen) bulb(at space.Vec, size float64, c paint.Colour) {
	p.glow(at, 7*size, c.Light(0.4))
	p.Disc(p.point(at), p.Px(size), p.tone(c.Mix(paint.White, 0.35)))
}

// neon draws a tube through some points.
func (p pen) neon(c paint.Colour, through ...space.Vec) {
	for i := range through[1:] {
		if p.open {
			p.Beam(p.point(through[i]), p.point(through[i+1]), p.Px(4), c.Light(0.35*p.solid))
		}
		p.line(through[i], through[i+1], 1.1, c.Mix(paint.White, 0.35))
	}
}

func (p pen) icon(icon scene.Icon, at space.Vec, radius float64, c paint.Colour) {
	p.Icon(icon, p.point(at), p.Px(radius), p.tone(c))
}

// cycle returns how far one of several things is through a life of some ticks.
func (p pen) cycle(i, of int, life float64) float64 {
	_, t := math.Modf(1 + p.Now()/life + float64(i)/float64(of))
	return t
}

// steam rises from a point.
func (p pen) steam(from space.Vec) {
	const puffs = 4
	for i := range puffs {
		t := p.cycle(i, puffs, 130)
		p.Glow(p.point(from.Add(v(3*math.Sin(5*t+float64(i)), 0, 20*t))), p.Round(4+6*t), paper.Fade(0.45*p.solid*math.Sin(t*math.Pi)))
	}
}

// sheet is a design pinned up by its top edge.
func (p pen) sheet(top space.Vec, design scene.Icon, ink paint.Colour) {
	p.upright(top.X-5, top.X+5, top.Y, top.Z-13, top.Z, paper.Dim(0.85))
	p.icon(design, top.Sub(v(0, 0, 6.5)), 3.9, ink)
}

// designs are what an artist has on show.
var designs = [...]scene.Icon{scene.IconBoss, scene.IconFight, scene.IconReward, scene.IconElites, scene.IconPossess, scene.IconArtist}

func (p pen) inkPots(first space.Vec, count int) {
	for i, design := range designs[:count] {
		at := first.Add(v(4.6*float64(i), 0, 0))
		p.rod(2.8, design.Colour().Dim(0.8), at, at.Add(v(0, 0, 2)))
	}
}
