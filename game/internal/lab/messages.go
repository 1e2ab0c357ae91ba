package lab

import (
	"time"

	"outnumbered/game/internal/ui"
	"outnumbered/internal/font"
)

// messages are shown over the fight, with the lab open or closed.
type messages struct {
	broken error // a file, until it is mended

	notice string
	colour ui.Colour
	left   time.Duration
}

func (l *Lab) tell(notice string) {
	l.messages.notice, l.messages.colour, l.messages.left = notice, ui.Accent, 5*time.Second
}

// try shows an error, and reports whether there was none.
func (l *Lab) try(err error) bool {
	if err != nil {
		l.messages.notice, l.messages.colour, l.messages.left = err.Error(), ui.Warm, 10*time.Second
	}
	return err == nil
}

func (l *Lab) showMessages(elapsed time.Duration) {
	m, r := &l.messages, l.scene.Inset(margin, 12)
	if m.broken != nil {
		l.banner(&r, m.broken.Error()+"\nThe last good values stay until it is mended.", ui.Warm)
	}
	if m.left > 0 {
		m.left -= min(elapsed, time.Second/10) // saving may have stalled the game
		l.banner(&r, m.notice, m.colour)
	}
}

func (l *Lab) banner(from *ui.Rect, text string, colour ui.Colour) {
	const pad = 10
	u, style := &l.ui, ui.Style{Face: font.Regular, Size: 13, Colour: ui.White}
	lines, width := u.Wrap(text, style, from.W-3*pad), 0.0
	for _, line := range lines {
		width = max(width, u.Width(line, style))
	}
	box := from.CutTop(float64(len(lines))*style.Leading()+2*pad).Inset((from.W-width-3*pad)/2, 2)
	u.Fill(box, ui.Ink.Fade(0.92))
	u.Fill(box.CutLeft(3), colour)
	box = box.Inset(pad, pad-2)
	for _, line := range lines {
		u.Text(box.CutTop(style.Leading()), line, style)
	}
}
