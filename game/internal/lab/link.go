package lab

import (
	"cmp"
	"fmt"
	"net/url"
	"strconv"

	"outnumbered/data"
	"outnumbered/game/internal/lab/files"
)

// standIn is what a link opens in place of a scenario that is not built in.
const standIn = "brawl"

// Link returns the query of an address that opens this scenario from its start,
// with this seed and these values. It can name only a built-in scenario.
func (l *Lab) Link() string {
	query, _ := l.link()
	return query
}

// link also says in words what the address opens.
func (l *Lab) link() (query, opens string) {
	name := l.session.Fight().Scenario().NameIn("")
	linked, _ := data.Load(data.Sources{Scenario: cmp.Or(name, standIn)}) // built-in data is part of the program
	values := url.Values{"scenario": {cmp.Or(name, standIn)}, "seed": {strconv.FormatUint(l.session.Fight().Seed(), 10)}}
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
