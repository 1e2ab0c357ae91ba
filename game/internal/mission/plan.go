// Package mission is a run through the districts: a seeded graph of rooms, the
// rooms themselves, and a player's way through them.
//
//	run := mission.New(seed, tuning)
//	for !run.Over() {
//		level := run.Level(tuning, players)
//		f := fight.New(level.Setup)
//		// Step f until level.Exit(&frame) names a door, or the last fight is won.
//		run.Leave(door, f)
//	}
//
// It has no screen, and a [Run] is plain data that a save can hold.
package mission

import (
	"math/rand/v2"
	"slices"

	"outnumbered/data"
)

// Type is what a room holds, which its door shows.
type Type string

// The types of room.
const (
	Fight  Type = "fight"
	Elites Type = "elites" // a harder fight, which pays in spirit and score
	Rest   Type = "rest"   // gives health back
	Reward Type = "reward" // gives a tattoo, and fills spirit
	Boss   Type = "boss"
)

// Room is a node of a mission's graph.
type Room struct {
	Type     Type   `json:"type"`
	District string `json:"district"`
	Depth    int    `json:"depth"`          // doors from the start
	Lane     int    `json:"lane"`           // its place among the rooms of its depth, from the left
	Next     []int  `json:"next,omitempty"` // the rooms behind its doors, from the left
}

// plan lays the rooms out by depth. Every door leads one deeper, so every way
// through is as long as any other and ends at the boss.
func plan(dice *rand.Rand, m data.Mission) []Room {
	districts := data.Districts()
	var rooms []Room
	var above []int
	for depth, last := 0, len(districts)*m.Rooms; depth <= last; depth++ {
		district := districts[min(depth/m.Rooms, len(districts)-1)]
		var row []int
		for lane, kind := range typesAt(dice, m, depth, last) {
			row = append(row, len(rooms))
			rooms = append(rooms, Room{Type: kind, District: district, Depth: depth, Lane: lane})
		}
		link(rooms, above, row)
		above = row
	}
	return rooms
}

// typesAt chooses the rooms of one depth. A district opens with one plain fight,
// and ends with a choice between health and a reward.
func typesAt(dice *rand.Rand, m data.Mission, depth, last int) []Type {
	var types []Type
	switch {
	case depth == last:
		return []Type{Boss}
	case depth%m.Rooms == 0:
		return []Type{Fight}
	case (depth+1)%m.Rooms == 0:
		types = []Type{Rest, Reward}
	default:
		types = []Type{Fight, Elites}
		if third := []Type{Rest, Reward}[dice.IntN(2)]; depth%m.Rooms == 2 && dice.Float64() < m.Respite {
			types = append(types, third)
		}
	}
	dice.Shuffle(len(types), func(i, j int) { types[i], types[j] = types[j], types[i] })
	return types
}

// link gives each room of a row doors to the two rooms of the next that lie
// most nearly ahead of it, or to all of them if it is alone.
func link(rooms []Room, from, to []int) {
	for lane, i := range from {
		first, doors := 0, len(to)
		if len(from) > 1 && len(to) > 2 {
			first, doors = lane*(len(to)-2)/(len(from)-1), 2
		}
		rooms[i].Next = slices.Clone(to[first : first+doors])
	}
}
