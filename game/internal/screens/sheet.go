package screens

import (
	"fmt"
	"strings"

	"outnumbered/game/internal/ui"
	"outnumbered/internal/font"
)

// item is a thing with a name and a line, such as an upgrade. With no inks it heads those after it.
type item struct {
	title, note, text string
	inks              []ui.Colour
}

func (it item) isHeading() bool { return len(it.inks) == 0 }

var (
	itemTitle = ui.Style{Face: font.Bold, Size: 16, Colour: ui.White}
	itemText  = prose.In(ui.Soft)
)

const itemHead, itemIndent = 21, 14

func (s *Screens) itemGap() float64 { return s.ui.Between(5, 10) }

// sheet shows items in full, in a list that scrolls. With keys, up and down do that too.
func (s *Screens) sheet(area ui.Rect, items []item, keys bool) {
	const step = 60
	u, scroll := &s.ui, &s.top().scroll
	if scroll.Alone = keys; keys && s.nav.Down {
		scroll.Move(step)
	} else if keys && s.nav.Up {
		scroll.Move(-step)
	}
	scroll.Within(s.sheetHeight(area.W, items) - area.H)
	u.List(area, "sheet", scroll, func(page *ui.Rect) {
		for i, it := range items {
			if i > 0 {
				page.CutTop(s.itemGap())
			}
			if row := page.CutTop(s.itemHeight(area.W, it)); u.Shows(row) {
				s.sheetRow(row, it)
			}
		}
	})
}

func (s *Screens) sheetRow(row ui.Rect, it item) {
	u := &s.ui
	if it.isHeading() {
		head := row.CutTop(itemHead)
		head.CutLeft(u.Fit(head, strings.ToUpper(it.title), caption.In(ui.Accent)) + 10)
		s.rule(head)
		row.CutRight(itemIndent) // so that all text wraps to one width
	} else {
		s.stripe(row.CutLeft(4).Inset(0, 2), it.inks)
		row.CutLeft(itemIndent - 4)
		head := row.CutTop(itemHead)
		head.CutLeft(u.Fit(head, it.title, itemTitle) + 10)
		if note, style := strings.ToUpper(it.note), caption.In(it.inks[0]).To(ui.Right); u.Width(note, style) <= head.W {
			u.Text(head, note, style)
		}
	}
	if it.text != "" {
		u.Paragraph(&row, it.text, itemText)
	}
}

// stripe shares the length of a bar among some colours.
func (s *Screens) stripe(bar ui.Rect, inks []ui.Colour) {
	cut, length := bar.CutTop, bar.H
	if bar.W > bar.H {
		cut, length = bar.CutLeft, bar.W
	}
	for _, ink := range inks {
		s.ui.Fill(cut(length/float64(len(inks))), ink)
	}
}

func (s *Screens) itemHeight(width float64, it item) float64 {
	if it.text == "" {
		return itemHead
	}
	return itemHead + s.ui.Height(it.text, itemText, width-itemIndent)
}

func (s *Screens) sheetHeight(width float64, items []item) float64 {
	height := -s.itemGap()
	for _, it := range items {
		height += s.itemGap() + s.itemHeight(width, it)
	}
	return height + 1
}

// sheetCardHeight is that of a card which shows all of some items, and is at most so wide.
func (s *Screens) sheetCardHeight(width float64, items []item) float64 {
	x, y := s.padding()
	return s.sheetHeight(min(width, s.body().W)-2*x, items) + 2*y + 6
}

// sideSheet shows items on a card beside a menu, or on a narrow screen under it if there is room.
func (s *Screens) sideSheet(menu ui.Rect, accent ui.Colour, items []item) {
	const widest, least = 600, 100
	u, card := &s.ui, s.body()
	if u.Narrow() {
		card.CutTop(menu.Bottom() + 8 - card.Y)
	} else {
		card.CutLeft(menu.W + u.Between(20, 40))
		card.CutTop(u.Between(10, 46))
	}
	if card.H < least || len(items) == 0 {
		return
	}
	card.W = min(card.W, widest)
	card.H = min(card.H, s.sheetCardHeight(card.W, items))
	s.card(card, accent, func(card ui.Rect) { s.sheet(card, items, false) })
}

const chipHeight, chipGap = 22, 4

// layChips places the titles of items in rows across an area, however far down that takes them.
func (s *Screens) layChips(area ui.Rect, items []item) (places []ui.Rect) {
	at := ui.Rect{X: area.X, Y: area.Y, H: chipHeight}
	for _, it := range items {
		at.W = min(s.ui.Width(it.title, caption)+18, area.W)
		if at.X > area.X && (at.Right() > area.Right() || it.isHeading()) {
			at.X, at.Y = area.X, at.Bottom()+chipGap
		}
		places = append(places, at)
		at.X += at.W + chipGap
	}
	return places
}

func (s *Screens) chipsHeight(width float64, items []item) float64 {
	if places := s.layChips(ui.Rect{W: width}, items); len(places) > 0 {
		return places[len(places)-1].Bottom()
	}
	return 0
}

// chips shows items by their titles and colours alone, and counts those that there is no room for.
func (s *Screens) chips(area ui.Rect, items []item) {
	u, shown := &s.ui, items
	for kept, left := len(items), 0; kept > 0 && s.chipsHeight(area.W, shown) > area.H+0.5; {
		if kept--; !items[kept].isHeading() {
			left++
		}
		shown = append(items[:kept:kept], item{title: fmt.Sprintf("+%d", left), inks: []ui.Colour{ui.Faint}})
	}
	for i, chip := range s.layChips(area, shown) {
		switch it := shown[i]; {
		case !area.Holds(chip):
		case it.isHeading():
			u.Fit(chip, it.title, caption)
		default:
			u.Fill(chip, ui.Well)
			u.Fill(chip, it.inks[0].Fade(0.12))
			s.stripe(chip.CutLeft(3), it.inks)
			u.Fit(chip, it.title, caption.In(ui.White).To(ui.Centre))
		}
	}
}
