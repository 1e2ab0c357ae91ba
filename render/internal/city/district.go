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
		haze:  paint.Hex(0x2a1650), tower: paint.Hex(0x0d1022),
		windows:  [2]paint.Colour{paint.Hex(0x58b8e0), paint.Hex(0xd070c8)},
		slab:     concrete,
		litter:   []decal{puddle, puddle, drain, crack, crack, manhole, cable},
		machines: []fitting{fan, fan, louvres, solarPanel},
		fronts:   []fitting{shutter, poster, pipes, louvres},
		sign:     neonSign,
		weather:  rain,
	},
	{
		name:  "foundry",
		floor: paint.Hex(0x232a2e), floorAlt: paint.Hex(0x2c3538), seam: paint.Hex(0x12171a),
		wallTop: paint.Hex(0x414a4b), wallFace: paint.Hex(0x1c2023), trim: paint.Hex(0x7d827a),
		lamps: [3]paint.Colour{paint.Hex(0xe8702a), paint.Hex(0xe8702a), paint.Hex(0x3fd08a)},
		haze:  paint.Hex(0x55230f), tower: paint.Hex(0x120e10),
		windows:  [2]paint.Colour{paint.Hex(0xe0803c), paint.Hex(0xa85a30)},
		slab:     steelPlate,
		litter:   []decal{hotGrate, hotGrate, oilStain, chevronPaint, cable, manhole},
		machines: []fitting{chimney, chimney, fan, louvres},
		fronts:   []fitting{pipes, shutter, pipes, louvres},
		sign:     furnace,
		weather:  embers,
	},
	{
		name:  "spire",
		floor: paint.Hex(0x242440), floorAlt: paint.Hex(0x2e2c50), seam: paint.Hex(0x18172d),
		wallTop: paint.Hex(0x4a4b74), wallFace: paint.Hex(0x1d1c38), trim: paint.Hex(0x8d90bd),
		lamps: [3]paint.Colour{paint.Hex(0x9fc4ff), paint.Hex(0x7a6cff), paint.Hex(0x9fc4ff)},
		haze:  paint.Hex(0x1c2852), tower: paint.Hex(0x0e1430),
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
