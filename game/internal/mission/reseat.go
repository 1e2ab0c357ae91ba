package mission

import (
	"slices"

	"outnumbered/combat"
	"outnumbered/game/fight"
)

// Reseated returns the run with its players in another order. Each is given by their
// old number, from 1, or as 0 if they are new. A new player takes over the build of one
// who is left out, if there is such a one. The rest are kept behind them, in case they come back.
func (r Run) Reseated(players []int) Run {
	var left []int
	for old := 1; old <= fight.MaxPlayers; old++ {
		if !slices.Contains(players, old) {
			left = append(left, old)
		}
	}
	order := slices.Clone(players)
	for i := range order {
		if order[i] == 0 {
			order[i], left = left[0], left[1:]
		}
	}
	order = append(order, left...)

	next := r.Clone()
	next.Carry, next.Builds, next.Due = permuted(r.Carry, order, combat.Carry{Health: 1}), permuted(next.Builds, order, []string{}), nil
	for i, old := range order {
		if slices.Contains(r.Due, old) {
			next.Due = append(next.Due, i+1)
		}
	}
	return next
}

// permuted returns a list of the players' in a new order, as far as the last who has an entry.
func permuted[T any](list []T, order []int, blank T) (moved []T) {
	for i, old := range order {
		if old > len(list) {
			continue
		}
		for len(moved) < i {
			moved = append(moved, blank)
		}
		moved = append(moved, list[old-1])
	}
	return moved
}
