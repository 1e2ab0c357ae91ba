package ui

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/combat/geom"
	"outnumbered/internal/font"
)

// Draw paints the last screenful, in one draw call. Boxes, icons and baselines are
// moved to whole pixels, which keeps them sharp.
func (u *UI) Draw(screen *ebiten.Image) {
	for i := range u.marks {
		m := &u.marks[i]
		ink := font.Ink{Colour: m.colour.premultiplied(), Clip: u.Bounds(m.clip)}
		switch m.shape {
		case boxShape:
			u.batch.Box(u.Bounds(m.area).Intersect(ink.Clip), ink.Colour)
		case iconShape:
			side, centre := max(math.Round(m.area.W*u.scale), 1), u.Pixels(m.area.Centre())
			centre = geom.V(math.Round(centre.X-side/2)+side/2, math.Round(centre.Y-side/2)+side/2)
			u.batch.Icon(&icons[m.icon], centre, side, ink)
		case lineShape:
			u.drawLine(u.Pixels(m.from), u.Pixels(m.to), m.size*u.scale, ink.Colour)
		case textShape:
			pen := u.Pixels(m.from)
			u.batch.Text(m.text, geom.V(pen.X, math.Round(pen.Y)), font.Style{Face: m.face, Size: m.size * u.scale}, ink)
		}
	}
	u.batch.Draw(screen)
}

// Bounds returns the pixels of an area. One that is not empty has at least one
// each way, so that no hairline is lost.
func (u *UI) Bounds(r Rect) image.Rectangle {
	if r.Empty() {
		return image.Rectangle{}
	}
	x, y := round(r.X*u.scale), round(r.Y*u.scale)
	return image.Rect(x, y, max(round(r.Right()*u.scale), x+1), max(round(r.Bottom()*u.scale), y+1))
}

func round(x float64) int { return int(math.Round(x)) }

// drawLine is a core with a strip on each side that fades out over a pixel.
func (u *UI) drawLine(from, to geom.Vec, width float64, c font.Colour) {
	side, core := from.Toward(to).Right(), max(width-1, 0)/2
	strip := func(near, far float64, a, z font.Colour) {
		n, f := side.Scale(near), side.Scale(far)
		u.batch.Quad([4]geom.Vec{from.Add(n), to.Add(n), from.Add(f), to.Add(f)}, a, z)
	}
	strip(-core-1, -core, font.Colour{}, c)
	strip(-core, core, c, c)
	strip(core, core+1, c, font.Colour{})
}
