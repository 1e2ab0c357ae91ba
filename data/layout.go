package data

import (
	"cmp"
	"maps"
	"slices"
)

// Layout is a scenario's [room] table, which lets missions make rooms of it.
type Layout struct {
	Scenario   string // the name to load it by
	Idea       string // what the room is about, for players
	Districts  []string
	Objectives []Objective // that suit it
	Kinds      []string    // that its map places, sorted
}

// Layouts returns the built-in layouts and the folder's, by name.
func (f Folder) Layouts() ([]Layout, error) {
	folders, err := foldersFor(f)
	if err != nil {
		return nil, err
	}
	var all []Layout
	for _, name := range namesIn(folders, scenarioFolder) {
		s, err := loadScenario(folders, name)
		if err != nil {
			return nil, err
		}
		if l := s.Layout(); l != nil {
			l.Scenario = name
			all = append(all, *l)
		}
	}
	return all, nil
}

// Layout returns what its [room] table says, or nil if it has none.
func (s *Scenario) Layout() *Layout {
	if s.layout == nil || s.Map == nil {
		return nil
	}
	l, kinds := *s.layout, map[string]bool{}
	for _, p := range s.Placed() {
		kinds[p.Kind] = true
	}
	l.Kinds = slices.Sorted(maps.Keys(kinds))
	if len(l.Districts) == 0 {
		l.Districts = []string{s.District}
	}
	if len(l.Objectives) == 0 {
		l.Objectives = []Objective{cmp.Or(s.Objective, Clear)}
	}
	return &l
}

func (s *Scenario) takeLayout(set setting, name string) (err error) {
	s.layout = cmp.Or(s.layout, &Layout{})
	var v Value
	switch name {
	case "idea":
		v, err = acceptHint(set)
		s.layout.Idea = v.text
	case "districts":
		v, err = Key{shape: listShape, choices: districts}.accept(set)
		s.layout.Districts = v.list
	case "objectives":
		v, err = Key{shape: listShape, choices: objectives}.accept(set)
		for _, name := range v.list {
			s.layout.Objectives = append(s.layout.Objectives, Objective(name))
		}
	default:
		err = set.fault("[room] takes idea, which is text, and the lists districts and objectives")
	}
	return err
}
