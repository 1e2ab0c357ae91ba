package look

import (
	"cmp"
	"maps"
)

// with returns the look with a later layer, or a kind that extends it, laid over.
func (t lookText) with(later lookText) lookText {
	return lookText{
		styleText: t.styleText.with(later.styleText),
		Vary:      overlay(t.Vary, later.Vary, replace),
		When:      overlay(t.When, later.When, styleText.with),
		Part:      overlay(t.Part, later.Part, partText.with),
	}
}

func (t styleText) with(later styleText) styleText {
	return styleText{overlay(t.Build, later.Build, replace), overlay(t.Colours, later.Colours, replace)}
}

func (t partText) with(later partText) partText {
	if later.Points == nil {
		later.Points = t.Points
	}
	if later.Radius == nil {
		later.Radius = t.Radius
	}
	return partText{
		Shape: cmp.Or(later.Shape, t.Shape), Finish: cmp.Or(later.Finish, t.Finish), Colour: cmp.Or(later.Colour, t.Colour),
		On: cmp.Or(later.On, t.On), To: cmp.Or(later.To, t.To), Side: cmp.Or(later.Side, t.Side),
		Points: later.Points, Radius: later.Radius, Lift: cmp.Or(later.Lift, t.Lift), Edge: cmp.Or(later.Edge, t.Edge),
		Copies: cmp.Or(later.Copies, t.Copies), Orbit: cmp.Or(later.Orbit, t.Orbit), Wheel: cmp.Or(later.Wheel, t.Wheel),
		When: cmp.Or(later.When, t.When), Weapon: cmp.Or(later.Weapon, t.Weapon), Stowed: cmp.Or(later.Stowed, t.Stowed),
		Headgear: cmp.Or(later.Headgear, t.Headgear), Ink: cmp.Or(later.Ink, t.Ink), Hide: cmp.Or(later.Hide, t.Hide),
		Facets: cmp.Or(later.Facets, t.Facets),
		Shut:   cmp.Or(later.Shut, t.Shut), Fire: cmp.Or(later.Fire, t.Fire), Vent: cmp.Or(later.Vent, t.Vent), Shed: cmp.Or(later.Shed, t.Shed),
	}
}

// overlay returns a new table with the entries of both, joined where they meet.
func overlay[V any](earlier, later map[string]V, join func(V, V) V) map[string]V {
	all := make(map[string]V, len(earlier)+len(later))
	maps.Copy(all, earlier)
	for name, entry := range later {
		all[name] = join(all[name], entry)
	}
	return all
}

func replace[V any](_, later V) V { return later }
