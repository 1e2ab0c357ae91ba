// Package font measures, wraps and draws all of the game's text, in the Go fonts.
//
//	style := font.Style{Face: font.Bold, Size: 14}
//	for _, line := range style.Wrap(text, width) {
//		batch.Text(line, pen, style, font.Ink{Colour: white})
//		pen.Y += 19
//	}
//	batch.Draw(screen)
//
// A glyph is kept as a signed distance field, from which one shader draws it at
// any size and with any outline. So a [Batch] of text, icons and boxes is one draw
// call. Measuring needs no display, and is safe on any goroutine.
package font

import (
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"outnumbered/combat/geom"
)

// Face is one of the Go fonts.
type Face uint8

// The faces.
const (
	Display Face = iota // bold italic, for the HUD and for titles
	Regular
	Medium
	Bold
	Mono
)

// HalfCapital is half of a capital's height, in ems. A line looks centred when its
// baseline is this far below the middle.
const HalfCapital = 0.36

// typeface is a parsed font. A character that it lacks has the glyph of a box.
type typeface struct {
	font   *sfnt.Font
	latin1 [256]glyph // looked up once, since nearly all text is made of these
}

type glyph struct {
	index   sfnt.GlyphIndex
	advance float64 // ems
}

var typefaces = sync.OnceValue(func() *[len(files)]typeface {
	var all [len(files)]typeface
	var scratch sfnt.Buffer
	for face, file := range files {
		t := &all[face]
		t.font = builtIn(sfnt.Parse(file))
		for r := range t.latin1 {
			t.latin1[r] = t.lookUp(&scratch, rune(r))
		}
	}
	return &all
})

// builtIn unwraps the result of reading a font or a shader that is part of the program.
func builtIn[T any](value T, err error) T {
	if err != nil {
		panic("font: " + err.Error())
	}
	return value
}

func (f Face) glyph(r rune) glyph {
	t := &typefaces()[f]
	if int(r) < len(t.latin1) {
		return t.latin1[r]
	}
	return t.lookUp(nil, r)
}

func (t *typeface) lookUp(scratch *sfnt.Buffer, r rune) glyph {
	const em = 1024
	index := builtIn(t.font.GlyphIndex(scratch, r))
	advance := builtIn(t.font.GlyphAdvance(scratch, index, fixed.I(em), font.HintingNone))
	return glyph{index, float64(advance) / 64 / em}
}

// outline returns a glyph's polygons, for an em of so many texels. TrueType has
// only lines and quadratic curves.
func (f Face) outline(index sfnt.GlyphIndex, em int) (polygons [][]geom.Vec) {
	point := func(p fixed.Point26_6) geom.Vec { return geom.V(float64(p.X)/64, float64(p.Y)/64) }
	piecesToACurve := float64(em / 12)
	for _, s := range builtIn(typefaces()[f].font.LoadGlyph(nil, index, fixed.I(em), nil)) {
		if s.Op == sfnt.SegmentOpMoveTo {
			polygons = append(polygons, nil)
		}
		polygon := &polygons[len(polygons)-1]
		if s.Op != sfnt.SegmentOpQuadTo {
			*polygon = append(*polygon, point(s.Args[0]))
			continue
		}
		start, control, end := (*polygon)[len(*polygon)-1], point(s.Args[0]), point(s.Args[1])
		for i := 1.0; i <= piecesToACurve; i++ {
			t := i / piecesToACurve
			*polygon = append(*polygon, start.Lerp(control, t).Lerp(control.Lerp(end, t), t))
		}
	}
	return polygons
}
