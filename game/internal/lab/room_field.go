package lab

import (
	"fmt"
	"strconv"
	"strings"

	"outnumbered/game/internal/ui"
)

// roomField is a line of the room's that is being typed.
type roomField struct {
	name, was, text string
	path            string // of the room
	enter           func(string)
}

// enterRoomField applies what was typed once its field has been left, by whatever way.
func (l *Lab) enterRoomField() {
	p := &l.room
	if f := p.typed; f.enter != nil && !l.ui.Focused(f.name) {
		if p.typed = (roomField{}); f.text != f.was && f.path == p.shelf.path && p.shelf.room != nil {
			f.enter(f.text)
		}
	}
}

func (l *Lab) textField(r ui.Rect, name, value string, style ui.Style, enter func(string)) {
	u, p := &l.ui, &l.room
	text, edit := u.Field(r, name, value)
	switch edit {
	case ui.Untouched:
		u.Fill(r, ui.Well)
		if u.Over(r) {
			u.Edge(r, ui.Lit)
		}
		line := r.Inset(min(7, r.W/8), 0)
		u.Text(line, l.ui.Elide(strings.Join(strings.Fields(value), " "), style, line.W), style)
	case ui.Abandoned:
		p.typed = roomField{}
	default:
		p.typed = roomField{name, value, text, p.shelf.path, enter}
	}
}

func (l *Lab) numberField(r ui.Rect, name string, value, most int, enter func(int)) {
	l.textField(r, name, strconv.Itoa(value), ui.Code.In(ui.White).To(ui.Centre), func(text string) {
		n, err := strconv.Atoi(strings.NewReplacer(",", "", "_", "", " ", "").Replace(text))
		if err != nil || n < 0 || n > most {
			l.try(fmt.Errorf("%s is not changed: it takes a whole number from 0 to %d", name, most))
			return
		}
		enter(n)
	})
}
