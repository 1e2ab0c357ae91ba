package city

import (
	"cmp"
	"maps"
	"slices"

	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/render/internal/layer"
	"outnumbered/render/internal/paint"
)

// lair is the look of a boss's arena. What it leaves unsaid is its district's.
type lair struct {
	emblem, dressing, weather string
	colours                   palette
}

type lairText struct {
	Emblem   string            `toml:"emblem"`
	Dressing string            `toml:"dressing"`
	Weather  string            `toml:"weather"`
	Colours  map[string]string `toml:"colours"`
}

// HasArena reports whether the looks give a kind of boss an arena.
func (l Looks) HasArena(kind string) bool {
	_, ok := l.lairs[kind]
	return ok
}

// take checks an entry, and lays it over those of earlier files.
func (l *lair) take(text lairText, check layer.Check) {
	check.In("emblem").OneOf(text.Emblem, slices.Sorted(maps.Keys(emblems)))
	check.In("dressing").OneOf(text.Dressing, slices.Sorted(maps.Keys(dressings)))
	check.In("weather").OneOf(text.Weather, slices.Sorted(maps.Keys(weathers)))
	l.emblem, l.dressing, l.weather = cmp.Or(text.Emblem, l.emblem), cmp.Or(text.Dressing, l.dressing), cmp.Or(text.Weather, l.weather)
	l.colours.paint(text.Colours, check.In("colours"))
}

func (l *lair) dress(r *Roof) {
	keys := r.keys()
	for key, colour := range l.colours.keys() {
		*keys[key] = cmp.Or(*colour, *keys[key])
	}
	r.inlay = cmp.Or(r.inlay, r.trim)
	if dress, ok := dressings[l.dressing]; ok {
		dress(&r.district)
	}
	if w, ok := weathers[l.weather]; ok {
		r.weather = w
	}
	if e, ok := emblems[l.emblem]; ok {
		r.emblem, r.pad = e, r.middleOfFloor()
	}
}

// middleOfFloor returns the largest circle in the box about all of the floor.
func (r *Roof) middleOfFloor() geom.Sector {
	const widest = 6 * cell // a larger emblem would not be seen for what it is
	box := paint.Box{Lo: cornerOf(r.arena.Width, r.arena.Height)}
	for y := range r.arena.Height {
		for x := range r.arena.Width {
			if lo, hi := cornerOf(x, y), cornerOf(x+1, y+1); r.arena.At(x, y) == data.Floor {
				box = paint.Box{Lo: geom.V(min(box.Lo.X, lo.X), min(box.Lo.Y, lo.Y)), Hi: geom.V(max(box.Hi.X, hi.X), max(box.Hi.Y, hi.Y))}
			}
		}
	}
	return geom.Sector{At: box.Middle(), Radius: max(min(box.Size().X/2, box.Size().Y/2, widest), 0)}
}
