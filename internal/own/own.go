// Package own says which players of a fight sit at this screen. The picture and
// the sound are made for them, and a player at any other screen is remote.
//
//	here := own.Only(3)
//	here.Has(3)                           // true
//	here.Warned(f, cue.On)                // whether a blow is theirs to answer
//	followed = here.Followed(f, followed) // once a tick
package own

import (
	"math"
	"slices"

	"outnumbered/combat/frame"
)

// Players is the players at a screen. The zero value is everyone.
type Players struct {
	numbers [4]int // in the order of their devices
	count   int
}

// Only returns some players, given by number. None at all means everyone.
func Only(numbers ...int) (p Players) {
	p.count = copy(p.numbers[:], numbers)
	return p
}

// Device returns which of this screen's devices a player holds, from 0, or a
// negative number for one who is not here.
func (p Players) Device(player int) int {
	if p.count == 0 || player < 1 {
		return player - 1
	}
	return slices.Index(p.numbers[:p.count], player)
}

// Has reports whether a player is at this screen.
func (p Players) Has(player int) bool { return p.Device(player) >= 0 }

// Remote reports whether a player is at another screen. Player 0 is nobody, and is not.
func (p Players) Remote(player int) bool { return player > 0 && !p.Has(player) }

// Driver returns the player who is in a body, or 0.
func Driver(f *frame.Frame, body frame.ID) int {
	if b := f.Fighter(body); b != nil {
		return b.Player
	}
	return 0
}

// Warned reports whether a cue for a blow at a body is meant for this screen.
func (p Players) Warned(f *frame.Frame, on frame.ID) bool {
	return p.count == 0 || p.Has(Driver(f, on))
}

// Coverer returns a player at this screen who could parry a blow for a partner, or nil.
func (p Players) Coverer(f *frame.Frame, c *frame.Cue) *frame.Player {
	for i := range f.Players {
		if player := &f.Players[i]; p.Has(player.Player) && c.Cover.Has(player.Player) {
			return player
		}
	}
	return nil
}

// Followed returns whom the camera and the ears go with, given whom they went with a
// tick ago. That is these players, until all have fallen and lie still: then it is the
// nearest partner who stands, until help comes. A screen with no player in the fight
// follows everyone.
func (p Players) Followed(f *frame.Frame, last Players) Players {
	var fallen *frame.Fighter
	for i := range f.Players {
		player := &f.Players[i]
		if !p.Has(player.Player) {
			continue
		}
		fallen = f.Fighter(player.Body)
		if fallen == nil || fallen.State != frame.Dead || fallen.Progress < 1 || player.Revival > 0 {
			return p
		}
	}
	if fallen == nil {
		return Players{}
	}
	nearest, least := p, math.Inf(1)
	for i := range f.Fighters {
		b := &f.Fighters[i]
		if b.Player == 0 || !b.Alive() {
			continue
		}
		if last == Only(b.Player) { // or the view would swing between two who are about as near
			return last
		}
		if distance := b.Pos().Dist(fallen.Pos()); distance < least {
			nearest, least = Only(b.Player), distance
		}
	}
	return nearest
}
