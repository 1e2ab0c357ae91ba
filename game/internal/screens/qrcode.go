package screens

import (
	"image"

	"github.com/skip2/go-qrcode"

	"outnumbered/game/internal/ui"
)

// qrCode is some text as a phone's camera reads it.
type qrCode struct {
	text    string
	modules [][]bool // true for dark, with the blank border that a reader needs
}

// draw puts it in the middle of an area, as large as fits with whole pixels to a module.
func (q *qrCode) draw(u *ui.UI, area ui.Rect, text string) {
	const paper ui.Colour = 0xffffffff
	if text != q.text {
		*q = qrCode{text: text}
		// A screen has no smudges to correct, and less correction gives larger modules.
		if code, err := qrcode.New(text, qrcode.Low); err == nil {
			q.modules = code.Bitmap()
		}
	}
	room, count := u.Bounds(area), len(q.modules)
	if count == 0 { // the text is too long for any
		return
	}
	side := min(room.Dx(), room.Dy()) / count
	corner := room.Min.Add(room.Size().Sub(image.Pt(count, count).Mul(side)).Div(2))
	fill := func(modules image.Rectangle, c ui.Colour) {
		u.Fill(u.Area(image.Rectangle{Min: modules.Min.Mul(side), Max: modules.Max.Mul(side)}.Add(corner)), c)
	}
	fill(image.Rect(0, 0, count, count), paper)
	for y, row := range q.modules {
		for x, dark := range row {
			if dark {
				fill(image.Rect(x, y, x+1, y+1), ui.Ink)
			}
		}
	}
}
