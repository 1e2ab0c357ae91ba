package city

// district is what a part of the city is built of. Its colours are its [palette].
type district struct {
	name string

	slab     func(p *pen, x, y int) // joints and wear on one cell of floor
	litter   []fitting              // strewn over the floor
	machines []fitting              // on top of walls
	fronts   []fitting              // on the faces of tall walls
	sign     fitting                // the one that lights the floor in front of it
	post     fitting                // on the kerb
	weather  weather
	clouds   bool // the roof stands above them
	hearths  bool // the first lamp is fire, which stays in the tall walls and off the floor where hazards lie

	// A boss's arena may add these.
	emblem   emblem
	ornament fitting    // on every other cell of the walls that bound the roof
	garland  part       // hung along the tall walls
	outworks func(*pen) // what stands about the roof, in the city
}

// The fittings that move.
var (
	fan       = fitting{fanHousing, fanBlades}
	chimney   = fitting{flue, smoke}
	beacon    = fitting{plinth, crystal}
	servers   = fitting{rack, rackLights}
	puddle    = fitting{water, glints}
	marker    = fitting{bollard, bollardLight}
	floorLamp = fitting{floorLens, floorGlow}
)

var districts = [...]district{
	{
		name:     "neon",
		slab:     concrete,
		litter:   []fitting{puddle, puddle, puddle, {fixed: drain}, {fixed: crack}, {fixed: manhole}},
		machines: []fitting{fan, fan, fan, {fixed: louvres}, {fixed: solarPanel}},
		fronts:   []fitting{{fixed: shutter}, {fixed: poster}, {fixed: pipes}, {fixed: louvres}},
		sign:     fitting{neonSign, neonGlow},
		post:     marker,
		weather:  rain,
	},
	{
		name:     "foundry",
		slab:     steelPlate,
		litter:   []fitting{{fixed: grate}, {fixed: oilStain}, {fixed: oilStain}, {fixed: drain}, {fixed: manhole}},
		machines: []fitting{chimney, chimney, fan, {fixed: louvres}},
		fronts:   []fitting{{fixed: pipes}, {fixed: shutter}, {fixed: pipes}, {fixed: louvres}},
		sign:     fitting{furnace, furnaceGlow},
		post:     marker,
		weather:  embers,
		hearths:  true,
	},
	{
		name:     "spire",
		slab:     marble,
		litter:   []fitting{floorLamp, {fixed: skylight}, floorLamp},
		machines: []fitting{beacon, {fixed: solarPanel}, beacon, {fixed: dish}},
		fronts:   []fitting{servers, servers, {fixed: louvres}},
		sign:     fitting{fixed: lancet},
		post:     marker,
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
