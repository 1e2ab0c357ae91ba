package data

import (
	"maps"
	"regexp"
	"slices"
	"strings"
)

// Tattoo is a layer of tuning that a player earns and wears. Its file is a
// preset with an [about] table, and may list effects.
type Tattoo struct {
	Name   string // its file's, as [Sources] takes it
	Title  string
	Text   string // what it changes, for players
	Colour string // of its ink, as #rrggbb

	set layer
}

// buildEffects is the key that a tattoo's effects are added to.
const buildEffects = "build.effects"

// wornBy returns the tattoo's settings for one player, or with 0 for all.
func (t Tattoo) wornBy(player int) layer {
	worn := slices.Clone(t.set)
	for i := range worn {
		worn[i].wearer = player
	}
	return worn
}

var hexColour = regexp.MustCompile(`^#[0-9a-fA-F]{6}$`)

// Tattoos returns the built-in tattoos and those of a data folder, by name.
func Tattoos(dir string) ([]Tattoo, error) { return Folder{Dir: dir}.Tattoos() }

// Tattoos is the function [Tattoos] for any folder.
func (f Folder) Tattoos() ([]Tattoo, error) {
	folders, err := foldersFor(f)
	if err != nil {
		return nil, err
	}
	var all []Tattoo
	for _, name := range namesIn(folders, tattooFolder) {
		tattoo, err := loadTattoo(folders, name)
		if err != nil {
			return nil, err
		}
		all = append(all, tattoo)
	}
	return all, nil
}

func loadTattoo(f folders, name string) (Tattoo, error) {
	settings, _, err := f.lookUp(tattooFolder, name)
	t := Tattoo{Name: name, Title: name, Colour: "#ffffff"}
	fields := map[string]*string{"title": &t.Title, "text": &t.Text, "colour": &t.Colour}
	for _, s := range settings {
		key, about := strings.CutPrefix(strings.ToLower(s.key), "about.")
		switch field := fields[key]; {
		case !about && (key == "effects" || key == buildEffects):
			s.key, s.adds = buildEffects, true
			t.set = append(t.set, s)
		case !about:
			t.set = append(t.set, s)
		case field == nil:
			return t, s.fault(unknown("key", key, slices.Sorted(maps.Keys(fields))))
		case s.value.shape != textShape:
			return t, s.fault("must be text in quotes")
		case field == &t.Colour && !hexColour.MatchString(s.value.text):
			return t, s.fault(`must be a colour such as "#40e0ff"`)
		default:
			*field = s.value.text
		}
	}
	return t, err
}
