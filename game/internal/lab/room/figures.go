package room

import (
	"slices"
	"strings"

	"outnumbered/combat"
	"outnumbered/combat/arena"
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
)

// Figures makes frames of things that stand still, for a picture of a room that
// may not be playable. The zero value is ready to use.
type Figures struct {
	tuning  *data.Tuning
	samples map[string]*frame.Frame // by words: the hero, and one such thing
}

// sample has the rules place a thing, on a small floor of its own.
func (f *Figures) sample(words string) *frame.Frame {
	if seen, ok := f.samples[words]; ok {
		return seen
	}
	floor, _ := data.ParseMap(strings.Repeat(".....\n", 5))
	w, seen, at := combat.NewWorld(arena.New(floor), f.tuning, 1), &frame.Frame{}, Cell{X: 3, Y: 3}.Centre()
	w.Join(Cell{X: 1, Y: 1}.Centre())
	if fixture, ok := data.ParseFixture(words); ok {
		w.Place(fixture, at)
	} else if words != Start && Known(words, f.tuning) {
		w.Spawn(combat.Spawn{Recruit: data.ParseRecruit(words), At: at})
	}
	w.Show(seen)
	if fixture, _ := data.ParseFixture(words); len(seen.Zones) == 0 && f.tuning.Zone(fixture.Zone) != nil {
		seen.Zones = append(seen.Zones, awakened(f.tuning.Zone(fixture.Zone), f.tuning))
	}
	if words != Start {
		seen.Fighters = seen.Fighters[1:]
	}
	f.samples[words] = seen
	return seen
}

// awakened returns a zone that the rules hide until a boss's stage.
func awakened(z *data.Zone, t *data.Tuning) frame.Zone {
	seen := frame.Zone{Kind: z.Name, Radius: z.Radius, Drops: z.Drops, Warning: 1}
	seen.Harms = slices.ContainsFunc(z.Effects, func(name string) bool { return t.Effect(name).Harms() })
	if z.Length > 0 {
		seen.Box, seen.Radius = frame.Box{Dir: geom.Heading(z.Angle), Length: z.Length, Width: z.Width}, geom.V(z.Length, z.Width).Len()/2
	}
	return seen
}

// Frame returns some things on their cells, facing the start, with every hazard acting.
// It leaves out any that the tuning lacks. Each has its place in the list, from 1, as its ID.
func (f *Figures) Frame(things []Thing, t *data.Tuning) *frame.Frame {
	if t != f.tuning {
		f.tuning, f.samples = t, map[string]*frame.Frame{}
	}
	out, south := &frame.Frame{}, geom.V(0, 1)
	var start *Thing
	for i := range things {
		if things[i].Words == Start {
			start = &things[i]
		}
	}
	for i, thing := range things {
		seen, at := f.sample(thing.Words), thing.Centre()
		for _, body := range seen.Fighters {
			body.ID, body.X, body.Y, body.Face = frame.ID(i+1), at.X, at.Y, south
			if start != nil && !body.Unaware {
				body.Face = start.Centre().Sub(at).UnitOr(south)
			}
			out.Fighters = append(out.Fighters, body)
		}
		for _, prop := range seen.Props {
			prop.ID, prop.X, prop.Y = frame.ID(i+1), at.X, at.Y
			out.Props = append(out.Props, prop)
		}
		for _, zone := range seen.Zones {
			zone.ID, zone.X, zone.Y, zone.StartsIn, zone.EndsIn = i+1, at.X, at.Y, 0, 0
			out.Zones = append(out.Zones, zone)
		}
	}
	return out
}
