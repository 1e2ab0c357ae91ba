package city

import "outnumbered/render/internal/paint"

// district is the look of a part of the city. No colour here is bright, or near
// either cue's: figures and cues must stay the brightest things on the screen.
type district struct {
	name string

	floor, floorAlt, seam paint.Colour
	wallTop, wallFace     paint.Colour
	trim                  paint.Colour    // kerbs, rims and paint
	lamps                 [3]paint.Colour // signs, strips and the pools under them
	haze, tower           paint.Colour    // the city below
	windows               [2]paint.Colour

	slab     func(p *pen, x, y int) // joints and wear on one cell of floor
	litter   []decal                // strewn over the floor
	machines []fitting              // on top of walls
	fronts   []fitting              // on the faces of tall walls
	sign     fitting                // the one that lights the floor in front of it
	weather  weather
	clouds   bool // the roof stands above them
}

var districts = [...]district{
	{
		name:  "neon",
		floor: paint.Hex(0x20273f), floorAlt: paint.Hex(0x272f4b), seam: paint.Hex(0x141a2d),
		wallTop: paint.Hex(0x343e5e), wallFace: paint.Hex(0x181d33), trim: paint.Hex(0x66759f),
		lamps: [3]paint.Colour{paint.Hex(0xd23cf0), paint.Hex(0x1fdcc0), paint.Hex(0x4f7dff)},
		haze:  paint.Hex(0x21123f), tower: paint.Hex(0x0a0c1b),
		windows:  [2]paint.Colour{paint.Hex(0x58b8e0), paint.Hex(0xd070c8)},
		slab:     concrete,
		litter:   []decal{puddle, puddle, puddle, drain, crack, manhole},
		machines: []fitting{fan, fan, fan, louvres, solarPanel},
		fronts:   []fitting{shutter, poster, pipes, louvres},
		sign:     neonSign,
		weather:  rain,
	},
	{
		name:  "foundry",
		floor: paint.Hex(0x1b252e), floorAlt: paint.Hex(0x232f3a), seam: paint.Hex(0x0e141b),
		wallTop: paint.Hex(0x37444f), wallFace: paint.Hex(0x151b22), trim: paint.Hex(0x6b7c86),
		lamps: [3]paint.Colour{paint.Hex(0xf0601c), paint.Hex(0xf0601c), paint.Hex(0x2aa8c0)},
		haze:  paint.Hex(0x42190d), tower: paint.Hex(0x0c0b10),
		windows:  [2]paint.Colour{paint.Hex(0xe0803c), paint.Hex(0xa85a30)},
		slab:     steelPlate,
		litter:   []decal{hotGrate, hotGrate, chevronPaint, chevronPaint, drain, manhole},
		machines: []fitting{chimney, chimney, fan, louvres},
		fronts:   []fitting{pipes, shutter, pipes, louvres},
		sign:     furnace,
		weather:  embers,
	},
	{
		name:  "spire",
		floor: paint.Hex(0x1f1e3b), floorAlt: paint.Hex(0x201f3d), seam: paint.Hex(0x111024),
		wallTop: paint.Hex(0x403f6b), wallFace: paint.Hex(0x17162f), trim: paint.Hex(0x7a7cae),
		lamps: [3]paint.Colour{paint.Hex(0x6fa8ff), paint.Hex(0x7a5cff), paint.Hex(0x6fa8ff)},
		haze:  paint.Hex(0x101a3a), tower: paint.Hex(0x070a1a),
		windows:  [2]paint.Colour{paint.Hex(0xa8c8ff), paint.Hex(0x6a80d0)},
		slab:     marble,
		litter:   []decal{floorLamp, skylight, floorLamp},
		machines: []fitting{beacon, solarPanel, beacon, dish},
		fronts:   []fitting{servers, servers, louvres},
		sign:     lancet,
		weather:  snow,
		clouds:   true,
	},
}

// Districts returns the names of the districts. The first is the default.
func Districts() []string {
	names := make([]string, len(districts))
	for i := range districts {
		names[i] = districts[i].name
	}
	return names
}

func districtNamed(name string) *district {
	for i := range districts {
		if districts[i].name == name {
			return &districts[i]
		}
	}
	return &districts[0]
}
