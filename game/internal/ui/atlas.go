package ui

import (
	"image"
	"image/draw"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"

	"outnumbered/combat/geom"
)

// atlas holds each letter and icon at the very size at which it is drawn, which
// keeps small text sharp and makes a whole screenful one draw call.
type atlas struct {
	image   *ebiten.Image
	scale   float64 // of the screen that it was filled for
	sprites map[spriteKey]sprite
	next    image.Point
	shelf   int // the height of the row being filled
}

// subpixels is how many places within a pixel a letter can start at.
const subpixels = 3

type spriteKey struct {
	letter
	icon   Icon
	pixels float64 // to the em, or across an icon
	phase  int     // in subpixels
}

type sprite struct {
	source image.Rectangle
	offset image.Point // from the pen
}

// solid is a white patch with clear pixels about it, for boxes and lines.
var solid = image.Rect(1, 1, 5, 5)

// prepare empties the atlas if the screen has changed size or it is nearly full.
func (a *atlas) prepare(scale float64) {
	side := 512 * int(math.Ceil(scale)+1)
	if a.image != nil && a.scale == scale && a.next.Y < side*3/4 {
		return
	}
	if a.image != nil {
		a.image.Deallocate()
	}
	*a = atlas{image: ebiten.NewImage(side, side), scale: scale, sprites: map[spriteKey]sprite{}, next: solid.Min}
	a.put(image.Opaque, image.Point{}, solid.Size())
}

func (a *atlas) put(mask image.Image, from, size image.Point) image.Rectangle {
	if a.next.X+size.X >= a.image.Bounds().Dx() {
		a.next, a.shelf = image.Pt(1, a.next.Y+a.shelf+2), 0
	}
	at := image.Rectangle{Max: size}.Add(a.next)
	if at.Empty() || !at.In(a.image.Bounds()) {
		return image.Rectangle{}
	}
	pixels := image.NewRGBA(at)
	draw.DrawMask(pixels, at, image.White, image.Point{}, mask, from, draw.Src)
	a.image.SubImage(at).(*ebiten.Image).WritePixels(pixels.Pix)
	a.next.X, a.shelf = at.Max.X+2, max(a.shelf, size.Y)
	return at
}

func (a *atlas) glyph(l letter, pixels float64, phase int) sprite {
	key := spriteKey{letter: l, pixels: pixels, phase: phase}
	s, ok := a.sprites[key]
	if !ok {
		face, _ := opentype.NewFace(fonts()[l.face], &opentype.FaceOptions{Size: pixels, DPI: 72, Hinting: font.HintingNone})
		if box, mask, from, _, _ := face.Glyph(fixed.Point26_6{X: fixed.Int26_6(64 * phase / subpixels)}, l.r); mask != nil {
			s = sprite{a.put(mask, from, box.Size()), box.Min}
		}
		a.sprites[key] = s
	}
	return s
}

func (a *atlas) icon(icon Icon, pixels int) sprite {
	key := spriteKey{icon: icon, pixels: float64(pixels)}
	s, ok := a.sprites[key]
	if !ok {
		pen, half := vector.NewRasterizer(pixels, pixels), float32(pixels)/2
		for _, outline := range icon.outlines() {
			pen.MoveTo(half*float32(1+outline[0].X), half*float32(1+outline[0].Y))
			for _, p := range outline[1:] {
				pen.LineTo(half*float32(1+p.X), half*float32(1+p.Y))
			}
			pen.ClosePath()
		}
		mask := image.NewAlpha(pen.Bounds())
		pen.Draw(mask, mask.Rect, image.Opaque, image.Point{})
		s.source = a.put(mask, image.Point{}, mask.Rect.Size())
		a.sprites[key] = s
	}
	return s
}

// outlines returns the icon's polygons, in a square from −1 to 1.
func (icon Icon) outlines() [][]geom.Vec {
	bar := func(x, w float64) []geom.Vec {
		return []geom.Vec{{X: x, Y: -1}, {X: x + w, Y: -1}, {X: x + w, Y: 1}, {X: x, Y: 1}}
	}
	arrow := func(base, tip float64) []geom.Vec { return []geom.Vec{{X: base, Y: -1}, {X: tip}, {X: base, Y: 1}} }
	regular := func(sides, turn float64) [][]geom.Vec {
		var corners []geom.Vec
		for i := 0.0; i < sides; i++ {
			corners = append(corners, geom.Heading(turn+360*i/sides))
		}
		return [][]geom.Vec{corners}
	}
	switch icon {
	case Diamond:
		return regular(4, 0)
	case Play:
		return [][]geom.Vec{arrow(-0.7, 1)}
	case Pause:
		return [][]geom.Vec{bar(-0.8, 0.6), bar(0.2, 0.6)}
	case StepBack:
		return [][]geom.Vec{bar(-1, 0.4), arrow(1, -0.5)}
	case StepOn:
		return [][]geom.Vec{bar(0.6, 0.4), arrow(-1, 0.5)}
	case Down:
		return regular(3, 90)
	case Up:
		return regular(3, -90)
	}
	return regular(32, 0)
}
