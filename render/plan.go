package render

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/render/internal/city"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/scene"
	"outnumbered/render/internal/space"
	"outnumbered/render/internal/zone"
)

// Squash is how much shorter than wide the ground is on the screen.
const Squash = space.Squash

// Plan is a picture of a map and of what stands on it, from wherever its caller
// chooses, as an editor needs. The zero value is ready to use.
type Plan struct {
	view    View
	dressed layout // what the view's roof was built of

	flat    *ebiten.Image // a pixel for each cell
	painted layout
}

type layout struct {
	art      *Art
	arena    *data.Map
	district string
	boss     string
}

// Vantage is where a plan is seen from.
type Vantage struct {
	Origin geom.Vec // the pixel of the map's top left corner, as [View.ToScreen] gives pixels
	Scale  float64  // pixels to a unit
}

// Show stands the bodies and zones of a frame on the plan, which need have no player.
func (p *Plan) Show(art *Art, f *frame.Frame, t *data.Tuning) {
	v := &p.view
	tick := v.latest.Tick
	v.art, v.tuning, v.cast, v.zones = art, t, scene.Cast{}, zone.Zones{}
	v.latest.CopyFrom(f)
	v.latest.Tick = tick
	p.observe()
}

// Idle lets a tick pass, in which the figures breathe and the weather moves.
func (p *Plan) Idle() {
	p.view.latest.Tick++
	p.observe()
}

func (p *Plan) observe() {
	v := &p.view
	v.cast.Observe(&v.latest, v.art.figures, v.tuning)
	v.zones.Observe(&v.latest, v.cast.Skins)
}

// Height returns how far up the screen a fighter that is shown stands, in units.
func (p *Plan) Height(id frame.ID) float64 {
	a := p.view.cast.Actor(id)
	if a == nil {
		return 0
	}
	figure := a.Animator.Figure(1)
	return figure.Top().Z * space.Rise
}

// In cells. A roof costs what is on the screen to draw, and all of its map to build.
const (
	mostInDetail = 4000
	mostToRedo   = 64 * 64
)

// Detailed reports whether [Plan.Draw] would show the roof and the figures. From
// farther away it shows only the cells, in flat colours.
func (at Vantage) Detailed(arena *data.Map, screen image.Rectangle) bool {
	cell := at.Scale * data.CellSize
	across, down := float64(screen.Dx())/cell, float64(screen.Dy())/(cell*Squash)
	return min(across, float64(arena.Width))*min(down, float64(arena.Height)) <= mostInDetail && across <= 160
}

// Draw fills an image with a map, and what was last shown. While a large map is
// changing, the cells that differ are only sketched.
func (p *Plan) Draw(screen *ebiten.Image, arena *data.Map, district string, at Vantage, changing bool) {
	if screen.Bounds().Empty() {
		return
	}
	v := &p.view
	wanted := layout{art: v.art, arena: arena, district: district}
	if !at.Detailed(arena, screen.Bounds()) {
		p.drawFlat(screen, wanted, at)
		return
	}
	wanted.boss = v.arenaBoss()
	sketch := changing && arena.Width*arena.Height > mostToRedo && p.dressed.arena != nil
	if sketch && (arena.Width != p.dressed.arena.Width || arena.Height != p.dressed.arena.Height) {
		p.drawFlat(screen, wanted, at)
		return
	}
	if wanted != p.dressed && !sketch {
		p.dressed, v.roof = wanted, city.NewRoof(arena, district, wanted.boss, v.art.roofs)
	}
	s := p.begin(screen, at)
	v.floor = v.roof.Floor(v.floor[:0], s.Lens)
	s.Floor = v.floor
	v.drawRoof(s)
	if sketch {
		p.sketch(s, wanted)
	}
	p.drawThings(s)
	v.zones.DrawExtents(s)
	s.Flush()
}

// DrawThings draws what was last shown, with no map under it.
func (p *Plan) DrawThings(screen *ebiten.Image, at Vantage) {
	if screen.Bounds().Empty() {
		return
	}
	s := p.begin(screen, at)
	s.Floor = []paint.Box{{Hi: s.Screen}}
	p.drawThings(s)
}

func (p *Plan) begin(screen *ebiten.Image, at Vantage) *scene.Scene {
	v, size := &p.view, vec(screen.Bounds().Size())
	lens := space.Lens{Scale: at.Scale, Size: size}.Reframed(size, at.Origin.Sub(vec(screen.Bounds().Min)))
	v.scene = scene.Scene{
		Canvas: &v.canvas, Cast: &v.cast, Lens: lens, Screen: size, Window: paint.Box{Hi: size},
		Frame: &v.latest, Before: &v.latest, Alpha: 1, Tuning: v.tuning, Comfort: Comfort{TextSize: 1},
	}
	v.cast.Pose(lens, 1)
	v.canvas.Begin(screen)
	return &v.scene
}

func (p *Plan) drawThings(s *scene.Scene) {
	v := &p.view
	v.zones.DrawGround(s)
	v.zones.DrawWarnings(s)
	for _, a := range s.Visible {
		a.Figure.DrawShadow(s.Canvas, s.Lens)
	}
	s.Flush()
	for a, prop := range s.BackToFront() {
		drawBody(s, a, prop)
	}
	s.Flush()
}

// sketch paints the cells on the screen in which a map differs from the roof's.
func (p *Plan) sketch(s *scene.Scene, l layout) {
	colours := l.art.roofs.Flat(l.district)
	lo, hi := s.Lens.ToWorld(geom.Vec{}).Scale(1.0/data.CellSize), s.Lens.ToWorld(s.Screen).Scale(1.0/data.CellSize)
	corner := func(x, y int) geom.Vec { return s.Lens.Ground(vec(image.Pt(x, y)).Scale(data.CellSize)) }
	for y := int(lo.Y); y <= int(hi.Y); y++ {
		for x := int(lo.X); x <= int(hi.X); x++ {
			if cell := l.arena.At(x, y); cell != p.dressed.arena.At(x, y) {
				s.Rect(corner(x, y), corner(x+1, y+1), colours[cell])
			}
		}
	}
}

func (p *Plan) drawFlat(screen *ebiten.Image, l layout, at Vantage) {
	colours, size := l.art.roofs.Flat(l.district), image.Pt(l.arena.Width, l.arena.Height)
	if p.flat == nil || p.flat.Bounds().Size() != size {
		if p.flat != nil {
			p.flat.Deallocate()
		}
		p.flat = ebiten.NewImage(size.X, size.Y)
	}
	if l != p.painted {
		pixels := make([]byte, 0, 4*size.X*size.Y)
		for i := range size.X * size.Y {
			c := colours[l.arena.At(i%size.X, i/size.X)]
			pixels = append(pixels, byte(255*c.R), byte(255*c.G), byte(255*c.B), 255)
		}
		p.flat.WritePixels(pixels)
		p.painted = l
	}
	s := p.begin(screen, at)
	s.Rect(geom.Vec{}, s.Screen, paint.Ink)
	s.Flush()
	var o ebiten.DrawImageOptions
	o.GeoM.Scale(at.Scale*data.CellSize, at.Scale*data.CellSize*Squash)
	o.GeoM.Translate(at.Origin.X, at.Origin.Y)
	screen.DrawImage(p.flat, &o)
}
