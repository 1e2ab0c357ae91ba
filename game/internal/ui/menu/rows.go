package menu

import (
	"outnumbered/combat/geom"
	"outnumbered/game/internal/ui"
)

// Button reports whether the row was chosen.
func (m *Menu) Button(label, help string) bool { return m.Row(label, help).Chosen }

// Entry is a button that shows a value on its right.
func (m *Menu) Entry(label, value string, colour ui.Colour, help string) bool {
	row := m.Row(label, help)
	m.u.Fit(row.Value, value, row.Style.In(colour))
	return row.Chosen
}

// Toggle returns a switch's new state.
func (m *Menu) Toggle(label string, on bool, help string) bool {
	row := m.Row(label, help)
	if row.Chosen || row.Turn != 0 {
		on = !on
	}
	if on {
		m.u.Text(row.Value, "On", row.Style.In(ui.Accent))
	} else {
		m.u.Text(row.Value, "Off", row.Style.In(ui.Muted))
	}
	return on
}

// Chooser returns the place of the option that is now chosen.
func (m *Menu) Chooser(label string, options []string, chosen int, help string) int {
	row := m.Row(label, help)
	area := row.Value.CutRight(min(114+2*m.u.Target(28), row.Value.W))
	back, on := area.CutLeft(m.u.Target(28)), area.CutRight(m.u.Target(28))
	if row.Chosen {
		row.Turn = 1
		if m.u.Input().Click && m.u.Over(back) {
			row.Turn = -1
		}
	}
	chosen = (max(chosen, 0) + row.Turn + len(options)) % len(options)
	m.u.Text(back, "‹", row.Style.To(ui.Centre).In(ui.Accent))
	m.u.Text(on, "›", row.Style.To(ui.Centre).In(ui.Accent))
	m.u.Text(area, options[chosen], row.Style.To(ui.Centre))
	return chosen
}

// Slider returns a share from 0 to 1, which left and right move by step. text
// says what the share is worth.
func (m *Menu) Slider(label string, share, step float64, text, help string) float64 {
	const beside, under = 170, 30 // the track's length, or on a narrow screen its own line's height
	more := 0.0
	if m.u.Narrow() {
		more = under
	}
	row := m.tallRow(label, help, 0, more)
	m.u.Text(row.Value.CutRight(72), text, row.Style)
	track := row.Value.CutRight(min(beside, row.Value.W))
	if more > 0 {
		track = ui.Rect{X: m.rest.X, Y: track.Bottom() + more - rowHeight(m.u), W: m.rest.W, H: rowHeight(m.u)}.Inset(20, 0)
	}
	if m.u.Dragged(track.Inset(-8, 0), label+" slider") {
		share, m.focus = track.Share(m.u.Input().Cursor.X), m.row-1
	}
	line := track.Inset(0, track.H/2-2)
	m.u.Fill(line, ui.Lit)
	m.u.Fill(line.CutLeft(line.W*share), ui.Accent)
	m.u.Icon(ui.Disc, geom.V(track.Along(share), track.Centre().Y), 8, row.Style.Colour)
	return min(max(share+float64(row.Turn)*step, 0), 1)
}
