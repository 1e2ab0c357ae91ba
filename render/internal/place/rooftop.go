package place

import (
	"outnumbered/combat/geom"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/scene"
)

// The places of the rooftop between missions.
var (
	artistsCorner = furnishing{floor: pen.rug, pieces: []piece{{geom.V(0, -24), 38, 40, pen.designLine}}}
	memorial      = furnishing{floor: pen.pad, pieces: []piece{{geom.V(0, -20), 34, 34, pen.tablets}}}
	specimens     = furnishing{floor: pen.pad, pieces: []piece{{geom.V(0, -20), 36, 36, pen.jars}}}
)

func (p pen) rug() {
	p.flat(-38, 38, -24, 24, 0, p.colour.Dim(0.2))
	p.Outline(p.Px(1.2), p.colour.Dim(0.5), p.at(-35, -21, 0), p.at(35, -21, 0), p.at(35, 21, 0), p.at(-35, 21, 0))
	p.Dashes(p.origin, 15, 2, 10, 0, 0.55, p.colour.Dim(0.42))
	p.inkPots(v(14, 15, 1), 4)
}

// designLine is designs hung between two lamps.
func (p pen) designLine() {
	const half, pole = 38, 40
	p.line(v(-half, 0, pole-3), v(half, 0, pole-3), 0.6, paint.Muted)
	for _, x := range [2]float64{-half, half} {
		p.rod(1.5, steel, v(x, 0, 0), v(x, 0, pole))
		p.bulb(v(x, 0, pole), 2.4, p.colour)
	}
	for i, x := range [4]float64{-29, -16, 16, 29} {
		p.sheet(v(x, 0, pole-3), designs[i], paint.Ink)
	}
}

// tablets each bear the lit route of a climb, and have candles at their feet.
func (p pen) tablets() {
	p.shadow(-33, 33, -8, 0)
	p.block(v(-34, -8, 0), v(34, 0, 3), steel.Dim(0.8))
	for i, x := range [3]float64{-22, 0, 22} {
		top := [3]float64{25, 34, 29}[i]
		p.block(v(x-8.5, -7, 3), v(x+8.5, -4, top), steel.Dim(0.75))
		p.glow(v(x, -4, top/2), 18, p.colour.Light(0.16))
		last := v(x, -4, 7)
		for step := 1; last.Z < top-8; step++ {
			next := v(x+4*float64((step*step+i)%3-1), -4, last.Z+5)
			p.line(last, next, 0.6, p.colour.Dim(0.8))
			p.line(next, next, 2.2, p.colour)
			last = next
		}
		p.bulb(last, 1.2+0.4*p.Pulse(0.5), p.colour)
	}
	for i, x := range [4]float64{-32, -11, 11, 32} {
		tall := 6 + 2*float64(i%2)
		p.rod(2, paper, v(x, -1, 3), v(x, -1, tall))
		p.bulb(v(x, -1, tall+2.5), 0.9+0.2*p.Pulse(1.1+0.2*float64(i)), warm)
	}
}

// jars each hold the head of an enemy, afloat.
func (p pen) jars() {
	p.shadow(-34, 34, -8, 0)
	for i, x := range [3]float64{-24, 0, 24} {
		top := 27 + 7*float64(i%2)
		p.block(v(x-10, -8, 0), v(x+10, 0, 5), steel.Dim(0.9))
		p.panel(p.colour.Dim(0.22), v(x-8.5, -3, 5), v(x+8.5, -3, 5), v(x+8.5, -3, top), v(x-8.5, -3, top))
		head := v(x, -3, top/2+2+1.6*p.Pulse(0.25+0.04*float64(i)))
		p.glow(head, 17, p.colour.Light(0.3))
		p.icon([3]scene.Icon{scene.IconPossess, scene.IconBoss, scene.IconElites}[i], head, 6, p.colour.Dim(0.85))
		for n := range 3 {
			bubble := v(x+5.5*float64(n-1), -3, 6+(top-7)*p.cycle(2*n+i, 5, 150))
			p.line(bubble, bubble, 1, p.colour.Fade(0.5))
		}
		p.line(v(x-6.5, -3, 8), v(x-6.5, -3, top-3), 0.8, paint.White.Fade(0.25))
		p.block(v(x-9.5, -6, top), v(x+9.5, -2, top+2.5), steel.Dim(0.9))
	}
}
