package place

import (
	"math"

	"outnumbered/combat/geom"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/scene"
	"outnumbered/render/internal/space"
)

// shelter is a rest. Like the parlour, it leaves the way to each door clear.
var shelter = furnishing{
	room: true, pool: warm.Mix(paint.Ember, 0.6).Light(0.2), floor: pen.mats,
	pieces: []piece{
		{geom.V(-66, -8), 30, 52, pen.noodleStall},
		{geom.V(66, -8), 30, 48, pen.cot},
		{geom.V(0, -8), 0, 0, pen.stringLights},
		{geom.V(-66, 8), 24, 9, pen.stools},
		{geom.V(54, 26), 9, 20, pen.brazier},
	},
}

var canvasGreen = paint.Hex(0x35806e)

func (p pen) mats() {
	straw := paint.Hex(0x5c4c40)
	p.flat(-104, 104, -34, 42, 0, paint.Ink.Fade(0.4))
	for i := range 9 {
		y, ragged := -33+float64(i)*8.2, 5*space.Noise(i, 0, 0)
		p.flat(-103+ragged, 98+ragged, y, y+7.5, 0, timber.Dim(0.5+0.14*space.Noise(i, 1, 0)))
	}
	p.patch(0, 0, 27, paint.Ink.Fade(0.5))
	for i := range 5 {
		p.patch(0, 0, 26-5*float64(i), straw.Dim(1-0.16*float64(i%2)))
	}
	if p.open {
		p.Glow(p.at(0, 4, 0), p.Lens.Radii(120), warm.Light(0.16))
		p.spot(26)
	}
}

func (p pen) noodleStall() {
	const half, stripes, eaves = 28, 8, 40
	p.shadow(-half, half, -16, 0)
	p.upright(-half+2, half-2, -16, 0, eaves-4, timber.Dim(0.4))
	p.glow(v(0, -12, 20), 34, warm.Light(0.5))
	p.block(v(-half+1, -11, 0), v(half-1, 0, 14), timber.Dim(1.35))
	for x := -21.0; x < half; x += 7 {
		p.line(v(x, 0, 1), v(x, 0, 12), 0.5, paint.Ink.Fade(0.5))
	}
	p.block(v(-20, -8, 14), v(-8, -3, 21), steel.Dim(1.3))
	for _, x := range [2]float64{4, 16} {
		p.dish(v(x, -4, 15.5), 3.4, paper)
		if p.open {
			p.dish(v(x, -4, 16.2), 2, warm.Dim(0.8))
			p.line(v(x, -4, 17), v(x+4.5, -4, 21), 0.5, paper)
		}
	}
	if p.open {
		p.steam(v(-14, -5, 22))
	} else { // the blind is down
		for z := 16.0; z < eaves-4; z += 3 {
			p.upright(-half+1, half-1, 0, z, z+2.6, timber.Dim(1.3))
		}
	}
	for _, x := range [2]float64{-half, half} {
		p.rod(1.8, timber.Dim(1.2), v(x, 0, 0), v(x, 0, eaves))
	}
	p.panel(canvasGreen, v(-half-3, 2, eaves-4), v(half+3, 2, eaves-4), v(half+3, 2, eaves), v(half, -14, eaves+4), v(-half, -14, eaves+4), v(-half-3, 2, eaves))
	for i := range stripes {
		from, to, cloth := 2*float64(i)/stripes-1, 2*float64(i+1)/stripes-1, [2]paint.Colour{canvasGreen, paper.Mix(warm, 0.3).Dim(0.85)}[i%2]
		p.face(cloth, v(from*half, -14, eaves+4), v(to*half, -14, eaves+4), v(to*(half+3), 2, eaves), v(from*(half+3), 2, eaves))
		p.line(v((from+to)/2*(half+3), 2, eaves-3.8), v((from+to)/2*(half+3), 2, eaves-3.9), 2*(half+3.0)/stripes, cloth.Dim(0.72))
	}
	lantern := v(-half-4+0.8*p.Pulse(0.3), 2, 25)
	p.line(lantern, v(-half-3, 2, eaves-3), 0.5, steel)
	p.rod(7, warm.Dim(0.9), lantern.Sub(v(0, 0, 1.5)), lantern.Add(v(0, 0, 1.5)))
	p.icon(scene.IconRest, lantern, 2.6, canvasGreen.Dim(0.7))
	p.glow(lantern, 20, warm.Light(0.35))
}

func (p pen) stools() {
	for _, x := range [3]float64{-18, 0, 18} {
		p.rod(1.3, steel, v(x-2.5, 0, 0), v(x, 0, 7), v(x+2.5, 0, 0))
		p.dish(v(x, 0, 7.5), 4.4, canvasGreen)
	}
}

// cot stands under a tarpaulin.
func (p pen) cot() {
	const half, eaves = 28, 40
	tarp := paint.Hex(0x44587e)
	p.shadow(-half, half, -16, 0)
	p.panel(tarp.Dim(0.5), v(-half, -18, 0), v(half, -18, 0), v(half, -18, eaves-8), v(-half, -18, eaves-8))
	p.glow(v(0, -14, 18), 30, warm.Light(0.3))
	for _, x := range [2]float64{-21, 21} {
		p.rod(1.3, steel, v(x, -1, 0), v(x, -1, 6))
	}
	p.block(v(-23, -15, 5), v(23, -1, 8), paper.Dim(0.72))
	p.block(v(-9, -15, 4), v(23, -1, 9), paint.Hex(0x8a5468))
	p.flat(-9, -4, -15, -1, 9, paint.Hex(0xb88494))
	p.rod(6.5, paper, v(-17, -11, 10), v(-17, -5, 10))
	for _, x := range [2]float64{-half, half} {
		p.rod(1.5, steel, v(x, 0, 0), v(x, 0, eaves+1))
	}
	p.panel(tarp, v(-half, 0, eaves), v(0, 1, eaves-4), v(half, 0, eaves), v(half-2, -16, eaves), v(-half+2, -16, eaves))
	p.face(tarp.Dim(0.8), v(0, 1, eaves-4), v(half, 0, eaves), v(half-2, -16, eaves), v(4, -16, eaves))
	p.flat(-17, -8, -11, -4, eaves, canvasGreen.Dim(0.8))
}

// stringLights hang from the stall to the cot, and on along its eaves.
func (p pen) stringLights() {
	for _, span := range [2][3]float64{{-38, 38, 8}, {38, 94, 5}} {
		bulbs, last := int((span[1]-span[0])/8), v(span[0], 0, 41)
		for i := 1; i <= bulbs; i++ {
			t := float64(i) / float64(bulbs)
			next := v(space.Lerp(span[0], span[1], t), 0, 41-4*span[2]*t*(1-t))
			p.line(last, next, 0.5, steel.Dim(0.8))
			if last = next; i < bulbs {
				p.bulb(next.Sub(v(0, 0, 1.4)), 1.2, warm.Dim(0.9+0.1*math.Sin(p.Now()/20+2*float64(i))))
			}
		}
	}
}

// brazier keeps its fire in a raised bowl, so that it is not taken for burning ground.
func (p pen) brazier() {
	p.patch(2, 0, 9, paint.Ink.Fade(0.35))
	for _, x := range [3]float64{-6, 6, 0} {
		p.rod(1.2, steel.Dim(0.8), v(x, 2-math.Abs(x)/2, 0), v(x/3, 0, 8))
	}
	p.dish(v(0, 0, 8), 6.2, steel.Dim(0.5))
	p.dish(v(0, 0, 11), 8, steel)
	p.dish(v(0, 0, 11), 6, paint.Ember.Dim(0.45))
	if !p.open {
		p.steam(v(0, 0, 12))
		return
	}
	p.glow(v(0, 0, 14), 30, warm.Light(0.22+0.06*p.Pulse(1.7)))
	for i := range 4 {
		p.Flame(space.Above(p.origin.Add(geom.V(2.2*float64(i)-3.3, float64(i%2))), 10), 13*p.solid, p.cycle(3*i, 4, 44), paint.Ember)
	}
}
