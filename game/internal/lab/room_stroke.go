package lab

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/combat/geom"
	"outnumbered/game/internal/lab/room"
	"outnumbered/game/internal/ui"
)

// stroke is one press on the map. Its draft becomes the room, in one step, as the button comes up.
type stroke struct {
	widget      string
	base, draft *room.Room
	follow      func(cursor geom.Vec)
	finish      func() // may be nil
	origin      geom.Vec
	outline     *[2]room.Cell // the corners of a rectangle
}

const canvasWidget = "canvas"

var sideNames = [...]string{room.Left: "left", room.Right: "right", room.Top: "top", room.Bottom: "bottom"}

// sideHandle returns the grip by which a side of the map is dragged.
func (l *Lab) sideHandle(side room.Side, whole ui.Rect) ui.Rect {
	const long, thick, gap = 44, 9, 9
	mid := whole.Meet(l.scene).Centre()
	return [...]ui.Rect{
		room.Left:   {X: whole.X - gap - thick, Y: mid.Y - long/2, W: thick, H: long},
		room.Right:  {X: whole.Right() + gap, Y: mid.Y - long/2, W: thick, H: long},
		room.Top:    {X: mid.X - long/2, Y: whole.Y - gap - thick - wallRise*l.room.canvas.height(), W: long, H: thick},
		room.Bottom: {X: mid.X - long/2, Y: whole.Bottom() + gap, W: long, H: thick},
	}[side]
}

func (l *Lab) followStroke() {
	u, p, in := &l.ui, &l.room, l.ui.Input()
	c, r := &p.canvas, p.shelf.room
	u.Clicked(c.whole(r.Map()), "map") // for a script to find the cells by
	free, held := l.overMap(), ""
	for side, name := range sideNames {
		name += " side"
		if grip := u.Reach(l.sideHandle(room.Side(side), c.whole(r.Map())).Inset(-5, -5)); u.Dragged(grip, name) {
			if held = name; free && u.Grabbing() {
				c.stroke = l.resizing(room.Side(side))
			}
		}
	}
	if held == "" && !(u.Touch() && u.Over(l.closePlace())) && u.Dragged(l.scene, canvasWidget) {
		if held = canvasWidget; free && u.Grabbing() {
			c.stroke = l.beginStroke(in)
		}
	}
	s := c.stroke
	if s == nil {
		return
	}
	if s.widget == "" {
		s.widget, s.base, s.draft, s.origin = held, r, r, c.origin
	}
	// An undo, another tab or a dialog has come between.
	if held != s.widget || s.base != r || in.Pressed(ebiten.KeyEscape) || l.asked {
		c.stroke = nil
		return
	}
	s.follow(in.Cursor)
	if !in.Down {
		if c.stroke = nil; s.finish != nil {
			s.finish()
		}
		l.editRoom(s.draft)
	}
}

func (l *Lab) beginStroke(in ui.Input) *stroke {
	p := &l.room
	t, r, cell := p.tools, p.shelf.room, p.canvas.cellAt(in.Cursor)
	_, taken := r.At(cell)
	switch thing, onThing := l.thingUnder(in.Cursor); {
	case t.tool == mover && onThing:
		return l.carrying(r, thing.Cell, cell)
	case t.tool == placer && taken: // a drag moves what is there, and a click replaces it
		s := l.carrying(r, cell, cell)
		s.finish = func() {
			if s.draft == r && p.canvas.cellAt(l.ui.Input().Cursor) == cell {
				s.draft = r.Place(r.Images(cell, t.mirrorFor()), t.words())
			}
		}
		return s
	case t.tool == placer && r.Takes(cell):
		return l.placing(t)
	case t.tool == mover, t.tool == placer:
		last := in.Cursor
		return &stroke{follow: func(cursor geom.Vec) {
			if cursor != last {
				p.canvas.pan(cursor.X-last.X, cursor.Y-last.Y)
			}
			last = cursor
		}}
	}
	return l.painting(t, cell, t.rectangle != in.Shift)
}

// onEachCell returns a stroke that acts when the pointer comes to another cell.
func (l *Lab) onEachCell(act func(s *stroke, cell room.Cell)) *stroke {
	s := &stroke{}
	var last *room.Cell
	s.follow = func(cursor geom.Vec) {
		// What is under a panel cannot be seen, and so is not drawn on.
		cursor = geom.V(min(max(cursor.X, l.scene.X), l.scene.Right()-1), min(max(cursor.Y, l.scene.Y), l.scene.Bottom()-1))
		if cell := l.room.canvas.cellAt(cursor); last == nil || cell != *last {
			last = &cell
			act(s, cell)
		}
	}
	return s
}

func (l *Lab) painting(t roomTools, from room.Cell, rectangle bool) *stroke {
	last := from
	return l.onEachCell(func(s *stroke, to room.Cell) {
		under, cells := s.draft, room.Line(last, to)
		if last = to; rectangle {
			under, cells, s.outline = s.base, s.base.Rectangle(from, to), &[2]room.Cell{from, to}
		}
		if cells = under.Mirrored(cells, t.mirror); t.tool == eraser {
			s.draft = under.Erase(cells)
		} else {
			s.draft = under.Paint(cells, roomToolbar[t.tool].ground)
		}
	})
}

// placing lets a new thing be dragged to its place.
func (l *Lab) placing(t roomTools) *stroke {
	return l.onEachCell(func(s *stroke, to room.Cell) {
		if _, taken := s.base.At(to); s.base.Takes(to) && !taken {
			s.draft = s.base.Place(s.base.Images(to, t.mirrorFor()), t.words())
		}
	})
}

// carrying leaves a thing on the last cell that could take it.
func (l *Lab) carrying(r *room.Room, from, grip room.Cell) *stroke {
	mirror := l.room.tools.mirror
	return l.onEachCell(func(s *stroke, to room.Cell) {
		if moved, ok := r.Move(from, room.Cell{X: to.X + from.X - grip.X, Y: to.Y + from.Y - grip.Y}, mirror); ok {
			s.draft = moved
		}
	})
}

func (l *Lab) resizing(side room.Side) *stroke {
	c, s, from, last := &l.room.canvas, &stroke{}, l.ui.Input().Cursor, 0
	s.follow = func(cursor geom.Vec) {
		off := cursor.Sub(from)
		by := int(math.Round([...]float64{room.Left: -off.X / c.width, room.Right: off.X / c.width, room.Top: -off.Y / c.height(), room.Bottom: off.Y / c.height()}[side]))
		if by == last {
			return
		}
		last, s.draft = by, s.base.Resize(side, by)
		if c.origin = s.origin; side == room.Left || side == room.Top { // the far side holds still
			was, now := c.whole(s.base.Map()), c.whole(s.draft.Map())
			c.origin = s.origin.Add(geom.V(was.W-now.W, was.H-now.H))
		}
	}
	return s
}
