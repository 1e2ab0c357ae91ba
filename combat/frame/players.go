package frame

import "encoding/json"

// PlayerSet is a set of player numbers from 1 to 8. In JSON it is a list.
type PlayerSet uint8

const mostPlayers = 8

// With returns the set with one more player in it.
func (s PlayerSet) With(player int) PlayerSet {
	if player < 1 || player > mostPlayers {
		return s
	}
	return s | 1<<(player-1)
}

// Has reports whether a player is in the set.
func (s PlayerSet) Has(player int) bool { return s&PlayerSet(0).With(player) != 0 }

// MarshalJSON writes the numbers in order.
func (s PlayerSet) MarshalJSON() ([]byte, error) {
	players := make([]int, 0, mostPlayers)
	for player := 1; player <= mostPlayers; player++ {
		if s.Has(player) {
			players = append(players, player)
		}
	}
	return json.Marshal(players)
}

// UnmarshalJSON reads a list of numbers, and passes over any that names no player.
func (s *PlayerSet) UnmarshalJSON(text []byte) error {
	var players []int
	if err := json.Unmarshal(text, &players); err != nil {
		return err
	}
	*s = 0
	for _, player := range players {
		*s = s.With(player)
	}
	return nil
}
