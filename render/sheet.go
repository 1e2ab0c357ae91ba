package render

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/data"
)

// SheetSize is the size of image, in pixels, that a sheet is laid out for.
var SheetSize = image.Pt(1920, 1080)

// DrawSheet fills the screen with labelled poses of one kind, or with an empty
// kind, of every kind.
func DrawSheet(screen *ebiten.Image, art *Art, tuning *data.Tuning, kind string) {}
