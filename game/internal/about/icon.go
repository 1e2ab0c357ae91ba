package about

import (
	"image"
	"image/color"
	"image/draw"
	"math"
)

var (
	ink    = color.NRGBA{0x08, 0x0a, 0x12, 0xff}
	floor  = color.NRGBA{0x27, 0x2f, 0x4b, 0xff}
	hero   = color.NRGBA{0xee, 0xf1, 0xf6, 0xff}
	light  = color.NRGBA{0x5f, 0xf2, 0xff, 0xff}
	spirit = color.NRGBA{0xb9, 0x8c, 0xff, 0xff}
)

// Icons returns the icon at the sizes that title bars and task bars ask for.
func Icons() []image.Image {
	return []image.Image{Icon(16), Icon(32), Icon(48), Icon(128)}
}

// Icon draws the hero in mid-swing, inside a ring of six, on a square of size pixels.
func Icon(size int) image.Image {
	picture := image.NewNRGBA(image.Rect(0, 0, size, size))
	paint(picture, ink, disc(0, 0, 1))
	paint(picture, floor, disc(0, 0, 0.7))
	for slot := range 6 {
		y, x := math.Sincos(float64(slot) * math.Pi / 3)
		paint(picture, ink, disc(0.72*x, 0.72*y, 0.24))
		paint(picture, spirit, disc(0.72*x, 0.72*y, 0.17))
	}
	paint(picture, light, disc(0, 0, 0.46).without(disc(-0.1, 0.1, 0.43)))
	paint(picture, hero, disc(-0.03, 0.03, 0.22))
	return picture
}

// shape gives the distance from a point to its edge, which is negative inside.
// The icon spans -1 to 1 each way.
type shape func(x, y float64) float64

func disc(cx, cy, radius float64) shape {
	return func(x, y float64) float64 { return math.Hypot(x-cx, y-cy) - radius }
}

func (s shape) without(hole shape) shape {
	return func(x, y float64) float64 { return max(s(x, y), -hole(x, y)) }
}

// paint fills a shape, with an edge that is one pixel soft.
func paint(picture *image.NRGBA, c color.NRGBA, s shape) {
	size := picture.Rect.Dx()
	half := float64(size) / 2
	cover := image.NewAlpha(picture.Rect)
	for y := range size {
		for x := range size {
			outside := half * s((float64(x)+0.5)/half-1, (float64(y)+0.5)/half-1)
			cover.SetAlpha(x, y, color.Alpha{uint8(255 * min(max(0.5-outside, 0), 1))})
		}
	}
	draw.DrawMask(picture, picture.Rect, image.NewUniform(c), image.Point{}, cover, image.Point{}, draw.Over)
}
