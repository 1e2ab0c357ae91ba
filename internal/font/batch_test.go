package font

import (
	"image"
	"image/draw"
	"math"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"outnumbered/combat/geom"
)

var page = image.Rect(0, 0, 320, 320)

// coverage does the shader's sum on the CPU, for a batch of one sprite.
func coverage(b *Batch, s *sprite) *image.Alpha {
	out, texels := image.NewAlpha(page), s.texels()
	lo, hi := b.vertices[0], b.vertices[3]
	for y := range page.Dy() {
		for x := range page.Dx() {
			across, down := (float32(x)+0.5-lo.DstX)/(hi.DstX-lo.DstX), (float32(y)+0.5-lo.DstY)/(hi.DstY-lo.DstY)
			if across < 0 || across >= 1 || down < 0 || down >= 1 {
				continue
			}
			column, u := math.Modf(float64(mix(lo.SrcX, hi.SrcX, across)) - float64(s.place.Min.X))
			row, v := math.Modf(float64(mix(lo.SrcY, hi.SrcY, down)) - float64(s.place.Min.Y))
			c := texels[4*(int(row)*s.place.Dx()+int(column)):]
			level := mix(mix(float32(c[0]), float32(c[2]), float32(v)), mix(float32(c[1]), float32(c[3]), float32(v)), float32(u)) / 255
			out.Pix[out.PixOffset(x, y)] = uint8(255 * min(max((level-lo.Custom0)*lo.Custom1+0.5, 0), 1))
		}
	}
	return out
}

func mix(a, b, share float32) float32 { return a + (b-a)*share }

func letter(r rune, style Style, pen image.Point, clip image.Rectangle) *image.Alpha {
	var b Batch
	b.Text(string(r), vec(pen), style, Ink{Clip: clip})
	return coverage(&b, shared.sprite(spriteKey{face: style.Face, index: style.Face.glyph(r).index, em: int32(resolution(style.Size))}))
}

// The yardstick is x/image's rasteriser, which gives each pixel its exact share of ink.
func TestAGlyphIsAsSharpAsOneRasterisedAtItsVerySize(t *testing.T) {
	pen := image.Pt(30, 250)
	for face := range Face(len(files)) {
		for size, allowed := range map[float64]float64{9: 0.17, 12: 0.12, 40: 0.04, 228: 0.007} {
			exact := builtIn(opentype.NewFace(typefaces()[face].font, &opentype.FaceOptions{Size: size, DPI: 72}))
			wrong, ink := 0.0, 0.0
			for _, r := range "Ng&é世" {
				got, want := letter(r, Style{Face: face, Size: size}, pen, page), image.NewAlpha(page)
				box, mask, from, _, _ := exact.Glyph(fixed.P(pen.X, pen.Y), r)
				draw.Draw(want, box, mask, from, draw.Src)
				for i, level := range want.Pix {
					wrong += math.Abs(float64(got.Pix[i]) - float64(level))
					ink += float64(level)
				}
			}
			if wrong > allowed*ink {
				t.Errorf("face %d at %g pixels has %.1f%% of its ink out of place", face, size, 100*wrong/ink)
			}
		}
	}
}

func TestAClipCutsAGlyphAndDoesNotMoveIt(t *testing.T) {
	style, pen, clip := Style{Face: Bold, Size: 40}, image.Pt(30, 60), image.Rect(38, 40, 50, 52)
	whole, cut := letter('B', style, pen, page), letter('B', style, pen, clip)
	for i, got := range cut.Pix {
		at, want := image.Pt(i%cut.Stride, i/cut.Stride), whole.Pix[i]
		if !at.In(clip) {
			want = 0
		}
		if math.Abs(float64(got)-float64(want)) > 1 {
			t.Fatalf("the pixel at %v is %d, not %d", at, got, want)
		}
	}
}

func TestTheAtlasGrowsToHoldEveryLetter(t *testing.T) {
	var b Batch
	for face := range Face(len(files)) {
		for r := '!'; r <= 'ÿ'; r++ {
			b.Text(string(r), geom.V(30, 60), Style{Face: face, Size: 12}, Ink{Clip: page})
		}
	}
	b.Draw(ebiten.NewImage(page.Dx(), page.Dy()))
	for key, s := range shared.sprites {
		if !s.place.In(shared.image.Bounds()) {
			t.Fatalf("%+v lies at %v, outside the atlas", key, s.place)
		}
	}
}

func BenchmarkANewGlyph(b *testing.B) {
	for b.Loop() {
		new(atlas).add(spriteKey{face: Regular, index: Regular.glyph('g').index, em: 48}).texels()
	}
}
