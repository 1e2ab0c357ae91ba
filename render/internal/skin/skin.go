// Package skin says how each effect, status, zone and prop is drawn: in what
// colour, and in which of a few general styles.
//
//	skins := library.With(tuning)
//	look := skins.Status("burning")
//
// A skin comes from the looks of its entry, then from those of the entries that
// it extends. What they leave unsaid is worked out from what the entry does.
package skin

import (
	"cmp"

	"outnumbered/data"
	"outnumbered/render/internal/layer"
	"outnumbered/render/internal/paint"
)

// Skin is a colour and a style. Either is zero where no look gives it.
type Skin struct {
	Colour paint.Colour
	Style  Style
}

// Or fills in what a skin leaves unsaid from another.
func (s Skin) Or(under Skin) Skin {
	return Skin{cmp.Or(s.Colour, under.Colour), cmp.Or(s.Style, under.Style)}
}

// Style is a way to draw something.
type Style string

// None draws nothing, for an effect or a status that shows in some other way.
const None Style = "none"

// The styles of an effect.
const (
	Beam  Style = "beam"  // a line of light from its source
	Bolt  Style = "bolt"  // lightning from its source
	Burst Style = "burst" // a ring about its source, and sparks where it lands
	Cut   Style = "cut"   // a slash across whom it reaches
	Echo  Style = "echo"  // that slash again and again, fading
	Wisp  Style = "wisp"  // a ghost that leaps from its source
	Quake Style = "quake" // cracks in the floor
)

// The styles of a status. Flames and Sparks also serve for a zone.
const (
	Flames  Style = "flames"
	Sparks  Style = "sparks"
	Drops   Style = "drops"
	Bubble  Style = "bubble"
	Up      Style = "up"   // arrows that rise
	Down    Style = "down" // arrows that sink
	Orbit   Style = "orbit"
	Pennant Style = "pennant"
	Halo    Style = "halo"
	Sweat   Style = "sweat"
	Rings   Style = "rings" // that spread from the chest
	Sigil   Style = "sigil" // a star that turns underfoot
	Cracks  Style = "cracks"
	Gleam   Style = "gleam"  // glints beside the hands
	Sights  Style = "sights" // crosshairs on the chest
	Plates  Style = "plates" // of armour, which circle the body
	Fuse    Style = "fuse"   // a charge on the chest, which throbs
	Crosses Style = "crosses"
	Embers  Style = "embers" // a ring of low flames underfoot
	Fumes   Style = "fumes"  // jets from both sides of the head
)

// The other styles of a zone.
const (
	Blast  Style = "blast" // an explosion, and flames if it goes on acting
	Spikes Style = "spikes"
	Glow   Style = "glow"
)

// The styles of a zone that is a fitting of the roof.
const (
	Rail   Style = "rail"
	Puddle Style = "puddle"
	Rod    Style = "rod"
	Steam  Style = "steam"
	Molten Style = "molten"
	Fan    Style = "fan"
)

// The styles of a prop.
const (
	Barrel Style = "barrel"
	Crate  Style = "crate"
	Ball   Style = "ball"
	Tank   Style = "tank"
	Cell   Style = "cell" // a battery
)

// Tables is the skins in one file of looks, by the names of their entries.
type Tables struct {
	Effect map[string]text `toml:"effect"`
	Status map[string]text `toml:"status"`
	Zone   map[string]text `toml:"zone"`
	Prop   map[string]text `toml:"prop"`
}

type text struct {
	Colour *string `toml:"colour"`
	Style  Style   `toml:"style"`
}

// Library is every skin that the looks give. The zero value has none.
type Library struct{ effects, statuses, zones, props table }

type table map[string]Skin

// Take checks a file's skins, and lays them over those of earlier files.
func (l *Library) Take(file *Tables, check layer.Check) {
	l.effects.take(file.Effect, check.In("effect"), Beam, Bolt, Burst, Cut, Echo, Wisp, Quake, None)
	l.statuses.take(file.Status, check.In("status"), Flames, Sparks, Drops, Bubble, Up, Down, Orbit, Pennant, Halo, Sweat,
		Rings, Sigil, Cracks, Gleam, Sights, Plates, Fuse, Crosses, Embers, Fumes, None)
	l.zones.take(file.Zone, check.In("zone"), Blast, Flames, Sparks, Spikes, Glow, Rail, Puddle, Rod, Steam, Molten, Fan)
	l.props.take(file.Prop, check.In("prop"), Barrel, Crate, Ball, Tank, Cell)
}

func (t *table) take(written map[string]text, check layer.Check, styles ...Style) {
	if *t == nil {
		*t = table{}
	}
	var allowed []string
	for _, style := range styles {
		allowed = append(allowed, string(style))
	}
	for name, text := range layer.Sorted(written) {
		check.In(name, "style").OneOf(string(text.Style), allowed)
		later := Skin{Style: text.Style}
		if text.Colour != nil {
			later.Colour = check.In(name, "colour").Colour(*text.Colour)
		}
		(*t)[name] = later.Or((*t)[name])
	}
}

// inherited returns the skin of an entry, given a way to find an entry and what
// it extends. One that cannot be found, as in a recording, extends nothing.
func inherited[T any](t table, name string, find func(string) *T, extends func(*T) string) Skin {
	skin := t[name]
	for entry := find(name); entry != nil; entry = find(extends(entry)) {
		skin = skin.Or(t[extends(entry)])
	}
	return skin
}

// Set is a library's skins for the entries of one tuning.
type Set struct {
	library *Library
	tuning  *data.Tuning
}

// With returns the skins of a tuning's entries.
func (l *Library) With(t *data.Tuning) Set { return Set{l, t} }
