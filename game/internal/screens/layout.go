package screens

import (
	"outnumbered/game/internal/flow"
	"outnumbered/game/internal/ui"
)

// In points.
const (
	rowHeight    = 44
	columnWidth  = 420
	legendHeight = 56
)

var (
	lead    = ui.Style{Size: 18, Colour: ui.Soft}
	prose   = ui.Style{Size: 15, Colour: ui.Muted}
	caption = ui.Style{Face: ui.Bold, Size: 13, Colour: ui.Muted}
)

func display(size float64, c ui.Colour) ui.Style {
	return ui.Style{Face: ui.Display, Size: size, Colour: c}
}

// sized returns a style at the player's size of text.
func (s *Screens) sized(style ui.Style) ui.Style {
	style.Size *= s.game.Settings().TextSize
	return style
}

func (s *Screens) margin() float64 { return s.ui.Screen().W * 0.06 }

// sidebar darkens the left of the screen, and returns a column on it.
func (s *Screens) sidebar() ui.Rect {
	const strips, fadeWidth = 64, 256
	u, rest := &s.ui, s.ui.Screen()
	column := rest.CutLeft(s.margin() + columnWidth)
	ink := ui.Ink.Fade(0.9)
	if s.game.Place() == flow.Title { // whose fight begins under the column
		ink = ui.Ink
	}
	u.Fill(column, ink)
	for i, strip := range rest.CutLeft(fadeWidth).Columns(strips, 0) {
		share := 1 - float64(i)/strips
		u.Fill(strip, ink.Fade(share*share*(3-2*share)))
	}
	column.CutLeft(s.margin())
	column.CutBottom(legendHeight)
	return column
}

// heading names a page, and returns what is left under that.
func (s *Screens) heading(area ui.Rect, title, about string) ui.Rect {
	area.CutTop(area.H * 0.07)
	s.ui.Text(area.CutTop(56), title, display(44, ui.White))
	s.ui.Paragraph(&area, about, s.sized(prose))
	area.CutTop(24)
	return area
}

// listAndCard lays out a page whose list is described, an item at a time, beside it.
func (s *Screens) listAndCard(title, about string) (list, card ui.Rect) {
	const gap, widest, height = 40, 520, 470
	s.ui.Fill(s.ui.Screen(), ui.Ink.Fade(0.35))
	list = s.heading(s.sidebar(), title, about)
	x := list.Right() + gap
	return list, ui.Rect{X: x, Y: list.Y, W: min(s.ui.Screen().W-x-s.margin(), widest), H: min(list.H, height)}
}

// card draws a panel, and returns its inside.
func (s *Screens) card(r ui.Rect, accent ui.Colour) ui.Rect {
	const glow = 30
	s.ui.Fill(r, ui.Ground.Fade(0.97))
	s.ui.Edge(r, ui.Raised)
	top := r
	s.ui.Fill(top.CutTop(3), accent)
	for i := range glow {
		s.ui.Fill(top.CutTop(4), accent.Fade(0.12*float64(glow-i)/glow))
	}
	return r.Inset(32, 24)
}
