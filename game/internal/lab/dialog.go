package lab

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/combat/geom"
	"outnumbered/game/internal/ui"
	"outnumbered/internal/font"
)

// dialog asks whether to save something that is about to be lost. The fight
// waits for the answer.
type dialog struct {
	title, detail       string
	save, discard, stay string // the buttons' labels; with no stay, there is no way back
	keep                func() error
	giveUp              func() // in place of keep, unless nil
	proceed             func() // after either

	paused bool     // the fight, before it was asked
	cursor geom.Vec // where it was then
	age    time.Duration
}

// Confirm calls leave, which is to replace the fight. If the lab has an unsaved
// arrangement the designer is asked first, and it is called on a later update or never.
func (l *Lab) Confirm(leave func()) {
	if l.spawn.unsaved == nil {
		leave()
		return
	}
	l.ask(dialog{
		title: unsavedArrangement, detail: savingArrangement,
		save: "Save it first", discard: "Discard it", stay: keepWorking,
		keep: func() error { return l.saveArrangement(l.spawn.unsaved) },
		proceed: func() {
			l.forgetArrangement()
			leave()
		},
	})
}

const (
	unsavedArrangement = "The arrangement is not saved"
	savingArrangement  = "Saving writes a new scenario file, with the fighters as they stood when you last placed or removed one."
	keepWorking        = "Keep working"
)

// askLate is for a game that has moved on by itself, as through a mission's door.
func (l *Lab) askLate() {
	l.Confirm(func() {})
	l.dialog.title, l.dialog.save, l.dialog.stay = "The last fight's arrangement is not saved", "Save it", ""
}

func (l *Lab) ask(d dialog) {
	l.enterTyped()
	d.paused, d.cursor = l.session.Paused(), l.ui.Input().Cursor
	if l.dialog != nil {
		d.paused = l.dialog.paused
	}
	l.dialog = &d
	l.session.Pause(true)
}

func (l *Lab) showDialog(elapsed time.Duration) {
	const doubleClick, nudge = 500 * time.Millisecond, 4
	if l.dialog == nil && l.spawn.leftBehind {
		l.askLate()
	}
	u, d := &l.ui, l.dialog
	if d == nil {
		return
	}
	l.session.Pause(true) // opening or closing the lab would let it go on
	// Neither the press that raised the question nor the rest of a double click is an answer.
	in := u.Input()
	if !l.asked {
		in = ui.Input{Cursor: in.Cursor}
	}
	u.Deafen(!l.asked || d.age < doubleClick && in.Cursor.Dist(d.cursor) < nudge)
	d.age += elapsed

	buttons := l.dialogBox(d)
	save, discard := u.Button(buttons[0], d.save, ui.Primary), u.Button(buttons[1], d.discard, ui.Plain)
	stay := d.stay != "" && (u.Button(buttons[2], d.stay, ui.Plain) || in.Pressed(ebiten.KeyEscape))
	saved := (save || in.Pressed(ebiten.KeyEnter)) && l.try(d.keep())
	if !saved && !discard && !stay {
		return
	}
	l.dialog = nil
	l.session.Pause(d.paused && l.open)
	if discard && d.giveUp != nil {
		d.giveUp()
	}
	if !stay {
		d.proceed()
	}
}

// dialogBox returns the places of the buttons.
func (l *Lab) dialogBox(d *dialog) []ui.Rect {
	u := &l.ui
	u.Panel(u.Screen(), ui.Ink.Fade(0.6))
	box := ui.Around(u.Screen().Centre(), 220).Inset(0, 155)
	u.Fill(box, ui.Ground)
	u.Edge(box, ui.Lit)
	box = box.Inset(20, 16)
	buttons := box.CutBottom(30)
	u.Text(box.CutTop(26), d.title, ui.Style{Face: font.Bold, Size: 15, Colour: ui.White})
	u.FitParagraph(&box, d.detail, ui.Prose)
	if d.stay == "" {
		return buttons.Columns(2, 8)
	}
	return buttons.Columns(3, 8)
}
