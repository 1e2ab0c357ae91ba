package city

import (
	"maps"
	"slices"

	"outnumbered/data"
	"outnumbered/render/internal/layer"
	"outnumbered/render/internal/paint"
)

// Looks is the colours of every district, and the arena of each kind of boss that has one.
type Looks struct {
	palettes map[string]palette
	lairs    map[string]lair
}

type palette struct {
	floor, floorAlt, seam paint.Colour
	wallTop, wallFace     paint.Colour
	trim                  paint.Colour    // kerbs, rims and paint
	lamps                 [3]paint.Colour // signs, strips and the pools under them
	haze, tower           paint.Colour    // the city below
	windows               [2]paint.Colour
	inlay                 paint.Colour // of the emblem in a boss's arena
}

func (p *palette) keys() map[string]*paint.Colour {
	return map[string]*paint.Colour{
		"floor": &p.floor, "floor_alt": &p.floorAlt, "seam": &p.seam,
		"wall_top": &p.wallTop, "wall_face": &p.wallFace, "trim": &p.trim, "inlay": &p.inlay,
		"lamp1": &p.lamps[0], "lamp2": &p.lamps[1], "lamp3": &p.lamps[2],
		"haze": &p.haze, "tower": &p.tower, "window1": &p.windows[0], "window2": &p.windows[1],
	}
}

// paint checks some colours, by their keys, and lays them over a palette's own.
func (p *palette) paint(colours map[string]string, check layer.Check) {
	keys := p.keys()
	for key, text := range layer.Sorted(colours) {
		if at := check.In(key); keys[key] == nil {
			at.Not(key, slices.Sorted(maps.Keys(keys)))
		} else {
			*keys[key] = at.Colour(text)
		}
	}
}

type looksFile struct {
	District map[string]map[string]string `toml:"district"`
	Boss     map[string]lairText          `toml:"boss"`
}

// LoadLooks reads the built-in looks, and over them those in a data folder's looks/districts.
func LoadLooks(from data.Folder) (Looks, error) {
	all := Looks{map[string]palette{}, map[string]lair{}}
	err := layer.Read(from, "looks/districts", func(f *looksFile, check layer.Check) {
		for name, colours := range layer.Sorted(f.District) {
			check.In("district", name).OneOf(name, Districts())
			p := all.palettes[name]
			p.paint(colours, check.In("district", name))
			all.palettes[name] = p
		}
		for kind, text := range layer.Sorted(f.Boss) {
			l := all.lairs[kind]
			l.take(text, check.In("boss", kind))
			all.lairs[kind] = l
		}
	})
	return all, err
}
