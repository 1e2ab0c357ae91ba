package lab

import (
	"cmp"
	"fmt"
	"net/url"
	"strconv"

	"outnumbered/data"
	"outnumbered/game/internal/lab/files"
	"outnumbered/game/internal/party"
)

// standIn is what a link opens in place of a scenario that is not built in.
const standIn = "brawl"

// Link returns the query of an address that opens this scenario from its start,
// with this seed, these players and these values. It can name only a built-in scenario.
func (l *Lab) Link() string {
	query, _ := l.link()
	return query
}

// link also says in words what the address opens.
func (l *Lab) link() (query, opens string) {
	name := l.session.Fight().Scenario().NameIn("")
	src := l.overrides.Sources()
	named := data.Sources{Scenario: cmp.Or(name, standIn), Tattoos: src.Tattoos, Worn: src.Worn}
	linked, err := data.Load(named)
	if err != nil { // a tattoo is not built in, so they all go as values
		named.Tattoos, named.Worn = nil, nil
		linked, _ = data.Load(named) // built-in data is part of the program
	}
	values := url.Values{"scenario": {named.Scenario}, "seed": {strconv.FormatUint(l.session.Fight().Seed(), 10)}}
	if players := max(len(l.session.Fight().Frame().Players), len(named.Worn)); players > 1 {
		values.Set("players", strconv.Itoa(players))
	}
	for _, t := range party.Tattoos(named) {
		values.Add("tattoo", t.String())
	}
	for key, v := range l.overrides.Tuning().Changes(linked.Tuning) {
		values.Set(key, v.Plain())
	}
	opens = fmt.Sprintf("This link opens “%s” from its start, with this seed and these values.", linked.Scenario.Name)
	if name == "" {
		opens = fmt.Sprintf("A link cannot hold this fight's map. This one has only the values, and opens them in “%s”.", linked.Scenario.Name)
	}
	if name == "" || l.spawn.unsaved != nil {
		opens += " To share the fighters as they stand, use Save scenario on the Spawn tab."
	}
	return values.Encode() + "&lab", opens
}

// share pauses, since the link takes the keys from the hero.
func (l *Lab) share() {
	l.session.Pause(true)
	files.ShowLink(l.link())
	l.overrides.Keep()
}
