package font

import (
	_ "embed"

	// The linker drops this, but it puts the fonts' licence in each build's LICENCES.txt.
	_ "golang.org/x/image/font/gofont/goregular"
)

// The files are the Go fonts less their hints and the names of their glyphs, which
// are half of their size and of no use to a distance field. Each is made from its
// namesake in golang.org/x/image/font/gofont/ttfs:
//
//	fonttools subset Go-Bold.ttf --unicodes='*' --no-hinting --notdef-outline --name-IDs='*' --output-file=ttf/Go-Bold.ttf
var (
	//go:embed ttf/Go-Bold-Italic.ttf
	boldItalic []byte
	//go:embed ttf/Go-Regular.ttf
	regular []byte
	//go:embed ttf/Go-Medium.ttf
	medium []byte
	//go:embed ttf/Go-Bold.ttf
	bold []byte
	//go:embed ttf/Go-Mono.ttf
	mono []byte

	files = [...][]byte{Display: boldItalic, Regular: regular, Medium: medium, Bold: bold, Mono: mono}
)
