package mission

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"

	"outnumbered/combat/arena"
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/game/fight"
)

// Level is the present room, ready to be played.
type Level struct {
	Setup  fight.Setup
	Layout string // the scenario that it is made of; "" for a random roof
	Doors  []Door
	Place  geom.Vec // where a room with no fight makes its offer

	floor *arena.Arena // of a room that is as it was drawn, and otherwise nil
}

// Door leads to another room, and shows what that is said to hold.
type Door struct {
	At        geom.Vec // the middle of its cell: in the north wall, unless the room is as it was drawn
	To        int
	Type      Type
	Objective data.Objective // of a fight
	Family    string         // of the upgrades that the fight pays in
	Boss      string         // the scenario of a boss, or in a campaign its kind
}

// Level builds a run's present room. The same run and content give the same room,
// and one that is cleared has nobody left in it.
func (c *Content) Level(r *Run, players int) (Level, error) {
	src := c.Sources(r, players)
	room, drawn := r.Room(), src.Scenario != ""
	var lair *data.Scenario
	if room.Type == Boss && !drawn {
		lair, drawn = data.Lair(), true
	}
	loaded, err := c.load(src, lair)
	if err != nil {
		return Level{}, err
	}
	t, stream := loaded.Tuning, uint64(1+r.Path[len(r.Path)-1])
	dice := rand.New(rand.NewPCG(r.Seed, stream))
	level := Level{Layout: src.Scenario, Setup: fight.Setup{Tuning: t, Seed: dice.Uint64() >> 32, Players: players, Carry: r.Carry, Sealed: true}}

	s := *loaded.Scenario
	if room.AsDrawn && drawn {
		level.keepAsDrawn(r, s)
		return level, nil
	}
	var roof *roof
	if drawn {
		s.Legend, roof = maps.Clone(s.Legend), drawnRoof(&s)
	} else {
		s, roof = data.Scenario{Legend: map[string]string{}}, buildRoof(dice, t.Mission, room.Quiet())
	}
	ordinary := !room.Quiet() && room.Type != Boss && (!drawn || src.Scenario == room.Layout)
	if ordinary && drawn && dice.IntN(2) == 0 {
		roof.mirror(s.Legend, t)
	}
	roof.cutDoors(len(room.Next))
	if ordinary {
		s.Name, s.Objective, s.Endless = fmt.Sprintf("Mission %d, room %d", r.Seed, room.Depth+1), room.Objective, false
		if r.Campaign != "" {
			s.Name = fmt.Sprint("Room ", room.Depth+1)
		}
		// Dice of their own, so that fixtures change neither the walls nor the waves of a seed.
		roof.addFixtures(rand.New(rand.NewPCG(^r.Seed, stream)), t, room.District, s.Legend)
	}
	s.District, s.Map = room.District, roof.Map()
	if ordinary {
		s.Waves = r.drawWaves(dice, t, wavesIn(&s, t))
	}
	if r.Cleared && !room.Quiet() {
		empty(&s, roof)
	}

	level.Setup.Scenario, level.Place = &s, placeIn(&s)
	for i, to := range room.Next {
		next := r.Rooms[to]
		door := Door{At: roof.doors[i].Centre(), To: to, Type: next.Type, Objective: next.Objective, Family: next.Family}
		if next.Type == Boss {
			door.Boss = cmp.Or(next.Boss, c.scenarioOf(next), lastBoss)
		}
		level.Doors = append(level.Doors, door)
	}
	return level, nil
}

func wavesIn(s *data.Scenario, t *data.Tuning) int {
	count := t.Mission.Waves + int(math.Round(float64(t.Mission.LateWaves)*t.Mission.Progress))
	if len(s.Placed()) > 0 {
		count--
	}
	if s.Objective == data.Survive || s.Objective == data.Capture {
		count += t.Mission.Reserves
	}
	return count
}

// empty takes out all that a won fight has done with.
func empty(s *data.Scenario, r *roof) {
	for _, row := range r.rows {
		for x, letter := range row {
			if _, placed := s.Legend[string(letter)]; placed {
				row[x] = '.'
			}
		}
	}
	s.Map, s.Legend, s.Waves, s.Objective, s.Endless = r.Map(), nil, nil, "", false
}

// placeIn returns a scenario's first goal, or else the floor just ahead of its start.
func placeIn(s *data.Scenario) geom.Vec {
	x, y := s.Start()
	cell := arena.Cell{X: x, Y: y - 2}
	if goals := s.Goals(); len(goals) > 0 {
		cell = arena.Cell{X: goals[0][0], Y: goals[0][1]}
	}
	return arena.New(s.Map).Settle(cell.Centre(), 1)
}

// Exit returns the open door that a player stands in, or nil. Players who cannot get to it are let through.
func (l *Level) Exit(f *frame.Frame) *Door {
	if !f.Locked && l.strands(f) {
		return &l.Doors[0]
	}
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
