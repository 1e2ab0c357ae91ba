package app

import (
	"fmt"
	"io"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/game/internal/flow"
	"outnumbered/game/internal/overrides"
	"outnumbered/game/internal/party"
	"outnumbered/game/internal/save"
	"outnumbered/game/internal/timeline"
)

// FromLink reads the query of the page's address, which is the browser's command
// line: "scenario=gauntlet&seed=7&preset=hard&tattoo=hawk&heat=3&ring.slots=8&lab". With "events",
// those go to the console. Other names with no dot in them are ignored, since
// sites add their own to the links that they pass on. A link that says nothing
// of a fight opens the title screen.
func FromLink(query string, console io.Writer) (Options, error) {
	link, err := url.ParseQuery(strings.TrimPrefix(query, "?"))
	if err != nil {
		return Options{}, fmt.Errorf("the link: %w", err)
	}
	setup, values, err := linkedSetup(link)
	if err != nil {
		return Options{}, err
	}
	o := Options{Fight: timeline.NewLive(setup), Values: values, Store: save.Home(), Lab: link.Has("lab"), Reseed: !link.Has("seed")}
	o.Title = !o.Lab && o.Reseed && !slices.ContainsFunc([]string{"scenario", "preset", "players", "tattoo", "upgrade", "heat"}, link.Has) && values.Edits() == 0
	if link.Has("events") {
		o.Events = console
	}
	o.Media, err = LoadMedia(data.Folder{})
	return o, err
}

func linkedSetup(link url.Values) (setup fight.Setup, values *overrides.Stack, err error) {
	setup.Seed = flow.RandomSeed()
	if link.Has("seed") {
		if setup.Seed, err = strconv.ParseUint(link.Get("seed"), 10, 64); err != nil {
			return setup, nil, fmt.Errorf("the link: seed: must be a whole number from 0, not %.40q", link.Get("seed"))
		}
	}
	var src data.Sources
	if src.Scenario, err = builtIn("scenario", link.Get("scenario"), data.Scenarios()); err != nil {
		return setup, nil, err
	}
	if src.Preset, err = builtIn("preset", link.Get("preset"), data.Presets()); err != nil {
		return setup, nil, err
	}
	players, err := linkedParty(link)
	if err != nil {
		return setup, nil, err
	}
	if src, err = players.Equip(src); err != nil {
		return setup, nil, fmt.Errorf("the link: %w", err)
	}
	if values, err = overrides.Open(src); err != nil {
		return setup, nil, err
	}
	edits := data.Values{}
	for key, given := range link {
		if strings.Contains(key, ".") {
			edits[key] = data.Typed(given[len(given)-1])
		}
	}
	if len(edits) > 0 {
		err = values.Adopt("the link", edits)
	}
	setup.Scenario, setup.Tuning, setup.Players = values.Scenario(), values.Tuning(), int(players.Players)
	return setup, values, err
}

func linkedParty(link url.Values) (p party.Party, err error) {
	if link.Has("players") {
		if err := p.Players.UnmarshalText([]byte(link.Get("players"))); err != nil {
			return p, fmt.Errorf("the link: players: %w", err)
		}
	}
	tattoos, _ := data.Tattoos("") // built-in data is part of the program
	var known []string
	for _, t := range tattoos {
		known = append(known, t.Name)
	}
	for _, text := range link["tattoo"] {
		var t party.Tattoo
		if err := t.UnmarshalText([]byte(text)); err != nil {
			return p, fmt.Errorf("the link: tattoo: %w", err)
		}
		if t.Name, err = builtIn("tattoo", t.Name, known); err != nil {
			return p, err
		}
		p.Tattoos = append(p.Tattoos, t)
	}
	p.Upgrades = make([]party.Upgrade, len(link["upgrade"]))
	for i, text := range link["upgrade"] {
		if err := p.Upgrades[i].UnmarshalText([]byte(text)); err != nil {
			return p, fmt.Errorf("the link: upgrade: %w", err)
		}
	}
	if link.Has("heat") {
		p.Heat = new(party.Heat)
		if err := p.Heat.UnmarshalText([]byte(link.Get("heat"))); err != nil {
			return p, fmt.Errorf("the link: heat: %w", err)
		}
	}
	return p, nil
}

// builtIn checks a name from the link. A page has no files, so it cannot be one.
func builtIn(what, given string, known []string) (string, error) {
	name := strings.ToLower(given)
	if name != "" && !slices.Contains(known, name) {
		return "", fmt.Errorf("the link: unknown %s %.60q; did you mean %q? The choices are %s", what, given, data.Nearest(name, known), strings.Join(known, ", "))
	}
	return name, nil
}
