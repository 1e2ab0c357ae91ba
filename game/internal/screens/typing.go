package screens

import (
	"math"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/game/internal/ui"
	"outnumbered/input"
	"outnumbered/internal/font"
)

// typing is a line that a keyboard can type, and any other device can pick from keys on the screen.
type typing struct {
	text   *string
	keys   string          // a multiple of four
	accept func(rune) rune // as [strings.Map] takes it
	most   int             // letters
	full   int             // the length at which it is most likely finished, or 0
}

const deleteLabel = "Delete"

func (s *Screens) openTyping(name string, show func()) {
	s.open(name, show)
	s.top().types = true
}

// withoutTyping takes out of a menu's input all that came from a key which types.
func withoutTyping(nav input.Nav, keys input.Switches[ebiten.Key]) input.Nav {
	letter := func(key ebiten.Key) bool { return key >= ebiten.KeyA && key <= ebiten.KeyZ }
	if slices.ContainsFunc(keys.Down, letter) || slices.ContainsFunc(keys.Pressed, letter) {
		nav.Up, nav.Down, nav.Left, nav.Right = false, false, false, false
	}
	nav.Confirm = nav.Confirm && !slices.Contains(keys.Pressed, ebiten.KeySpace)
	nav.Back = nav.Back && !slices.Contains(keys.Pressed, ebiten.KeyBackspace)
	return nav
}

// typing fills an area with the line as it is to be shown, its keys, and some ways on. Enter takes the last of those.
func (s *Screens) typing(area ui.Rect, t typing, shown, blank string, ways ...entry) {
	u, page, in := &s.ui, s.top(), s.ui.Input()
	s.typedLine(area.CutTop(u.Between(48, 76)), shown, blank)
	area.CutTop(u.Between(8, 14))

	labels := slices.Concat(strings.Split(t.keys, ""), []string{deleteLabel}, labelsOf(ways))
	places := s.keyGrid(area, len(t.keys), len(ways)+1)
	if s.nav.Up || s.nav.Down {
		page.focus = across(places, page.focus, s.nav.Down)
		s.nav.Up, s.nav.Down = false, false
	}
	typed := strings.Map(t.accept, string(in.Text))
	if in.Command { // whose letter is not text
		typed = ""
	}
	if typed != "" {
		page.focus = len(labels) - 1
	}
	chosen, text := s.buttons(places, labels), []rune(*t.text+typed)
	switch {
	case in.Repeated(ebiten.KeyBackspace) || chosen == deleteLabel:
		text = text[:max(len(text)-1, 0)]
	case len(chosen) == 1:
		if text = append(text, rune(chosen[0])); len(text) == t.full {
			page.focus = len(labels) - 1
		}
	}
	*t.text = string(text[:min(len(text), t.most)])
	if way := slices.Index(labelsOf(ways), chosen); s.legend("Choose", "Cancel") {
		s.close()
	} else if way >= 0 {
		ways[way].do()
	}
}

func (s *Screens) typedLine(field ui.Rect, text, blank string) {
	u, style := &s.ui, ui.Style{Face: font.Mono, Size: 40, Colour: ui.White, Align: ui.Centre}
	if text == "" {
		text, style.Colour = blank, ui.Faint
	}
	u.Fill(field, ui.Well)
	field = field.Inset(12, 0)
	style = u.Fitted(field, text, style)
	field.CutTop(max(field.H-u.Height(text, style, field.W), 0) / 2)
	u.FitParagraph(&field, text, style)
}

// keyGrid returns the places of some keys, in two rows or on a narrow screen four, and of a row of buttons under them.
func (s *Screens) keyGrid(area ui.Rect, keys, buttons int) (places []ui.Rect) {
	const gap, tallest = 4, 56
	rows := 2
	if s.ui.Narrow() {
		rows = 4
	}
	height := min(area.H/float64(rows+1)-gap, s.ui.Target(tallest))
	for range rows {
		places = append(places, area.CutTop(height).Columns(keys/rows, gap)...)
		area.CutTop(gap)
	}
	return append(places, area.CutTop(height).Columns(buttons, gap)...)
}

// across returns the nearest of some places in a row above one of them, or below it. At the edge it stays.
func across(places []ui.Rect, from int, down bool) int {
	to, least, at := from, math.Inf(1), places[from].Centre()
	for i, place := range places {
		way := place.Centre().Sub(at)
		// Any place in the next row is nearer than all in the one after.
		if far := 1000*math.Abs(way.Y) + math.Abs(way.X); way.Y != 0 && way.Y > 0 == down && far < least {
			to, least = i, far
		}
	}
	return to
}
