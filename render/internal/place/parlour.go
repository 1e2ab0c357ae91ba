package place

import (
	"outnumbered/combat/geom"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/scene"
)

// parlour is a reward.
var parlour = furnishing{
	room: true, pool: scene.IconReward.Colour().Light(0.17), floor: pen.tiles,
	pieces: []piece{
		{geom.V(66, -10), 30, 60, pen.flashBoard},
		{geom.V(-66, -2), 32, 50, pen.chair},
		{geom.V(-58, 28), 11, 18, pen.trolley},
		{geom.V(70, 26), 20, 14, pen.bench},
	},
}

var leather = paint.Hex(0x94407c)

func (p pen) tiles() {
	const side, columns, rows = 13, 16, 6
	const left, back = -side * columns / 2, -36
	p.flat(left-2, -left+2, back-2, back+rows*side+2, 0, paint.Hex(0x171428))
	for n := range columns * rows {
		if x, y := left+side*float64(n%columns), back+side*float64(n/columns); (n+n/columns)%2 == 0 {
			p.flat(x, x+side, y, y+side, 0, paint.Hex(0x3a3452))
		}
	}
	if p.open {
		p.Glow(p.at(0, 0, 0), p.Lens.Radii(120), p.colour.Light(0.12))
		p.pad()
	}
}

// chair reclines under a lamp on an arm.
func (p pen) chair() {
	p.shadow(-26, 24, -12, -2)
	p.dish(v(-30, -12, 0), 5, steel.Dim(0.7))
	p.rod(1.5, steel, v(-30, -12, 0), v(-32, -12, 34), v(-18, -10, 50), v(-4, -8, 45))
	p.dish(v(0, -5, 0), 10, steel.Dim(0.7))
	p.rod(5, steel.Dim(1.2), v(0, -5, 1), v(0, -5, 10))
	profile := [...][2]float64{{-23, 27}, {-10, 12}, {9, 13}, {25, 6}} // along it, and up
	for i, from := range profile[:3] {
		to := profile[i+1]
		p.panel(leather.Dim(0.55), v(from[0], 0, from[1]), v(to[0], 0, to[1]), v(to[0], 0, to[1]-3.5), v(from[0]-1, 0, from[1]-3.5))
		p.panel(leather.Dim(1.15-0.13*float64(i)), v(from[0], -13, from[1]), v(to[0], -13, to[1]), v(to[0], 0, to[1]), v(from[0], 0, from[1]))
		p.line(v((from[0]+to[0])/2, -12, (from[1]+to[1])/2), v((from[0]+to[0])/2, -1, (from[1]+to[1])/2), 0.5, leather.Dim(0.6))
	}
	p.rod(5, leather.Dim(1.3), v(-24, -9, 30), v(-24, -4, 30))
	p.rod(1.8, steel.Dim(1.4), v(-11, 1, 17), v(3, 1, 17), v(3, 1, 11))
	if p.open {
		light := paint.White.Light(0.3 * p.solid)
		p.Quad([4]geom.Vec{p.at(-9, -8, 41), p.at(1, -8, 41), p.at(-24, 0, 6), p.at(20, 0, 6)}, [4]paint.Colour{light, light})
	}
	p.bulb(v(-4, -8, 41), 2.2, paint.Steel)
	p.panel(steel.Dim(1.3), v(-11, -8, 41.5), v(-7, -8, 47), v(-1, -8, 47), v(3, -8, 41.5))
}

func (p pen) trolley() {
	p.shadow(-10, 10, -7, 0)
	p.block(v(-10, -7, 3), v(10, 0, 4), steel.Dim(0.8))
	for _, x := range [2]float64{-9.5, 9.5} {
		p.rod(1, steel, v(x, 0, 0), v(x, 0, 12))
	}
	p.block(v(-11, -8, 12), v(11, 0, 13.5), steel.Dim(1.2))
	p.inkPots(v(-7, -4, 14), 4)
}

func (p pen) bench() {
	p.shadow(-19, 19, -9, 0)
	p.block(v(-19, -9, 0), v(19, -7, 14), leather.Dim(0.9))
	p.block(v(-19, -7, 0), v(0, 0, 6), leather.Dim(0.85))
	p.block(v(0, -7, 0), v(19, 0, 6), leather.Dim(0.85))
}

// flashBoard is sheets of designs, under a sign that says INK.
func (p pen) flashBoard() {
	const half, top = 27, 40
	p.shadow(-half, half, -4, 0)
	for _, x := range [2]float64{-half + 3, half - 3} {
		p.rod(1.6, steel, v(x, 0, 0), v(x, 0, top+4))
	}
	p.block(v(-half, -2, 6), v(half, 0, top), paint.Hex(0x4a4068))
	for i := range 8 {
		design := designs[i%len(designs)]
		p.sheet(v(12.6*float64(i%4)-19, 0, top-2.5-15.5*float64(i/4)-float64(i%3)/2), design, design.Colour().Dim(0.3))
	}
	const foot, head = top + 6, top + 17
	p.block(v(-half+2, -1, foot-3), v(half-2, 0, head+3), paint.Hex(0x241c38))
	p.glow(v(0, 0, foot+5), 44, p.colour.Light(0.25+0.05*p.Pulse(0.8)))
	p.neon(p.colour, v(-5, 0, foot), v(-4, 0, head))
	p.neon(p.colour, v(0, 0, foot), v(1, 0, head), v(7, 0, foot), v(8, 0, head))
	p.neon(p.colour, v(12, 0, foot), v(13, 0, head))
	p.neon(p.colour, v(20, 0, head), v(13, 0, foot+5), v(19, 0, foot))
	p.neon(paint.Hex(0x1fdcc0), v(-15, 0, head), v(-19, 0, foot+4), v(-18, 0, foot+1), v(-15, 0, foot-0.5), v(-12, 0, foot+1), v(-11, 0, foot+4), v(-15, 0, head))
}
