package lab

import (
	"fmt"
	"strings"

	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/game/internal/lab/room"
	"outnumbered/game/internal/ui"
)

// markMap draws what the editor adds to the picture of a room.
func (l *Lab) markMap(r *room.Room, detailed bool) {
	u, p := &l.ui, &l.room
	c := &p.canvas
	whole := c.whole(r.Map())
	l.markGrid(r.Map(), whole)
	if detailed {
		l.markEntrances(r.Map())
	}
	if c.stroke == nil || c.stroke.draft == c.stroke.base {
		l.drawHits(c.cell)
		l.markWarnings()
	}
	for _, thing := range r.Things() {
		if at := c.cell(thing.X, thing.Y); u.Shows(at) {
			l.markThing(r, thing, at, detailed)
		}
	}
	l.markMirrors(whole)
	for side, name := range sideNames {
		grip, colour := l.sideHandle(room.Side(side), whole), ui.Faint
		if u.Over(grip.Inset(-5, -5)) || c.stroke != nil && c.stroke.widget == name+" side" {
			colour = ui.Accent
		}
		u.Fill(grip.Inset(-1, -1), ui.Ink.Fade(0.7))
		u.Fill(grip.Inset(2, 2), colour)
		u.Tip(grip.Inset(-5, -5), "Drag to resize")
	}
	l.markCursor(r)
}

func (l *Lab) markGrid(m *data.Map, whole ui.Rect) {
	const finest = 12 // points
	u, c := &l.ui, &l.room.canvas
	if c.width >= finest {
		line := ui.White.Fade(0.06)
		for x := 1; x < m.Width; x++ {
			u.Fill(ui.Rect{X: c.cell(x, 0).X, Y: whole.Y, W: 1, H: whole.H}, line)
		}
		for y := 1; y < m.Height; y++ {
			u.Fill(ui.Rect{X: whole.X, Y: c.cell(0, y).Y, W: whole.W, H: 1}, line)
		}
	}
	u.Edge(whole, ui.White.Fade(0.25))
}

// markEntrances is for those that the game's picture hides in a wall.
func (l *Lab) markEntrances(m *data.Map) {
	u, c := &l.ui, &l.room.canvas
	first, last := c.cellAt(geom.V(l.scene.X, l.scene.Y)), c.cellAt(geom.V(l.scene.Right(), l.scene.Bottom()))
	for y := max(first.Y, 0); y <= min(last.Y, m.Height-1); y++ {
		for x := max(first.X, 0); x <= min(last.X, m.Width-1); x++ {
			if at := c.cell(x, y); m.At(x, y) == data.Entrance {
				u.Fill(at, ui.Spirit.Fade(0.3))
				u.Edge(at, ui.Spirit)
			}
		}
	}
}

func (l *Lab) markMirrors(whole ui.Rect) {
	const dash = 8
	u, mirror, seen, middle := &l.ui, l.room.tools.mirror, whole.Meet(l.scene), whole.Centre()
	for y := seen.Y; mirror&room.LeftRight != 0 && y < seen.Bottom(); y += 2 * dash {
		u.Fill(ui.Rect{X: middle.X - 1, Y: y, W: 2, H: min(dash, seen.Bottom()-y)}, ui.Accent.Fade(0.6))
	}
	for x := seen.X; mirror&room.TopBottom != 0 && x < seen.Right(); x += 2 * dash {
		u.Fill(ui.Rect{X: x, Y: middle.Y - 1, W: min(dash, seen.Right()-x), H: 2}, ui.Accent.Fade(0.6))
	}
}

func (l *Lab) markWarnings() {
	const mostPlaces = 200
	u, c := &l.ui, &l.room.canvas
	for _, w := range l.room.review.warnings {
		for _, b := range w.Area {
			u.Fill(c.block(room.Cell(b.Min), b.Dx(), b.Dy()), ui.Warm.Fade(0.22))
		}
	}
	for _, w := range l.room.review.warnings {
		for i, drawn := 0, 0; w.Area == nil && i < len(w.Cells) && drawn < mostPlaces; i++ {
			if at := c.cell(w.Cells[i].X, w.Cells[i].Y); u.Shows(at) {
				drawn++
				u.Edge(at, ui.Warm)
				l.badge(geom.V(at.Right(), at.Y), "!", ui.Warm)
				u.Tip(at, w.Text)
			}
		}
	}
}

// badge is a sign on a disc.
func (l *Lab) badge(at geom.Vec, sign string, colour ui.Colour) {
	const radius = 7
	l.ui.Icon(ui.Disc, at, radius+1, ui.Ink.Fade(0.7))
	l.ui.Icon(ui.Disc, at, radius, colour)
	l.ui.Text(ui.Around(at, radius), sign, ui.Heading.In(ui.Ink).To(ui.Centre))
}

// markThing shows what has no figure, or is too far away for one.
func (l *Lab) markThing(r *room.Room, thing room.Thing, at ui.Rect, detailed bool) {
	u := &l.ui
	fixture, _ := data.ParseFixture(thing.Words)
	recruit := data.ParseRecruit(thing.Words)
	switch dot := max(0.4*at.H, 2); {
	case r.IsGoal(thing):
		l.goalSign(at.Centre(), max(0.45*at.H, 3))
	case !room.Known(thing.Words, l.room.review.tuning):
		u.Icon(ui.Disc, at.Centre(), dot, ui.Lit)
		if at.H >= 14 {
			u.Text(at, "?", ui.Heading.To(ui.Centre))
		}
	case detailed && thing.Words == room.Start:
		u.Edge(at.Inset(2, 2), ui.Accent.Fade(0.5))
	case detailed && fixture.Zone != "": // the cell by which it is dragged
		u.Icon(ui.Diamond, at.Centre(), 5.5, ui.Ink)
		u.Icon(ui.Diamond, at.Centre(), 3.5, ui.White)
	case detailed:
		if words := strings.TrimSuffix(recruit.String(), recruit.Kind); words != "" && at.W >= 28 {
			l.caption(geom.V(at.Centre().X, at.Bottom()), strings.TrimSpace(words))
		}
	case thing.Words == room.Start:
		u.Icon(ui.Disc, at.Centre(), dot+1.5, ui.Accent)
	case fixture.Zone != "":
		u.Icon(ui.Diamond, at.Centre(), dot+1, ui.Warm)
	case fixture.Prop != "":
		u.Fill(ui.Around(at.Centre(), dot), ui.Muted)
	default:
		u.Icon(ui.Disc, at.Centre(), dot, ui.White)
	}
}

func (l *Lab) goalSign(at geom.Vec, radius float64) {
	const healing ui.Colour = 0x6fe8a8ff
	l.ui.Icon(ui.Diamond, at, radius, healing)
	l.ui.Icon(ui.Diamond, at, 0.72*radius, ui.Ink)
	l.ui.Icon(ui.Diamond, at, 0.36*radius, healing)
}

func (l *Lab) caption(at geom.Vec, text string) {
	u, style := &l.ui, ui.Small.In(ui.Soft).To(ui.Centre)
	width := u.Width(text, style) + 8
	if box := (ui.Rect{X: at.X - width/2, Y: at.Y - 7, W: width, H: 14}); l.scene.Holds(box) {
		u.Fill(box, ui.Ink.Fade(0.7))
		u.Text(box, text, style)
	}
}

// markCursor outlines the cells that a press would act on, and names the one under it.
func (l *Lab) markCursor(r *room.Room) {
	u, p, m := &l.ui, &l.room, r.Map()
	c, cursor := &p.canvas, u.Input().Cursor
	cell, status := c.cellAt(cursor), fmt.Sprintf("%d × %d", m.Width, m.Height)
	switch thing, onThing := l.thingUnder(cursor); {
	case c.stroke != nil && c.stroke.outline != nil:
		a, b := c.stroke.outline[0], c.stroke.outline[1]
		wide, high := max(a.X-b.X, b.X-a.X)+1, max(a.Y-b.Y, b.Y-a.Y)+1
		u.Edge(c.block(room.Cell{X: min(a.X, b.X), Y: min(a.Y, b.Y)}, wide, high), ui.Accent)
		status += fmt.Sprintf("   rectangle %d × %d", wide, high)
	case !c.whole(m).Has(cursor) || !l.overMap():
	case p.tools.tool == mover && onThing:
		u.Edge(c.cell(thing.X, thing.Y), ui.Accent)
		status += fmt.Sprintf("   %d, %d   %s", thing.X, thing.Y, l.ui.Elide(thing.Words, ui.Code, 220))
	default:
		colour := ui.Accent
		if _, taken := r.At(cell); p.tools.tool == mover || p.tools.tool == placer && !r.Takes(cell) && !taken {
			colour = ui.White.Fade(0.3)
		}
		for i, image := range r.Images(cell, p.tools.mirrorFor()) {
			u.Edge(c.cell(image.X, image.Y), colour.Fade(1-0.4*float64(min(i, 1))))
		}
		status += fmt.Sprintf("   %d, %d", cell.X, cell.Y)
		if here, ok := r.At(cell); ok {
			status += "   " + l.ui.Elide(here.Words, ui.Code, 220)
		}
	}
	corner := l.scene.Meet(u.Safe()).Inset(6, 6)
	corner = corner.CutBottom(18)
	corner = corner.CutLeft(u.Width(status, ui.Code) + 12)
	u.Fill(corner, ui.Ink.Fade(0.75))
	u.Text(corner, status, ui.Code.To(ui.Centre))
}
