package paint

import (
	"image"
	"math/bits"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/combat/geom"
)

// ScrollBuffer keeps the part of an endless picture that is in view, and as much
// around it as fits. Its texture wraps, so a view that moves has only the strip
// that it uncovers painted, and the memory needed depends on the view alone.
// The zero value is ready to use.
type ScrollBuffer struct {
	texture *ebiten.Image
	held    image.Rectangle // of the picture
	canvas  Canvas
	missing []image.Rectangle // scratch
}

// scrollStep is how far past a view the picture is painted, so that strips are few.
const scrollStep = 48

// Forget has the next [ScrollBuffer.Hold] paint everything afresh.
func (b *ScrollBuffer) Forget() { b.held = image.Rectangle{} }

// Reserve makes room for views up to a size.
func (b *ScrollBuffer) Reserve(view image.Point) {
	want := image.Rect(0, 0, powerOfTwo(view.X+2*scrollStep), powerOfTwo(view.Y+2*scrollStep))
	if b.texture != nil {
		have := b.texture.Bounds()
		if want.In(have) && have.Dx()*have.Dy() <= 2*want.Dx()*want.Dy() {
			return
		}
		b.texture.Deallocate()
	}
	b.texture = ebiten.NewImageWithOptions(want, &ebiten.NewImageOptions{Unmanaged: true})
	b.Forget()
}

// powerOfTwo rounds a side of a texture up, as Ebitengine would, so that much is free.
func powerOfTwo(n int) int { return 1 << bits.Len(uint(n-1)) }

// Hold has paint draw each part of a view that is not yet held, on a clear canvas
// of the part's size. The view must have been reserved.
func (b *ScrollBuffer) Hold(view image.Rectangle, paint func(c *Canvas, part image.Rectangle)) {
	if view.In(b.held) {
		return
	}
	size, before := b.texture.Bounds().Size(), b.held
	b.held = scrolled(before, view, size)
	b.missing = appendMissing(b.missing[:0], b.held, before, size)
	slot := func(part image.Rectangle) *ebiten.Image {
		return b.texture.SubImage(part.Sub(part.Min).Add(part.Min.Mod(b.texture.Bounds()))).(*ebiten.Image)
	}
	for _, part := range b.missing { // all first, which makes them one draw call
		slot(part).Clear()
	}
	for _, part := range b.missing {
		b.canvas.Begin(slot(part))
		paint(&b.canvas, part)
		b.canvas.Flush()
	}
}

// scrolled returns what a texture of a size holds once it has taken in a view.
func scrolled(held, view image.Rectangle, size image.Point) image.Rectangle {
	if !view.Overlaps(held) {
		return view.Inset(-scrollStep)
	}
	slide := func(lo, hi, from, to, room int) (int, int) {
		if from < lo {
			lo = from - scrollStep
			hi = min(hi, lo+room)
		}
		if to > hi {
			hi = to + scrollStep
			lo = max(lo, hi-room)
		}
		return lo, hi
	}
	held.Min.X, held.Max.X = slide(held.Min.X, held.Max.X, view.Min.X, view.Max.X, size.X)
	held.Min.Y, held.Max.Y = slide(held.Min.Y, held.Max.Y, view.Min.Y, view.Max.Y, size.Y)
	return held
}

// appendMissing appends what is held now and was not before, cut where a texture
// of a size wraps.
func appendMissing(parts []image.Rectangle, now, before image.Rectangle, size image.Point) []image.Rectangle {
	kept := now.Intersect(before)
	if kept.Empty() {
		kept = image.Rectangle{now.Min, now.Min}
	}
	for _, strip := range [...]image.Rectangle{
		image.Rect(now.Min.X, now.Min.Y, now.Max.X, kept.Min.Y),
		image.Rect(now.Min.X, kept.Max.Y, now.Max.X, now.Max.Y),
		image.Rect(now.Min.X, kept.Min.Y, kept.Min.X, kept.Max.Y),
		image.Rect(kept.Max.X, kept.Min.Y, now.Max.X, kept.Max.Y),
	} {
		lap := image.Rectangle{Max: size}
		lap = lap.Add(strip.Min.Sub(strip.Min.Mod(lap)))
		for _, next := range [...]image.Point{{}, {X: size.X}, {Y: size.Y}, size} {
			if part := strip.Intersect(lap.Add(next)); !part.Empty() {
				parts = append(parts, part)
			}
		}
	}
	return parts
}

// Show draws what a buffer holds over a box, with the picture's origin at a pixel
// and so many pixels to each of its own. It darkens toward the edges of a screen
// of some size, which keeps the eye on the middle.
func (c *Canvas) Show(b *ScrollBuffer, box Box, origin geom.Vec, stretch float64, screen geom.Vec) {
	c.FlushShapes()
	size := b.texture.Bounds().Size()
	// Far out on a large map, a float32 would not hold a texel's place.
	first := box.Lo.Sub(origin).Scale(1 / stretch)
	whole := image.Pt(int(first.X), int(first.Y))
	lap := whole.Sub(whole.Mod(b.texture.Bounds()))
	v := c.shapes.grow(4)
	for i, at := range [4]geom.Vec{box.Lo, geom.V(box.Hi.X, box.Lo.Y), geom.V(box.Lo.X, box.Hi.Y), box.Hi} {
		texel := at.Sub(origin).Scale(1 / stretch).Sub(geom.V(float64(lap.X), float64(lap.Y)))
		f := form{a: float32(2*at.X/screen.X - 1), b: float32(2*at.Y/screen.Y - 1)}
		c.shapes.set(&v[i], at, geom.V(texel.X/float64(size.X), texel.Y/float64(size.Y)), f, Colour{})
	}
	c.shapes.quad()
	c.shapes.options.Images[0] = b.texture
	c.shapes.draw(c.target, scrollShader())
	c.shapes.options.Images[0] = nil
}
