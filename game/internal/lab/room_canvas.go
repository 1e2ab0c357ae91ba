package lab

import (
	"math"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/game/internal/lab/room"
	"outnumbered/game/internal/timeline"
	"outnumbered/game/internal/ui"
	"outnumbered/render"
)

// roomCanvas is the map in the scene. Its lengths are in points.
type roomCanvas struct {
	origin geom.Vec // of the map's top left corner
	width  float64  // of a cell
	least  float64  // and at the farthest zoom
	moved  bool     // by the designer; until then it fits the scene

	stroke *stroke   // nil unless the button is down
	right  *geom.Vec // where the right button last was, while it is down
	looked float64   // how far it has been dragged

	plan    render.Plan
	pacer   timeline.Pacer
	figures room.Figures
	cast    roomCast

	ground, compared *data.Map // that the plan has, and the last that was found to be like it
}

// roomCast is what the plan's figures were made from.
type roomCast struct {
	things []room.Thing
	tuning *data.Tuning
	art    *render.Art
}

const (
	zoomStep     = 1.4
	widestCell   = 128
	fittedCell   = 64
	canvasMargin = 28   // room for the handles
	wallRise     = 1.75 // how many cells' height the top wall stands above the map
)

func (c *roomCanvas) height() float64 { return c.width * render.Squash }

func (c *roomCanvas) cellAt(p geom.Vec) room.Cell {
	return room.Cell{X: int(math.Floor((p.X - c.origin.X) / c.width)), Y: int(math.Floor((p.Y - c.origin.Y) / c.height()))}
}

func (c *roomCanvas) cell(x, y int) ui.Rect { return c.block(room.Cell{X: x, Y: y}, 1, 1) }

func (c *roomCanvas) block(corner room.Cell, wide, high int) ui.Rect {
	return ui.Rect{X: c.origin.X + float64(corner.X)*c.width, Y: c.origin.Y + float64(corner.Y)*c.height(), W: float64(wide) * c.width, H: float64(high) * c.height()}
}

func (c *roomCanvas) whole(m *data.Map) ui.Rect { return c.block(room.Cell{}, m.Width, m.Height) }

func (c *roomCanvas) pan(x, y float64) { c.origin, c.moved = c.origin.Add(geom.V(x, y)), true }

// zoom keeps one point where it is.
func (c *roomCanvas) zoom(by float64, about geom.Vec) {
	width := min(max(c.width*by, min(c.least, c.width)), widestCell)
	c.origin, c.width, c.moved = about.Lerp(c.origin, width/c.width), width, true
}

// lookAt brings a cell to the middle, from near enough to see it.
func (c *roomCanvas) lookAt(cell room.Cell, scene ui.Rect) {
	const legible = 24
	c.width = max(c.width, legible)
	off := scene.Centre().Sub(c.cell(cell.X, cell.Y).Centre())
	c.pan(off.X, off.Y)
}

// frame fits the map to the scene, or keeps some of it there.
func (c *roomCanvas) frame(m *data.Map, scene ui.Rect) {
	inner := scene.Inset(canvasMargin, canvasMargin)
	fitted := max(min(inner.W/float64(m.Width), inner.H/((float64(m.Height)+wallRise)*render.Squash), fittedCell), 0.5)
	c.least = fitted / 2
	if !c.moved && c.stroke == nil {
		c.width, c.origin = fitted, geom.Vec{}
		c.origin = inner.Centre().Sub(c.whole(m).Centre()).Add(geom.V(0, wallRise*c.height()/2))
	}
	if whole := c.whole(m); c.stroke == nil {
		c.origin.X = min(max(c.origin.X, inner.X+canvasMargin-whole.W), inner.Right()-canvasMargin)
		c.origin.Y = min(max(c.origin.Y, inner.Y+canvasMargin-whole.H), inner.Bottom()-canvasMargin)
	}
}

// editMap is the scene: it takes the mouse, marks the map, and sets the stage.
func (l *Lab) editMap(elapsed time.Duration) {
	u, p := &l.ui, &l.room
	c := &p.canvas
	u.Cover(l.scene)
	defer u.Clip(l.scene)()
	c.frame(p.shelf.room.Map(), l.scene)
	l.lookAbout()
	l.followStroke()
	l.reviewRoom()

	shown := p.shelf.room
	if c.stroke != nil {
		shown = c.stroke.draft
	}
	l.castRoom(append(slices.Clip(shown.Things()), l.aboutToPlace()...), elapsed)
	at := render.Vantage{Origin: u.Pixels(c.origin), Scale: u.Pixels(geom.V(c.width, 0)).X / data.CellSize}
	l.markMap(shown, at.Detailed(shown.Map(), l.SceneBounds()))
	ground, changing := c.steadyMap(shown.Map()), c.stroke != nil
	l.stage = func(scene *ebiten.Image) { c.plan.Draw(scene, ground, shown.District(), at, changing) }
}

func (l *Lab) castRoom(things []room.Thing, elapsed time.Duration) {
	c, tuning, art := &l.room.canvas, l.room.review.tuning, l.game.Art()
	if !slices.Equal(things, c.cast.things) || tuning != c.cast.tuning || art != c.cast.art {
		c.cast = roomCast{things, tuning, art}
		c.plan.Show(art, c.figures.Frame(things, tuning), tuning)
	}
	const mostToAnimate = 200
	if due := c.pacer.Due(elapsed, 1); len(things) <= mostToAnimate {
		for range due {
			c.plan.Idle()
		}
	}
}

// steadyMap returns the map last drawn if this one has the same ground, so that moving a
// figure does not have the roof built again.
func (c *roomCanvas) steadyMap(m *data.Map) *data.Map {
	if m != c.compared && (c.ground == nil || !sameGround(m, c.ground)) {
		c.ground = m
	}
	c.compared = m
	return c.ground
}

func sameGround(a, b *data.Map) bool {
	if a.Width != b.Width || a.Height != b.Height {
		return false
	}
	for y := range a.Height {
		for x := range a.Width {
			if a.At(x, y) != b.At(x, y) {
				return false
			}
		}
	}
	return true
}

// overMap reports whether the pointer is free, and on the scene.
func (l *Lab) overMap() bool {
	return l.ui.Over(l.scene) && !(l.ui.Touch() && l.ui.Over(l.closePlace()))
}

// lookAbout takes the wheel and the right button, whose click removes a thing.
func (l *Lab) lookAbout() {
	const nudge = 5 // points
	p, in := &l.room, l.ui.Input()
	c := &p.canvas
	if in.Wheel != 0 && l.overMap() {
		c.zoom(math.Pow(zoomStep, min(max(in.Wheel, -3), 3)/2), in.Cursor)
	}
	if in.RightClick && l.overMap() {
		c.right, c.looked = &in.Cursor, 0
	}
	if c.right == nil {
		return
	}
	if off := in.Cursor.Sub(*c.right); c.looked+off.Len() > nudge {
		c.pan(off.X, off.Y)
		c.right, c.looked = &in.Cursor, c.looked+off.Len()
	}
	if in.RightDown {
		return
	}
	if c.right = nil; c.looked == 0 && l.overMap() {
		if thing, ok := l.thingUnder(in.Cursor); ok {
			l.editRoom(p.shelf.room.Erase(p.shelf.room.Twins(thing, p.tools.mirror)))
		}
	}
}

// thingUnder returns the thing on the cell at a point, or else the figure that stands up into it.
func (l *Lab) thingUnder(point geom.Vec) (room.Thing, bool) {
	r, cell := l.room.shelf.room, l.room.canvas.cellAt(point)
	if thing, ok := r.At(cell); ok {
		return thing, true
	}
	thing, ok := r.At(room.Cell{X: cell.X, Y: cell.Y + 1})
	_, fixture := data.ParseFixture(thing.Words)
	return thing, ok && !fixture && !r.IsGoal(thing)
}

// aboutToPlace returns the things that a click would add, which show under the mouse.
func (l *Lab) aboutToPlace() (things []room.Thing) {
	p := &l.room
	r, cell := p.shelf.room, p.canvas.cellAt(l.ui.Input().Cursor)
	if _, taken := r.At(cell); p.tools.tool != placer || p.canvas.stroke != nil || !l.overMap() || taken || !r.Takes(cell) {
		return nil
	}
	for _, c := range r.Images(cell, p.tools.mirrorFor()) {
		thing := room.Thing{Cell: c, Words: p.tools.words()}
		if _, taken := r.At(c); r.Takes(c) && !taken && !slices.Contains(things, thing) {
			things = append(things, thing)
		}
	}
	return things
}

// mirrorFor returns the mirror that the tool obeys. There is only one start.
func (t *roomTools) mirrorFor() room.Mirror {
	if t.tool == placer && t.thing == room.Start {
		return 0
	}
	return t.mirror
}
