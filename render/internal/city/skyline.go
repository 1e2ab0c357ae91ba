package city

import (
	"math"
	"slices"

	"outnumbered/combat/geom"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/space"
)

// skyline draws the city below: layers of towers that slide by more slowly, and
// sink further into the glow of the streets, the lower they are.
func (p *pen) skyline() {
	p.towers(0, 0.35, 30, 0.62)
	if p.clouds {
		p.Within(p.gaps, p.cloudBank)
	}
	if p.weather.thunder {
		p.Within(p.gaps, p.lightning)
	}
	p.towers(1, 0.6, 66, 0.12)
	if p.outworks != nil {
		p.Within(p.gaps, func() { p.outworks(p) })
	}
}

// isGap reports whether the city shows in a cell: it is a drop, and neither the
// solid half of the building's side nor a tall wall covers it.
func (r *Roof) isGap(x, y int) bool {
	return r.isDrop(x, y) && r.isDrop(x, y-1) && r.isDrop(x, y-2) && (!r.isWall(x, y+1) || r.blockAt(x, y+1) != tall)
}

// gapSlack is how many pixels the baked roof's edge may be from a gap's.
const gapSlack = 3

// findGaps lists where on the screen the city shows, since without a GPU every
// pixel counts. A gap grows down for as long as it keeps its width.
func (p *pen) findGaps() {
	screen := paint.Box{Hi: p.lens.Size}.Grow(gapSlack)
	p.gaps = p.gaps[:0]
	for y := p.first.y - 1; y <= p.last.y+1; y++ {
		for x := p.first.x - 1; x <= p.last.x+1; x++ {
			start := x
			for x <= p.last.x+1 && p.isGap(x, y) {
				x++
			}
			if x == start {
				continue
			}
			p.moveTo(start, y)
			var gap paint.Box
			gap.Lo, gap.Hi = p.corners(0, 0, float64(x-start)*cell, cellDeep)
			if !gap.Overlaps(screen) {
				continue
			}
			gap = paint.Box{Lo: screen.Nearest(gap.Lo), Hi: screen.Nearest(gap.Hi)}
			above := slices.IndexFunc(p.gaps, func(b paint.Box) bool { return b.Lo.X == gap.Lo.X && b.Hi.X == gap.Hi.X && b.Hi.Y >= gap.Lo.Y })
			if above < 0 {
				p.gaps = append(p.gaps, gap)
			} else {
				p.gaps[above].Hi = gap.Hi
			}
		}
	}
}

func (p *pen) sky() {
	colourAt := func(y float64) paint.Colour { return p.haze.Dim(0.55 + 0.45*y/p.lens.Size.Y) }
	for _, gap := range p.gaps {
		gap = gap.Grow(gapSlack)
		p.Gradient(gap.Lo, gap.Hi, colourAt(gap.Lo.Y), colourAt(gap.Hi.Y))
	}
}

// shows reports whether any of a box, measured from the origin, is in a gap.
func (p *pen) shows(x, y, w, h float64) bool {
	return slices.ContainsFunc(p.gaps, paint.Box{Lo: p.at(x, y), Hi: p.at(x+w, y+h)}.Overlaps)
}

// fadeInGaps is [pen.fade] for something large, of which the roof hides the most.
func (p *pen) fadeInGaps(x, y, w, h float64, top, bottom paint.Colour) {
	var box paint.Box
	box.Lo, box.Hi = p.corners(x, y, w, h)
	colourAt := func(y float64) paint.Colour { return top.Mix(bottom, space.Ramp(box.Lo.Y, box.Hi.Y, y)) }
	for _, gap := range p.gaps {
		if gap.Overlaps(box) {
			lo, hi := gap.Nearest(box.Lo), gap.Nearest(box.Hi)
			p.Gradient(lo, hi, colourAt(lo.Y), colourAt(hi.Y))
		}
	}
}

// eachPlot visits the squares of an endless grid that are on the screen or up to
// two rows above it. The grid is slid by an offset, in units.
func (p *pen) eachPlot(offset geom.Vec, size float64, draw func(i, j int)) {
	half := p.lens.Size.Scale(0.5 / p.lens.Scale)
	lo, hi := offset.Sub(half).Scale(1/size), offset.Add(half).Scale(1/size)
	for j := math.Floor(lo.Y) - 2; j <= hi.Y; j++ {
		for i := math.Floor(lo.X) - 1; i <= hi.X; i++ {
			p.origin = geom.V(i, j).Scale(size).Sub(offset).Add(half).Scale(p.lens.Scale)
			draw(int(i), int(j))
		}
	}
}

// parallax returns the offset of a layer that moves at a share of the roof's speed.
func (p *pen) parallax(share float64) geom.Vec {
	return geom.V(p.lens.Centre.X, p.lens.Centre.Y*space.Squash).Scale(share)
}

func (p *pen) towers(layer int, speed, plot, fog float64) {
	p.eachPlot(p.parallax(speed), plot, func(i, j int) {
		noise := func(n int) float64 { return space.Noise(i, j, saltTower+10*layer+n) }
		if noise(0) < 0.35 {
			return
		}
		w := plot * (0.45 + 0.35*noise(1))
		roof, h := w*0.45, plot*(0.9+0.5*noise(2))
		p.shift((plot-w)*noise(3), plot*0.7*noise(4))
		if !p.shows(0, 0, w, roof+h) {
			return
		}
		face := p.tower.Mix(p.haze.Dim(0.7), fog)
		lid := face.Plus(sheen(0.075 * (1 - fog)))
		p.fadeInGaps(0, roof, w, h, face, p.haze.Dim(0.7).Fade(0.45))
		p.fadeInGaps(0, 0, w, roof, lid, lid)
		p.box(0, roof, w, 0.5, sheen(0.12*(1-fog)))
		p.box(w*(0.1+0.4*noise(5)), roof*0.2, w*0.3, roof*0.45, face)
		p.litWindows(i*31+layer, j, geom.V(w, h), roof, plot/13, 1-fog*0.6)
		if noise(6) < 0.3 && fog < 0.5 {
			p.tube(w-3, roof+5, w-3, roof+h*0.35, pick(p.lamps[:], i, j, saltTower).Dim(0.5))
		}
	})
}

// litWindows scatters light over a tower's face, fading toward its foot.
func (p *pen) litWindows(i, j int, face geom.Vec, top, pitch, brightness float64) {
	glass := pick(p.windows[:], i, j, saltWindow)
	columns, rows := int(face.X/pitch)-1, int(face.Y/pitch*0.7)
	for row := range rows {
		v, left := top+(float64(row)+0.6)*pitch*1.2, 1-float64(row)/float64(rows)
		if !p.shows(0, v, face.X, pitch) {
			continue
		}
		for column := range columns {
			u, chance := (float64(column)+0.8)*pitch, space.Noise(i, j, saltWindow+row*columns+column+1)
			if chance <= 0.26 && p.shows(u, v, pitch, pitch) {
				p.box(u, v, pitch*0.5, pitch*0.42, glass.Light(brightness*left*(0.25+1.5*chance)))
			}
		}
	}
}

func (p *pen) cloudBank() {
	const plot = 80
	p.eachPlot(p.parallax(0.45).Add(geom.V(p.Seconds*4, 0)), plot, func(i, j int) {
		p.shift(plot*space.Noise(i, j, saltWeather), plot*space.Noise(i, j, saltWeather+1))
		if p.shows(-70, -30, 140, 60) {
			p.glow(0, 0, 76, 32, p.haze.Plus(sheen(0.2)).Fade(0.7))
		}
	})
}
