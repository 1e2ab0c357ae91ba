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
	"outnumbered/game/internal/save"
	"outnumbered/game/internal/timeline"
)

// FromLink reads the query of the page's address, which is the browser's command
// line: "scenario=gauntlet&seed=7&preset=hard&ring.slots=8&lab". With "events",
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
	o.Title = !o.Lab && o.Reseed && !link.Has("scenario") && !link.Has("preset") && values.Edits() == 0
	if link.Has("events") {
		o.Events = console
	}
	o.Media, err = LoadMedia("")
	return o, err
}

func linkedSetup(link url.Values) (setup fight.Setup, values *overrides.Stack, err error) {
	if setup.Seed = flow.RandomSeed(); link.Has("seed") {
		if setup.Seed, err = strconv.ParseUint(link.Get("seed"), 10, 64); err != nil {
			return setup, nil, fmt.Errorf("the link: seed: must be a whole number from 0, not %.40q", link.Get("seed"))
		}
	}
	var src data.Sources
	if src.Scenario, err = builtIn(link, "scenario", data.Scenarios()); err != nil {
		return setup, nil, err
	}
	if src.Preset, err = builtIn(link, "preset", data.Presets()); err != nil {
		return setup, nil, err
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
	err = values.Adopt("the link", edits)
	setup.Scenario, setup.Tuning = values.Scenario(), values.Tuning()
	return setup, values, err
}

// builtIn returns a name from the link. A page has no files, so it cannot be one.
func builtIn(link url.Values, key string, known []string) (string, error) {
	name := strings.ToLower(link.Get(key))
	if name != "" && !slices.Contains(known, name) {
		return "", fmt.Errorf("the link: unknown %s %.60q; the choices are %s", key, link.Get(key), strings.Join(known, ", "))
	}
	return name, nil
}
