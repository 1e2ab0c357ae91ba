package city

import (
	"math"

	"outnumbered/combat/geom"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/space"
)

// weather is specks that drift over the roof. It is drawn under the figures and
// kept faint, so that it is never taken for a spark or a shot.
type weather struct {
	colour   paint.Colour
	travel   geom.Vec // over a speck's life, in units on the screen
	life     float64  // seconds
	streak   float64  // share of its travel that a speck is long
	width    float64
	sway     float64
	splashes bool
	thunder  bool // lightning plays in the city below
}

var (
	rain   = weather{colour: paint.Hex(0x3a4670), travel: geom.V(-16, 80), life: 0.5, streak: 0.13, width: 0.45, splashes: true}
	embers = weather{colour: paint.Hex(0xb85420), travel: geom.V(22, -56), life: 3.2, streak: 0.015, width: 0.9, sway: 5}
	snow   = weather{colour: paint.Hex(0x66709c), travel: geom.V(-60, 44), life: 3.6, width: 1.2, sway: 4}
)

var weathers = map[string]weather{
	"rain": rain, "embers": embers, "snow": snow,
	"petals": {colour: paint.Hex(0x8c4a78), travel: geom.V(-46, 40), life: 4.4, streak: 0.02, width: 1.3, sway: 7},
	"ash":    {colour: paint.Hex(0x4c5058), travel: geom.V(14, 42), life: 4.8, width: 1.2, sway: 4},
	"static": {colour: paint.Hex(0x40386c), travel: geom.V(26, 0), life: 1.1, streak: 0.3, width: 0.45},
	"storm":  {colour: paint.Hex(0x3c4a70), travel: geom.V(-84, 70), life: 0.42, streak: 0.2, width: 0.5, splashes: true, thunder: true},
}

// lightning lights the clouds every few seconds. It stays below the roof, since a
// bolt that lands on the floor is a hazard.
func (p *pen) lightning() {
	const period, lasts = 3.4, 0.7 // seconds
	round, t := math.Modf(p.Seconds / period)
	n, glare := int(round), p.Flash*space.Ramp(lasts, 0, t*period)
	if glare <= 0 {
		return
	}
	glow := paint.Hex(0x8fa8ff)
	p.Rect(geom.Vec{}, p.lens.Size, glow.Light(0.13*glare))
	at := geom.V(p.lens.Size.X*(float64(n%2)*0.84+0.16*space.Noise(n, 0, saltWeather)), 0)
	for i := range 14 {
		next := at.Add(geom.V(44*(space.Noise(n, i, saltWeather+1)-0.5)*p.lens.Scale, p.lens.Size.Y/14))
		p.Beam(at, next, 14*p.lens.Scale, glow.Light(0.2*glare))
		p.Line(at, next, p.lens.Scale, glow.Light(0.7*glare*glare))
		at = next
	}
}

func (w *weather) draw(p *pen) {
	const plot = 52 // one speck to each square of this many units
	p.eachPlot(p.parallax(1), plot, func(i, j int) {
		lives, t := math.Modf(p.Seconds/w.life + space.Noise(i, j, saltWeather))
		salt := saltWeather + 2*int(lives)
		p.shift(plot*space.Noise(i, j, salt+1), plot*space.Noise(i, j, salt+2))
		if w.splashes {
			if t > 0.6 {
				p.splash((t-0.6)/0.4, w.colour)
				return
			}
			t /= 0.6
		}
		at := w.travel.Scale(t - 1).Add(geom.V(w.sway*math.Sin(7*t+float64(i)), 0))
		tail := at.Sub(w.travel.Scale(w.streak))
		p.line(at.X, at.Y, tail.X, tail.Y, w.width, w.colour.Light(min(2*math.Sin(t*math.Pi), 1)))
	})
}

func (p *pen) splash(t float64, colour paint.Colour) {
	if under := cellAt(p.lens.ToWorld(p.origin)); p.isOpen(under.x, under.y) {
		p.Ring(p.origin, p.lens.Radii(0.8+3*t), 0.35*p.lens.Scale, colour.Light(0.8*(1-t)))
	}
}
