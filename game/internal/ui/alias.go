package ui

import "outnumbered/internal/font"

// ButtonAs is a [UI.Button] whose name is not its label, as where several rows have the same one.
func (u *UI) ButtonAs(r Rect, label, name string, tone Tone) bool {
	u.Text(r.Inset(3, 0), label, Style{font.Bold, 12, u.face(r, tone), Centre})
	return u.Clicked(r, name) && tone != Disabled
}

// Link is a few small words at the right of an area, which it cuts off. It reports a click on them.
func (u *UI) Link(from *Rect, label, name string) bool {
	style := Small.In(Accent.Fade(0.75)).To(Centre)
	r := from.CutRight(u.Target(u.Width(label, style) + 10))
	if u.Over(r) {
		u.Fill(r.Inset(0, (r.H-18)/2), Lit)
		style = style.In(White)
	}
	u.Text(r, label, style)
	return u.Clicked(r, name)
}
