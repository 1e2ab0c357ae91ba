package ui

import (
	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/combat/geom"
)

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
	row, m := u.Target(22), &u.menu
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
