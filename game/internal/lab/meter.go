package lab

import (
	"fmt"

	"outnumbered/combat"
	"outnumbered/combat/geom"
	"outnumbered/game/internal/lab/meter"
	"outnumbered/game/internal/session/local"
	"outnumbered/game/internal/ui"
	"outnumbered/internal/font"
)

// The colours of a move's parts, in the frame meter and on a move's timeline.
const (
	windupColour   ui.Colour = 0x3fae7cff
	swingColour    ui.Colour = 0xff8c3aff
	recoveryColour ui.Colour = 0x4a74d0ff
)

var doings = [...]struct {
	name   string
	colour ui.Colour
}{
	meter.Nothing:      {"", 0x1b2038ff},
	meter.Windup:       {"wind-up", windupColour},
	meter.Swing:        {"swing", swingColour},
	meter.Recovery:     {"recovery", recoveryColour},
	meter.ParryWindow:  {"parry window", ui.Parry},
	meter.EvadeWindow:  {"evade window", ui.Evade},
	meter.Invulnerable: {"invulnerable", ui.White},
	meter.Stunned:      {"stun", 0x8690b5ff},
	meter.Stepping:     {"sidestep", 0x8a63c9ff},
}

var presses = [...]struct {
	button       combat.Buttons
	letter, name string
}{
	{combat.Attack, "A", "attack"}, {combat.Switch, "S", ""}, {combat.Possess, "G", ""}, {combat.Ultimate, "U", ""},
	{combat.Parry, "P", "parry"}, {combat.Evade, "E", "evade"},
}

// frameMeter has a row for each fighter in the exchange and a cell for each
// tick. Those right of the line have been seen before, and are dimmed.
func (l *Lab) frameMeter(r ui.Rect) {
	const mostRows, leastHeight, ahead, labels = 5, 13, 16, 88
	u, now := &l.ui, l.session.Tick()
	l.legend(&r, labels)
	rows := min(max(int(r.H/leastHeight), 2), mostRows)
	names := r.CutLeft(labels)
	first, last := now-local.RunUp+1, now+ahead
	pitch, height := r.W/float64(last-first+1), r.H/float64(rows)
	grid := r

	strip := func(m *meter.Meter, row meter.Row, name string, colour ui.Colour) {
		u.Text(names.CutTop(height), name, ui.Code.In(colour))
		cells := r.CutTop(height).Inset(0, 1.5)
		for tick := first; tick <= last; tick++ {
			l.meterCell(cells.CutLeft(pitch), m.Cell(row, tick), tick > now)
		}
	}
	most := rows
	_, ghost := l.session.Ghost()
	if ghost != nil {
		most--
		strip(ghost, meter.Row{Player: 1}, "before", ui.Spirit)
	}
	for _, row := range l.session.Meter().Rows(first, now, most) {
		strip(l.session.Meter(), row, rowName(row), ui.Soft)
	}
	for r.H > height/2 {
		strip(l.session.Meter(), meter.Row{}, "", ui.Soft)
	}
	u.Fill(ui.Rect{X: grid.X + local.RunUp*pitch - 1, Y: grid.Y - 2, W: 1.5, H: grid.H + 4}, ui.White)
	if u.Clicked(grid, "meter") {
		l.seek(first + int((u.Input().Cursor.X-grid.X)/pitch))
	}
}

func rowName(row meter.Row) string {
	switch row.Player {
	case 0:
		return fmt.Sprintf("#%d %s", row.ID, row.Kind)
	case 1:
		return "player"
	}
	return fmt.Sprintf("player %d", row.Player)
}

func (l *Lab) meterCell(r ui.Rect, cell meter.Cell, ahead bool) {
	u, colour := &l.ui, doings[cell.Doing].colour
	if ahead {
		colour = colour.Fade(0.45)
	}
	r.W -= 1.5
	if cell.Frozen {
		u.Fill(r.Inset(0, 3), colour)
	} else {
		u.Fill(r, colour)
	}
	for _, p := range presses {
		if cell.Pressed.Has(p.button) {
			u.Fill(r.Inset(-0.75, -1), ui.Ink)
			l.pressMark(r, p.letter)
		}
	}
}

func (l *Lab) pressMark(r ui.Rect, letter string) {
	l.ui.Text(r.Inset(-4, 0), letter, ui.Style{Face: font.Bold, Size: 10.5, Colour: ui.White, Align: ui.Centre})
}

// legend cuts as many lines as it needs off the bottom of the meter.
func (l *Lab) legend(meter *ui.Rect, indent float64) {
	const swatch, gap, leading = 11, 10, 13
	u, style := &l.ui, ui.Style{Face: font.Regular, Size: 10.5, Colour: ui.Muted}
	type entry struct {
		name string
		mark func(ui.Rect)
	}
	var entries []entry
	for _, doing := range doings[1:] {
		entries = append(entries, entry{doing.name, func(r ui.Rect) { u.Fill(r, doing.colour) }})
	}
	entries = append(entries, entry{"hitstop", func(r ui.Rect) { u.Fill(r.Inset(0, 2), ui.Faint) }})
	for _, p := range presses {
		if p.name != "" {
			entries = append(entries, entry{p.name, func(r ui.Rect) { l.pressMark(r, p.letter) }})
		}
	}

	if l.narrow() {
		indent = 0
	}
	places, pen := make([]ui.Rect, len(entries)), geom.V(indent, 0)
	for i, e := range entries {
		width := swatch + u.Width(e.name, style)
		if pen.X+width > meter.W {
			pen = geom.V(indent, pen.Y+leading)
		}
		places[i] = ui.Rect{X: pen.X, Y: pen.Y, W: width, H: leading}
		pen.X += width + gap
	}
	area := meter.CutBottom(pen.Y + leading + 2)
	for i, r := range places {
		r.X, r.Y = r.X+area.X, r.Y+area.Y+2
		entries[i].mark(ui.Around(geom.V(r.X+4, r.Centre().Y), 4))
		r.CutLeft(swatch)
		u.Text(r, entries[i].name, style)
	}
}
