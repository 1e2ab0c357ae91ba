// Package city draws the rooftop that a fight is on, and the city below it.
//
//	roof := city.NewRoof(arena, "neon", "", looks)
//	roof.DrawCity(canvas, lens, moment)
//	roof.Draw(canvas, lens, floor, moment)
//
// Everything comes from the map and a hash of each cell, so a new map needs no
// art, and a draw costs what is on the screen however large the map is. What
// never moves is baked into a texture as it comes into view. The
// roof is drawn whole before any figure or cue, so it can never hide one; walls
// are shaped to make that look right (see [block]).
package city

import (
	"math"

	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/space"
)

const (
	cell     = float64(data.CellSize)
	cellDeep = cell * space.Squash // a cell's height on the screen, in units
)

// Roof is a map dressed as one of the districts.
type Roof struct {
	arena *data.Map // as it stands
	built *data.Map // before any floor fell, by which all that is on it is placed
	slabs []slab    // that have lately fallen
	district
	palette
	blocks []block // for each cell that is wall
	light  lightMap
	pad    geom.Sector // where the emblem is painted

	gaps, holes []paint.Box // scratch for a draw
}

// Moment is what changes about a roof from draw to draw.
type Moment struct {
	Seconds float64
	Flash   float64 // how bright lightning may be, from 0 to 1
	Locked  bool    // the exits are barred
	Lamps   []Lamp  // that move, such as the hero's light
	Doors   []Door
}

// NewRoof dresses a map as a district, and over that as a boss's arena if the looks
// have one for that kind. A name that is no district's gets the first.
func NewRoof(arena *data.Map, district, boss string, looks Looks) *Roof {
	r := &Roof{arena: arena, built: arena, district: *districtNamed(district)}
	r.palette = looks.palettes[r.name]
	r.raiseBlocks()
	r.pad, r.emblem = r.widestClearing(), landingPad
	if lair, ok := looks.lairs[boss]; ok {
		lair.dress(r)
	}
	r.hangLamps()
	return r
}

// DrawCity draws all that lies below the roof. With [Roof.Draw] after it, it
// covers every pixel.
func (r *Roof) DrawCity(c *paint.Canvas, lens space.Lens, m Moment) {
	p := r.pen(c, lens, m)
	p.findGaps()
	p.sky()
	if p.detailed && len(p.gaps) > 0 {
		p.skyline()
	}
}

// Behind reports whether a body that drops from a place goes down behind the
// roof, and so belongs between [Roof.DrawCity] and [Roof.Draw].
func (r *Roof) Behind(ground geom.Vec) bool {
	at := cellAt(ground)
	return r.isDrop(at.x, at.y) && r.isDrop(at.x, at.y-1) && r.isOpen(at.x, at.y+1)
}

// Draw draws the building and the weather. Lamps light the boxes of [Roof.Floor].
func (r *Roof) Draw(c *paint.Canvas, lens space.Lens, floor []paint.Box, m Moment) {
	p := r.pen(c, lens, m)
	p.showBaked()
	p.Within(floor, p.shine)
	if p.detailed {
		p.drawEmblem(p.emblem.moving, floor)
	}
	p.dropSlabs()
	p.eachCell(1, 2, p.animate)
	p.eachCell(1, 2, p.entrance)
	if p.detailed {
		p.weather.draw(&p)
	}
}

// animate draws whatever moves in a cell, over what is baked.
func (p *pen) animate(x, y int) {
	switch {
	case p.isWall(x, y):
		front, room := p.frontFitting(x, y)
		front.moving.draw(p, x, y, room)
		if room > 0 {
			p.garland.draw(p, x, y, room)
		}
		top, room := p.topFitting(x, y)
		top.moving.draw(p, x, y, room)
	case p.isOpen(x, y):
		if p.detailed {
			p.decal(x, y).moving.draw(p, x, y, 0)
		}
		if p.hasPost(x, y) {
			p.moveToPost(x, y)
			p.post.moving.draw(p, x, y, 0)
		}
	}
}

// Floor appends the open ground on the screen, less what low walls overhang, as
// boxes that do not overlap.
func (r *Roof) Floor(boxes []paint.Box, lens space.Lens) []paint.Box {
	p := r.pen(nil, lens, Moment{})
	hidden := func(x, y int) float64 {
		if r.isWall(x, y+1) {
			return overhang
		}
		return 0
	}
	for y := max(p.first.y, 0); y <= min(p.last.y, r.arena.Height-1); y++ {
		for x := max(p.first.x, 0); x <= min(p.last.x, r.arena.Width-1); x++ {
			if !r.isOpen(x, y) {
				continue
			}
			lo := lens.Ground(geom.V(float64(x), float64(y)).Scale(cell))
			for x < p.last.x && r.isOpen(x+1, y) && hidden(x+1, y) == hidden(x, y) {
				x++
			}
			hi := lens.Ground(geom.V(float64(x+1), float64(y+1)).Scale(cell))
			boxes = append(boxes, paint.Box{Lo: lo, Hi: hi.Sub(geom.V(0, hidden(x, y)*lens.Scale))})
		}
	}
	return boxes
}

// spot is a cell's column and row.
type spot struct{ x, y int }

func cellAt(ground geom.Vec) spot {
	return spot{int(math.Floor(ground.X / cell)), int(math.Floor(ground.Y / cell))}
}

func middleOf(x, y int) geom.Vec { return geom.V((float64(x)+0.5)*cell, (float64(y)+0.5)*cell) }

func (r *Roof) isDrop(x, y int) bool { return r.arena.At(x, y) == data.Drop }
func (r *Roof) isWall(x, y int) bool { return r.arena.At(x, y) == data.Wall }
func (r *Roof) isOpen(x, y int) bool { return !r.isDrop(x, y) && !r.isWall(x, y) }

// widestClearing finds the largest square of floor, and of those the nearest to
// the middle of the map.
func (r *Roof) widestClearing() geom.Sector {
	const widest = 7 // cells; a larger pad would not be seen whole
	var best geom.Sector
	middle := geom.V(float64(r.arena.Width), float64(r.arena.Height)).Scale(cell / 2)
	above, row := make([]int, r.arena.Width+1), make([]int, r.arena.Width+1)
	for y := range r.arena.Height {
		for x := range r.arena.Width {
			row[x+1] = 0
			if r.isOpen(x, y) {
				row[x+1] = min(min(row[x], above[x], above[x+1])+1, widest)
			}
			half := float64(row[x+1]) * cell / 2
			at := geom.V(float64(x+1)*cell-half, float64(y+1)*cell-half)
			if half > best.Radius || half == best.Radius && at.Dist(middle) < best.At.Dist(middle) {
				best = geom.Sector{At: at, Radius: half}
			}
		}
		above, row = row, above
	}
	return best
}

// Salts keep the choices made for one cell independent of each other.
const (
	saltTone = iota * 100
	saltLitter
	saltLamp
	saltFitting
	saltWear
	saltWindow
	saltTower
	saltWeather
)

// pick chooses one of some things for a cell, the same on every draw.
func pick[T any](things []T, x, y, salt int) T {
	return things[int(space.Noise(x, y, salt)*float64(len(things)))]
}
