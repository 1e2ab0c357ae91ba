package ui

import (
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/combat/geom"
)

// Option is a line of a menu.
type Option struct {
	Name string
	Note string // in small type, beside the name or under it
}

// menu is the list that a [UI.Menu] has dropped.
type menu struct {
	of      string // the widget's name; empty if none is open
	under   Rect
	options []Option
	current string
	fresh   bool
	shown   bool // its widget is in this screenful

	filter field
	rows   []menuRow // those that the filter lets through
	width  float64   // that they were measured for
	marked int       // the row that Enter picks, or -1
	scroll Scroll

	wanted            string // the widget that is to drop its menu unasked
	pickedFor, picked string
}

type menuRow struct {
	Option
	lines       []string // of a note that does not fit beside its name
	top, height float64
}

// longMenu is how many options a menu has before it offers its filter.
const longMenu = 12

// Choice shows a value, and on a click drops a list of options. It returns the
// one that is picked, on the update after that.
func (u *UI) Choice(r Rect, name, current string, options func() []string) (picked string, ok bool) {
	return u.Picker(r, name, current, func() []Option {
		var all []Option
		for _, option := range options() {
			all = append(all, Option{Name: option})
		}
		return all
	})
}

// Picker is a [UI.Choice] whose options have notes.
func (u *UI) Picker(r Rect, name, current string, options func() []Option) (picked string, ok bool) {
	ink := u.face(r, Plain)
	line := r.Inset(8, 0)
	u.Icon(Down, line.CutRight(8).Centre().Sub(geom.V(0, 1)), 4.5, Muted)
	u.Text(line, current, Code.In(ink))
	return u.Menu(r, name, current, options)
}

// Menu is a [UI.Picker] that the caller draws. Typing narrows its list, and the
// arrows and Enter pick from it.
func (u *UI) Menu(r Rect, name, current string, options func() []Option) (picked string, ok bool) {
	m := &u.menu
	if m.pickedFor == name {
		picked, ok, *m = m.picked, true, menu{}
	}
	if u.Clicked(r, name) || m.wanted == name {
		*m = menu{of: name, options: options(), current: current, fresh: true}
	}
	if m.of == name {
		m.under, m.shown, u.typed = r, true, true
	}
	return picked, ok
}

// Drop opens the menu of a widget that is still to come in this screenful.
func (u *UI) Drop(name string) { u.menu.wanted = name }

func (u *UI) showMenu() {
	m := &u.menu
	if !m.shown {
		*m = menu{}
		return
	}
	m.shown = false
	u.Cover(u.screen)
	was := string(m.filter.text)
	if !m.fresh {
		m.filter.take(u.in)
	}
	box, list, filter := u.placeMenu(string(m.filter.text) != was)
	u.Fill(box, Well)
	u.Edge(box, Lit)
	u.showFilter(filter)
	u.steerMenu(list)
	u.List(list, "menu", &m.scroll, func(page *Rect) {
		for i, row := range m.rows {
			if r := page.CutTop(row.height); u.Shows(r) {
				u.showOption(r, row, i == m.marked)
			}
		}
		if len(m.rows) == 0 {
			u.Text(page.CutTop(u.Target(22)).Inset(5, 0), "Nothing matches.", Prose)
		}
	})
	outside := (u.in.Click || u.in.RightClick) && !m.fresh && !box.Has(u.in.Cursor)
	m.fresh = false
	if m.pickedFor != "" || outside || u.in.Pressed(ebiten.KeyEscape) {
		m.of = ""
	}
}

// placeMenu opens the box on the side of its widget that has room, and as wide as its options need.
func (u *UI) placeMenu(refiltered bool) (box, list, filter Rect) {
	const pad, bar, edge, noted, tallest = 4, 10, 6, 400, 460
	m, room := &u.menu, u.safe.Inset(edge, edge)
	if m.fresh {
		m.width = m.under.W
		for _, o := range m.options {
			m.width = max(m.width, min(u.Width(o.Name, Code)+u.Width(o.Note, Small)+56, noted))
		}
		m.width = min(m.width, room.W)
	}
	if m.fresh || refiltered {
		u.sift(m.width - 2*pad - bar - 10)
	}
	filterHeight, height := 0.0, u.Target(22)
	if len(m.filter.text) > 0 || len(m.options) > longMenu && !u.Touch() {
		filterHeight = 24
	}
	if n := len(m.rows); n > 0 {
		height = m.rows[n-1].top + m.rows[n-1].height
	}
	height = min(height+filterHeight+2*pad, tallest)
	below, above := room.Bottom()-m.under.Bottom()-2, m.under.Y-2-room.Y
	box = Rect{max(min(m.under.X, room.Right()-m.width), room.X), m.under.Bottom() + 2, m.width, min(height, below)}
	whole := min(float64(len(m.options))*u.Target(22)+2*pad, tallest) // unfiltered, so that typing does not flip it over
	if below < max(whole, height) && above > below {
		box.H = min(height, above)
		box.Y = m.under.Y - 2 - box.H
	}
	list = box.Inset(pad, pad)
	filter = list.CutTop(filterHeight)
	list.CutRight(bar)
	if i := slices.IndexFunc(m.rows, func(row menuRow) bool { return row.Name == m.current }); m.fresh && i >= 0 && m.rows[i].top+m.rows[i].height > list.H {
		m.scroll.offset = min(m.rows[i].top-list.H/2, m.rows[len(m.rows)-1].top+m.rows[len(m.rows)-1].height-list.H)
	}
	return box, list, filter
}

// sift keeps the options that have every word typed: first one of that very name,
// then those with the words in their names, and then in their notes.
func (u *UI) sift(width float64) {
	m := &u.menu
	typed := strings.ToLower(strings.TrimSpace(string(m.filter.text)))
	has := func(text string) bool {
		return !slices.ContainsFunc(strings.Fields(typed), func(word string) bool { return !strings.Contains(strings.ToLower(text), word) })
	}
	var ranks [3][]menuRow
	for _, o := range m.options {
		if rank := slices.Index([]bool{strings.EqualFold(o.Name, typed), has(o.Name), has(o.Name + " " + o.Note)}, true); rank >= 0 {
			ranks[rank] = append(ranks[rank], menuRow{Option: o})
		}
	}
	m.rows, m.marked, m.scroll = slices.Concat(ranks[:]...), -1, Scroll{}
	if typed != "" && len(m.rows) > 0 {
		m.marked = 0
	}
	top := 0.0
	for i := range m.rows {
		row := &m.rows[i]
		if u.Width(row.Name, Code)+12+u.Width(row.Note, Small) > width && row.Note != "" {
			row.lines = u.Wrap(row.Note, Small, width)
		}
		row.top, row.height = top, u.Target(22+Small.Leading()*float64(len(row.lines)))
		top += row.height
	}
}

func (u *UI) showFilter(r Rect) {
	if r.Empty() {
		return
	}
	r.CutBottom(2)
	u.Fill(r, Ground)
	if typed := string(u.menu.filter.text); typed != "" {
		u.Text(r.Inset(5, 0), typed, Code.In(White))
	} else {
		u.Text(r.Inset(5, 0), "type to filter", Code.In(Faint))
	}
}

func (u *UI) steerMenu(list Rect) {
	m, was := &u.menu, u.menu.marked
	switch {
	case m.fresh || len(m.rows) == 0:
		return
	case u.in.Repeated(ebiten.KeyArrowDown):
		m.marked = min(m.marked+1, len(m.rows)-1)
	case u.in.Repeated(ebiten.KeyArrowUp):
		m.marked = max(m.marked-1, 0)
	case m.marked >= 0 && (u.in.Pressed(ebiten.KeyEnter) || u.in.Pressed(ebiten.KeyNumpadEnter)):
		m.pickedFor, m.picked = m.of, m.rows[m.marked].Name
	}
	if m.marked != was {
		row := m.rows[m.marked]
		m.scroll.Reveal(list, Rect{list.X, list.Y + row.top - m.scroll.offset, list.W, row.height})
	}
}

func (u *UI) showOption(r Rect, row menuRow, marked bool) {
	m, style := &u.menu, Code
	if marked || u.Over(r) {
		u.Fill(r, Lit)
	}
	if u.Clicked(r, row.Name) && !m.fresh {
		m.pickedFor, m.picked = m.of, row.Name
	}
	if row.Name == m.current {
		style = Code.In(Accent)
	} else if row.Note != "" {
		style = Code.In(White)
	}
	r = r.Inset(5, (r.H-22-Small.Leading()*float64(len(row.lines)))/2)
	head := r.CutTop(22)
	head.CutLeft(u.Text(head, row.Name, style))
	if row.lines == nil && row.Note != "" {
		u.Text(head, row.Note, Small.To(Right))
	}
	r.Y -= 3
	for _, line := range row.lines {
		u.Text(r.CutTop(Small.Leading()), line, Small)
	}
}
