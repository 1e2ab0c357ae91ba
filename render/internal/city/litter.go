package city

import (
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/space"
)

// Nothing on the floor has height, since a fighter can walk through all of it.

// vary returns a number from −1 to 1 for the nth detail of a cell.
func vary(x, y, n int) float64 { return 2*space.Noise(x, y, saltLitter+2+n) - 1 }

func water(p *pen, x, y int, _ float64) {
	pool := p.lit(p.floor.Dim(0.78), 2*x+1, 2*y+1)
	for layer, colour := range [2]paint.Colour{pool.Plus(sheen(0.13)), pool} { // a lit lip, then the water
		for i := range 3 {
			p.oval(float64(i-1)*5.5, 3.5*vary(x, y, i)-0.5*float64(layer), 7.5+2*vary(x, y, i+3), 3.6, colour)
		}
	}
	p.glow(0, 0, 11, 4.5, p.lampColour(x, y).Light(0.14))
}

func glints(p *pen, x, y int, _ float64) {
	neon := p.lampColour(x, y)
	for i := range 3 {
		along, down := 3*vary(x, y, i)+p.pulse(x+i, y, 0.4), float64(i-1)*1.7
		p.box(along-3, down, 6-float64(i), 0.45, neon.Light(0.24))
	}
}

func crack(p *pen, x, y int, _ float64) {
	u, v := -13.0, 7*vary(x, y, 0)
	for i := 1; i <= 4; i++ {
		nextU, nextV := u+5+2*vary(x, y, i), v*0.6+4*vary(x, y, i+5)
		p.line(u, v, nextU, nextV, 0.75-0.1*float64(i), p.seam.Fade(0.7))
		if i == 2 {
			p.line(nextU, nextV, nextU+2, nextV+4, 0.4, p.seam)
		}
		u, v = nextU, nextV
	}
}

// grating draws a frame with bars across it, over a pit of some colour.
func (p *pen) grating(w, h float64, pit paint.Colour) {
	p.box(-w/2-1, -h/2-1, w+2, h+2, p.trim.Fade(0.2))
	p.fade(-w/2, -h/2, w, h, p.seam.Mix(pit, 0.3), pit)
	for u := 1.5 - w/2; u < w/2-1; u += 3 {
		p.box(u, -h/2, 1.4, h, p.floor)
	}
}

func drain(p *pen, _, _ int, _ float64) { p.grating(14, 7, paint.Ink) }

// grate is cold, since orange stripes would say that it hurts.
func grate(p *pen, _, _ int, _ float64) { p.grating(23, 13, p.seam) }

func oilStain(p *pen, x, y int, _ float64) {
	for i := range 4 {
		p.oval(7*vary(x, y, i), 4*vary(x, y, i+4), 7-1.5*float64(i), 4-0.8*float64(i), shade(0.2))
	}
}

func manhole(p *pen, x, y int, _ float64) {
	p.rimmed(0, 0, 9.5, 6.8, 0.9, p.seam, p.lit(p.floorAlt.Dim(1.1), 2*x+1, 2*y+1))
	for i := -1.0; i <= 1; i++ {
		half := 6 - 1.5*i*i
		p.box(-half, 2.6*i-0.3, 2*half, 0.7, p.seam.Fade(0.8))
	}
}

func floorLens(p *pen, _, _ int, _ float64) { p.rimmed(0, 0, 3, 2.2, 1, p.seam, p.lamps[0].Dim(0.55)) }

func floorGlow(p *pen, x, y int, _ float64) {
	p.glow(0, 0, 20, 14, p.lamps[0].Light(0.08+0.05*p.pulse(x, y, 0.2)))
}

func skylight(p *pen, _, _ int, _ float64) {
	p.box(-12, -7.5, 24, 15, p.seam)
	for i := range 6 {
		p.fade(-11+float64(i%3)*7.6, -6.6+float64(i/3)*7, 6.8, 6.2, p.lamps[1].Dim(0.24), p.lamps[1].Dim(0.38))
	}
	p.line(-6, 5, 1, -5, 1.6, sheen(0.1))
}
