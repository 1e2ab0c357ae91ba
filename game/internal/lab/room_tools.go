package lab

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/data"
	"outnumbered/game/internal/lab/room"
	"outnumbered/game/internal/ui"
)

// roomTools is what a press on the map does.
type roomTools struct {
	tool      roomTool
	thing     string       // for the placer: a kind, a fixture's words, the start or a goal
	recruit   data.Recruit // the switches, for a kind
	sort      int          // of thing on show
	rectangle bool
	mirror    room.Mirror
	warnings  ui.Scroll
}

type roomTool int

const (
	mover roomTool = iota
	floorBrush
	wallBrush
	dropBrush
	entranceBrush
	eraser
	placer
)

var roomToolbar = [...]struct {
	label, does string
	ground      data.Cell
	colour      ui.Colour
}{
	mover:         {label: "Move", does: "Drag a thing to move it, or the ground to look about."},
	floorBrush:    {"Floor", "Drag to paint floor.", data.Floor, 0x3d4870ff},
	wallBrush:     {"Wall", "Drag to paint wall.", data.Wall, ui.Muted},
	dropBrush:     {"Drop", "Drag to cut the roof away.", data.Drop, ui.Ink},
	entranceBrush: {"Entrance", "Waves come in about an entrance.", data.Entrance, ui.Spirit},
	eraser:        {label: "Erase", does: "Drag over fighters, props, hazards and goals."},
}

// words returns the legend's for what the placer places.
func (t *roomTools) words() string {
	if _, fixture := data.ParseFixture(t.thing); fixture || t.thing == room.Start || t.thing == room.Goal {
		return t.thing
	}
	recruit := t.recruit
	recruit.Kind = t.thing
	return recruit.String()
}

func (l *Lab) roomDock(dock ui.Rect) {
	const toolsWidth = 440
	t := &l.room.tools
	tools := &dock
	if !l.narrow() {
		left := dock.CutLeft(toolsWidth)
		dock.CutLeft(margin)
		tools = &left
	}
	l.toolRow(l.buttonRow(tools, 1)[0])
	l.shapeRow(l.buttonRow(tools, 1)[0])
	l.viewRow(l.buttonRow(tools, 1)[0])
	if !l.narrow() {
		l.toolHelp(*tools)
	}
	l.ui.List(dock, "warnings", &t.warnings, l.warningRows)
	l.toolKeys(l.ui.Input())
}

func (l *Lab) toolRow(row ui.Rect) {
	u, t := &l.ui, &l.room.tools
	for i, r := range row.Columns(len(roomToolbar), 4) {
		b := roomToolbar[i]
		if l.namedButton(r, b.label, b.label, ui.Primary.When(t.tool == roomTool(i))) {
			t.tool = roomTool(i)
		}
		u.Tip(r, fmt.Sprintf("%s  %d", b.label, i+1))
		u.Fill(r.CutBottom(3), b.colour)
	}
}

func (l *Lab) shapeRow(row ui.Rect) {
	u, t := &l.ui, &l.room.tools
	columns := row.Columns(len(roomToolbar), 4)
	for i, label := range []string{"Brush", "Rectangle"} {
		if l.namedButton(columns[i], label, label, ui.Primary.When(t.rectangle == (i == 1))) {
			t.rectangle = i == 1
		}
	}
	u.Tip(columns[1], "Shift gives the other for one stroke")
	u.Text(columns[2].Inset(4, 0), "Mirror", ui.Prose.To(ui.Right))
	row.CutLeft(columns[3].X - row.X)
	for i, r := range row.Columns(2, 4) {
		way, label := room.LeftRight<<i, [...]string{"Left-right", "Top-bottom"}[i]
		if l.namedButton(r, label, label, ui.Primary.When(t.mirror&way != 0)) {
			t.mirror ^= way
		}
		u.Tip(r, "M goes through the mirrors")
	}
}

func (l *Lab) viewRow(row ui.Rect) {
	u, c := &l.ui, &l.room.canvas
	columns := row.Columns(len(roomToolbar), 4)
	if u.Button(columns[0], "Undo", ui.Disabled.When(!l.overrides.CanUndo())) {
		l.undo()
	}
	if u.Button(columns[1], "Redo", ui.Disabled.When(!l.overrides.CanRedo())) {
		l.redo()
	}
	u.Text(columns[2].Inset(4, 0), "Zoom", ui.Prose.To(ui.Right))
	if l.namedButton(columns[3], "Zoom out", "−", ui.Plain) {
		c.zoom(1/zoomStep, l.scene.Centre())
	}
	if l.namedButton(columns[4], "Zoom in", "+", ui.Plain) {
		c.zoom(zoomStep, l.scene.Centre())
	}
	if u.Button(columns[5], "Fit", ui.Disabled.When(!c.moved)) {
		c.moved = false
	}
}

func (l *Lab) toolHelp(r ui.Rect) {
	u, t := &l.ui, &l.room.tools
	does := "Click to place " + l.ui.Elide(t.words(), ui.Prose, 160) + ". Drag anything to move it."
	if t.tool != placer {
		does = roomToolbar[t.tool].does
	}
	r.CutTop(4)
	u.Text(r.CutTop(20), does, ui.Prose.In(ui.Soft))
	if !u.Touch() {
		u.Paragraph(&r, "A right click removes a thing, and a right drag or the arrows look about. The wheel zooms, and F fits. Drag a handle on the map's side to resize it. Escape gives up a stroke.", ui.Small)
	}
}

func (l *Lab) toolKeys(in ui.Input) {
	t, c := &l.room.tools, &l.room.canvas
	if l.ui.HasKeys() || l.asked || in.Command {
		return
	}
	for i := range roomToolbar {
		if in.Pressed(ebiten.KeyDigit1 + ebiten.Key(i)) {
			t.tool = roomTool(i)
		}
	}
	const stride = 48 // points
	switch {
	case in.Pressed(ebiten.KeyM):
		t.mirror = (t.mirror + 1) & (room.LeftRight | room.TopBottom)
	case in.Pressed(ebiten.KeyF):
		c.moved = false
	case in.Repeated(ebiten.KeyEqual):
		c.zoom(zoomStep, l.scene.Centre())
	case in.Repeated(ebiten.KeyMinus):
		c.zoom(1/zoomStep, l.scene.Centre())
	case in.Repeated(ebiten.KeyArrowLeft):
		c.pan(stride, 0)
	case in.Repeated(ebiten.KeyArrowRight):
		c.pan(-stride, 0)
	case in.Repeated(ebiten.KeyArrowUp):
		c.pan(0, stride)
	case in.Repeated(ebiten.KeyArrowDown):
		c.pan(0, -stride)
	}
}

func warningColour(w room.Warning) ui.Colour {
	if w.Blocks || len(w.Cells) > 0 {
		return ui.Warm
	}
	return ui.Muted
}

func (l *Lab) warningRows(page *ui.Rect) {
	const most = 30
	u, p := &l.ui, &l.room
	warnings := p.review.warnings
	if len(warnings) == 0 {
		row := page.CutTop(24)
		u.Icon(ui.Disc, row.CutLeft(16).Centre(), 4, ui.Accent)
		u.Text(row.Inset(4, 0), "Ready to play. Everything can be reached.", ui.Prose)
	}
	for i, w := range warnings[:min(len(warnings), most)] {
		width, style := page.W-20, ui.Prose.In(ui.Soft)
		if w.Unknown != "" {
			width -= 88
		}
		row := page.CutTop(u.Target(u.Height(w.Text, style, width) + 7))
		if w.Unknown != "" && l.namedButton(row.CutRight(84), "take out "+w.Unknown, "Take it out", ui.Plain) && p.shelf.room != nil {
			l.editRoom(p.shelf.room.Forget(w.Unknown))
		}
		if len(w.Cells) > 0 && u.Over(row) {
			u.Fill(row, ui.Well)
		}
		if len(w.Cells) > 0 && u.Clicked(row, fmt.Sprint("warning ", i+1)) {
			p.canvas.lookAt(w.Cells[0], l.scene)
		}
		bullet := row.CutLeft(20)
		if at := bullet.CutTop(24).Centre(); w.Blocks {
			style.Colour = ui.Warm
			u.Icon(ui.Up, at, 6, ui.Warm)
		} else {
			u.Icon(ui.Disc, at, 4, warningColour(w))
		}
		row.CutTop(3.5)
		row.W = width
		u.Paragraph(&row, w.Text, style)
	}
}
