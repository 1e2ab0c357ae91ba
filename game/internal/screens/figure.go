package screens

import (
	"image"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/game/internal/ui"
	"outnumbered/render"
)

// portrait is one enemy on a bare roof, seen through a camera of its own.
type portrait struct {
	kind *data.Kind // of the screenful, or nil
	area image.Rectangle

	shown  *data.Kind // that the canvas has
	canvas *ebiten.Image
}

// figure keeps an area for a kind's picture. A screenful has at most one.
func (s *Screens) figure(area ui.Rect, kind *data.Kind) {
	s.portrait.kind, s.portrait.area = kind, s.ui.Bounds(area)
}

func (p *portrait) draw(screen *ebiten.Image, art *render.Art, t *data.Tuning) {
	if p.kind == nil || p.area.Empty() {
		return
	}
	if p.canvas == nil || p.canvas.Bounds().Size() != p.area.Size() {
		p.canvas, p.shown = ebiten.NewImage(p.area.Dx(), p.area.Dy()), nil
	}
	if p.shown != p.kind {
		p.shown = p.kind
		p.paint(art, *t)
	}
	var at ebiten.DrawImageOptions
	at.GeoM.Translate(float64(p.area.Min.X), float64(p.area.Min.Y))
	screen.DrawImage(p.canvas, &at)
}

func (p *portrait) paint(art *render.Art, t data.Tuning) {
	const cells, settling = 9, 30
	floor, _ := data.ParseMap(strings.Repeat(strings.Repeat(".", cells)+"\n", cells)) // which has no fault
	district := ""
	if len(p.kind.Districts) > 0 {
		district = p.kind.Districts[0]
	}
	tall := 40 + 3*p.kind.Radius // the room that it needs, in units
	if p.kind.Boss {
		tall *= 1.3
	}
	c := &t.Camera
	c.Width, c.MinWidth, c.Headroom, c.ExploreZoom, c.MinZoom = tall*16/9, tall, 0.3*tall, 1, 1

	view, middle := render.NewView(art, floor, district), cells*data.CellSize/2.0
	f := frame.Frame{Fighters: []frame.Fighter{{ID: 1, Kind: p.kind.Name, X: middle, Y: middle, Radius: p.kind.Radius, HP: 1, MaxHP: 1, Face: geom.Heading(55)}}}
	for f.Tick = range settling {
		view.Observe(&f, &t)
	}
	p.canvas.Clear()
	view.Draw(p.canvas, 1, render.Options{HideHUD: true})
}
