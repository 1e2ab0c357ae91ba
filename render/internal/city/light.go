package city

import (
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/space"
)

// lightStep is the distance between samples of light. The floor is drawn with a
// corner on each, so pools of light cost no pixels of their own.
const lightStep = cell / 2

// Lamp makes a pool of light on the ground.
type Lamp struct {
	At     geom.Vec
	Radius float64
	Light  paint.Colour
}

func (l *Lamp) lightAt(ground geom.Vec) paint.Colour {
	d := ground.Sub(l.At)
	left := 1 - d.Dot(d)/(l.Radius*l.Radius)
	if left <= 0 {
		return paint.Colour{}
	}
	return l.Light.Light(left * left * left)
}

// lightMap is the light of every lamp that never moves.
type lightMap struct {
	columns, rows int
	samples       []paint.Colour
}

func (m *lightMap) add(l Lamp) {
	reach := int(l.Radius/lightStep) + 1
	cx, cy := int(l.At.X/lightStep), int(l.At.Y/lightStep)
	for y := max(cy-reach, 0); y <= min(cy+reach, m.rows-1); y++ {
		for x := max(cx-reach, 0); x <= min(cx+reach, m.columns-1); x++ {
			// Each lamp adds less where others shine, so a row of them never glares.
			s := &m.samples[y*m.columns+x]
			room := 1 - space.Clamp(float64(s.R+s.G+s.B)/0.6)
			*s = s.Plus(l.lightAt(geom.V(float64(x), float64(y)).Scale(lightStep)).Fade(room))
		}
	}
}

// hangLamps lights the ground by every lit wall, entrance and edge.
func (r *Roof) hangLamps() {
	r.light = lightMap{columns: 2*r.arena.Width + 1, rows: 2*r.arena.Height + 1}
	r.light.samples = make([]paint.Colour, r.light.columns*r.light.rows)
	r.light.add(Lamp{r.pad.At, 260, r.trim.Light(0.1)})
	r.light.add(Lamp{r.pad.At, 1.5 * r.pad.Radius, r.inlay.Light(r.emblem.spotlight)})
	for y := range r.arena.Height {
		for x := range r.arena.Width {
			at := middleOf(x, y)
			switch {
			case r.arena.At(x, y) == data.Entrance:
				r.light.add(Lamp{at, 60, r.lamps[1].Light(0.12)})
			case r.hasLamp(x, y):
				reach := 92.0
				if r.hearths && r.blockAt(x, y) == tall {
					reach = 52
				}
				r.light.add(Lamp{at.Add(geom.V(0, cell*0.7)), reach, r.lampColour(x, y).Light(0.24)})
			case r.hasPost(x, y):
				r.light.add(Lamp{at, 84, r.lampColour(x, y).Light(0.16)})
			}
		}
	}
}

// lampColour is shared by neighbours, so that a corner of the roof has a colour.
func (r *Roof) lampColour(x, y int) paint.Colour {
	const longestMachine = 4
	lamps := r.lamps[:]
	if r.hearths {
		if r.isWall(x, y) && r.blockAt(x, y) == tall {
			return lamps[0]
		}
		lamps = lamps[1:]
	}
	for range longestMachine {
		if r.isWall(x-1, y) && r.blockAt(x-1, y) == machine {
			x--
		}
	}
	return lamps[(x/5+y/4*2)%len(lamps)]
}

// lit returns a surface's colour at a sample of light.
func (r *Roof) lit(surface paint.Colour, column, row int) paint.Colour {
	return surface.Plus(r.light.samples[row*r.light.columns+column])
}

// shine draws the pools of the lamps that move.
func (p *pen) shine() {
	const spread = 0.9 // at which a glow falls off as the light of a fixed lamp does
	for _, l := range p.Lamps {
		p.Glow(p.lens.Ground(l.At), p.lens.Radii(spread*l.Radius), l.Light)
	}
}
