package mission

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"outnumbered/combat"
	"outnumbered/combat/arena"
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/game/internal/waves"
)

// Run is a mission as it stood at the last door. It holds its whole graph, so
// that a saved one stays whole when the way of planning them changes.
type Run struct {
	Seed    uint64         `json:"seed"`
	Attempt int            `json:"attempt,omitzero"` // at this seed, from 1; 0 if it is not known
	Rooms   []Room         `json:"rooms"`
	Path    []int          `json:"path"` // the rooms entered, the present one last
	Carry   []combat.Carry `json:"carry,omitempty"`

	// Totals of the rooms that have been left.
	Score        int           `json:"score"`
	HitsTaken    int           `json:"hits_taken"`
	Ticks        int           `json:"ticks"`
	Parries      int           `json:"parries,omitzero"`
	BestCombo    int           `json:"best_combo,omitzero"`
	Disqualified bool          `json:"marked,omitzero"` // played with assists or the lab
	Outcome      frame.Outcome `json:"outcome,omitzero"`
}

// New plans a mission, and puts the players in its first room.
func New(seed uint64, t *data.Tuning) *Run {
	return &Run{Seed: seed, Rooms: plan(rand.New(rand.NewPCG(seed, 0)), t.Mission), Path: []int{0}}
}

// Room returns the room that the players are in.
func (r *Run) Room() Room { return r.Rooms[r.Path[len(r.Path)-1]] }

// Over reports whether the mission has ended.
func (r *Run) Over() bool { return r.Outcome != "" }

// Validate checks a run that was read from a save.
func (r *Run) Validate() error {
	const mostDoors = 3
	outside := func(i int) bool { return i < 0 || i >= len(r.Rooms) }
	if len(r.Path) == 0 || slices.ContainsFunc(r.Path, outside) {
		return errors.New("the mission's path leads to no room")
	}
	for i, room := range r.Rooms {
		known := slices.Contains([]Type{Fight, Elites, Rest, Reward, Boss}, room.Type) && slices.Contains(data.Districts(), room.District)
		onward := !slices.ContainsFunc(room.Next, func(next int) bool { return outside(next) || next <= i })
		if !known || !onward || len(room.Next) > mostDoors || (len(room.Next) == 0) != (room.Type == Boss) || room.Depth < 0 || room.Depth > i {
			return fmt.Errorf("room %d of the mission is damaged", i)
		}
	}
	return nil
}

// Level is the present room, ready to be played.
type Level struct {
	Setup fight.Setup
	Doors []Door
}

// Door leads to another room.
type Door struct {
	At   geom.Vec // the middle of its cell, in the north wall
	To   int
	Type Type // of the room behind it
}

// Level builds the present room. The same run and tuning give the same room.
func (r *Run) Level(t *data.Tuning, players int) Level {
	room := r.Room()
	stream := uint64(1 + r.Path[len(r.Path)-1])
	dice := rand.New(rand.NewPCG(r.Seed, stream))
	level := Level{Setup: fight.Setup{Tuning: t, Seed: dice.Uint64() >> 32, Players: players, Carry: r.Carry, Sealed: true}}
	if room.Type == Boss {
		level.Setup.Scenario = data.Lair()
		return level
	}
	quiet := room.Type == Rest || room.Type == Reward
	roof := buildRoof(dice, t.Mission, len(room.Next), quiet)
	for i, to := range room.Next {
		level.Doors = append(level.Doors, Door{roof.doors[i].Centre(), to, r.Rooms[to].Type})
	}
	s := &data.Scenario{Name: fmt.Sprintf("Mission %d, room %d", r.Seed, room.Depth+1), District: room.District, Map: roof.Map()}
	level.Setup.Scenario = s
	if quiet {
		return level
	}
	// Dice of their own, so that fixtures change neither the walls nor the waves of a seed.
	s.Legend = roof.addFixtures(rand.New(rand.NewPCG(^r.Seed, stream)), t, room.District)
	s.Map = roof.Map()
	progress, elites := float64(room.Depth)/float64(max(r.Rooms[len(r.Rooms)-1].Depth-1, 1)), 0.0
	if room.Type == Elites {
		elites = t.Mission.EliteShare
	}
	for range t.Mission.Waves {
		s.Waves = append(s.Waves, waves.Draw(t, progress, elites, dice.Float64))
	}
	return level
}

// Exit returns the open door that a player stands in, or nil.
func (l *Level) Exit(f *frame.Frame) *Door {
	for _, p := range f.Players {
		body := f.Fighter(p.Body)
		for i, door := range l.Doors {
			if !f.Locked && body.Alive() && arena.CellAt(body.Pos()) == arena.CellAt(door.At) {
				return &l.Doors[i]
			}
		}
	}
	return nil
}

// Leave adds a room's fight to the totals, and goes through the door. With no
// door the mission ends as that fight did.
func (r *Run) Leave(door *Door, f *fight.Fight) {
	var last frame.Frame
	f.Frame(&last)
	for _, p := range last.Players {
		r.Score, r.HitsTaken = r.Score+p.Score, r.HitsTaken+p.HitsTaken
	}
	r.Ticks, r.Carry = r.Ticks+last.Tick, f.Carry()
	if door == nil {
		r.Outcome = cmp.Or(last.Over, frame.Timeout)
		return
	}
	left := r.Room().Type
	r.Path = append(r.Path, door.To)
	for i := range r.Carry {
		c, t := &r.Carry[i], f.Tuning().Player(i+1)
		if left == Elites {
			c.Spirit += t.Mission.EliteSpirit
		}
		switch door.Type {
		case Rest:
			c.Health = min(c.Health+t.Mission.Rest, 1)
		case Reward:
			c.Spirit = float64(t.Spirit.Bars)
		}
	}
}

// Prize returns the tattoo that the present room gives, of those not yet owned,
// or false if it gives none. A reward gives one, and so does the boss once it falls.
func (r *Run) Prize(all []data.Tattoo, owned []string) (data.Tattoo, bool) {
	left := slices.DeleteFunc(slices.Clone(all), func(t data.Tattoo) bool { return slices.Contains(owned, t.Name) })
	if kind := r.Room().Type; len(left) == 0 || (kind != Reward && kind != Boss) {
		return data.Tattoo{}, false
	}
	return left[rand.New(rand.NewPCG(r.Seed, uint64(len(r.Path)))).IntN(len(left))], true
}
