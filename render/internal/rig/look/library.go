package look

import (
	"cmp"
	"maps"
	"slices"

	"outnumbered/data"
	"outnumbered/render/internal/layer"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/rig/skeleton"
	"outnumbered/render/internal/skin"
	"outnumbered/render/internal/space"
)

// plain is the look that all others are laid over, and the weapon that stands
// in for one with no parts.
const plain = "plain"

// usualFacets is enough for a drum to look round.
const usualFacets = 14

// maxParts, with each copy as one, keeps a stranger's look from stopping the game. More are left off.
const maxParts = 256

// Library is every look there is. It never changes once loaded.
type Library struct {
	Skins skin.Library
	looks map[string]lookText
}

// Load reads the built-in looks, and over them those of a data folder.
func Load(from data.Folder) (*Library, error) {
	l := &Library{looks: map[string]lookText{}}
	err := layer.Read(from, "looks", func(f *file, check layer.Check) {
		for kind, text := range layer.Sorted(f.Look) {
			text.check(check.In("look", kind))
			l.looks[kind] = l.looks[kind].with(text)
		}
		l.Skins.Take(&f.Tables, check)
	})
	if err != nil {
		return nil, err
	}
	return l, nil
}

// Has reports whether a kind has a look of its own.
func (l *Library) Has(kind string) bool {
	_, ok := l.looks[kind]
	return ok
}

// Dress makes the outfit for a lineage: a kind, the kind it extends and so on.
// It holds the first of the weapons that it has parts for.
func (l *Library) Dress(lineage, weapons []string, traits Traits, one Individual) *Outfit {
	text := l.looks[plain]
	for _, kind := range slices.Backward(lineage) {
		text = text.with(l.looks[kind])
	}
	fit := fitting{
		weapon: text.knownWeapon(weapons), headgear: one.headgear(&text), shade: one.shade(&text),
		build: maps.Clone(text.Build), colours: maps.Clone(text.Colours),
	}
	for i, trait := range traitNames {
		if traits&(1<<i) != 0 {
			fit.trait(trait, text.When[trait])
		}
	}
	o := &Outfit{
		Scale:  fit.build["scale"] * one.scale(&text),
		Build:  skeleton.Build{Shoulders: fit.build["shoulders"], Hips: fit.build["hips"], Arms: fit.build["arms"], Neck: fit.build["neck"]},
		Armour: fit.colour("armour"), Light: fit.colour("light"), Rim: fit.colour("rim"),
	}
	for _, part := range layer.Sorted(text.Part) {
		if fit.shows(&part) && len(o.Parts) < maxParts {
			o.Parts = append(o.Parts, part.copies(fit.colour(cmp.Or(part.Colour, "armour")))...)
		}
	}
	return o
}

func (t *lookText) knownWeapon(weapons []string) string {
	if len(weapons) == 0 {
		return ""
	}
	for _, weapon := range weapons {
		for _, part := range t.Part {
			if part.Weapon == weapon {
				return weapon
			}
		}
	}
	return plain
}

// fitting is a look being suited to one fighter.
type fitting struct {
	weapon, headgear string
	shade            float64
	traits           []string
	build            map[string]float64
	colours          map[string]string
}

// trait multiplies the build, so that an elite of any size is bigger than its kind.
func (f *fitting) trait(name string, style styleText) {
	f.traits = append(f.traits, name)
	maps.Copy(f.colours, style.Colours)
	for name, factor := range style.Build {
		f.build[name] *= factor
	}
}

func (f *fitting) colour(name string) paint.Colour {
	colour, _ := paint.Parse(cmp.Or(f.colours[name], name))
	if name == "armour" || name == "cloth" {
		return colour.Dim(min(f.shade, 1/float64(max(colour.R, colour.G, colour.B))))
	}
	return colour
}

func (f *fitting) shows(p *partText) bool {
	return !given(p.Hide) &&
		(p.When == "" || slices.Contains(f.traits, p.When)) &&
		(p.Weapon == "" || p.Weapon == f.weapon) &&
		(p.Headgear == "" || p.Headgear == f.headgear) &&
		(p.Stowed == "" || p.Stowed != f.weapon)
}

// copies returns the part on each of its sides, at each of its places round its bone.
func (t *partText) copies(colour paint.Colour) []Part {
	on := cmp.Or(t.On, "chest")
	part := Part{
		Shape: cmp.Or(t.Shape, Tube), Finish: cmp.Or(t.Finish, Solid), Colour: colour,
		On: bone(on), To: bone(cmp.Or(t.To, on)),
		Lift: given(t.Lift), Edge: given(t.Edge), Orbit: given(t.Orbit), Wheel: given(t.Wheel), Ink: int(given(t.Ink)),
	}
	part.Points, part.Radii = t.outline(part.On != part.To)
	part.Forms, part.Facets = t.forms(len(part.Points)), cmp.Or(int(given(t.Facets)), usualFacets)

	var parts []Part
	count := max(int(given(t.Copies)), 1)
	for _, part.Side = range t.sides(part.On) {
		for i := range count {
			part.Turn = 360 * float64(i) / float64(count)
			parts = append(parts, part)
		}
	}
	return parts
}

// outline returns the points and a radius for each. A part with no points lies
// on its bone, or spans its two.
func (t *partText) outline(spans bool) (points []space.Vec, radii []float64) {
	for _, p := range t.Points {
		points = append(points, space.V(p[0], p[1], p[2]))
	}
	for len(points) == 0 || spans && len(points) == 1 {
		points = append(points, space.Vec{})
	}
	written := t.Radius
	if written == nil {
		written = []float64{1}
	}
	if t.Shape == Cloth { // it bends between its points, and so can swell there
		return points, written
	}
	return points, spread(written, len(points))
}

func (t *partText) sides(on skeleton.Bone) []skeleton.Side {
	switch {
	case t.Side == "left":
		return []skeleton.Side{skeleton.Left}
	case t.Side == "both", t.Side == "" && on >= skeleton.Shoulder:
		return skeleton.Sides[:]
	}
	return []skeleton.Side{skeleton.Right}
}

func bone(name string) skeleton.Bone { return skeleton.Bone(slices.Index(skeleton.BoneNames, name)) }

// given returns what a file wrote, or zero if it wrote nothing.
func given[T any](written *T) (value T) {
	layer.Override(&value, written)
	return value
}
