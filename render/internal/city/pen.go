package city

import (
	"math"

	"outnumbered/combat/geom"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/space"
)

// pen draws one roof once. Its methods measure in units, right and down the
// screen from an origin, so a fitting is a few lines of plain coordinates.
type pen struct {
	*paint.Canvas
	*Roof
	Moment
	lens        space.Lens
	first, last spot // the cells at two corners of the screen
	origin      geom.Vec

	// detailed is false for a view zoomed far out, which does without the detail
	// that costs most and shows least.
	detailed bool
}

func (r *Roof) pen(c *paint.Canvas, lens space.Lens, m Moment) pen {
	const mostCells = 2000 // about nine times what the usual view holds
	lo, hi := lens.ToWorld(geom.Vec{}), lens.ToWorld(lens.Size)
	cells := (hi.X - lo.X) * (hi.Y - lo.Y) / (cell * cell)
	return pen{Canvas: c, Roof: r, Moment: m, lens: lens, first: cellAt(lo), last: cellAt(hi), detailed: cells < mostCells}
}

// eachCell visits the map's cells on the screen, and some rows above and below
// it, from the back. The origin is at each cell's top left corner.
func (p *pen) eachCell(above, below int, draw func(x, y int)) {
	for y := max(p.first.y-above, 0); y <= min(p.last.y+below, p.arena.Height-1); y++ {
		for x := max(p.first.x-1, 0); x <= min(p.last.x+1, p.arena.Width-1); x++ {
			p.moveTo(x, y)
			draw(x, y)
		}
	}
}

func (p *pen) moveTo(x, y int) { p.origin = p.lens.Ground(geom.V(float64(x)*cell, float64(y)*cell)) }

func (p *pen) shift(x, y float64) { p.origin = p.at(x, y) }

func (p *pen) at(x, y float64) geom.Vec { return p.origin.Add(geom.V(x, y).Scale(p.lens.Scale)) }

// corners returns a box in whole pixels, and at least one each way, so that
// thin lines keep their weight as the view moves.
func (p *pen) corners(x, y, w, h float64) (lo, hi geom.Vec) {
	snap := func(from, length float64) (float64, float64) {
		start := whole(from)
		switch {
		case length < 1:
			return start, start + 1
		case length < 6:
			return start, start + whole(length)
		}
		return start, whole(from + length)
	}
	at := p.at(x, y)
	lo.X, hi.X = snap(at.X, w*p.lens.Scale)
	lo.Y, hi.Y = snap(at.Y, h*p.lens.Scale)
	return lo, hi
}

// whole rounds in one instruction, which math.Round does not. It tips a little
// before the half, so that two baked strips round an exact one the same way.
func whole(pixels float64) float64 { return math.Floor(pixels + 0.5001) }

func (p *pen) box(x, y, w, h float64, c paint.Colour) { p.fade(x, y, w, h, c, c) }

func (p *pen) fade(x, y, w, h float64, top, bottom paint.Colour) {
	lo, hi := p.corners(x, y, w, h)
	if hi.X > 0 && hi.Y > 0 && lo.X < p.lens.Size.X && lo.Y < p.lens.Size.Y {
		p.Gradient(lo, hi, top, bottom)
	}
}

func (p *pen) line(x0, y0, x1, y1, width float64, c paint.Colour) {
	p.Line(p.at(x0, y0), p.at(x1, y1), width*p.lens.Scale, c)
}

func (p *pen) oval(x, y, rx, ry float64, c paint.Colour) {
	p.Oval(p.at(x, y), geom.V(rx, ry).Scale(p.lens.Scale), 0, c)
}

// rimmed draws an oval with an edge of another colour.
func (p *pen) rimmed(x, y, rx, ry, rim float64, edge, fill paint.Colour) {
	p.oval(x, y, rx, ry, edge)
	p.oval(x, y, rx-rim, ry-rim, fill)
}

func (p *pen) glow(x, y, rx, ry float64, c paint.Colour) {
	p.Glow(p.at(x, y), geom.V(rx, ry).Scale(p.lens.Scale), c)
}

// tube draws a neon tube: a halo, and a core that is nearly white.
func (p *pen) tube(x0, y0, x1, y1 float64, c paint.Colour) {
	p.Beam(p.at(x0, y0), p.at(x1, y1), 3.5*p.lens.Scale, c.Light(0.3))
	p.line(x0, y0, x1, y1, 0.9, c.Mix(paint.White, 0.25))
}

// pulse swings between 0 and 1, some times a second, out of step from cell to cell.
func (p *pen) pulse(x, y int, rate float64) float64 {
	return 0.5 + 0.5*math.Sin(2*math.Pi*(p.Seconds*rate+space.Noise(x, y, saltLamp+1)))
}

func shade(share float64) paint.Colour { return paint.Ink.Fade(share) }
func sheen(share float64) paint.Colour { return paint.Muted.Light(share) }
