package data

import (
	"maps"
	"slices"
	"strings"
)

// Fixture is a prop or a zone that a scenario asks for, by words such as
// "prop barrel". Exactly one of the two is set.
type Fixture struct{ Prop, Zone string }

// ParseFixture reads a legend's words. It returns false if they name a fighter.
func ParseFixture(words string) (Fixture, bool) {
	switch fields := strings.Fields(strings.ToLower(words)); {
	case len(fields) == 2 && fields[0] == propTable.noun:
		return Fixture{Prop: fields[1]}, true
	case len(fields) == 2 && fields[0] == zoneTable.noun:
		return Fixture{Zone: fields[1]}, true
	}
	return Fixture{}, false
}

// String returns the words that [ParseFixture] reads.
func (f Fixture) String() string { return f.node().String() }

func (f Fixture) node() node {
	if f.Prop != "" {
		return node{&propTable, f.Prop}
	}
	return node{&zoneTable, f.Zone}
}

// PlacedFixture is a fixture on its cell.
type PlacedFixture struct {
	Fixture
	X, Y int
}

// Fixtures returns the props and zones that the map's letters place, in reading order.
func (s *Scenario) Fixtures() []PlacedFixture {
	var placed []PlacedFixture
	for _, m := range s.Map.marks {
		if f, ok := ParseFixture(s.Legend[m.letter]); ok {
			placed = append(placed, PlacedFixture{f, m.x, m.y})
		}
	}
	return placed
}

// legendProblem says what is wrong with the words for a letter, if anything.
func legendProblem(words string, t *Tuning) string {
	switch f, ok := ParseFixture(words); {
	case f.Prop != "" && t.props[f.Prop] == nil:
		return unknown(propTable.noun, f.Prop, slices.Sorted(maps.Keys(t.props)))
	case f.Zone != "" && t.zones[f.Zone] == nil:
		return unknown(zoneTable.noun, f.Zone, slices.Sorted(maps.Keys(t.zones)))
	case ok:
		return ""
	case t.kinds[words] == nil && words != goalWord && Nearest(words, append(t.KindNames(), goalWord)) == goalWord && !strings.Contains(words, " "):
		return `unknown kind; did you mean "goal"?`
	case t.kinds[ParseRecruit(words).Kind] == nil && strings.HasSuffix(words, " "+goalWord):
		return `a goal is a place, and takes no word before it`
	case t.kinds[ParseRecruit(words).Kind] == nil && (strings.Contains(words, " prop ") || strings.Contains(words, " zone ")):
		return `a prop or a zone takes no word before it`
	case t.kinds[words] == nil && words == goalWord:
		return `a goal is for a scenario that has an objective, such as objective = "capture", or a [room]`
	case t.kinds[words] == nil && t.props[words] != nil:
		return `a prop is placed as "` + Fixture{Prop: words}.String() + `"`
	case t.kinds[words] == nil && t.zones[words] != nil:
		return `a zone is placed as "` + Fixture{Zone: words}.String() + `"`
	}
	return recruitProblem(words, t)
}
