// Package paint draws smooth shapes and outlined text as batched triangles.
//
//	canvas.Begin(screen)
//	canvas.Capsule(a, b, 8, 5, paint.White)
//	canvas.Text("HELLO", at, style)
//	canvas.Flush()
//
// Every shape is a few triangles whose corners tell one small shader how far
// they are from the shape's edge. So edges are sharp at any size, a shape reads
// no texture (the costly part without a GPU), and any number of them make one
// draw call. Text, from package font, makes a second. Sizes are in pixels.
package paint

import (
	_ "embed"
	"slices"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/combat/geom"
	"outnumbered/internal/font"
)

var (
	//go:embed shape.kage
	shapeSource []byte
	//go:embed tube.kage
	tubeSource []byte
	//go:embed scroll.kage
	scrollSource []byte
	//go:embed copy.kage
	copySource []byte

	shapeShader  = compileOnce(shapeSource)
	tubeShader   = compileOnce(tubeSource)
	scrollShader = compileOnce(scrollSource)
	copyShader   = compileOnce(copySource)
)

func compileOnce(source []byte) func() *ebiten.Shader {
	return sync.OnceValue(func() *ebiten.Shader {
		shader, err := ebiten.NewShader(source)
		if err != nil {
			panic("paint: a built-in shader does not compile: " + err.Error())
		}
		return shader
	})
}

// Canvas gathers what is drawn until it is flushed. The zero value is ready to
// use, and keeps its memory from one frame to the next.
type Canvas struct {
	// OnText, if it is set, is told of each line that is drawn. It lets a layout be
	// checked with no display.
	OnText func(text string, box Box)

	target *ebiten.Image
	size   geom.Vec
	shapes batch
	text   font.Batch
	tubes  bool     // some of the shapes need the costlier shader
	uncut  []uint32 // scratch for [Canvas.Within]
}

// Begin directs what follows to an image, whose top left corner is (0, 0) even
// if it is a part of another.
func (c *Canvas) Begin(target *ebiten.Image) {
	bounds := target.Bounds()
	c.target = target
	c.size = geom.V(float64(bounds.Dx()), float64(bounds.Dy()))
	c.shapes.origin = geom.V(float64(bounds.Min.X), float64(bounds.Min.Y))
}

// Size returns the width and height of the image being drawn on.
func (c *Canvas) Size() geom.Vec { return c.size }

// Flush draws the shapes gathered, in order, and then the text. To put a shape
// over text, flush between them.
func (c *Canvas) Flush() {
	c.FlushShapes()
	c.text.Draw(c.target)
}

// FlushShapes leaves the text for a later flush.
func (c *Canvas) FlushShapes() {
	shader := shapeShader
	if c.tubes {
		shader, c.tubes = tubeShader, false
	}
	if len(c.shapes.indices) > 0 {
		c.shapes.draw(c.target, shader())
	}
}

// batch is triangles waiting for one draw call.
type batch struct {
	origin   geom.Vec
	vertices []ebiten.Vertex
	indices  []uint32
	options  ebiten.DrawTrianglesShaderOptions
}

// form is what a shader is told at a corner, besides a place and a colour.
type form struct{ a, b, c, d float32 }

// grow adds corners, for the caller to set. Making them is most of a draw, so
// they are written in place.
func (b *batch) grow(n int) []ebiten.Vertex {
	first := len(b.vertices)
	b.vertices = slices.Grow(b.vertices, n)[:first+n]
	return b.vertices[first:]
}

func (b *batch) set(v *ebiten.Vertex, at, local geom.Vec, f form, c Colour) {
	v.DstX, v.DstY = float32(at.X+b.origin.X), float32(at.Y+b.origin.Y)
	v.SrcX, v.SrcY = float32(local.X), float32(local.Y)
	v.ColorR, v.ColorG, v.ColorB, v.ColorA = c.R, c.G, c.B, c.A
	v.Custom0, v.Custom1, v.Custom2, v.Custom3 = f.a, f.b, f.c, f.d
}

// sheet adds a parallelogram of one colour from a corner and two sides. The shader
// sees it as the box from lo to hi.
func (b *batch) sheet(at, across, down, lo, hi geom.Vec, f form, c Colour) {
	v := b.grow(4)
	b.set(&v[0], at, lo, f, c)
	b.set(&v[1], at.Add(across), geom.V(hi.X, lo.Y), f, c)
	b.set(&v[2], at.Add(down), geom.V(lo.X, hi.Y), f, c)
	b.set(&v[3], at.Add(across).Add(down), hi, f, c)
	b.quad()
}

// triangle joins the last three corners.
func (b *batch) triangle() {
	n := uint32(len(b.vertices))
	b.indices = append(b.indices, n-3, n-2, n-1)
}

// quad joins the last four corners, which run in a Z.
func (b *batch) quad() {
	n := uint32(len(b.vertices))
	b.indices = append(b.indices, n-4, n-3, n-2, n-3, n-1, n-2)
}

func (b *batch) draw(target *ebiten.Image, shader *ebiten.Shader) {
	target.DrawTrianglesShader32(b.vertices, b.indices, shader, &b.options)
	b.vertices, b.indices = b.vertices[:0], b.indices[:0]
}
