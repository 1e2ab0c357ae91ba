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
	Elites Type = "elites" // a harder fight, which pays in spirit and a stronger upgrade
	Rest   Type = "rest"   // offers health, or a higher rank of an upgrade
	Reward Type = "reward" // offers a tattoo, and fills spirit
	Boss   Type = "boss"

	Passage Type = "passage" // a campaign's room with nobody to beat, which offers nothing
)

// Room is a node of a mission's graph.
type Room struct {
	Type     Type   `json:"type"`
	District string `json:"district"`
	Depth    int    `json:"depth"`          // doors from the start
	Lane     int    `json:"lane"`           // its place among the rooms of its depth, from the left
	Next     []int  `json:"next,omitempty"` // the rooms behind its doors, from the left

	Layout    string         `json:"layout,omitzero"`    // its scenario; "" for a random roof
	Objective data.Objective `json:"objective,omitzero"` // of a fight
	Family    string         `json:"family,omitzero"`    // of the upgrades that it offers; "" for any
	Debuts    []string       `json:"debuts,omitempty"`   // kinds that it brings in, which makes it gentle
	Ambush    string         `json:"ambush,omitzero"`    // the scenario that is really behind its door

	AsDrawn bool   `json:"as_drawn,omitzero"` // it is a campaign's, and its scenario is played as it stands
	Boss    string `json:"boss,omitzero"`     // the kind of the boss in such a room
}

// Quiet reports whether the room has no fight in it.
func (r Room) Quiet() bool { return r.Type == Rest || r.Type == Reward || r.Type == Passage }

// planner lays the rooms out by depth. Every door leads one deeper, so every way
// through is as long as any other, and meets the same kinds and bosses.
type planner struct {
	dice    *rand.Rand
	tuning  *data.Tuning
	layouts []data.Layout
	unfit   []string // scenarios to do without

	rooms    []Room
	above    []int    // the last row
	met      []string // kinds brought in so far
	families []string // on offer in this mission
}

func (p *planner) plan() []Room {
	m, districts := &p.tuning.SetPieces, data.Districts()
	p.families = p.drawFamilies()
	rewarded := p.dice.IntN(len(districts))
	for i, district := range districts {
		for step, debuts := range p.spreadDebuts(i) {
			p.addRow(district, p.typesAt(step, len(debuts) > 0, i == rewarded), debuts)
		}
		named := i < len(m.Bosses) && !slices.Contains(p.unfit, m.Bosses[i])
		if named || i == len(districts)-1 {
			p.addRow(district, []Type{Boss}, nil)
		}
		if named {
			p.rooms[len(p.rooms)-1].Layout = m.Bosses[i]
		}
	}
	if !slices.Contains(p.unfit, m.Ambush) {
		p.layAmbush()
	}
	return p.rooms
}

// typesAt chooses the rooms of one step through a district. It opens with one plain
// fight, and ends with a rest, which in one district must be weighed against a reward.
func (p *planner) typesAt(step int, gentle, reward bool) []Type {
	m := &p.tuning.Mission
	var types []Type
	switch {
	case step == 0:
		return []Type{Fight}
	case step == m.Rooms-1 && reward:
		types = []Type{Rest, Reward}
	case step == m.Rooms-1:
		return []Type{Rest}
	case gentle:
		types = []Type{Fight, Fight}
	case step == m.Rooms-3 && p.dice.Float64() < m.Respite:
		types = []Type{Fight, Elites, Rest}
	default:
		types = []Type{Fight, Elites}
	}
	p.dice.Shuffle(len(types), func(i, j int) { types[i], types[j] = types[j], types[i] })
	return types
}

func (p *planner) addRow(district string, types []Type, debuts []string) {
	depth := 0
	if len(p.rooms) > 0 {
		depth = p.rooms[len(p.rooms)-1].Depth + 1
	}
	var row []int
	families := p.dice.Perm(len(p.families))
	for lane, kind := range types {
		room := Room{Type: kind, District: district, Depth: depth, Lane: lane, Debuts: debuts}
		if kind == Fight || kind == Elites {
			p.furnish(&room, len(types) == 1)
			if len(families) > 0 {
				room.Family = p.families[families[lane%len(families)]]
			}
		}
		row, p.rooms = append(row, len(p.rooms)), append(p.rooms, room)
	}
	link(p.rooms, p.above, row)
	p.above, p.met = row, append(p.met, debuts...)
}

// furnish gives a fight a layout and an objective, neither of which a room of its row or
// of the last has. It takes the layout longest out of use. A district's first is only to be cleared.
func (p *planner) furnish(room *Room, first bool) {
	fresh := func(o data.Objective) bool {
		return o == data.Clear || !slices.ContainsFunc(p.rooms, func(other Room) bool { return other.Depth >= room.Depth-1 && other.Objective == o })
	}
	special := !first && p.dice.Float64() < p.tuning.Mission.Objective
	room.Objective = data.Clear
	if p.dice.Float64() < p.tuning.Mission.Random {
		return
	}
	best := -1
	for _, i := range p.dice.Perm(len(p.layouts)) {
		l := &p.layouts[i]
		rested := p.stepsSince(l.Scenario, room.Depth)
		if !p.suits(l, room) || rested < 2 {
			continue
		}
		for _, j := range p.dice.Perm(len(l.Objectives)) {
			o, merit := l.Objectives[j], 2*rested
			if (o != data.Clear) == special {
				merit++
			}
			if merit > best && fresh(o) && (o == data.Clear || !first) {
				best, room.Layout, room.Objective = merit, l.Scenario, o
			}
		}
	}
}

// stepsSince returns how far a depth is from the last room of a layout. With none, it is further than any.
func (p *planner) stepsSince(layout string, depth int) int {
	for _, room := range slices.Backward(p.rooms) {
		if room.Layout == layout {
			return depth - room.Depth
		}
	}
	return depth + 2
}

// suits keeps a layout that places enemies out of gentle rooms, and back until they have been met.
func (p *planner) suits(l *data.Layout, room *Room) bool {
	stranger := func(name string) bool {
		kind := p.tuning.Kind(name)
		return len(room.Debuts) > 0 || kind != nil && kind.Cost > 0 && !slices.Contains(p.met, name)
	}
	return slices.Contains(l.Districts, room.District) && !slices.ContainsFunc(l.Kinds, stranger)
}

// drawFamilies keeps a mission to a few, so that builds come together, and differ from the last.
func (p *planner) drawFamilies() (names []string) {
	left := slices.DeleteFunc(p.tuning.Families(), func(f *data.Family) bool { return f.Odds == 0 })
	for len(names) < p.tuning.Mission.Families && len(left) > 0 {
		pick, odds := 0, 0.0
		for i, f := range left {
			odds += f.Odds
			if p.dice.Float64()*odds < f.Odds {
				pick = i
			}
		}
		names, left = append(names, left[pick].Name), slices.Delete(left, pick, pick+1)
	}
	return names
}

// layAmbush puts it behind every door of one row of fights, so that no way avoids it.
// Where it can, it spares the first district, and the rooms that bring in a kind.
func (p *planner) layAmbush() {
	best, depth := -1, 0
	for _, i := range p.dice.Perm(len(p.rooms)) {
		room, merit := p.rooms[i], 0
		if room.District != p.rooms[0].District {
			merit++
		}
		other := slices.ContainsFunc(p.rooms, func(o Room) bool { return o.Depth == room.Depth && (o.Quiet() || o.Type == Boss || len(o.Debuts) > 0) })
		if !other && merit > best {
			best, depth = merit, room.Depth
		}
	}
	for i := range p.rooms {
		if best >= 0 && p.rooms[i].Depth == depth {
			p.rooms[i].Ambush = p.tuning.SetPieces.Ambush
		}
	}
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
