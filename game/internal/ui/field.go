package ui

import (
	"slices"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"
)

// field is the one line being typed.
type field struct {
	of       string // the widget's name; empty if there is none
	at       Rect   // the part of it that shows
	first    string // the text that it was opened with
	text     []rune
	caret    int
	selected bool // all of it, so that typing replaces it
	fresh    bool // opened on this update, whose keys are not for it
	shown    bool
	undid    bool // this update's undo went back to the first text
}

const longestField = 400

// Edit is what has happened to a field.
type Edit uint8

// The edits.
const (
	Untouched Edit = iota
	Typing
	Entered   // with Enter, or by a click elsewhere
	Abandoned // with Escape
)

// Focus starts typing into a field, with all of its text selected.
func (u *UI) Focus(name, text string) {
	runes := []rune(text)
	u.field = field{of: name, first: text, text: runes, caret: len(runes), selected: true, fresh: true, shown: true}
}

// Focused reports whether a field is being typed into.
func (u *UI) Focused(name string) bool { return u.field.of == name }

// ClickedAway reports whether this update has a click outside the field being
// typed into. It can be asked before any widget has had the click.
func (u *UI) ClickedAway() bool {
	return u.field.of != "" && u.in.Click && !u.field.at.Has(u.in.Cursor)
}

// FieldHidden reports whether the field being typed into is missing from the
// screenful so far. [UI.End] would forget its text.
func (u *UI) FieldHidden() bool { return u.field.of != "" && !u.field.shown }

// FieldUndid reports whether this update's [Input.Undo] was spent on typing.
func (u *UI) FieldUndid() bool { return u.field.undid }

// Blur ends the typing, and returns the field's name and its text. The name is
// empty if nothing was being typed.
func (u *UI) Blur() (name, text string) {
	f := u.field
	if f.of != "" && !f.shown {
		f.take(u.in)
	}
	u.field = field{}
	return f.of, string(f.text)
}

// Undo reports whether Ctrl+Z or Cmd+Z has just been pressed.
func (in Input) Undo() bool { return in.commandZ() && !in.Shift }

// Redo is [Input.Undo] with Shift.
func (in Input) Redo() bool { return in.commandZ() && in.Shift }

// commandZ takes the key's letter as well as its place, which differ on some layouts.
func (in Input) commandZ() bool {
	isZ := func(key ebiten.Key) bool { return key == ebiten.KeyZ || ebiten.KeyName(key) == "z" }
	return in.Command && slices.ContainsFunc(in.Keys, isZ)
}

// Field lets a click start the typing of a line, from the given text. While
// that goes on it draws the line, and returns it. Otherwise it draws nothing, so
// that the caller may show the value as it likes.
func (u *UI) Field(r Rect, name, text string) (string, Edit) {
	f := &u.field
	clicked := u.Clicked(r, name)
	if clicked && f.of != name {
		u.Focus(name, text)
	}
	if f.of != name {
		return text, Untouched
	}
	if !f.fresh {
		f.take(u.in)
	}
	typed, edit := string(f.text), Typing
	switch {
	case f.fresh:
	case u.in.Pressed(ebiten.KeyEscape):
		edit = Abandoned
	case u.in.Pressed(ebiten.KeyEnter), u.in.Pressed(ebiten.KeyNumpadEnter), u.in.Click && !clicked:
		edit = Entered
	}
	u.showField(r)
	f.at, f.fresh, f.shown = u.clip.Meet(r), false, true
	if edit != Typing {
		*f = field{}
	}
	return typed, edit
}

func (f *field) take(in Input) {
	f.undid = in.Undo() && string(f.text) != f.first
	if f.undid {
		f.text = []rune(f.first)
		f.caret, f.selected = len(f.text), true
	}
	if in.commandZ() { // its letter is not text
		return
	}
	back, del := in.Repeated(ebiten.KeyBackspace), in.Repeated(ebiten.KeyDelete)
	was := f.caret
	switch {
	case f.selected && (back || del || len(in.Text) > 0):
		f.text, f.caret, f.selected = nil, 0, false
	case back && f.caret > 0:
		f.caret--
		fallthrough
	case del && f.caret < len(f.text):
		f.text = slices.Delete(f.text, f.caret, f.caret+1)
	case in.Repeated(ebiten.KeyArrowLeft):
		f.caret = max(f.caret-1, 0)
	case in.Repeated(ebiten.KeyArrowRight):
		f.caret, f.selected = min(f.caret+1, len(f.text)), false
	case in.Pressed(ebiten.KeyHome):
		f.caret = 0
	case in.Pressed(ebiten.KeyEnd):
		f.caret, f.selected = len(f.text), false
	}
	f.selected = f.selected && f.caret == was
	for _, r := range in.Text {
		if unicode.IsPrint(r) && len(f.text) < longestField {
			f.text, f.caret = slices.Insert(f.text, f.caret, r), f.caret+1
		}
	}
}

func (u *UI) showField(r Rect) {
	f := &u.field
	u.Fill(r, Well)
	u.Edge(r, Accent)
	line := r.Inset(7, 3)
	defer u.Clip(line.Inset(-1, 0))()
	caret := u.Width(string(f.text[:f.caret]), Code)
	line.X -= max(caret-line.W, 0)
	line.W = u.Width(string(f.text), Code)
	if f.selected {
		u.Fill(line, Accent.Fade(0.3))
	}
	u.Text(line, string(f.text), Code.In(White))
	u.Fill(Rect{line.X + caret, line.Y, 1, line.H}, Accent)
}
