package city

import (
	"maps"
	"slices"

	"outnumbered/render/internal/layer"
	"outnumbered/render/internal/paint"
)

// Palettes is the colours of every district, by name.
type Palettes map[string]palette

type palette struct {
	floor, floorAlt, seam paint.Colour
	wallTop, wallFace     paint.Colour
	trim                  paint.Colour    // kerbs, rims and paint
	lamps                 [3]paint.Colour // signs, strips and the pools under them
	haze, tower           paint.Colour    // the city below
	windows               [2]paint.Colour
}

func (p *palette) keys() map[string]*paint.Colour {
	return map[string]*paint.Colour{
		"floor": &p.floor, "floor_alt": &p.floorAlt, "seam": &p.seam,
		"wall_top": &p.wallTop, "wall_face": &p.wallFace, "trim": &p.trim,
		"lamp1": &p.lamps[0], "lamp2": &p.lamps[1], "lamp3": &p.lamps[2],
		"haze": &p.haze, "tower": &p.tower, "window1": &p.windows[0], "window2": &p.windows[1],
	}
}

type paletteFile struct {
	District map[string]map[string]string `toml:"district"`
}

// LoadPalettes reads the built-in colours, and over them those in
// dir/looks/districts, unless dir is empty.
func LoadPalettes(dir string) (Palettes, error) {
	all := Palettes{}
	err := layer.Read(dir, "looks/districts", func(f *paletteFile, check layer.Check) {
		for name, colours := range layer.Sorted(f.District) {
			check.In("district", name).OneOf(name, Districts())
			p := all[name]
			keys := p.keys()
			for key, text := range layer.Sorted(colours) {
				if at := check.In("district", name, key); keys[key] == nil {
					at.Not(key, slices.Sorted(maps.Keys(keys)))
				} else {
					*keys[key] = at.Colour(text)
				}
			}
			all[name] = p
		}
	})
	return all, err
}
