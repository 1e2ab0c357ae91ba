package ui

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/combat/geom"
)

// brush turns marks into triangles, and keeps its memory between draws.
type brush struct {
	atlas    atlas
	advances map[letter]float64
	vertices []ebiten.Vertex
	indices  []uint32
}

// Draw paints the last screenful.
func (u *UI) Draw(screen *ebiten.Image) {
	if len(u.marks) == 0 {
		return
	}
	b := &u.brush
	b.atlas.prepare(u.scale)
	b.vertices, b.indices = b.vertices[:0], b.indices[:0]
	for i := range u.marks {
		m := &u.marks[i]
		clip := u.Bounds(m.clip)
		switch m.shape {
		case boxShape:
			b.box(u.Bounds(m.area).Intersect(clip), m.colour)
		case iconShape:
			side, centre := max(round(m.area.W*u.scale), 1), u.Pixels(m.area.Centre())
			half := float64(side) / 2
			b.stamp(b.atlas.icon(m.icon, side), image.Pt(round(centre.X-half), round(centre.Y-half)), clip, m.colour)
		case lineShape:
			b.line(u.Pixels(m.from), u.Pixels(m.to), m.size*u.scale, m.colour)
		case textShape:
			b.text(m, u.Pixels(m.from), m.size*u.scale, clip)
		}
	}
	screen.DrawTriangles32(b.vertices, b.indices, b.atlas.image, &ebiten.DrawTrianglesOptions{})
}

// Bounds returns the pixels of an area. One that is not empty has at least one
// each way, so that no hairline is lost.
func (u *UI) Bounds(r Rect) image.Rectangle {
	if r.Empty() {
		return image.Rectangle{}
	}
	x, y := round(r.X*u.scale), round(r.Y*u.scale)
	return image.Rect(x, y, max(round(r.Right()*u.scale), x+1), max(round(r.Bottom()*u.scale), y+1))
}

func round(x float64) int { return int(math.Round(x)) }

func (b *brush) text(m *mark, pen geom.Vec, pixels float64, clip image.Rectangle) {
	for _, r := range m.text {
		l, x := letter{m.face, r}, math.Floor(pen.X)
		b.stamp(b.atlas.glyph(l, pixels, int((pen.X-x)*subpixels)), image.Pt(int(x), round(pen.Y)), clip, m.colour)
		pen.X += b.ems(l) * pixels
	}
}

func (b *brush) stamp(s sprite, pen image.Point, clip image.Rectangle, c Colour) {
	shift := pen.Add(s.offset).Sub(s.source.Min)
	if to := s.source.Add(shift).Intersect(clip); !to.Empty() {
		b.quad(corners(to), corners(to.Sub(shift)), c, c)
	}
}

func (b *brush) box(to image.Rectangle, c Colour) {
	if !to.Empty() {
		b.quad(corners(to), corners(solid.Inset(1)), c, c)
	}
}

// line is a core with a strip on each side that fades out over a pixel.
func (b *brush) line(from, to geom.Vec, width float64, c Colour) {
	side, core := from.Toward(to).Right(), max(width-1, 0)/2
	strip := func(near, far float64, a, z Colour) {
		n, f := side.Scale(near), side.Scale(far)
		b.quad([4]geom.Vec{from.Add(n), to.Add(n), from.Add(f), to.Add(f)}, corners(solid.Inset(1)), a, z)
	}
	strip(-core-1, -core, c.Fade(0), c)
	strip(-core, core, c, c)
	strip(core, core+1, c, c.Fade(0))
}

// corners run in a Z.
func corners(r image.Rectangle) [4]geom.Vec {
	left, top, right, bottom := float64(r.Min.X), float64(r.Min.Y), float64(r.Max.X), float64(r.Max.Y)
	return [4]geom.Vec{{X: left, Y: top}, {X: right, Y: top}, {X: left, Y: bottom}, {X: right, Y: bottom}}
}

func (b *brush) quad(to, from [4]geom.Vec, first, second Colour) {
	n := uint32(len(b.vertices))
	for i, c := range [4]Colour{first, first, second, second} {
		b.vertices = append(b.vertices, ebiten.Vertex{
			DstX: float32(to[i].X), DstY: float32(to[i].Y), SrcX: float32(from[i].X), SrcY: float32(from[i].Y),
			ColorR: float32(c>>24) / 255, ColorG: float32(c>>16&0xff) / 255, ColorB: float32(c>>8&0xff) / 255, ColorA: float32(c&0xff) / 255,
		})
	}
	b.indices = append(b.indices, n, n+1, n+2, n+1, n+3, n+2)
}
