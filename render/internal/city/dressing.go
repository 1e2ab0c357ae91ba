package city

import (
	"math"

	"outnumbered/combat/geom"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/space"
)

// dressings refit a district as a boss's arena. What has height stands on a wall or a
// kerb, or beyond the roof, so nobody walks through it.
var dressings = map[string]func(*district){
	"lanterns": func(d *district) {
		d.slab, d.litter, d.hearths = concrete, []fitting{puddle, {fixed: fallenPetals}, {fixed: fallenPetals}}, false
		d.fronts, d.sign, d.garland = []fitting{{fixed: paperScreen}}, fitting{fixed: banner}, lanternString
		d.ornament, d.post = fitting{lanternStand, standingLantern}, fitting{lanternStand, standingLantern}
		d.machines = []fitting{d.ornament}
	},
	"boilers": func(d *district) {
		d.slab, d.litter, d.hearths = steelPlate, []fitting{{fixed: oilStain}, {fixed: oilStain}, {fixed: drain}}, true
		d.fronts, d.sign = []fitting{{boiler, needle}, {fixed: pipes}, {wheelPit, flywheel}}, fitting{furnace, furnaceGlow}
		d.machines, d.ornament, d.garland = []fitting{chimney}, chimney, steamMain
	},
	"mirrors": func(d *district) {
		d.slab, d.litter, d.hearths = blackGlass, []fitting{{fixed: splinters}}, false
		d.fronts, d.sign = []fitting{{fixed: mirror}}, fitting{mirror, reflection}
		d.machines, d.ornament = []fitting{{fixed: dish}}, fitting{plinth, aerial}
	},
	"spires": func(d *district) {
		d.slab, d.litter, d.hearths = marble, []fitting{{fixed: crack}}, false
		d.fronts, d.sign = []fitting{{fixed: banner}, servers}, fitting{fixed: lancet}
		d.machines, d.ornament, d.outworks, d.clouds = []fitting{beacon}, beacon, spires, true
	},
}

func fallenPetals(p *pen, x, y int, _ float64) {
	for i := range 6 {
		u, v := 12*vary(x, y, i), 8*vary(x, y, i+6)
		p.line(u, v, u+1.2, v+0.6*vary(x, y, i+12), 1, p.inlay.Fade(0.3))
	}
}

// paperScreen is lit from behind.
func paperScreen(p *pen, _, _ int, _ float64) {
	p.fade(-13, -14, 25, 31, p.lamps[0].Dim(0.16), p.lamps[0].Dim(0.3))
	for i := range 4 {
		p.box(-13+float64(i)*8.1, -14, 0.9, 31, p.wallFace)
		p.box(-13, -14+float64(i)*8, 25, 0.9, p.wallFace)
	}
}

func banner(p *pen, _, _ int, _ float64) {
	cloth := p.inlay.Dim(0.26)
	p.Polygon(cloth, p.at(-8, -17), p.at(8, -17), p.at(8, 10), p.at(0, 16), p.at(-8, 10))
	p.box(-10, -18, 20, 1.5, p.trim)
	p.rimmed(0, 0, 5.4, 5.4, 0.9, p.inlay.Dim(0.62), cloth)
	p.Polygon(p.inlay.Dim(0.62), p.at(0, -8), p.at(1.6, 0), p.at(0, 8), p.at(-1.6, 0))
}

func (p *pen) lantern(u, v, size float64, c paint.Colour) {
	p.glow(u, v, 4.5*size, 4.5*size, c.Light(0.3))
	p.box(u-0.5*size, v-1.35*size, size, 2.7*size, paint.Ink)
	p.rimmed(u, v, size+0.5, 1.15*size+0.5, 0.5, paint.Ink, c.Dim(0.72))
	p.oval(u, v, 0.5*size, size, c.Mix(paint.White, 0.3).Dim(0.88))
	for _, rib := range [2]float64{-0.4, 0.4} {
		p.line(u-0.85*size, v+rib*size, u+0.85*size, v+rib*size, 0.35, shade(0.35))
	}
}

func lanternString(p *pen, x, y int, room float64) {
	const sag = 5
	top, sway := 1-room/2, 1.6*p.pulse(x, y, 0.3)-0.8
	for _, side := range [2]float64{-1, 1} {
		p.line(side*cell/2-1, top, side*cell/5-1, top+0.8*sag, 0.5, p.trim)
		p.line(side*cell/5-1, top+0.8*sag, -1, top+sag, 0.5, p.trim)
	}
	p.lantern(sway-1, top+sag+4.5, 3.3, p.lamps[x%2])
}

func lanternStand(p *pen, _, _ int, _ float64) {
	p.rimmed(0, 0.5, 4, 2.4, 0.6, paint.Ink, p.wallFace)
	p.line(0, 0, 0, -4, 1.6, paint.Ink)
}

func standingLantern(p *pen, x, y int, _ float64) {
	p.lantern(0, -7, 3.5, p.lamps[y%2].Dim(0.9+0.1*p.pulse(x, y, 0.8)))
}

func boiler(p *pen, _, _ int, _ float64) {
	p.line(0, -3, 0, 7, 24, paint.Ink)
	p.line(0, -3, 0, 7, 22.5, p.wallTop.Dim(0.7))
	p.line(-6, -6, -6, 10, 2.5, sheen(0.08))
	p.box(-11, 8, 22, 1.5, p.wallTop)
	p.rimmed(0, -1, 5.5, 5.5, 1.2, p.trim, p.lamps[2].Dim(0.3))
}

func needle(p *pen, x, y int, _ float64) {
	tip := paint.Unit(-1.2 + 0.5*p.pulse(x, y, 2.3) + p.pulse(x, y, 0.2)).Scale(3.6)
	p.line(0, -1, tip.X, tip.Y-1, 0.7, p.lamps[2].Mix(paint.White, 0.4))
}

func wheelPit(p *pen, _, _ int, _ float64) { p.rimmed(0, 3, 13, 13, 2.4, p.wallTop, paint.Ink) }

func flywheel(p *pen, x, _ int, _ float64) {
	for i := range 3 {
		tip := paint.Unit(p.Seconds*float64(x%2*2-1) + float64(i)*math.Pi/3).Scale(11)
		p.line(tip.X, 3+tip.Y, -tip.X, 3-tip.Y, 1.8, p.wallTop.Dim(0.85))
	}
	p.rimmed(0, 3, 3, 3, 1, p.trim, p.wallFace)
}

func steamMain(p *pen, _, _ int, room float64) {
	top := 2 - room/2
	p.fade(-cell/2-1, top, cell, 5.5, p.wallTop.Dim(1.25), p.wallTop.Dim(0.5))
	p.box(-cell/2-1, top-0.8, 2.4, 7, p.trim.Dim(0.75))
}

func blackGlass(p *pen, x, y int) { p.grit(x, y, 2) }

func splinters(p *pen, x, y int, _ float64) {
	for i := range 3 {
		u, v := 10*vary(x, y, i), 6*vary(x, y, i+3)
		p.Polygon(p.inlay.Fade(0.2), p.at(u, v), p.at(u+4, v+2*vary(x, y, i+6)), p.at(u+1, v+2.4))
	}
}

func mirror(p *pen, x, y int, _ float64) {
	p.box(-11.5, -16.5, 23, 34, p.trim.Dim(0.7))
	p.fade(-10.5, -15.5, 21, 32, p.inlay.Dim(0.3), p.inlay.Dim(0.1))
	p.Polygon(sheen(0.1), p.at(-10, 4), p.at(3, -15), p.at(9, -15), p.at(-10, 13))
	u, v := 5*vary(x, y, 0), 7*vary(x, y, 1)
	for i, end := range [5]geom.Vec{{X: -10, Y: -9}, {X: 2, Y: -15}, {X: 10, Y: -2}, {X: 5, Y: 16}, {X: -10, Y: 10}} {
		if vary(x, y, 2+i) > -0.5 {
			p.line(u, v, end.X, end.Y, 0.6, paint.Ink)
		}
	}
}

// reflection is a figure in a mirror, which comes and goes with nobody before it.
func reflection(p *pen, x, y int, _ float64) {
	seen := p.pulse(x, y, 0.13)
	p.Capsule(p.at(0, 1), p.at(0, 13), 5*p.lens.Scale, 3*p.lens.Scale, shade(0.7*seen))
	p.oval(0, -7, 3.4, 3.8, shade(0.7*seen))
	p.line(-1.6, -7, 1.6, -7, 0.9, p.lamps[0].Light(seen))
}

func aerial(p *pen, x, y int, _ float64) {
	lean := 3 * vary(x, y, 0)
	p.line(0, 0, lean, -17, 0.9, p.trim)
	for i := 1.0; i <= 3; i++ {
		u, v := lean*(i+1)/4.5, -17*(i+1)/4.5
		p.line(u-6+1.3*i, v, u+6-1.3*i, v-1, 0.6, p.trim)
	}
	p.glow(lean, -17, 4, 4, p.lamps[0].Light(0.8*p.pulse(x, y, 0.4)))
}

// spires stand in a ring about the roof, as the points of a crown, and lean out from it.
func spires(p *pen) {
	const count, foot, tip, half = 22, -150, 40, 17
	middle := cornerOf(p.arena.Width, p.arena.Height).Scale(0.5)
	for i := range count {
		out := paint.Unit(2 * math.Pi * (float64(i) + 0.5) / count)
		at := func(share, aside, height float64) geom.Vec {
			return p.lens.Point(space.Above(middle.Add(geom.V(out.X*middle.X*share+aside, out.Y*(middle.Y+60)*share)), height))
		}
		top, ridge := at(1.1, 0, tip-36*float64(i%2)), at(0.96, 0, foot)
		for _, side := range [2]float64{-1, 1} {
			stone := p.wallTop.Dim(0.62 - 0.22*side)
			p.Quad([4]geom.Vec{top, top, at(0.96, side*half, foot), ridge}, [4]paint.Colour{stone, stone, p.tower.Fade(0.4), p.tower.Fade(0.4)})
			p.Capsule(top, top.Lerp(at(0.96, side*half, foot), 0.8), 0.5*p.lens.Scale, 0, stone)
		}
		p.Capsule(top, top.Lerp(ridge, 0.6), 0.6*p.lens.Scale, 0, p.inlay.Dim(0.55))
		p.Glow(top, geom.V(9, 9).Scale(p.lens.Scale), p.inlay.Light(0.3+0.3*p.pulse(i, 0, 0.3)))
	}
}
