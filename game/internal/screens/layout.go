package screens

import (
	"outnumbered/game/internal/flow"
	"outnumbered/game/internal/ui"
	"outnumbered/game/internal/ui/menu"
	"outnumbered/internal/font"
)

// Text keeps its size in points, and the player's setting zooms the whole page. On
// a screen with few points it is the gaps, the titles and the pictures that shrink.
var (
	lead    = ui.Style{Face: font.Regular, Size: 18, Colour: ui.Soft}
	prose   = ui.Style{Face: font.Regular, Size: 15, Colour: ui.Muted}
	caption = ui.Style{Face: font.Bold, Size: 13, Colour: ui.Muted}
)

func display(size float64, c ui.Colour) ui.Style {
	return ui.Style{Face: font.Display, Size: size, Colour: c}
}

// The widths of a column, in points.
const narrowColumn, wideColumn = 420, 560

func (s *Screens) margin() float64 { return s.ui.Between(14, s.ui.Safe().W*0.06) }

func (s *Screens) buttonHeight() float64 { return s.ui.Target(s.ui.Between(32, 44)) }

// body is the screen less its margins and its footer.
func (s *Screens) body() ui.Rect {
	body := s.ui.Safe().Inset(s.margin(), 0)
	body.CutBottom(s.footer().H + s.newsStrip().H)
	return body
}

// footer is the strip for the legend and for news, which nothing else may use.
func (s *Screens) footer() ui.Rect {
	screen, height := s.ui.Safe().Inset(s.margin(), 0), s.legendHeight()
	if page := s.Page(); s.ui.Touch() && page != titlePage && page != resultPage { // which have no way back
		height = s.buttonHeight() + 2*footerGap
	}
	return screen.CutBottom(height)
}

func (s *Screens) legendHeight() float64 { return s.ui.Between(38, 56) }

const (
	footerGap  = 4 // above and below a button in the footer
	newsHeight = 40
)

// newsStrip is over the footer of a screen that is too narrow to have news beside
// the legend. On any other it is empty.
func (s *Screens) newsStrip() ui.Rect {
	if !s.ui.Narrow() {
		return ui.Rect{}
	}
	footer := s.footer()
	return ui.Rect{X: footer.X, Y: footer.Y - newsHeight, W: footer.W, H: newsHeight}
}

// sidebar darkens the left of the screen, and returns a column on it. A narrow
// screen is all column.
func (s *Screens) sidebar(width float64) ui.Rect {
	u, rest, body := &s.ui, s.ui.Screen(), s.body()
	ink := ui.Ink.Fade(0.9)
	if s.game.Place() == flow.Title { // whose fight begins under the column
		ink = ui.Ink
	}
	if u.Narrow() {
		u.Fill(rest, ink)
		return body
	}
	u.Fill(rest.CutLeft(body.X+width), ink)
	s.fadeOut(rest.CutLeft, u.Between(128, 256), ink)
	return body.CutLeft(width)
}

// fadeOut cuts strips of a colour off an area, each fainter than the last, for a length.
func (s *Screens) fadeOut(cut func(float64) ui.Rect, length float64, c ui.Colour) {
	const strips = 64
	for i := range strips {
		share := 1 - float64(i)/strips
		s.ui.Fill(cut(length/strips), c.Fade(share*share*(3-2*share)))
	}
}

// heading names a page, and returns what is left under that.
func (s *Screens) heading(area ui.Rect, title, about string) ui.Rect {
	u := &s.ui
	area.CutTop(u.Between(4, 46))
	u.Fit(area.CutTop(u.Between(36, 56)), title, display(u.Between(26, 44), ui.White))
	u.Paragraph(&area, about, prose)
	area.CutTop(u.Between(6, 24))
	return area
}

// listAndCard lays out a page whose list is described, an item at a time, beside it,
// or on a narrow screen above it.
func (s *Screens) listAndCard(title, about string) (list, card ui.Rect) {
	const widest, tallest = 520, 470
	u, card := &s.ui, s.body()
	u.Fill(u.Screen(), ui.Ink.Fade(0.35))
	list = s.heading(s.sidebar(u.Between(250, narrowColumn)), title, about)
	if u.Narrow() {
		card = list.CutTop(min(max(0.42*list.H, 250), 300))
		list.CutTop(10)
		return list, card
	}
	card.CutLeft(list.W + u.Between(20, 40))
	card.CutTop(u.Between(10, list.Y))
	card.W, card.H = min(card.W, widest), min(card.H, tallest)
	return list, card
}

// centred darkens the screen, and returns an area of at most a size in the middle of its body.
func (s *Screens) centred(width, height float64) ui.Rect {
	s.ui.Fill(s.ui.Screen(), ui.Ink.Fade(0.7))
	room := s.body().Inset(0, 3)
	return room.Inset(max(room.W-width, 0)/2, max(room.H-height, 0)/2)
}

// menuWidth is that of a menu with a card beside it.
func (s *Screens) menuWidth() float64 { return s.ui.Between(290, narrowColumn) }

// menuRoom returns as much of an area as so many rows take.
func (s *Screens) menuRoom(area ui.Rect, rows int) ui.Rect {
	return area.CutTop(min(area.H, menu.Height(&s.ui, float64(rows))))
}

// card draws a panel, and has a function fill its inside.
func (s *Screens) card(r ui.Rect, accent ui.Colour, fill func(inside ui.Rect)) {
	const glow = 30
	u := &s.ui
	defer u.Clip(r)()
	u.Fill(r, ui.Ground.Fade(0.97))
	u.Edge(r, ui.Raised)
	top := r
	u.Fill(top.CutTop(3), accent)
	for i := range glow {
		u.Fill(top.CutTop(4), accent.Fade(0.12*float64(glow-i)/glow))
	}
	fill(r.Inset(s.padding()))
}

// padding is from a card's edges to its inside.
func (s *Screens) padding() (x, y float64) { return s.ui.Between(14, 32), s.ui.Between(8, 24) }
