package ui

import (
	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/combat/geom"
)

// Scroll is how far a list has been scrolled.
type Scroll struct{ offset, grab float64 }

// Reveal scrolls just far enough to bring an area into a list's window.
func (s *Scroll) Reveal(window, r Rect) {
	s.offset += max(r.Bottom()-window.Bottom(), 0) - max(window.Y-r.Y, 0)
}

// List shows rows that may be more than fit an area. The function cuts each off
// the top of the Rect that it is given, and need only draw those that [UI.Shows].
// The scroll bar stands just outside the area, on the right.
func (u *UI) List(r Rect, name string, s *Scroll, rows func(page *Rect)) {
	const notch, shortest = 54, 24
	bar := Rect{r.Right() + 2, r.Y, 12, r.H}
	page := Rect{r.X, r.Y - s.offset, r.W, 0}
	undo, was := u.Clip(Rect{0, r.Y, bar.X, r.H}), u.scrolls
	u.scrolls = true
	rows(&page)
	u.scrolls = was
	undo()

	hidden := max(-page.H-r.H, 0)
	if u.Over(r) || u.Over(bar) {
		s.offset -= u.in.Wheel * notch
	}
	if hidden > 0 {
		length := min(max(r.H*r.H/-page.H, shortest), r.H-1)
		thumb := Rect{bar.X, r.Y + (r.H-length)*min(max(s.offset/hidden, 0), 1), bar.W, length}
		colour := Faint
		if u.Dragged(bar, name) {
			if u.in.Click {
				s.grab = min(max(u.in.Cursor.Y-thumb.Y, 0), length)
			}
			s.offset, colour = (u.in.Cursor.Y-s.grab-r.Y)/(r.H-length)*hidden, Soft
		}
		u.Fill(bar.Inset(5, 0), Raised)
		u.Fill(thumb.Inset(4, 0), colour)
	}
	s.offset = min(max(s.offset, 0), hidden)
}

// menu is the list that a [UI.Choice] has dropped.
type menu struct {
	of      string // the widget's name; empty if none is open
	under   Rect
	options []string
	current string
	scroll  Scroll
	fresh   bool
	shown   bool // its Choice is in this screenful

	pickedFor, picked string
}

// Choice shows a value, and on a click drops a list of options. It returns the
// one that is picked, on the update after that.
func (u *UI) Choice(r Rect, name, current string, options func() []string) (picked string, ok bool) {
	ink := u.face(r, Plain)
	line := r.Inset(8, 0)
	u.Icon(Down, line.CutRight(8).Centre().Sub(geom.V(0, 1)), 4.5, Muted)
	u.Text(line, current, Code.In(ink))
	if u.Clicked(r, name) {
		u.menu = menu{of: name, under: r, options: options(), current: current, fresh: true}
	}
	u.menu.shown = u.menu.shown || u.menu.of == name
	if u.menu.pickedFor == name {
		picked, ok, u.menu = u.menu.picked, true, menu{}
	}
	return picked, ok
}

func (u *UI) showMenu() {
	const row = 22
	m := &u.menu
	if !m.shown {
		m.of = ""
		return
	}
	m.shown = false
	u.Cover(u.screen)
	u.typed = true
	box := Rect{m.under.X, m.under.Bottom() + 2, m.under.W, 0}
	box.H = min(float64(len(m.options))*row+8, u.screen.H-box.Y-8)
	u.Fill(box, Well)
	u.Edge(box, Lit)
	list := box.Inset(4, 4)
	list.CutRight(10)
	u.List(list, "menu", &m.scroll, func(page *Rect) {
		for _, option := range m.options {
			r, style := page.CutTop(row), Code
			if u.Over(r) {
				u.Fill(r, Lit)
			}
			if option == m.current {
				style = Code.In(Accent)
			}
			u.Text(r.Inset(5, 0), option, style)
			if u.Clicked(r, option) {
				m.pickedFor, m.picked = m.of, option
			}
		}
	})
	outside := (u.in.Click || u.in.RightClick) && !m.fresh && !box.Has(u.in.Cursor)
	m.fresh = false
	if m.pickedFor != "" || outside || u.in.Pressed(ebiten.KeyEscape) {
		m.of = ""
	}
}
