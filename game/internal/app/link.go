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
	"outnumbered/game/internal/pack"
	"outnumbered/game/internal/party"
	"outnumbered/game/internal/save"
	"outnumbered/game/internal/timeline"
	"outnumbered/game/internal/vet"
)

// FromLink reads the end of the page's address, which is the browser's command
// line: "scenario=gauntlet&seed=7&preset=hard&tattoo=hawk&heat=3&ring.slots=8&lab". With "events",
// those go to the console, and with "room" the game joins one. Other names with no dot in them are ignored, since
// sites add their own to the links that they pass on. A link that says nothing
// of a fight plays the pack in its fragment, or else the site's own, or else opens the
// title screen.
func FromLink(ending string, sitePack []byte, console io.Writer) (Options, error) {
	query, fragment, _ := strings.Cut(ending, "#")
	link, err := url.ParseQuery(strings.TrimPrefix(query, "?"))
	if err != nil {
		return Options{}, fmt.Errorf("the link: %w", err)
	}
	folder, linked, err := linkedPack("#"+fragment, sitePack)
	if err != nil {
		return Options{}, err
	}
	setup, values, err := linkedSetup(link, folder)
	if err != nil {
		return Options{}, err
	}
	o := Options{Fight: timeline.NewLive(setup), Values: values, Store: save.Home(), Lab: link.Has("lab"), Reseed: !link.Has("seed"), Drafts: true}
	o.Title = !o.Lab && o.Reseed && !slices.ContainsFunc([]string{"scenario", "preset", "players", "tattoo", "upgrade", "heat"}, link.Has) && values.Edits() == 0
	if o.Title || linked {
		o.Pack = folder
	}
	o.Room = Room{Relay: link.Get("relay"), Code: link.Get("room")}
	if link.Has("events") {
		o.Events = console
	}
	o.Media, err = LoadMedia(folder)
	return o, err
}

// linkedPack checks a link's pack, which is a stranger's. The site's was checked as that was built.
func linkedPack(fragment string, sitePack []byte) (folder data.Folder, linked bool, err error) {
	switch folder, err = pack.FromFragment(fragment); {
	case folder.Dir != "":
		_, err = vet.Folder(folder)
		return folder, true, err
	case err == nil && sitePack != nil:
		folder, err = pack.Read("pack.zip", sitePack)
	}
	return folder, false, err
}

func linkedSetup(link url.Values, folder data.Folder) (setup fight.Setup, values *overrides.Stack, err error) {
	setup.Seed = flow.RandomSeed()
	if link.Has("seed") {
		if setup.Seed, err = strconv.ParseUint(link.Get("seed"), 10, 64); err != nil {
			return setup, nil, fmt.Errorf("the link: seed: must be a whole number from 0, not %.40q", link.Get("seed"))
		}
	}
	src := folder.Sources()
	if src.Scenario, err = known("scenario", link.Get("scenario"), folder.Scenarios()); err != nil {
		return setup, nil, err
	}
	if src.Preset, err = known("preset", link.Get("preset"), folder.Presets()); err != nil {
		return setup, nil, err
	}
	players, err := linkedParty(link, folder)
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

func linkedParty(link url.Values, folder data.Folder) (p party.Party, err error) {
	if link.Has("players") {
		if err := p.Players.UnmarshalText([]byte(link.Get("players"))); err != nil {
			return p, fmt.Errorf("the link: players: %w", err)
		}
	}
	tattoos, _ := folder.Tattoos() // it has been checked
	var names []string
	for _, t := range tattoos {
		names = append(names, t.Name)
	}
	for _, text := range link["tattoo"] {
		var t party.Tattoo
		if err := t.UnmarshalText([]byte(text)); err != nil {
			return p, fmt.Errorf("the link: tattoo: %w", err)
		}
		if t.Name, err = known("tattoo", t.Name, names); err != nil {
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

// known checks a name from the link. A page has no files, so it cannot be one.
func known(what, given string, names []string) (string, error) {
	name := strings.ToLower(given)
	if name != "" && !slices.Contains(names, name) {
		return "", fmt.Errorf("the link: unknown %s %.60q; did you mean %q? The choices are %s", what, given, data.Nearest(name, names), strings.Join(names, ", "))
	}
	return name, nil
}
