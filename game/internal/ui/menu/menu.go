// Package menu is a column of rows that a keyboard, a pad, a mouse and a finger can all work.
//
//	m.ShowWithHelp(u, seats.Nav(elapsed), area, func() {
//		if m.Button("Resume", "Back to the fight.") {
//			resume()
//		}
//		shake = m.Toggle("Shake", shake, "The screen shakes on a hit.")
//	})
//
// As in ui, a row is a call that both draws it and says what was done to it.
package menu

import (
	"outnumbered/combat/geom"
	"outnumbered/game/internal/ui"
	"outnumbered/input"
	"outnumbered/internal/font"
)

// Menu remembers which row has the focus. The zero value is ready to use.
type Menu struct {
	// Previews is for rows that show something while they have the focus. A finger
	// cannot hover, so its first tap on one only gives it the focus.
	Previews bool

	focus, rows int
	scroll      ui.Scroll
	cursor      geom.Vec
	browsing    bool // the mouse was used last, so the rows stay where it has scrolled them

	u       *ui.UI
	nav     input.Nav
	rest    *ui.Rect // what is left of the column, scrolled
	row     int
	focused ui.Rect
	help    string
	pointed bool // the mouse has moved or clicked, and so decides the focus
}

const rowGap, helpHeight = 4, 48

func rowHeight(u *ui.UI) float64 { return u.Target(u.Between(30, 40)) }

// Height returns that of an area which shows so many rows at once.
func Height(u *ui.UI, rows float64) float64 { return rows*(rowHeight(u)+rowGap) + 1 }

// HeightWithHelp is [Height] for [Menu.ShowWithHelp].
func HeightWithHelp(u *ui.UI, rows int) float64 { return Height(u, float64(rows)) + helpHeight }

// Show has a function make the rows, and scrolls to the one with the focus.
func (m *Menu) Show(u *ui.UI, nav input.Nav, area ui.Rect, rows func()) {
	in := u.Input()
	m.pointed = in.Click || in.Wheel != 0 || (m.u != nil && in.Cursor != m.cursor && !in.Finger)
	m.browsing = (m.browsing || m.pointed || in.Swiping()) && nav == input.Nav{}
	m.u, m.nav, m.cursor, m.row, m.help = u, nav, in.Cursor, 0, ""
	switch {
	case m.rows == 0:
	case nav.Down:
		m.focus = (m.focus + 1) % m.rows
	case nav.Up:
		m.focus = (m.focus + m.rows - 1) % m.rows
	}
	m.scroll.Alone = true
	u.List(area, "scroll bar", &m.scroll, func(page *ui.Rect) {
		m.rest = page
		rows()
		page.CutTop(-rowGap) // the last has none below it
		if !m.browsing {
			m.scroll.Reveal(area, m.focused.Inset(0, -rowHeight(u))) // with a row each side, to show that there is one
		}
	})
	m.rows, m.focus = m.row, max(min(m.focus, m.row-1), 0)
}

// ShowWithHelp is [Menu.Show], with the focused row's help at the foot of the area.
func (m *Menu) ShowWithHelp(u *ui.UI, nav input.Nav, area ui.Rect, rows func()) {
	foot := area.CutBottom(helpHeight)
	foot.CutTop(4)
	m.Show(u, nav, area, rows)
	u.FitParagraph(&foot, m.help, ui.Style{Face: font.Regular, Size: 16, Colour: ui.Muted})
}

// Focus returns the place of the row that has the focus, from 0.
func (m *Menu) Focus() int { return m.focus }

// SetFocus gives the focus to a row.
func (m *Menu) SetFocus(row int) { m.focus = row }

// Heading names the rows below it.
func (m *Menu) Heading(text string) {
	r := m.rest.CutTop(m.u.Between(26, 34))
	m.u.Text(r.CutBottom(26), text, ui.Style{Face: font.Bold, Size: 14, Colour: ui.Accent})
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
func (m *Menu) Row(label, help string) Row { return m.RowWith(label, help, 0) }

// RowWith is [Menu.Row] whose label gives way, to leave a width free on its right.
func (m *Menu) RowWith(label, help string, free float64) Row { return m.tallRow(label, help, free, 0) }

// tallRow has some more height under the line of its label.
func (m *Menu) tallRow(label, help string, free, more float64) Row {
	r := m.rest.CutTop(rowHeight(m.u) + more)
	m.rest.CutTop(rowGap)
	in := m.u.Input()
	clicked := m.u.Clicked(r, label) && !(m.Previews && in.Finger && m.focus != m.row)
	if m.pointed && m.u.Over(r) {
		m.focus = m.row
	}
	row := Row{Focused: m.focus == m.row, Style: ui.Style{Face: font.Bold, Size: 19, Colour: ui.Soft}}
	m.row++
	m.u.Fill(r, ui.Well.Fade(0.82))
	if in.Finger && m.u.Over(r) {
		m.u.Fill(r, ui.White.Fade(0.1))
	}
	if row.Focused {
		m.focused = r
		if m.u.Shows(r) {
			m.help = help
		}
		m.u.Fill(r, ui.Accent.Fade(0.2))
		m.u.Fill(ui.Rect{X: r.X, Y: r.Y, W: 4, H: r.H}, ui.Accent)
		row.Style.Colour, row.Chosen = ui.White, clicked || m.nav.Confirm
		if m.nav.Left {
			row.Turn = -1
		} else if m.nav.Right {
			row.Turn = 1
		}
	}
	row.Value = r.Inset(m.u.Between(11, 18), 0)
	row.Value.H -= more
	name := row.Value
	name.CutRight(free)
	row.Value.CutLeft(m.u.Fit(name, label, row.Style) + 6)
	row.Style.Face, row.Style.Size, row.Style.Align = font.Regular, 17, ui.Right
	return row
}
