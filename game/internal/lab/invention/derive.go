package invention

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"outnumbered/data"
	"outnumbered/game/internal/lab/looks"
	"outnumbered/game/internal/overrides"
)

// Derive makes an entry that extends another, under a free name. From one with no name, it makes a blank.
func Derive(s *overrides.Stack, from Entry) (Entry, error) {
	values := data.Values{}
	stem := cmp.Or(from.Name, "my_"+from.Noun())
	if IsOwn(s, from) { // so that thug_2 is followed by thug_3
		if at := strings.LastIndex(stem, "_"); at > 0 && strings.Trim(stem[at+1:], "0123456789") == "" {
			stem = stem[:at]
		}
	}
	made := extend(s, values, from, stem)
	return made, s.Apply(overrides.Change{Values: values})
}

// extend adds a new entry to some values. Words on a card are not inherited, so
// it gets a copy of them, other than the title.
func extend(s *overrides.Stack, values data.Values, from Entry, name string) Entry {
	t, made := s.Tuning(), free(s, values, Entry{from.Table, name})
	values[made.Key("extends")] = data.Text(from.Name)
	for _, field := range []string{"text", "colour"} {
		if v, ok := t.Value(from.Key(field)); ok {
			key, own := data.Renamed(from.Key(field), v, from.String(), made.Name)
			if _, err := t.With("", data.Values{made.Key("extends"): data.Text(from.Name), key: own}); err != nil {
				own = v // the longer name has made it too long
			}
			values[key] = own
		}
	}
	return made
}

// free returns the entry, with a number after its name if that is taken. A
// look can outlast its kind, as when the edits are reverted, and takes the name too.
func free(s *overrides.Stack, values data.Values, e Entry) Entry {
	for n, stem := 2, e.Name; ; n++ {
		if _, made := values[e.Key("extends")]; !made && !e.In(s.Tuning()) && (e.Table != Kinds || !looks.Has(s.Files(), e.Name)) {
			return e
		}
		e.Name = stem + "_" + strconv.Itoa(n)
	}
}

// Step is an entry, and the key of the entry before it that names it.
type Step struct {
	Entry
	Field string
}

// Trail is a way from one entry to another, as from a kind to its jab and on to the jab's effect.
type Trail []Step

// Last returns where the trail leads.
func (trail Trail) Last() Entry { return trail[len(trail)-1].Entry }

// To returns a longer trail.
func (trail Trail) To(field string, e Entry) Trail { return append(slices.Clip(trail), Step{e, field}) }

// Holder returns the index of the entry that a copy of the last would be made
// for: the nearest before it that is the lab's own, or else the first.
func (trail Trail) Holder(s *overrides.Stack) int {
	for i := len(trail) - 2; i > 0; i-- {
		if IsOwn(s, trail[i].Entry) {
			return i
		}
	}
	return 0
}

// Copy gives the trail's holder its own copy of each entry after it, in the
// original's place, and returns the trail through the copies.
func Copy(s *overrides.Stack, trail Trail) (Trail, error) {
	if len(trail) < 2 {
		return trail, errors.New("a copy needs an entry to hold it")
	}
	t, values, copied := s.Tuning(), data.Values{}, slices.Clone(trail)
	for i := trail.Holder(s) + 1; i < len(trail); i++ {
		holder, was := copied[i-1].Entry, trail[i]
		made := extend(s, values, was.Entry, nameFor(holder, was.Entry))
		list, _ := t.Value(trail[i-1].Key(was.Field))
		_, values[holder.Key(was.Field)] = data.Renamed(holder.Key(was.Field), list, was.String(), made.Name)
		copied[i].Entry = made
		// A card's numbers are to be those of the copy.
		for _, teller := range copied[:i] {
			key := teller.Key("text")
			text, ok := values[key]
			if !ok {
				text, ok = t.Value(key)
			}
			if _, retold := data.Renamed(key, text, was.String(), made.Name); ok && !retold.Equal(text) && len([]rune(retold.Plain())) <= longestText {
				values[key] = retold
			}
		}
	}
	if err := s.Apply(overrides.Change{Values: values}); err != nil {
		return trail, err
	}
	return copied, nil
}

const longestText = 160

// nameFor suggests a name for a holder's copy: ogre.jab of thug.jab, or ogre_burning.
func nameFor(holder, original Entry) string {
	group, _, _ := strings.Cut(holder.Name, ".")
	if was, last, dotted := strings.Cut(original.Name, "."); dotted && holder.Table != Kinds && holder.Table != Moves && holder.Table != "weapon" {
		return was + "." + last
	} else if dotted {
		return group + "." + last
	}
	return group + "_" + strings.TrimPrefix(original.Name, group+"_")
}

// beginnings are what a new effect starts as, by the table of what lists it: something that can fire there.
var beginnings = map[string]map[string]string{
	Kinds: {"on": "hit", "to": "other"}, Moves: {"on": "hit", "to": "other"}, "stage": {"on": "hit", "to": "other"}, "heat": {"on": "hit", "to": "other"},
	Upgrades: {"on": "parry", "to": "other"}, "status": {"on": "every"}, "prop": {"on": "death", "to": "enemies"},
}

// AddEffect makes an effect that does nothing yet, and adds it to a list of the holder's.
func AddEffect(s *overrides.Stack, holder Entry, field string) (Entry, error) {
	t := s.Tuning()
	made := free(s, nil, Entry{Effects, strings.ReplaceAll(holder.Name, ".", "_") + "_effect"})
	list, _ := t.Value(holder.Key(field))
	values := data.Values{made.Key("extends"): data.Text(""), holder.Key(field): data.List(append(list.Names(), made.Name)...)}
	if m := t.Move(holder.Name); holder.Table != Moves || m.Aim == data.AtEnemy { // any other has no blow to hit with
		for key, name := range beginnings[holder.Table] {
			values[made.Key(key)] = data.Text(name)
		}
	}
	return made, s.Apply(overrides.Change{Values: values})
}

// AddLine makes a line of a campaign's story, with no words. The room counts from 1.
func AddLine(s *overrides.Stack, campaign string, when data.Occasion, room int) (Entry, error) {
	name, values := campaign+"_"+string(when), data.Values{}
	if when == data.BeforeRoom {
		name += strconv.Itoa(room)
	}
	made := free(s, nil, Entry{Lines, name})
	values[made.Key("extends")], values[made.Key("campaign")], values[made.Key("when")] = data.Text(""), data.Text(campaign), data.Text(string(when))
	if when == data.BeforeRoom {
		values[made.Key("room")] = data.Number(float64(room))
	}
	return made, s.Apply(overrides.Change{Values: values})
}
