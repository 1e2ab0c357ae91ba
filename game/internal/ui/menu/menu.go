// Package menu is a column of rows that a keyboard, a pad and a mouse can all work.
//
//	m.Begin(u, seats.Nav(elapsed), area, textSize)
//	if m.Button("Resume", "Back to the fight.") {
//		resume()
//	}
//	shake = m.Toggle("Shake", shake, "The screen shakes on a hit.")
//	m.End()
//
// As in ui, a row is a call that both draws it and says what was done to it.
package menu

import (
	"outnumbered/combat/geom"
	"outnumbered/game/internal/ui"
	"outnumbered/input"
)

// Menu remembers which row has the focus. The zero value is ready to use.
type Menu struct {
	focus, rows int
	scroll      float64
	cursor      geom.Vec

	u       *ui.UI
	nav     input.Nav
	size    float64
	window  ui.Rect // where the rows show
	rest    ui.Rect // what is left of the column, scrolled
	footer  ui.Rect
	row     int
	focused ui.Rect
	help    string
	pointed bool // the mouse has moved or clicked, and so decides the focus
	unclip  func()
}

const rowHeight, rowGap = 40, 4

// Height returns the height of a menu that shows so many rows without scrolling.
func Height(rows int, size float64) float64 {
	return float64(rows)*(rowHeight+rowGap)*size + footerHeight(size)
}

func footerHeight(size float64) float64 { return 2*helpStyle(size).Leading() + 10 }

func helpStyle(size float64) ui.Style { return ui.Style{Size: 16 * size, Colour: ui.Muted} }

// Begin starts the rows, in an area whose last two lines are for their help.
// size multiplies that of the text.
func (m *Menu) Begin(u *ui.UI, nav input.Nav, area ui.Rect, size float64) {
	in := u.Input()
	m.pointed = in.Click || (m.u != nil && in.Cursor != m.cursor)
	m.u, m.nav, m.size, m.cursor = u, nav, size, in.Cursor
	switch {
	case m.rows == 0:
	case nav.Down:
		m.focus = (m.focus + 1) % m.rows
	case nav.Up:
		m.focus = (m.focus + m.rows - 1) % m.rows
	case in.Wheel < 0:
		m.focus = min(m.focus+1, m.rows-1)
	case in.Wheel > 0:
		m.focus = max(m.focus-1, 0)
	}
	m.footer = area.CutBottom(footerHeight(size))
	m.window, m.rest, m.row, m.help = area, area, 0, ""
	m.rest.Y -= m.scroll
	m.unclip = u.Clip(area)
}

// End finishes the rows. It scrolls to the focus, and shows that row's help.
func (m *Menu) End() {
	m.unclip()
	m.rows, m.focus = m.row, max(min(m.focus, m.row-1), 0)
	length := m.rest.Y + m.scroll - m.window.Y
	peek := rowHeight * m.size // of the next row, to show that there is one
	if !m.pointed {
		m.scroll += max(m.focused.Bottom()+peek-m.window.Bottom(), 0) - max(m.window.Y-m.focused.Y+peek, 0)
	}
	if m.scroll = max(min(m.scroll, length-m.window.H), 0); length > m.window.H+1 {
		bar := ui.Rect{X: m.window.Right() + 6, Y: m.window.Y, W: 3, H: m.window.H}
		m.u.Fill(bar, ui.Raised)
		bar.Y, bar.H = bar.Y+bar.H*m.scroll/length, bar.H*bar.H/length
		m.u.Fill(bar, ui.Faint)
	}
	m.footer.CutTop(8)
	m.u.Paragraph(&m.footer, m.help, helpStyle(m.size))
}

// Focus returns the place of the row that has the focus, from 0.
func (m *Menu) Focus() int { return m.focus }

// SetFocus gives the focus to a row.
func (m *Menu) SetFocus(row int) { m.focus = row }

// Heading names the rows below it.
func (m *Menu) Heading(text string) {
	r := m.rest.CutTop(34 * m.size)
	r.CutTop(8 * m.size)
	m.u.Text(r, text, ui.Style{Face: ui.Bold, Size: 14 * m.size, Colour: ui.Accent})
}

// Row is a row as it has been drawn, for the caller to add to.
type Row struct {
	Value   ui.Rect  // the room right of its label
	Style   ui.Style // for text there
	Focused bool
	Chosen  bool // confirmed, or clicked
	Turn    int  // -1 for left and 1 for right
}

// Row draws a labelled row. The other kinds of row are made of it.
func (m *Menu) Row(label, help string) Row {
	r := m.rest.CutTop(rowHeight * m.size)
	m.rest.CutTop(rowGap * m.size)
	clicked := m.u.Clicked(r, label)
	if m.pointed && m.u.Over(r) {
		m.focus = m.row
	}
	row := Row{Focused: m.focus == m.row, Style: ui.Style{Face: ui.Bold, Size: 19 * m.size, Colour: ui.Soft}}
	m.row++
	if m.u.Fill(r, ui.Well.Fade(0.82)); row.Focused {
		m.focused, m.help = r, help
		m.u.Fill(r, ui.Accent.Fade(0.2))
		m.u.Fill(ui.Rect{X: r.X, Y: r.Y, W: 4, H: r.H}, ui.Accent)
		row.Style.Colour, row.Chosen = ui.White, clicked || m.nav.Confirm
		if m.nav.Left {
			row.Turn = -1
		} else if m.nav.Right {
			row.Turn = 1
		}
	}
	row.Value = r.Inset(18, 0)
	row.Value.CutLeft(m.u.Text(row.Value, label, row.Style) + 12)
	row.Style.Face, row.Style.Size, row.Style.Align = ui.Regular, 17*m.size, ui.Right
	return row
}
