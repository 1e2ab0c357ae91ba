package font

import (
	"slices"
	"testing"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gobolditalic"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

func TestEveryCharacterHasTheShapeAndWidthThatTheGoFontsGiveIt(t *testing.T) {
	for face, file := range map[Face][]byte{Display: gobolditalic.TTF, Regular: goregular.TTF, Medium: gomedium.TTF, Bold: gobold.TTF, Mono: gomono.TTF} {
		whole, ours := &typeface{font: builtIn(sfnt.Parse(file))}, &typefaces()[face]
		var scratch sfnt.Buffer
		shape := func(f *typeface, g glyph) sfnt.Segments {
			return slices.Clone(builtIn(f.font.LoadGlyph(&scratch, g.index, fixed.I(2048), nil)))
		}
		for r := range rune(0x10000) {
			want, got := whole.lookUp(&scratch, r), ours.lookUp(&scratch, r)
			if missing := want.index == 0 && got.index == 0; missing && r != '中' { // one will do for the box
				continue
			}
			if got.advance != want.advance || !slices.Equal(shape(ours, got), shape(whole, want)) {
				t.Errorf("%q differs in face %d", r, face)
			}
		}
	}
}
