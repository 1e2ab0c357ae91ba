package lab

import (
	"errors"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/game/internal/ui"
)

type quitting uint8

const (
	staying quitting = iota
	asking
	agreed
)

func (l *Lab) unsaved() bool { return l.sheet.Unsaved(0) || l.sheet.Unsaved(1) }

// AskToQuit is for a window being closed. With unsaved edits, the designer is asked first.
func (l *Lab) AskToQuit() {
	if l.quitting = agreed; l.unsaved() {
		l.quitting = asking
		l.bench.Pause(true)
	}
}

// MayQuit reports whether the answer to [Lab.AskToQuit] is yes.
func (l *Lab) MayQuit() bool { return l.quitting == agreed }

// Close ends the watching of files. If the program is ending with nobody asked,
// as on Ctrl+C, it saves the unsaved edits. It returns the files saved on the way out.
func (l *Lab) Close() (saved []string, err error) {
	l.desk.Close()
	if !l.MayQuit() {
		err = l.saveBothSides()
	}
	return l.rescued, err
}

func (l *Lab) saveBothSides() error {
	for range 2 {
		if l.sheet.Unsaved(l.sheet.Side()) {
			where := l.savePreset()
			if where == "" {
				return errors.New(l.messages.notice)
			}
			l.rescued = append(l.rescued, where)
		}
		if !l.unsaved() {
			break
		}
		if err := l.sheet.Flip(); err != nil {
			return err
		}
	}
	return nil
}

func (l *Lab) showQuitting() {
	u := &l.ui
	if l.quitting != asking {
		return
	}
	u.Deafen(false)
	u.Panel(u.Screen(), ui.Ink.Fade(0.6))
	box := ui.Around(u.Screen().Centre(), 220).Inset(0, 155)
	u.Fill(box, ui.Ground)
	u.Edge(box, ui.Lit)
	box = box.Inset(20, 16)
	buttons := box.CutBottom(30).Columns(3, 8)
	u.Text(box.CutTop(26), "Some of the lab's edits are not saved", ui.Style{Face: ui.Bold, Size: 15, Colour: ui.White})
	u.Paragraph(&box, "Saving writes them as a new preset file.", ui.Prose)
	switch save, drop, stay := u.Button(buttons[0], "Save and quit", ui.Primary), u.Button(buttons[1], "Discard and quit", ui.Plain), u.Button(buttons[2], "Keep working", ui.Plain); {
	case save || u.Input().Pressed(ebiten.KeyEnter):
		if l.try(l.saveBothSides()) {
			l.quitting = agreed
		}
	case drop:
		l.quitting = agreed
	case stay || u.Input().Pressed(ebiten.KeyEscape):
		l.quitting = staying
	}
}
