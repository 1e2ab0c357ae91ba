package city

// district is what a part of the city is built of. Its colours are its [palette].
type district struct {
	name string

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
		name:     "neon",
		slab:     concrete,
		litter:   []decal{puddle, puddle, puddle, drain, crack, manhole},
		machines: []fitting{fan, fan, fan, louvres, solarPanel},
		fronts:   []fitting{shutter, poster, pipes, louvres},
		sign:     neonSign,
		weather:  rain,
	},
	{
		name:     "foundry",
		slab:     steelPlate,
		litter:   []decal{hotGrate, hotGrate, chevronPaint, chevronPaint, drain, manhole},
		machines: []fitting{chimney, chimney, fan, louvres},
		fronts:   []fitting{pipes, shutter, pipes, louvres},
		sign:     furnace,
		weather:  embers,
	},
	{
		name:     "spire",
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
