package mission

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/fight"
)

// Run is a mission as it stood at the last door, win or choice. It holds its whole
// graph, so that a saved one stays whole when the way of planning them changes.
type Run struct {
	Seed     uint64         `json:"seed"`
	Attempt  int            `json:"attempt,omitzero"` // at this seed, from 1; 0 if it is not known
	Shared   uint32         `json:"shared,omitzero"`  // a random number, once it has been played online, by which every machine knows it
	Heat     int            `json:"heat,omitzero"`
	Daily    string         `json:"daily,omitzero"`    // its date in UTC, as 2006-01-02, if it is a daily mission
	Campaign string         `json:"campaign,omitzero"` // its name, if it is one
	Rooms    []Room         `json:"rooms"`
	Path     []int          `json:"path"`             // the rooms entered, the present one last
	Carry    []combat.Carry `json:"carry,omitempty"`  // of each who has taken part
	Builds   [][]string     `json:"builds,omitempty"` // each player's upgrades, as build.upgrades lists them

	Cleared bool  `json:"cleared,omitzero"` // the present room's fight is won, and in the totals
	Due     []int `json:"due,omitempty"`    // the players, from 1, who have yet to choose here

	// Totals of the fights that are over.
	Score        int           `json:"score"`
	HitsTaken    int           `json:"hits_taken"`
	Ticks        int           `json:"ticks"`
	Parries      int           `json:"parries,omitzero"`
	BestCombo    int           `json:"best_combo,omitzero"`
	Restarts     int           `json:"restarts,omitzero"` // of a daily's fights, by continuing it
	Disqualified bool          `json:"marked,omitzero"`   // played with assists or the lab
	Outcome      frame.Outcome `json:"outcome,omitzero"`
}

// Clone returns a copy that can be played on apart from r. They share their rooms, which never change.
func (r Run) Clone() Run {
	r.Path, r.Carry, r.Due, r.Builds = slices.Clone(r.Path), slices.Clone(r.Carry), slices.Clone(r.Due), slices.Clone(r.Builds)
	for i := range r.Builds {
		r.Builds[i] = slices.Clone(r.Builds[i])
	}
	return r
}

// Room returns the room that the players are in.
func (r *Run) Room() Room { return r.Rooms[r.Path[len(r.Path)-1]] }

// progress returns the share of the way to the last room that the players have come.
// A campaign may be short, and its players have no more upgrades than rooms, so it goes by a mission's length.
func (r *Run) progress(t *data.Tuning) float64 {
	last := r.Rooms[len(r.Rooms)-1].Depth
	if r.Campaign != "" {
		last = len(data.Districts())*(t.Mission.Rooms+1) - 1
	}
	return min(float64(r.Room().Depth)/float64(max(last, 1)), 1)
}

// grows is false of a mission from the first release. Its players may be near its
// end with no upgrades, so its crowds and its boss keep their size.
func (r *Run) grows() bool { return r.Rooms[0].Objective != "" || r.Campaign != "" }

// Over reports whether the mission has ended.
func (r *Run) Over() bool { return r.Outcome != "" }

// Build returns a player's upgrades, counting players from 1.
func (r *Run) Build(player int) []string {
	if player > len(r.Builds) {
		return nil
	}
	return r.Builds[player-1]
}

func (r *Run) add(player int, upgrade string) {
	for len(r.Builds) < player {
		r.Builds = append(r.Builds, []string{})
	}
	r.Builds[player-1] = append(r.Builds[player-1], upgrade)
}

// MostHeat is the highest that a save may hold, whatever levels the data in use has.
const MostHeat = 100

// Validate checks a run that was read from a save.
func (r *Run) Validate() error {
	const mostDoors = 3
	outside := func(i int) bool { return i < 0 || i >= len(r.Rooms) }
	if len(r.Path) == 0 || slices.ContainsFunc(r.Path, outside) {
		return errors.New("the mission's path leads to no room")
	}
	if r.Heat < 0 || r.Heat > MostHeat || len(r.Builds) > fight.MaxPlayers || slices.ContainsFunc(r.Due, func(p int) bool { return p < 1 || p > fight.MaxPlayers }) {
		return errors.New("the mission's heat or players are out of range")
	}
	for i, room := range r.Rooms {
		known := slices.Contains([]Type{Fight, Elites, Rest, Reward, Boss, Passage}, room.Type) && slices.Contains(data.Districts(), room.District) &&
			slices.Contains([]data.Objective{"", data.Clear, data.Hunt, data.Survive, data.Protect, data.Capture}, room.Objective)
		onward := !slices.ContainsFunc(room.Next, func(next int) bool { return outside(next) || next <= i })
		ends := room.Type == Boss || r.Campaign != "" && !room.Quiet()
		if !known || !onward || len(room.Next) > mostDoors || (len(room.Next) == 0 && !ends) || room.Depth < 0 || room.Depth > i {
			return fmt.Errorf("room %d of the mission is damaged", i)
		}
	}
	return nil
}

// Settle adds the present room's fight to the totals, once it is over or out of time.
// If it was won, each player is due a choice, unless its objective was failed. If it
// was lost, or was the last, the mission ends.
func (r *Run) Settle(f *fight.Fight) {
	var last frame.Frame
	f.Frame(&last)
	for _, p := range last.Players {
		r.Score, r.HitsTaken = r.Score+p.Score, r.HitsTaken+p.HitsTaken
	}
	r.Ticks, r.Carry, r.Cleared = r.Ticks+last.Tick, append(f.Carry(), f.Away()...), last.Over == frame.Win
	if !r.Cleared || len(r.Room().Next) == 0 {
		r.Outcome = cmp.Or(last.Over, frame.Timeout)
	} else if last.Objective.Result != frame.Failed {
		r.makeDue(len(last.Players))
	}
}

func (r *Run) makeDue(players int) {
	r.Due = nil
	for player := range players {
		r.Due = append(r.Due, player+1)
	}
}

// arrive begins the present room.
func (r *Run) arrive(players int) {
	r.Cleared, r.Due = r.Room().Quiet(), nil
	if r.Cleared && r.Room().Type != Passage {
		r.makeDue(players)
	}
}

// Pass goes through a door, so many ticks after the room was cleared or entered with no fight.
// Choices that are still due are lost.
func (r *Run) Pass(door *Door, f *fight.Fight, walked int) {
	left := r.Room().Type
	r.Path, r.Ticks, r.Carry = append(r.Path, door.To), r.Ticks+walked, append(f.Carry(), f.Away()...)
	r.arrive(len(f.Carry()))
	for i := range r.Carry {
		c, t := &r.Carry[i], f.Tuning().Player(i+1)
		switch left {
		case Elites:
			c.Spirit += t.Mission.EliteSpirit
		case Boss:
			c.Health = min(c.Health+float64(t.Mission.Triumph*t.Heat().Rest), 1)
		}
		if door.Type == Reward {
			c.Spirit = float64(t.Spirit.Bars)
		}
	}
}
