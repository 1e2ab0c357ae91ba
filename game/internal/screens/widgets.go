package screens

import "outnumbered/game/internal/ui"

// entry is a line of a menu.
type entry struct {
	label string
	do    func()
}

func (s *Screens) menu(area ui.Rect, entries []entry) {
	label := func(i int) string { return entries[i].label }
	if focus, chosen := s.list(area, len(entries), label, func(int, ui.Rect) {}); chosen {
		entries[focus].do()
	}
}

// list shows rows, to each of which extra adds what is right of its label.
func (s *Screens) list(area ui.Rect, rows int, label func(int) string, extra func(int, ui.Rect)) (focus int, chosen bool) {
	m := &s.top().menu
	area.H += legendHeight - 6 // the menu's lines of help, which these rows do not use
	m.Begin(&s.ui, s.nav, area, s.game.Settings().TextSize)
	for i := range rows {
		row := m.Row(label(i), "")
		extra(i, row.Value)
		chosen = chosen || row.Chosen
	}
	m.End()
	return m.Focus(), chosen
}

// buttons shows some side by side, and returns the label of one that is chosen.
func (s *Screens) buttons(places []ui.Rect, labels []string) (chosen string) {
	u, focus := &s.ui, &s.top().focus
	if s.nav.Left || s.nav.Up {
		*focus = (*focus + len(labels) - 1) % len(labels)
	} else if s.nav.Right || s.nav.Down {
		*focus = (*focus + 1) % len(labels)
	}
	for i, r := range places {
		clicked := u.Clicked(r, labels[i])
		if clicked || s.pointed && u.Over(r) {
			*focus = i
		}
		ground, ink := ui.Raised, ui.White
		if i == *focus {
			ground, ink = ui.Accent, ui.Ink
		}
		u.Fill(r, ground)
		u.Text(r, labels[i], ui.Style{Face: ui.Bold, Size: 18, Colour: ink, Align: ui.Centre})
		if clicked || i == *focus && s.nav.Confirm {
			chosen = labels[i]
		}
	}
	return chosen
}

// legend says what the buttons of the device in hand do, where they do anything.
// It reports whether the player goes back, for which a mouse clicks on it.
func (s *Screens) legend(confirm, back string) bool {
	screen := s.ui.Screen()
	r := screen.CutBottom(legendHeight).Inset(s.margin(), 14)
	confirmKey, backKey := s.seats.MenuPrompts()
	if confirm != "" {
		s.prompt(&r, confirmKey, confirm)
	}
	return back != "" && (s.ui.Clicked(s.prompt(&r, backKey, back), backKey) || s.nav.Back)
}

// prompt cuts a key and its label off the left of an area, and returns where they are.
func (s *Screens) prompt(r *ui.Rect, key, label string) ui.Rect {
	u, keyStyle, style := &s.ui, s.sized(caption).In(ui.White).To(ui.Centre), s.sized(prose).In(ui.Soft)
	whole := r.CutLeft(u.Width(key, keyStyle) + u.Width(label, style) + 48)
	rest := whole
	keycap := rest.CutLeft(u.Width(key, keyStyle) + 18)
	u.Fill(keycap, ui.Lit)
	u.Text(keycap, key, keyStyle)
	u.Text(rest.Inset(8, 0), label, style)
	return whole
}
