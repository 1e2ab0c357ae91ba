package audio

import (
	"cmp"
	"slices"
	"strings"

	"outnumbered/combat/frame"
	"outnumbered/data"
)

// heavyWeight is the weight from which a blow gets the accent "heavy".
const heavyWeight = 0.6

// soundSet gives a move or a kind sounds of its own, in place of the plain ones
// that are named after the events.
type soundSet struct {
	Attack string  `toml:"attack"`
	Swing  string  `toml:"swing"`
	Hit    string  `toml:"hit"`
	Alert  string  `toml:"alert"`
	Taunt  string  `toml:"taunt"`
	Death  string  `toml:"death"`
	Pitch  float64 `toml:"pitch"` // semitones, for all six
}

// setEvents are the events that a soundSet has a say in. A cue is not one of
// them: it must sound the same from everybody.
var setEvents = []frame.EventType{frame.Attack, frame.Swung, frame.Hit, frame.Alert, frame.Taunt, frame.Death}

// sound returns the soundSet's sound for an event, or "" if it has none.
func (c soundSet) sound(event frame.EventType) string {
	switch event {
	case frame.Attack:
		return c.Attack
	case frame.Swung:
		return c.Swing
	case frame.Hit:
		return c.Hit
	case frame.Alert:
		return c.Alert
	case frame.Taunt:
		return c.Taunt
	case frame.Death:
		return c.Death
	}
	return ""
}

// soundsFor returns the sounds that play together for an event, some of which may be
// "", and their pitch: the main sound, and the accents that the bank has for it.
func (b *Bank) soundsFor(e *frame.Event, f *frame.Frame, tuning *data.Tuning) (names [5]string, pitch float64) {
	if slices.Contains(setEvents, e.Type) {
		ofMove, movePitch := b.moveSound(e, tuning)
		ofKind, kindPitch := b.kindSound(e, f, tuning)
		names[0], pitch = cmp.Or(ofMove, ofKind), movePitch+kindPitch
	}
	names[0] = cmp.Or(names[0], b.accents[accent{e.Type, ""}])

	add := func(i int, applies bool, name string) {
		if applies {
			names[i] = b.accents[accent{e.Type, name}]
		}
	}
	detail := cmp.Or(string(e.Answer), e.Detail)
	on := f.Fighter(e.On)
	add(1, detail != "", detail)
	add(2, e.Perfect, "perfect")
	add(3, e.Weight >= heavyWeight, "heavy")
	add(4, on != nil && on.Player != 0, "player")
	return names, pitch
}

// moveSound finds the sound and pitch of the event's move, or of one that it extends.
func (b *Bank) moveSound(e *frame.Event, tuning *data.Tuning) (name string, pitch float64) {
	for move := e.Move; ; {
		owner, own, _ := strings.Cut(move, ".")
		c := b.catalog.Moves[owner][own]
		name, pitch = cmp.Or(name, c.sound(e.Type)), cmp.Or(pitch, c.Pitch)
		known := tuning.Move(move)
		if known == nil {
			return name, pitch
		}
		move = known.Extends
	}
}

// kindSound finds the voice of the kind that makes the sound, or of one that it
// extends. That is whoever dies, or else whoever acts.
func (b *Bank) kindSound(e *frame.Event, f *frame.Frame, tuning *data.Tuning) (name string, pitch float64) {
	body := f.Fighter(e.By)
	if e.Type == frame.Death {
		body = f.Fighter(e.On)
	}
	if body == nil {
		return "", 0
	}
	for kind := body.Kind; ; {
		c := b.catalog.Kinds[kind]
		name, pitch = cmp.Or(name, c.sound(e.Type)), cmp.Or(pitch, c.Pitch)
		known := tuning.Kind(kind)
		if known == nil {
			return name, pitch
		}
		kind = known.Extends
	}
}
