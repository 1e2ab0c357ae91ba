package look

import (
	"bytes"
	"maps"
	"slices"

	"outnumbered/data"
	"outnumbered/render/internal/layer"
)

// Written is a look as its files add up, for an editor.
type Written struct {
	Build   map[string]float64
	Colours map[string]string
	Parts   []WrittenPart // by name
}

// WrittenPart is a part as a file would give it.
type WrittenPart struct {
	Name   string
	Keys   map[string]any // strings, bools, float64s, lists of those and, for a form, a table
	Body   bool           // every look has a part of this name
	Wearer Individual     // one who wears it, if it is headgear
}

// Names returns those of every look, sorted.
func (l *Library) Names() []string { return slices.Sorted(maps.Keys(l.looks)) }

// Describe returns what a lineage wears with some weapons and traits, and what it
// would but for hide and headgear.
func (l *Library) Describe(lineage, weapons []string, traits Traits) Written {
	text := l.looks[plain]
	for _, kind := range slices.Backward(lineage) {
		text = text.with(l.looks[kind])
	}
	fit := fitting{weapon: text.knownWeapon(weapons)}
	for i, trait := range traitNames {
		if traits&(1<<i) != 0 {
			fit.traits = append(fit.traits, trait)
		}
	}
	w := Written{Build: maps.Clone(text.Build), Colours: maps.Clone(text.Colours)}
	for name, part := range layer.Sorted(text.Part) {
		bare := part
		bare.Hide, bare.Headgear = nil, ""
		if !fit.shows(&bare) || given(part.Ink) > 0 {
			continue
		}
		_, body := l.looks[plain].Part[name]
		w.Parts = append(w.Parts, WrittenPart{name, part.keys(), body, wearerOf(part.Headgear, &text)})
	}
	return w
}

func wearerOf(headgear string, t *lookText) Individual {
	const crowd = 64
	for n := Individual(1); headgear != "" && n < crowd; n++ {
		if n.headgear(t) == headgear {
			return n
		}
	}
	return 0
}

func (t *partText) keys() map[string]any {
	keys := outlineKeys(t.Points, t.Radius)
	for name, word := range map[string]string{
		"shape": string(t.Shape), "finish": string(t.Finish), "colour": t.Colour, "on": t.On, "to": t.To, "side": t.Side,
		"when": t.When, "weapon": t.Weapon, "stowed": t.Stowed, "headgear": t.Headgear,
	} {
		if word != "" {
			keys[name] = word
		}
	}
	for name, n := range map[string]*float64{"lift": t.Lift, "copies": t.Copies, "orbit": t.Orbit, "ink": t.Ink, "facets": t.Facets} {
		if n != nil {
			keys[name] = *n
		}
	}
	for name, on := range map[string]*bool{"edge": t.Edge, "wheel": t.Wheel, "hide": t.Hide} {
		if on != nil {
			keys[name] = *on
		}
	}
	for _, form := range t.writtenForms() {
		keys[form.name] = outlineKeys(form.text.Points, form.text.Radius)
	}
	return keys
}

func outlineKeys(points [][]float64, radius []float64) map[string]any {
	keys := map[string]any{}
	if points != nil {
		var copied [][]float64
		for _, p := range points {
			copied = append(copied, slices.Clone(p))
		}
		keys["points"] = copied
	}
	if radius != nil {
		keys["radius"] = slices.Clone(radius)
	}
	return keys
}

// With returns the library with the looks of one more file laid over it.
func (l *Library) With(name string, text []byte) (*Library, error) {
	var f file
	if err := data.Decode(name, bytes.NewReader(text), &f); err != nil {
		return nil, err
	}
	next := &Library{Skins: l.Skins, looks: maps.Clone(l.looks)}
	err := layer.Checked(name, func(check layer.Check) {
		for kind, text := range layer.Sorted(f.Look) {
			text.check(check.In("look", kind))
			next.looks[kind] = next.looks[kind].with(text)
		}
	})
	if err != nil {
		return nil, err
	}
	return next, nil
}
