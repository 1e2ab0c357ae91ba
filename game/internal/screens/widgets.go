package screens

import (
	"slices"

	"outnumbered/game/internal/ui"
	"outnumbered/internal/font"
)

// entry is a line of a menu.
type entry struct {
	label string
	do    func()
}

func labelsOf(entries []entry) (labels []string) {
	for _, e := range entries {
		labels = append(labels, e.label)
	}
	return labels
}

func (s *Screens) menu(area ui.Rect, entries []entry) {
	m := &s.top().menu
	m.SetFocus(s.steady(entries, m.Focus()))
	label := func(i int) string { return entries[i].label }
	if focus, chosen := s.list(area, len(entries), label, 0, func(int, ui.Rect) {}); chosen {
		entries[focus].do()
	}
}

// list shows rows. To each, extra adds what is right of its label, in at least a width.
func (s *Screens) list(area ui.Rect, rows int, label func(int) string, width float64, extra func(int, ui.Rect)) (focus int, chosen bool) {
	m := &s.top().menu
	m.Show(&s.ui, s.nav, area, func() {
		for i := range rows {
			row := m.RowWith(label(i), "", width)
			extra(i, row.Value)
			chosen = chosen || row.Chosen
		}
	})
	s.dimWhileWary(area)
	return m.Focus(), chosen
}

func (s *Screens) dimWhileWary(rows ui.Rect) {
	if s.wary() {
		s.ui.Fill(rows, ui.Ink.Fade(0.6))
	}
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
		if clicked || s.pointed && !u.Input().Finger && u.Over(r) {
			*focus = i
		}
		s.paintButton(r, labels[i], i == *focus)
		if clicked || i == *focus && s.nav.Confirm {
			chosen = labels[i]
		}
	}
	return chosen
}

// entryButtons is [Screens.buttons] that does what is chosen.
func (s *Screens) entryButtons(places []ui.Rect, entries []entry) {
	page, labels := s.top(), labelsOf(entries)
	page.focus = s.steady(entries, page.focus)
	if chosen := s.buttons(places, labels); chosen != "" {
		entries[slices.Index(labels, chosen)].do()
	}
}

func (s *Screens) paintButton(r ui.Rect, label string, lit bool) {
	ground, ink := ui.Raised, ui.White
	if s.wary() {
		ground, ink = ui.Well, ui.Faint
	} else if lit {
		ground, ink = ui.Accent, ui.Ink
	}
	s.ui.Fill(r, ground)
	if s.ui.Input().Finger && s.ui.Over(r) {
		s.ui.Fill(r, ui.White.Fade(0.2))
	}
	s.ui.Fit(r.Inset(4, 0), label, ui.Style{Face: font.Bold, Size: 18, Colour: ink, Align: ui.Centre})
}

// legend says what the buttons of the device in hand do, where they do anything.
// It reports whether the player goes back, for which a mouse or a finger presses it.
func (s *Screens) legend(confirm, back string) bool {
	return s.clickLegend(confirm, back) || back != "" && s.nav.Back
}

func (s *Screens) clickLegend(confirm, back string) bool {
	confirmKey, backKey := s.seats.MenuPrompts()
	if s.wary() {
		return false
	}
	if s.ui.Touch() {
		return back != "" && s.footerButton(s.spare.CutLeft, "Back", "‹  "+back, false)
	}
	if confirm != "" {
		s.prompt(s.spare.CutLeft(s.promptWidth(confirmKey, confirm)), confirmKey, confirm)
	}
	if back == "" {
		return false
	}
	button := s.spare.CutLeft(s.promptWidth(backKey, back))
	s.prompt(button, backKey, back)
	return s.ui.Clicked(button, "Back")
}

// confirmButton is a finger's way to choose the row that a list's card is about.
func (s *Screens) confirmButton(label string) bool {
	s.top().menu.Previews = true
	return s.ui.Touch() && label != "" && s.footerButton(s.spare.CutRight, label, label, true)
}

func (s *Screens) footerButton(cut func(width float64) ui.Rect, name, label string, lit bool) bool {
	button := cut(112).Inset(0, footerGap)
	s.paintButton(button, label, lit)
	return s.ui.Clicked(button, name)
}

func (s *Screens) promptWidth(key, label string) float64 {
	return s.ui.Width(key, caption) + s.ui.Width(label, prose) + s.ui.Between(30, 48)
}

// prompt shows a key and its label.
func (s *Screens) prompt(r ui.Rect, key, label string) {
	const height = 26
	u := &s.ui
	r = r.Inset(0, (r.H-height)/2)
	keycap := r.CutLeft(u.Width(key, caption) + u.Between(12, 18))
	u.Fill(keycap, ui.Lit)
	u.Text(keycap, key, caption.In(ui.White).To(ui.Centre))
	r.CutLeft(u.Between(6, 8))
	u.Text(r, label, prose.In(ui.Soft))
}

// ask opens a page of text, with a choice under it. Going back is the first choice,
// so that must be the harmless one. Any choice closes the page.
func (s *Screens) ask(name, title, text string, choices ...entry) {
	s.open(name, func() {
		u := &s.ui
		area := s.heading(s.sidebar(wideColumn), title, "")
		words := area
		words.CutBottom(min(float64(len(choices)+1)*s.buttonHeight(), area.H*2/3))
		u.FitParagraph(&words, text, lead)
		area.CutTop(words.Y - area.Y + u.Between(12, 28))
		area.W = min(area.W, narrowColumn)
		focus, chosen := s.list(area, len(choices), func(i int) string { return choices[i].label }, 0, func(int, ui.Rect) {})
		if s.legend("Choose", "Back") {
			focus, chosen = 0, true
		}
		if chosen {
			s.close()
			choices[focus].do()
		}
	})
}

func nothing() {}
