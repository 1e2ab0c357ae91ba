package font

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/image/font/sfnt"

	"outnumbered/combat/geom"
)

// atlasWidth is in texels. The height starts at a quarter of it, with room for about
// 400 glyphs of ordinary size, and doubles as often as it must.
const atlasWidth = 2048

// atlas holds the distance field of every glyph and icon that has been drawn.
type atlas struct {
	sprites map[spriteKey]*sprite
	shelf   image.Rectangle // the row being filled; Max.X is its first free column
	pending []*sprite       // not yet in the image
	image   *ebiten.Image
}

// shared is used only on the goroutine that draws.
var shared = atlas{sprites: map[spriteKey]*sprite{}}

// spriteKey names a glyph of a face, or else an icon, at one resolution.
type spriteKey struct {
	icon  *Icon
	em    int32
	index sfnt.GlyphIndex
	face  Face
}

// sprite is a field and its place in the atlas. That of a space is empty.
type sprite struct {
	field
	place image.Rectangle
}

// resolution returns the texels to an em for an em of so many pixels. A field that
// is stretched much rounds its corners, so large text gets a finer one.
func resolution(pixels float64) int {
	const coarsest, finest, stretch = 48, 192, 1.2
	em := coarsest
	for em < finest && pixels > stretch*float64(em) {
		em *= 2
	}
	return em
}

func (a *atlas) sprite(key spriteKey) *sprite {
	s, ok := a.sprites[key]
	if !ok {
		s = a.add(key)
		a.sprites[key] = s
	}
	return s
}

func (a *atlas) add(key spriteKey) *sprite {
	em := int(key.em)
	var polygons [][]geom.Vec
	if key.icon != nil {
		polygons = key.icon.outline(em)
	} else {
		polygons = key.face.outline(key.index, em)
	}
	if len(polygons) == 0 {
		return &sprite{}
	}
	reach := em/12 + 4 // past the thickest outline, and the soft edge of the smallest text
	s := &sprite{field: newField(polygons, reach)}
	s.place = a.reserve(s.box.Size().Sub(image.Pt(1, 1)))
	a.pending = append(a.pending, s)
	return s
}

func (a *atlas) reserve(size image.Point) image.Rectangle {
	if a.shelf.Max.X+size.X > atlasWidth {
		a.shelf = image.Rect(0, a.shelf.Max.Y, 0, a.shelf.Max.Y)
	}
	place := image.Rectangle{Max: size}.Add(image.Pt(a.shelf.Max.X, a.shelf.Min.Y))
	a.shelf.Max = image.Pt(place.Max.X, max(a.shelf.Max.Y, place.Max.Y))
	return place
}

// newTexture keeps the atlas off Ebitengine's own, whose padding would double it each way.
func newTexture(height int) *ebiten.Image {
	return ebiten.NewImageWithOptions(image.Rect(0, 0, atlasWidth, height), &ebiten.NewImageOptions{Unmanaged: true})
}

// upload returns the atlas as an image, with every sprite so far in it.
func (a *atlas) upload() *ebiten.Image {
	if a.image == nil {
		a.image = newTexture(atlasWidth / 4)
	}
	for a.image.Bounds().Dy() < a.shelf.Max.Y {
		old := a.image
		a.image = newTexture(2 * old.Bounds().Dy())
		a.image.DrawImage(old, &ebiten.DrawImageOptions{Blend: ebiten.BlendCopy})
		old.Deallocate()
	}
	for _, s := range a.pending {
		a.image.SubImage(s.place).(*ebiten.Image).WritePixels(s.texels())
	}
	a.pending = nil
	return a.image
}
