package lab

import (
	"fmt"
	"slices"

	"outnumbered/data"
	"outnumbered/game/internal/lab/invention"
	"outnumbered/game/internal/ui"
)

// listRows is a list of names, unfolded: a row for each, and one to add another.
func (l *Lab) listRows(page *ui.Rect, k data.Key) {
	u := &l.ui
	v, _ := l.tuning.Value(k.Name)
	naming, _ := k.Naming()
	for i, name := range v.Names() {
		if r := page.CutTop(u.Target(24)); u.Shows(r) {
			l.listRow(r, k, v.Names(), i)
		}
		if naming.Table == invention.Effects {
			l.sentenceLines(page, holderOf(k), name)
		}
	}
	r := page.CutTop(u.Target(24))
	r.CutLeft(20)
	l.adderFace(r, "add…")
	l.pickName(r, adderOf(k), k)
	page.CutTop(4)
}

func (l *Lab) adderFace(r ui.Rect, label string) {
	u, style := &l.ui, ui.Code.In(ui.Muted)
	r = r.Inset(0, (r.H-20)/2)
	if u.Edge(r, ui.Raised); u.Over(r) {
		u.Fill(r, ui.Lit)
		style = style.In(ui.White)
	}
	u.Text(r.Inset(6, 0), "+ "+label, style)
}

// listRow has widgets such as "remove 2 of build.upgrades", counted from 1.
func (l *Lab) listRow(r ui.Rect, k data.Key, names []string, i int) {
	u := &l.ui
	widget := func(verb string) string { return fmt.Sprintf("%s %d of %s", verb, i+1, k.Name) }
	tool := func(verb, tip string, works bool, draw func(at ui.Rect, ink ui.Colour)) bool {
		at, ink := r.CutRight(u.Target(22)), ui.Lit
		if works {
			ink = ui.Muted
			if u.Tip(at, tip); u.Over(at) {
				u.Fill(at.Inset(1, 2), ui.Lit)
				ink = ui.White
			}
		}
		draw(at, ink)
		return u.Clicked(at, widget(verb)) && works
	}
	sign := func(text string) func(ui.Rect, ui.Colour) {
		return func(at ui.Rect, ink ui.Colour) { u.Text(at, text, ui.Heading.In(ink).To(ui.Centre)) }
	}
	icon := func(icon ui.Icon) func(ui.Rect, ui.Colour) {
		return func(at ui.Rect, ink ui.Colour) { u.Icon(icon, at.Centre(), 4.5, ink) }
	}
	next := slices.Clone(names)
	if tool("remove", "Take it out", true, sign("×")) {
		next = slices.Delete(next, i, i+1)
	}
	if tool("repeat", "List it again", true, sign("+")) {
		next = slices.Insert(next, i, names[i])
	}
	if tool("lower", "Move it down", i < len(names)-1, icon(ui.Down)) {
		next[i], next[i+1] = next[i+1], next[i]
	}
	if tool("raise", "Move it up", i > 0, icon(ui.Up)) {
		next[i], next[i-1] = next[i-1], next[i]
	}
	r.CutLeft(20)
	if u.Over(r) {
		u.Edge(r.Inset(-3, (r.H-20)/2), ui.Lit)
	}
	u.Fit(r, names[i], ui.Code.In(ui.White))
	if picked, ok := u.Menu(r, widget("name"), names[i], func() []ui.Option { return l.optionsFor(k) }); ok {
		next[i] = picked
	}
	if !slices.Equal(next, names) {
		l.set(k, data.List(next...))
	}
}
