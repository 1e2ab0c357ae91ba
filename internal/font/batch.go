package font

import (
	_ "embed"
	"image"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/combat/geom"
)

//go:embed field.kage
var shaderSource []byte

var shader = sync.OnceValue(func() *ebiten.Shader { return builtIn(ebiten.NewShader(shaderSource)) })

// Batch gathers text, icons and plain quads for one draw call. Lengths are in
// pixels. The zero value is ready to use, and keeps its memory between draws.
type Batch struct {
	vertices []ebiten.Vertex
	indices  []uint32
	options  ebiten.DrawTrianglesShaderOptions
}

// Colour is premultiplied by its alpha.
type Colour struct{ R, G, B, A float32 }

// Ink is how a glyph or an icon is filled.
type Ink struct {
	Colour Colour
	Spread float64         // how far past its edge: an outline is spread ink under plain
	Clip   image.Rectangle // nothing outside it is drawn
}

// Icon is a small picture that the fonts lack: polygons in a square from −1 to 1.
// It is known by its address, so make it once.
type Icon [][]geom.Vec

func (icon *Icon) outline(em int) [][]geom.Vec {
	polygons := make([][]geom.Vec, len(*icon))
	for i, corners := range *icon {
		for _, corner := range corners {
			polygons[i] = append(polygons[i], corner.Scale(float64(em)/2))
		}
	}
	return polygons
}

// Text adds a line whose baseline starts at pen.
func (b *Batch) Text(text string, pen geom.Vec, s Style, ink Ink) {
	em := resolution(s.Size)
	for _, r := range text {
		g := s.Face.glyph(r)
		b.stamp(shared.sprite(spriteKey{face: s.Face, index: g.index, em: int32(em)}), pen, s.Size/float64(em), ink)
		pen.X += (g.advance + s.Tracking) * s.Size
	}
}

// Icon adds an icon that is so many pixels across.
func (b *Batch) Icon(icon *Icon, centre geom.Vec, side float64, ink Ink) {
	em := resolution(side)
	b.stamp(shared.sprite(spriteKey{icon: icon, em: int32(em)}), centre, side/float64(em), ink)
}

// Box adds a rectangle of whole pixels.
func (b *Batch) Box(r image.Rectangle, c Colour) {
	if !r.Empty() {
		b.Quad(corners(vec(r.Min), vec(r.Max)), c, c)
	}
}

// Quad adds four corners that run in a Z, shaded from the first pair to the second.
func (b *Batch) Quad(to [4]geom.Vec, first, second Colour) {
	solid := edge{level: -1, sharpness: 1} // every texel is above it
	b.add(to, [4]geom.Vec{}, solid, first, second)
}

// Draw paints what has been gathered, in order, and empties the batch.
func (b *Batch) Draw(target *ebiten.Image) {
	if len(b.indices) == 0 {
		return
	}
	b.options.Images[0] = shared.upload()
	target.DrawTrianglesShader32(b.vertices, b.indices, shader(), &b.options)
	b.vertices, b.indices = b.vertices[:0], b.indices[:0]
}

// edge tells the shader at what level of a field the ink ends, and how many pixels
// the field's whole range of levels spans.
type edge struct{ level, sharpness float32 }

// stamp adds a sprite with its origin at a point, and so many pixels to a texel.
func (b *Batch) stamp(s *sprite, origin geom.Vec, scale float64, ink Ink) {
	const margin = 0.25 // texels, so that rounding never reads a neighbour
	if s.place.Empty() {
		return
	}
	corner := origin.Add(vec(s.box.Min).Add(geom.V(0.5, 0.5)).Scale(scale))
	lo, hi := corner.Add(geom.V(margin, margin).Scale(scale)), corner.Add(vec(s.place.Size()).Sub(geom.V(margin, margin)).Scale(scale))
	lo = geom.V(max(lo.X, float64(ink.Clip.Min.X)), max(lo.Y, float64(ink.Clip.Min.Y)))
	hi = geom.V(min(hi.X, float64(ink.Clip.Max.X)), min(hi.Y, float64(ink.Clip.Max.Y)))
	if lo.X >= hi.X || lo.Y >= hi.Y {
		return
	}
	source := func(pixel geom.Vec) geom.Vec { return vec(s.place.Min).Add(pixel.Sub(corner).Scale(1 / scale)) }
	span := float64(2*s.reach) * scale
	b.add(corners(lo, hi), corners(source(lo), source(hi)), edge{float32(0.5 - ink.Spread/span), float32(span)}, ink.Colour, ink.Colour)
}

func (b *Batch) add(to, from [4]geom.Vec, e edge, first, second Colour) {
	n := uint32(len(b.vertices))
	for i, c := range [4]Colour{first, first, second, second} {
		b.vertices = append(b.vertices, ebiten.Vertex{
			DstX: float32(to[i].X), DstY: float32(to[i].Y), SrcX: float32(from[i].X), SrcY: float32(from[i].Y),
			ColorR: c.R, ColorG: c.G, ColorB: c.B, ColorA: c.A, Custom0: e.level, Custom1: e.sharpness,
		})
	}
	b.indices = append(b.indices, n, n+1, n+2, n+1, n+3, n+2)
}

// corners run in a Z.
func corners(lo, hi geom.Vec) [4]geom.Vec {
	return [4]geom.Vec{lo, {X: hi.X, Y: lo.Y}, {X: lo.X, Y: hi.Y}, hi}
}

func vec(p image.Point) geom.Vec { return geom.V(float64(p.X), float64(p.Y)) }
