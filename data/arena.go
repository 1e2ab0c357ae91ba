package data

import (
	"cmp"
	"reflect"
	"slices"
)

// Arena is a scenario's [arena] table, which puts it on the game's list of
// arenas. A medal takes a win and a score.
type Arena struct {
	Scenario string // the name to load it by
	Title    string
	Idea     string // what the fight is about, for players
	Boss     string // the kind that players must have met before it opens, or ""

	Order   int  `toml:"order" range:"0,1000" help:"Its place in the list."`
	Bronze  int  `toml:"bronze" unit:"points" range:"0,100000000" help:"The least score for bronze."`
	Silver  int  `toml:"silver" unit:"points" range:"0,100000000" help:"The least score for silver."`
	Gold    int  `toml:"gold" unit:"points" range:"0,100000000" help:"The least score for gold."`
	Endless bool // its scenario is, so a medal needs no win
}

// Arenas returns the built-in arenas and those of a data folder, in order.
func Arenas(dir string) ([]Arena, error) { return Folder{Dir: dir}.Arenas() }

// Arenas is the function [Arenas] for any folder.
func (f Folder) Arenas() ([]Arena, error) {
	folders, err := foldersFor(f)
	if err != nil {
		return nil, err
	}
	var all []Arena
	for _, name := range namesIn(folders, scenarioFolder) {
		s, err := loadScenario(folders, name)
		if err != nil {
			return nil, err
		}
		if a := s.arena; a != nil {
			a.Scenario, a.Title, a.Endless = name, s.Name, s.Endless
			all = append(all, *a)
		}
	}
	slices.SortStableFunc(all, func(a, b Arena) int { return cmp.Compare(a.Order, b.Order) })
	return all, nil
}

// Gold returns the least score for a gold medal, or 0 if the scenario has none.
func (s *Scenario) Gold() int { return cmp.Or(s.arena, &Arena{}).Gold }

var arenaKeys = declare(reflect.TypeFor[Arena]())

func (s *Scenario) takeArena(set setting, name string) error {
	s.arena = cmp.Or(s.arena, &Arena{})
	if name == "idea" && set.value.shape == textShape {
		s.arena.Idea = set.value.text
		return nil
	}
	if name == "boss" && set.value.shape == textShape {
		s.arena.Boss = cleanName(set.value.text)
		return nil
	}
	key, ok := find(arenaKeys, name)
	if !ok {
		return set.fault("[arena] takes idea and boss, which are text, and the numbers order, bronze, silver and gold")
	}
	v, err := key.accept(set)
	if err == nil {
		key.store(reflect.ValueOf(s.arena).Elem(), v)
	}
	return err
}
