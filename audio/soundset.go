package audio

import (
	"cmp"
	"slices"
	"strings"

	"outnumbered/combat/frame"
	"outnumbered/data"
)

// soundSet gives a move, a kind, an effect, a status, a zone, a prop or a family
// sounds of its own, in place of the plain ones that are named after the events.
type soundSet struct {
	Attack   string `toml:"attack"`
	Swing    string `toml:"swing"`
	Hit      string `toml:"hit"`
	Alert    string `toml:"alert"`
	Taunt    string `toml:"taunt"`
	Death    string `toml:"death"`
	Crash    string `toml:"crash"`
	Fall     string `toml:"fall"`
	Effect   string `toml:"effect"`
	Heal     string `toml:"heal"`
	Status   string `toml:"status"`
	Zone     string `toml:"zone"`
	Hiss     string `toml:"hiss"`
	Erupt    string `toml:"erupt"`
	Hum      string `toml:"hum"`
	Collapse string `toml:"collapse"`

	// Of a boss.
	Entrance string `toml:"entrance"`
	Stage    string `toml:"stage"`
	Defeat   string `toml:"defeat"`
	Song     Music  `toml:"song"`

	Pitch float64 `toml:"pitch"` // semitones, for each sound that its table may name, but for a boss's stings
}

// sound returns the set's sound for an event, or "" if it has none.
func (s soundSet) sound(event frame.EventType) string {
	switch event {
	case frame.Attack:
		return s.Attack
	case frame.Swung:
		return s.Swing
	case frame.Hit:
		return s.Hit
	case frame.Alert:
		return s.Alert
	case frame.Taunt:
		return s.Taunt
	case frame.Death:
		return s.Death
	case frame.Crash:
		return s.Crash
	case frame.Fall:
		return s.Fall
	case frame.Fire:
		return s.Effect
	case frame.Heal:
		return s.Heal
	case frame.Afflict:
		return s.Status
	case frame.Marked:
		return s.Zone
	case hiss:
		return s.Hiss
	case frame.Erupt:
		return s.Erupt
	case hum:
		return s.Hum
	case frame.Collapse:
		return s.Collapse
	case entrance:
		return s.Entrance
	case frame.Stage:
		return s.Stage
	case defeat:
		return s.Defeat
	}
	return ""
}

// setEvents returns all that a sound set may have a sound for.
func setEvents() []frame.EventType { return append(frame.EventTypes(), hiss, hum, entrance, defeat) }

// table is a table of sound sets in a sound file.
type table string

const (
	moves    table = "move"
	kinds    table = "kind"
	effects  table = "effect"
	statuses table = "status"
	zones    table = "zone"
	props    table = "prop"
	families table = "family"
)

// tableEvents are the events whose sounds each table may name. None has the cue,
// which must sound the same from everybody.
var tableEvents = map[table][]frame.EventType{
	moves:    {frame.Attack, frame.Swung, frame.Hit, frame.Alert, frame.Taunt, frame.Death},
	kinds:    {frame.Attack, frame.Swung, frame.Hit, frame.Alert, frame.Taunt, frame.Death, entrance, frame.Stage, defeat},
	effects:  {frame.Fire, frame.Hit, frame.Heal},
	statuses: {frame.Afflict},
	zones:    {frame.Marked, hiss, frame.Erupt, hum, frame.Collapse},
	props:    {frame.Hit, frame.Crash, frame.Death, frame.Fall},
	families: buildEvents,
}

// owner is an entry of the tuning that may have a sound set.
type owner struct {
	table table
	name  string
}

// set returns what the sound files give an owner itself.
func (c *catalog) set(o owner) soundSet {
	switch o.table {
	case moves:
		group, name, _ := strings.Cut(o.name, ".")
		return c.Moves[group][name]
	case kinds:
		return c.Kinds[o.name]
	case effects:
		return c.Effects[o.name]
	case statuses:
		return c.Statuses[o.name]
	case zones:
		return c.Zones[o.name]
	case families:
		return c.Families[o.name]
	}
	return c.Props[o.name]
}

// extends returns the name of what an owner extends, or "". A recording may name
// one that the tuning lacks.
func (o owner) extends(t *data.Tuning) string {
	switch {
	case o.table == moves && t.Move(o.name) != nil:
		return t.Move(o.name).Extends
	case o.table == kinds && t.Kind(o.name) != nil:
		return t.Kind(o.name).Extends
	case o.table == effects && t.Effect(o.name) != nil:
		return t.Effect(o.name).Extends
	case o.table == statuses && t.Status(o.name) != nil:
		return t.Status(o.name).Extends
	case o.table == zones && t.Zone(o.name) != nil:
		return t.Zone(o.name).Extends
	case o.table == props && t.Prop(o.name) != nil:
		return t.Prop(o.name).Extends
	case o.table == families:
		for _, family := range t.Families() {
			if family.Name == o.name {
				return family.Extends
			}
		}
	}
	return ""
}

// own returns an owner's sound and pitch for an event. Each may come from
// something that it extends.
func (c *catalog) own(o owner, event frame.EventType, tuning *data.Tuning) (name string, pitch float64) {
	if !slices.Contains(tableEvents[o.table], event) {
		return "", 0
	}
	for ; o.name != ""; o.name = o.extends(tuning) {
		set := c.set(o)
		name, pitch = cmp.Or(name, set.sound(event)), cmp.Or(pitch, set.Pitch)
	}
	if sting(event) {
		return name, 0 // it is in the key of a song
	}
	return name, pitch
}
