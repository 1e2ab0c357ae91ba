package paint

import (
	"image"
	"math"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobolditalic"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"outnumbered/combat/geom"
)

const (
	atlasSide  = 1024 // room for about 400 glyphs
	atlasEm    = 48   // texels to the em
	fieldReach = 8    // texels either side of an edge over which distance is kept
)

// atlas holds each glyph once, as distances to its edge, from which the shader
// draws it at any size and with any outline. Glyphs are added on first use.
type atlas struct {
	fonts   [3]*sfnt.Font
	scratch sfnt.Buffer
	glyphs  map[glyphKey]glyph

	shelf   image.Rectangle // the row being filled; Max.X is its first free column
	pending []*image.RGBA
	image   *ebiten.Image
}

// glyphKey is a face and a rune in one word, which a map finds fastest.
type glyphKey uint64

// glyph is measured in texels. One with no size draws nothing.
type glyph struct {
	source, size geom.Vec
	offset       geom.Vec // from the pen to the top left corner
	advance      float64
}

var glyphAtlas = sync.OnceValue(func() *atlas {
	a := &atlas{glyphs: map[glyphKey]glyph{}}
	for face, ttf := range [...][]byte{Display: gobolditalic.TTF, Plain: gomedium.TTF, Mono: gomono.TTF} {
		parsed, err := sfnt.Parse(ttf)
		if err != nil {
			panic("paint: a built-in font does not parse: " + err.Error())
		}
		a.fonts[face] = parsed
	}
	return a
})

func (a *atlas) glyph(face Face, r rune) glyph {
	key := glyphKey(face)<<32 | glyphKey(r)
	g, ok := a.glyphs[key]
	if !ok {
		g = a.add(a.fonts[face], r)
		a.glyphs[key] = g
	}
	return g
}

// add makes a glyph. One that the font cannot give, or that does not fit, is
// left blank: a gap in a label is better than a stopped game.
func (a *atlas) add(f *sfnt.Font, r rune) glyph {
	index, err := f.GlyphIndex(&a.scratch, r)
	if err != nil {
		return glyph{}
	}
	advance, err := f.GlyphAdvance(&a.scratch, index, fixed.I(atlasEm), font.HintingNone)
	if err != nil {
		return glyph{}
	}
	g := glyph{advance: float64(advance) / 64}
	segments, err := f.LoadGlyph(&a.scratch, index, fixed.I(atlasEm), nil)
	if err != nil || len(segments) == 0 {
		return g
	}
	b := segments.Bounds()
	box := image.Rect(b.Min.X.Floor(), b.Min.Y.Floor(), b.Max.X.Ceil(), b.Max.Y.Ceil()).Inset(-fieldReach)
	place, ok := a.reserve(box.Size())
	if !ok {
		return g
	}
	a.pending = append(a.pending, distanceField(flatten(segments), box, place))

	// The outermost texels are there only to be blended with.
	g.source = geom.V(float64(place.Min.X+1), float64(place.Min.Y+1))
	g.offset = geom.V(float64(box.Min.X+1), float64(box.Min.Y+1))
	g.size = geom.V(float64(box.Dx()-2), float64(box.Dy()-2))
	return g
}

func (a *atlas) reserve(size image.Point) (image.Rectangle, bool) {
	if a.shelf.Max.X+size.X > atlasSide {
		a.shelf = image.Rect(0, a.shelf.Max.Y, 0, a.shelf.Max.Y)
	}
	place := image.Rectangle{Max: size}.Add(image.Pt(a.shelf.Max.X, a.shelf.Min.Y))
	if place.Max.Y > atlasSide {
		return image.Rectangle{}, false
	}
	a.shelf.Max = image.Pt(place.Max.X, max(a.shelf.Max.Y, place.Max.Y))
	return place, true
}

// upload returns the atlas as an image, with every glyph so far in it.
func (a *atlas) upload() *ebiten.Image {
	if a.image == nil {
		a.image = ebiten.NewImage(atlasSide, atlasSide)
	}
	for _, field := range a.pending {
		a.image.SubImage(field.Rect).(*ebiten.Image).WritePixels(field.Pix)
	}
	a.pending = nil
	return a.image
}

type edge struct{ a, b geom.Vec }

// flatten turns a TrueType outline, of lines and quadratic curves, into edges.
func flatten(segments sfnt.Segments) []edge {
	const piecesToACurve = 4
	point := func(p fixed.Point26_6) geom.Vec { return geom.V(float64(p.X)/64, float64(p.Y)/64) }
	var edges []edge
	var pen geom.Vec
	lineTo := func(p geom.Vec) {
		edges = append(edges, edge{pen, p})
		pen = p
	}
	for _, s := range segments {
		switch s.Op {
		case sfnt.SegmentOpMoveTo:
			pen = point(s.Args[0])
		case sfnt.SegmentOpLineTo:
			lineTo(point(s.Args[0]))
		case sfnt.SegmentOpQuadTo:
			start, control, end := pen, point(s.Args[0]), point(s.Args[1])
			for i := 1.0; i <= piecesToACurve; i++ {
				t := i / piecesToACurve
				lineTo(start.Lerp(control, t).Lerp(control.Lerp(end, t), t))
			}
		}
	}
	return edges
}

// distanceField samples a box of an outline into an image with the bounds
// place. Alpha is one half on the edge and rises inward.
func distanceField(edges []edge, box, place image.Rectangle) *image.RGBA {
	field := image.NewRGBA(place)
	for y := range box.Dy() {
		for x := range box.Dx() {
			p := geom.V(float64(box.Min.X+x)+0.5, float64(box.Min.Y+y)+0.5)
			level := 0.5 + depthIn(edges, p)/(2*fieldReach)
			field.Pix[y*field.Stride+x*4+3] = uint8(math.Round(255 * level))
		}
	}
	return field
}

// depthIn returns how far p is inside an outline, up to fieldReach either way.
func depthIn(edges []edge, p geom.Vec) float64 {
	nearest, winding := float64(fieldReach), 0
	for _, e := range edges {
		if math.Abs(p.Y-(e.a.Y+e.b.Y)/2)-math.Abs(e.a.Y-e.b.Y)/2 > nearest {
			continue
		}
		nearest = min(nearest, geom.DistToSegment(p, e.a, e.b))
		side := e.b.Sub(e.a).Cross(p.Sub(e.a))
		switch {
		case e.a.Y <= p.Y && p.Y < e.b.Y && side > 0:
			winding++
		case e.b.Y <= p.Y && p.Y < e.a.Y && side < 0:
			winding--
		}
	}
	if winding == 0 {
		return -nearest
	}
	return nearest
}
