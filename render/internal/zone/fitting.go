package zone

import (
	"math"

	"outnumbered/combat/geom"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/scene"
	"outnumbered/render/internal/skin"
	"outnumbered/render/internal/space"
)

// fitting is a style that is a piece of the roof, and so shows at rest too.
type fitting struct {
	flat     func(piece) // under any warning
	standing func(piece) // over it
}

var fittings = map[skin.Style]fitting{
	skin.Rail:   {piece.railBed, piece.rail},
	skin.Puddle: {piece.puddle, piece.cable},
	skin.Rod:    {piece.earthing, piece.rod},
	skin.Steam:  {piece.grate, piece.steam},
	skin.Molten: {piece.crust, piece.melt},
	skin.Fan:    {piece.fan, piece.wind},
}

func (z *zone) fitting() (fitting, bool) {
	f, ok := fittings[z.Style]
	return f, ok && !z.Drops
}

// piece is a fitting being drawn.
type piece struct {
	*scene.Scene
	*zone
	sparse bool
	radius float64 // of the largest circle in it
	stir   float64 // from 0 at rest to 1 as its mark runs out
	power  float64
}

func (z *zone) piece(s *scene.Scene, sparse bool) piece {
	p := piece{Scene: s, zone: z, sparse: sparse, radius: min(z.shape.half.X, z.shape.half.Y), power: z.power(s)}
	if z.marked() {
		p.stir = z.progress(s)
	}
	return p
}

var (
	metal     = paint.Hex(0x8793b8)
	darkMetal = paint.Hex(0x39425f)
	copper    = paint.Hex(0x7d6a6c)
)

// some returns how many there are of a fine detail.
func (p piece) some(count int) int {
	if p.sparse {
		return (count + 1) / 2
	}
	return count
}

// chance returns a number from 0 to 1 that is this zone's own.
func (p piece) chance(i, salt int) float64 { return space.Noise(p.ID+97*salt, i, salt) }

// cycle returns how far one of several details is through a life of some ticks,
// and a number from 0 to 1 that changes with each life.
func (p piece) cycle(i, of int, life float64) (t, chance float64) {
	round, t := math.Modf(1 + p.Now()/life + float64(i)/float64(of) + p.chance(0, 0))
	return t, p.chance(i, 1+int(round))
}

// polar returns the ground at some turns round the middle, and a share of the radius out.
func (p piece) polar(turns, share float64) geom.Vec {
	return p.shape.at.Add(paint.Unit(2 * math.Pi * turns).Scale(share * p.radius))
}

func (p piece) pixel(ground geom.Vec, height float64) geom.Vec {
	return p.Lens.Point(space.Above(ground, height))
}

// patch fills a circle on the ground.
func (p piece) patch(at geom.Vec, radius float64, c paint.Colour) {
	p.Oval(p.Lens.Ground(at), p.Lens.Radii(radius), 0, c)
}

// blot fills a ragged circle, a share of the zone's size.
func (p piece) blot(share float64, c paint.Colour) {
	const lobes = 7
	p.patch(p.shape.at, (share-0.16)*p.radius, c)
	for i := range lobes {
		out := 0.42 + 0.2*p.chance(i, 3)
		p.patch(p.polar((float64(i)+0.6*p.chance(i, 2))/lobes, out), (share-out)*p.radius, c)
	}
}

// bar draws a line through some pixels, inked and lit as a limb is.
func (p piece) bar(width float64, c paint.Colour, through ...geom.Vec) {
	lit := geom.V(-0.15, -0.2).Scale(p.Px(width))
	for _, coat := range [...]struct {
		width  float64
		shift  geom.Vec
		colour paint.Colour
	}{{width + 1.4, geom.Vec{}, paint.Ink}, {width, geom.Vec{}, c.Dim(0.65)}, {0.5 * width, lit, c}} {
		for i := range through[1:] {
			p.Line(through[i].Add(coat.shift), through[i+1].Add(coat.shift), p.Px(coat.width), coat.colour)
		}
	}
}

// lamp is a point of light in the zone's colour.
func (p piece) lamp(at geom.Vec, size, strength float64) {
	p.Glow(at, p.Round(5*size), p.Colour.Light(0.6*strength))
	p.Disc(at, p.Px(size), p.Colour.Dim(0.5).Mix(paint.White, strength))
}
