package lab

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/game/internal/lab/room"
	"outnumbered/game/internal/ui"
)

// roomPanel is the room editor. Its work is in the overrides' files, which it follows.
type roomPanel struct {
	shelf  roomShelf
	review roomReview
	trial  roomTrial
	tools  roomTools
	canvas roomCanvas
	tiles  roomTiles
	typed  roomField

	page    roomPage
	scrolls [len(roomPages)]ui.Scroll
	adding  int // the wave that a kind is being picked for, from 1, or 0
}

type roomPage int

const (
	placePage roomPage = iota
	wavesPage
	detailsPage
	ratePage
	roomsPage
)

var roomPages = [...]string{"Place", "Waves", "Details", "Rate", "Rooms"}

// tendRoom comes before the panels on every update, whichever tab shows.
func (l *Lab) tendRoom() {
	l.room.tiles.shown = l.room.tiles.shown[:0]
	if c := &l.room.canvas; !l.editingRoom() {
		c.stroke, c.right = nil, nil
	}
	l.enterRoomField()
	l.followRooms()
}

func (l *Lab) roomPanel(panel, dock ui.Rect, elapsed time.Duration) {
	u, p := &l.ui, &l.room
	if p.shelf.path == "" || p.shelf.outrun(l.session.Fight().Scenario()) && !l.playingRoom() {
		l.openFight()
	}
	l.reviewRoom()
	if l.playingRoom() {
		l.playingPanel(panel)
		return
	}
	if p.shelf.room == nil {
		u.Paragraph(&panel, p.shelf.name()+" cannot be edited: "+p.shelf.fault.Error(), ui.Prose.In(ui.Warm))
		panel.CutTop(8)
		u.List(panel, "room page", &p.scrolls[roomsPage], l.roomsPage)
		return
	}
	if t := &p.tools; t.tool == placer && t.thing != room.Goal && !room.Known(t.thing, p.review.tuning) { // it has been undone
		t.tool = mover
	}
	p.tiles.stock(p.review.tuning, l.game.Art())
	l.editMap(elapsed)
	l.roomHeader(&panel)
	was := p.page
	for i, r := range panel.CutTop(u.Target(24)).Columns(len(roomPages), 2) {
		if l.subTab(r, roomPages[i], roomPage(i) == was) {
			p.page, p.adding = roomPage(i), 0
		}
	}
	panel.CutTop(8)
	pages := [...]func(*ui.Rect){l.placePage, l.wavesPage, l.detailsPage, l.ratePage, l.roomsPage}
	p.tiles.window = panel
	u.List(panel, "room page", &p.scrolls[was], pages[was])
	l.roomDock(dock.Inset(margin, 8)) // last, since its undo may leave no room for the rest to show
}

func (l *Lab) roomHeader(panel *ui.Rect) {
	u, p := &l.ui, &l.room
	row := panel.CutTop(u.Target(30))
	tone := ui.Primary
	if p.review.fault != "" {
		tone = ui.Disabled
	}
	if l.namedButton(row.CutRight(84), "Play the room", "Play  "+playKeyName, tone) {
		l.playRoom()
	}
	row.CutRight(8)
	row = row.Inset(0, (row.H-30)/2)
	u.Text(row.CutTop(16), l.ui.Elide(p.shelf.title(), ui.Heading, row.W), ui.Heading)
	note := p.shelf.path
	if !p.shelf.kept {
		note = "Not yet edited: " + p.shelf.name()
	}
	u.Text(row, l.ui.Elide(note, ui.Small, row.W), ui.Small)
	panel.CutTop(4)
	if p.review.fault != "" {
		const longest = 180
		fault := []rune(p.review.fault)
		u.Paragraph(panel, string(fault[:min(len(fault), longest)]), ui.Small.In(ui.Warm))
	}
	panel.CutTop(4)
}

// namedButton is found by a name, since its label may have to be cut short.
func (l *Lab) namedButton(r ui.Rect, name, label string, tone ui.Tone) bool {
	return l.ui.ButtonAs(r, l.ui.Elide(label, ui.Style{Face: ui.Heading.Face, Size: 12}, r.W-6), name, tone)
}

func (l *Lab) subTab(r ui.Rect, name string, chosen bool) bool {
	u, style := &l.ui, ui.Heading.In(ui.Muted).To(ui.Centre)
	style.Size = 12
	u.Fill(r, ui.Well)
	if chosen {
		u.Fill(r, ui.Lit)
	}
	if chosen || u.Over(r) {
		style.Colour = ui.White
	}
	u.Text(r, name, style)
	return u.Clicked(r, name)
}

// buttonRow cuts a row of so many buttons off a page.
func (l *Lab) buttonRow(page *ui.Rect, n int) []ui.Rect {
	row := page.CutTop(l.ui.Target(24))
	page.CutTop(4)
	return row.Columns(n, 4)
}

// drawOverRoom paints what the widgets cannot: the figures on the tiles.
func (l *Lab) drawOverRoom(screen *ebiten.Image) {
	if l.open && l.dialog == nil {
		l.room.tiles.draw(screen)
	}
}
