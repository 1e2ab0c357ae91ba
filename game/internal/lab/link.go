package lab

import (
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"outnumbered/data"
	"outnumbered/game/internal/lab/files"
	"outnumbered/game/internal/party"
	"outnumbered/game/internal/vet"
	"outnumbered/internal/datadir"
)

// Link returns the end of an address that opens the fight or the room in hand from its start.
func (l *Lab) Link() (string, error) {
	link, _, err := l.link()
	return link, err
}

// link also says in words what the address opens. A query will do for a built-in
// scenario and some values; anything more goes as a small pack.
func (l *Lab) link() (link, opens string, err error) {
	name, drawn := l.session.Fight().Scenario().NameIn(""), l.tab == roomTab || l.spawn.unsaved != nil
	dressed := len(stems(l.overrides.Files(), datadir.Looks)) > 0 || l.overrides.Sources().Files != nil
	if name == "" || drawn || dressed {
		return l.roomLink()
	}
	link, opens = l.valuesLink(name)
	return link, opens, nil
}

func (l *Lab) valuesLink(scenario string) (query, opens string) {
	src := l.overrides.Sources()
	named := data.Sources{Scenario: scenario, Tattoos: src.Tattoos, Worn: src.Worn}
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
	return "?" + values.Encode() + "&lab", fmt.Sprintf("This link opens “%s” from its start, with this seed and these values.", linked.Scenario.Name)
}

func (l *Lab) roomLink() (fragment, opens string, err error) {
	name, text := l.currentRoom()
	if l.tab != roomTab && l.spawn.unsaved != nil {
		name, text = "arrangement", l.spawn.unsaved
	}
	if slices.Contains(data.Scenarios(), name) { // which may have a part in the game that this cannot play
		name += "_shared"
	}
	one, err := l.overrides.OneRoom(name, text, l.opening(name))
	if err == nil {
		_, err = vet.Folder(one.Folder(packName))
	}
	if err == nil {
		fragment, err = one.Fragment()
	}
	if err != nil {
		return "", "", fmt.Errorf("no link has been made: %w", err)
	}
	return fragment, "This link holds the room, with these values and looks, and plays it on this seed.", nil
}

// share pauses, since the link takes the keys from the hero.
func (l *Lab) share() {
	l.enterTyped()
	link, opens, err := l.link()
	if !l.try(err) {
		return
	}
	l.session.Pause(true)
	files.ShowLink(link, opens)
	if strings.HasPrefix(link, "?") { // one room may not be all of the work
		l.overrides.Keep()
	}
}
