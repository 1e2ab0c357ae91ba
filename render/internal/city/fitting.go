package city

import (
	"math"

	"outnumbered/combat/geom"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/space"
)

// fitting is something fixed to a wall or lying on the floor. Only what moves of
// it is drawn on each frame, and either part may be nil.
type fitting struct{ fixed, moving part }

// part is drawn about the middle of a surface that is one cell wide and has the
// given room from top to bottom.
type part func(p *pen, x, y int, room float64)

func (f part) draw(p *pen, x, y int, room float64) {
	if f != nil {
		f(p, x, y, room)
	}
}

func hatch(p *pen, _, _ int, room float64) {
	h := room - 9
	p.box(-10, -h/2, 20, h, shade(0.22))
	p.box(-10, h/2, 20, 0.5, sheen(0.1))
}

func fanRadii(room float64) (rx, ry float64) { return 11.5, min(room/2-2, 8.3) }

func fanHousing(p *pen, _, _ int, room float64) {
	rx, ry := fanRadii(room)
	p.rimmed(0, 0, rx, ry, 0.8, p.trim.Dim(0.85), paint.Ink)
}

func fanBlades(p *pen, x, y int, room float64) {
	const blades = 5
	rx, ry := fanRadii(room)
	turn := p.Seconds * (3 + 3*space.Noise(x, y, saltFitting+3))
	for i := range blades {
		from := turn + float64(i)*2*math.Pi/blades
		p.Pie(p.origin, geom.V(rx-1.6, ry-1.4).Scale(p.lens.Scale), from, 0.65, p.wallTop.Dim(1.1))
	}
	p.oval(0, 0, 2.2, 1.5, p.trim)
}

func louvres(p *pen, _, _ int, room float64) {
	h := min(room-6, 18)
	p.box(-12, -h/2, 24, h, shade(0.7))
	for v := 1 - h/2; v < h/2-1.5; v += 3 {
		p.fade(-11, v, 22, 1.8, p.wallTop.Dim(1.1), p.wallTop.Dim(0.6))
	}
}

func solarPanel(p *pen, _, _ int, room float64) {
	h := room - 6
	p.box(-13, -h/2+1, 26.5, h+0.5, shade(0.5))
	p.box(-13, -h/2, 26, h, p.trim.Dim(0.8))
	for i := range 8 {
		p.fade(-12.4+float64(i%4)*6.3, (0.6-h/2)+float64(i/4)*(h-0.6)/2, 5.7, h/2-0.9, p.lamps[2].Dim(0.3), p.tower)
	}
}

func flueDepth(room float64) float64 { return min(room/2-3.5, 6.5) }

func flue(p *pen, _, _ int, room float64) {
	ry := flueDepth(room)
	p.oval(1, 2.5, 11, ry+0.5, shade(0.5))
	p.oval(0, 1.5, 10, ry, p.wallFace)
	p.rimmed(0, -1, 10, ry, 1.4, p.trim.Dim(0.8), paint.Ink)
}

func smoke(p *pen, x, y int, room float64) {
	p.glow(0, 0, 11, flueDepth(room), p.lamps[0].Light(0.65+0.25*p.pulse(x, y, 0.6)))
	for i := range 3 {
		_, t := math.Modf(p.Seconds*0.3 + float64(i)/3 + space.Noise(x, y, saltFitting+3))
		size := 7 + 9*t
		p.glow(9*t*t, -3-26*t, size, size, p.trim.Fade(0.3*math.Sin(t*math.Pi)))
	}
}

func plinth(p *pen, _, _ int, room float64) {
	p.rimmed(0, 1, 8, min(room/2-3, 5.5), 1, p.trim.Dim(0.8), p.wallFace)
}

func crystal(p *pen, x, y int, _ float64) {
	lamp := p.lampColour(x, y)
	up := -3 - 1.5*p.pulse(x, y, 0.3)
	p.glow(0, up, 15, 13, lamp.Light(0.3))
	p.Polygon(lamp.Dim(0.85), p.at(0, up-6.5), p.at(0, up+4.5), p.at(-3.6, up))
	p.Polygon(lamp.Dim(0.5), p.at(0, up-6.5), p.at(3.6, up), p.at(0, up+4.5))
}

func dish(p *pen, _, _ int, _ float64) {
	p.oval(2, 3, 9, 3.5, shade(0.4))
	p.rimmed(0, -1, 9, 6, 0.9, p.trim, p.wallTop.Dim(1.25))
	p.oval(1, 0, 6, 3.8, shade(0.2))
	p.line(1, 0, -3, -5.5, 0.8, p.trim.Dim(1.2))
}

// neonSign is a board of characters in a script of our own, three strokes each.
func neonSign(p *pen, x, y int, _ float64) {
	strokes := [...][4]float64{
		{-1, -1, 1, -1}, {-1, 0, 1, 0}, {-1, 1, 1, 1}, // across
		{-1, -1, -1, 1}, {0, -1, 0, 1}, {1, -1, 1, 1}, // down
		{1, -1, -1, 1}, {0, 0, 1, 1}, {0, 0, -1, 1}, // aslant
	}
	lamp := p.lampColour(x, y)
	p.box(-12, -15, 24, 28, lamp.Dim(0.55))
	p.box(-11.4, -14.4, 22.8, 26.8, paint.Ink)
	for i := range 4 {
		u, v := float64(i%2)*10.5-5.25, float64(i/2)*12-7
		for sort := range 3 {
			s := pick(strokes[3*sort:3*sort+3], x*4+i, y, saltFitting+4+sort)
			p.line(u+3.2*s[0], v+3.8*s[1], u+3.2*s[2], v+3.8*s[3], 1, lamp.Mix(paint.White, 0.3))
		}
	}
	p.glow(0, -1, 24, 24, lamp.Light(0.22))
}

func neonGlow(p *pen, x, y int, _ float64) {
	p.glow(0, -1, 12, 13, p.lampColour(x, y).Light(0.08*p.pulse(x, y, 1.3)))
}

func shutter(p *pen, _, _ int, room float64) {
	p.box(-12, -11, 24, room/2+9, shade(0.6))
	for v := -10.0; v < room/2-4; v += 3 {
		p.box(-11, v, 22, 2.2, p.wallTop.Dim(0.62))
	}
	p.box(-13, -13, 26, 2.5, p.wallTop.Dim(0.85))
}

func poster(p *pen, x, y int, _ float64) {
	ink := pick(p.lamps[:], x, y, saltFitting+3).Dim(0.4)
	p.fade(-8, -12, 16, 22, ink.Dim(0.7), ink.Dim(0.35))
	p.oval(0, -4, 4.6, 4.6, ink.Dim(1.3))
	p.box(-4.6, -4.6, 9.2, 1.6, paint.Ink)
	p.box(-5.5, 3.5, 11, 1.2, ink.Dim(1.3))
	p.box(-5.5, 6, 7, 0.8, ink)
}

func pipes(p *pen, x, y int, room float64) {
	for i := range 2 + int(2*space.Noise(x, y, saltFitting+3)) {
		u, joint := float64(i)*7-9, 10*vary(x, y, i)
		p.box(u, 2-room/2, 5.2, room-3, shade(0.5))
		p.box(u, 2-room/2, 4, room-3, p.wallTop.Dim(0.7))
		p.box(u+0.6, 2-room/2, 1, room-3, sheen(0.1))
		p.box(u-0.7, joint, 5.4, 2, p.wallTop)
	}
}

func furnace(p *pen, x, y int, _ float64) {
	fire := p.lampColour(x, y).Dim(0.85)
	p.box(-12.5, -9.5, 25, 23, p.wallTop.Dim(0.8))
	p.fade(-10.5, -7.5, 21, 19, fire.Dim(0.15), fire)
	for u := -7.8; u < 9; u += 4.6 {
		p.box(u, -7.5, 1.7, 19, paint.Ink)
	}
	p.glow(0, 6, 26, 22, p.lampColour(x, y).Light(0.18))
}

func furnaceGlow(p *pen, x, y int, _ float64) {
	p.glow(0, 5, 14, 11, p.lampColour(x, y).Light(0.14*p.pulse(x, y, 1.1)))
}

// lancet is a tall, pointed window.
func lancet(p *pen, x, y int, _ float64) {
	glass := p.lampColour(x, y)
	for i, colour := range [2]paint.Colour{p.trim.Dim(0.7), glass.Dim(0.5)} {
		w := 7.5 - float64(i)
		p.Polygon(colour, p.at(0, -9.5-w), p.at(w, -7), p.at(w, 7+w), p.at(-w, 7+w), p.at(-w, -7))
	}
	p.glow(0, 3, 20, 26, glass.Light(0.3))
	p.box(-0.5, -15, 1, 29, p.wallFace)
	p.box(-6.5, -3, 13, 1, p.wallFace)
}

const shelves, shelfPitch = 6, 4.6

func rack(p *pen, _, _ int, _ float64) {
	p.box(-10, -13, 20, 29, shade(0.6))
	for i := range shelves {
		p.box(-9, float64(i)*shelfPitch-12, 18, 3.6, p.wallTop.Dim(0.5))
	}
}

func rackLights(p *pen, x, y int, _ float64) {
	for i := range shelves {
		lamp := p.lamps[i%2].Dim(0.25 + 0.5*math.Round(p.pulse(x, y+i, 0.4)))
		p.box(-7.5, float64(i)*shelfPitch-10.7, 1.2+4*space.Noise(x, i, saltFitting), 0.9, lamp)
	}
}

// doorway stands behind an entrance.
func doorway(p *pen, _, _ int, room float64) {
	p.box(-14, -14, 26, room/2+14, p.wallTop)
	p.fade(-12, -12, 22, room/2+12, paint.Ink, p.lamps[1].Dim(0.22))
	p.tube(-9, -15.5, 7, -15.5, p.lamps[1])
}
