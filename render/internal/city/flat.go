package city

import (
	"outnumbered/data"
	"outnumbered/render/internal/paint"
)

// Flat returns one colour for each sort of cell in a district, for a map that is
// seen from too far to have any detail.
func (l Looks) Flat(district string) [4]paint.Colour {
	p := l.palettes[districtNamed(district).name]
	return [...]paint.Colour{
		data.Drop:     paint.Ink,
		data.Floor:    p.floorAlt.Mix(p.trim, 0.1),
		data.Wall:     p.wallTop.Mix(paint.Muted, 0.5),
		data.Entrance: p.lamps[1],
	}
}
