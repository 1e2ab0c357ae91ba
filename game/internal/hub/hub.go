// Package hub is the rooftop between missions: what stands where on it.
//
//	spots := hub.Spots(scenario) // of the scenario named by Scenario
//	if spot := hub.Near(spots, seen); spot != nil && pressed {
//		open(spot.Use)
//	}
//
// The rooftop is a fight with nobody to beat, so the hero can try anything there.
package hub

import (
	"slices"

	"outnumbered/combat/arena"
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
)

// Scenario names the rooftop.
const Scenario = "hub"

// reach is how near a player must stand to use a spot.
const reach = 1.6 * data.CellSize

// Use is what a spot is for. Each is spelled as its icon is.
type Use string

// The uses.
const (
	Mission   Use = "mission"
	Arenas    Use = "arenas"
	Artist    Use = "artist"
	History   Use = "history"
	Bestiary  Use = "bestiary"
	Campaigns Use = "campaigns"
	Together  Use = "together"
)

// Spot is a place on the rooftop that opens a screen.
type Spot struct {
	Use Use
	At  geom.Vec
}

// Spots finds them on the map. Its entrances lead to a mission, and the arenas
// are across the roof from the artist. Its first four goals are the history, the bestiary,
// the campaigns and playing together. With no goal of their own, the last two stand wherever
// there is room.
func Spots(s *data.Scenario) (spots []Spot) {
	for y := range s.Map.Height {
		for x := range s.Map.Width {
			if s.Map.At(x, y) == data.Entrance {
				spots = append(spots, Spot{Mission, arena.Cell{X: x, Y: y}.Centre()})
			}
		}
	}
	for _, p := range s.Placed() {
		if p.Kind == string(Artist) {
			across := arena.Cell{X: s.Map.Width - 1 - p.X, Y: p.Y}
			spots = append(spots, Spot{Artist, arena.Cell{X: p.X, Y: p.Y}.Centre()}, Spot{Arenas, across.Centre()})
		}
	}
	goals := s.Goals()
	for i, use := range []Use{History, Bestiary, Campaigns, Together} {
		if i < len(goals) {
			spots = append(spots, Spot{use, arena.Cell{X: goals[i][0], Y: goals[i][1]}.Centre()})
		} else if at, ok := spareFloor(s, spots); ok && (use == Campaigns || use == Together) {
			spots = append(spots, Spot{use, at})
		}
	}
	return spots
}

// spareFloor returns the floor nearest to the start that is out of reach of it and of the spots.
func spareFloor(s *data.Scenario, spots []Spot) (at geom.Vec, found bool) {
	var start arena.Cell
	start.X, start.Y = s.Start()
	taken := append([]Spot{{At: start.Centre()}}, spots...)
	arena.New(s.Map).Flood([]arena.Cell{start}, make([]int32, s.Map.Width*s.Map.Height), func(c arena.Cell, _ int32) int32 {
		if !found && !slices.ContainsFunc(taken, func(spot Spot) bool { return spot.At.Dist(c.Centre()) <= 2*reach }) {
			at, found = c.Centre(), true
		}
		return 1
	})
	return at, found
}

// Near returns the spot that a player stands by, or nil.
func Near(spots []Spot, f *frame.Frame) *Spot {
	for i := range spots {
		if spots[i].within(reach, f) {
			return &spots[i]
		}
	}
	return nil
}

// Under reports whether a player stands on the spot itself.
func (s *Spot) Under(f *frame.Frame) bool { return s.within(data.CellSize/2, f) }

func (s *Spot) within(distance float64, f *frame.Frame) bool {
	return slices.ContainsFunc(f.Players, func(p frame.Player) bool { return f.Fighter(p.Body).Pos().Dist(s.At) <= distance })
}
