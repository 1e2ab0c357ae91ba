package save

import (
	"maps"
	"reflect"
	"slices"

	"outnumbered/game/internal/mission"
)

// merge carries the changes from base to mine over to what is stored, which
// another copy of the game may have changed too.
func merge(base, mine, stored Content) Content {
	if reflect.DeepEqual(stored, blank()) { // it has been wiped, which is no copy's choice
		stored = base
	}
	mine, merged := mine.clone(), stored.clone() // which also makes equal missions look alike
	merged.Settings = carry(base.Settings, mine.Settings, merged.Settings)
	merged.Progress.merge(base.Progress, mine.Progress)
	merged.mergeLedgers(base, mine)
	return merged
}

// merge carries the changes from b to m over to p.
func (p *Progress) merge(b, m Progress) {
	p.join(b) // a store can go backwards, as when a backup is put in its place
	p.Missions += m.Missions - b.Missions
	p.Wins += m.Wins - b.Wins
	for seed, attempts := range m.Attempts {
		p.Attempts[seed] += attempts - b.Attempts[seed]
	}
	for name, record := range m.Arenas {
		if name == arenaOf(name) {
			sum := p.Arenas[name]
			sum.Attempts += record.Attempts - b.Arenas[name].Attempts
			p.Arenas[name] = sum
		}
	}
	p.join(m)

	p.Lesson = carry(b.Lesson, m.Lesson, p.Lesson)
	p.Worn, p.Worn2 = carry(b.Worn, m.Worn, p.Worn), carry(b.Worn2, m.Worn2, p.Worn2)
	p.Unseen = carrySet(b.Unseen, m.Unseen, p.Unseen)
	p.SetRuns(carrySet(b.Runs(), m.Runs(), p.Runs()))
}

// join adds what another save has earned. Nothing that it touches can be undone.
func (p *Progress) join(other Progress) {
	p.Tutorial = p.Tutorial || other.Tutorial
	p.Met, p.Tattoos = union(p.Met, other.Met), union(p.Tattoos, other.Tattoos)
	p.Missions, p.Wins = max(p.Missions, other.Missions), max(p.Wins, other.Wins)
	p.Faced, p.HeatWon = union(p.Faced, other.Faced), max(p.HeatWon, other.HeatWon)
	p.AddLogs(other.History...)
	for seed, attempts := range other.Attempts {
		p.Attempts[seed] = max(p.Attempts[seed], attempts)
	}
	for _, slot := range slices.Sorted(maps.Keys(other.Arenas)) { // so that an arena's own name goes to the same record
		arena, theirs := arenaOf(slot), other.Arenas[slot]
		if ours := p.Best(arena, theirs.Scoring); theirs.Beats(ours) || theirs.ties(ours) && !theirs.Unrecorded {
			theirs.Unrecorded = theirs.Unrecorded || theirs.Score > 0 && p.Slot(arena, theirs.Scoring) != slot
			p.SetBest(arena, theirs)
		}
		first := p.Arenas[arena]
		first.Attempts = max(first.Attempts, theirs.Attempts)
		p.Arenas[arena] = first
	}
}

// carrySet adds to stored what mine has gained, and takes out what it has lost.
func carrySet[T string | mission.Run](base, mine, stored []T) []T {
	return union(without(mine, base), without(stored, without(base, mine)))
}

// carry gives stored each field and each entry of a map that differs between
// base and mine.
func carry[T Settings | string | []string](base, mine, stored T) T {
	return carryValue(reflect.ValueOf(base), reflect.ValueOf(mine), reflect.ValueOf(stored)).Interface().(T)
}

func carryValue(base, mine, stored reflect.Value) reflect.Value {
	switch {
	case mine.Kind() == reflect.Struct:
		merged := reflect.New(mine.Type()).Elem()
		for i := range mine.NumField() {
			merged.Field(i).Set(carryValue(base.Field(i), mine.Field(i), stored.Field(i)))
		}
		return merged
	case mine.Kind() == reflect.Map:
		merged := reflect.MakeMap(mine.Type())
		for _, key := range append(mine.MapKeys(), stored.MapKeys()...) {
			merged.SetMapIndex(key, pick(base.MapIndex(key), mine.MapIndex(key), stored.MapIndex(key)))
		}
		return merged
	}
	return pick(base, mine, stored)
}

// pick takes the zero Value for an entry that a map lacks.
func pick(base, mine, stored reflect.Value) reflect.Value {
	if base.IsValid() != mine.IsValid() || mine.IsValid() && !reflect.DeepEqual(base.Interface(), mine.Interface()) {
		return mine
	}
	return stored
}
