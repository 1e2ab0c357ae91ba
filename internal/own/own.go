// Package own says which players of a fight sit at this screen. The picture and
// the sound are made for them, and everyone else is a partner.
//
//	here := own.Only(3)
//	here.Has(3)              // true
//	here.Drives(f, cue.On)   // whether a blow is meant for player 3
package own

import (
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
// negative number for a partner.
func (p Players) Device(player int) int {
	if p.count == 0 || player < 1 {
		return player - 1
	}
	return slices.Index(p.numbers[:p.count], player)
}

// Has reports whether a player is at this screen.
func (p Players) Has(player int) bool { return p.Device(player) >= 0 }

// Drives reports whether a player at this screen is in a body.
func (p Players) Drives(f *frame.Frame, body frame.ID) bool {
	b := f.Fighter(body)
	return b != nil && p.Has(b.Player)
}

// Remote reports whether a player at another screen is in a body.
func (p Players) Remote(f *frame.Frame, body frame.ID) bool {
	b := f.Fighter(body)
	return b != nil && b.Player != 0 && !p.Has(b.Player)
}

// Followed returns whom the camera and the ears go with: these players, or everyone
// for a screen that only watches, since none of its players is in the fight.
func (p Players) Followed(f *frame.Frame) Players {
	for i := range f.Players {
		if p.Has(f.Players[i].Player) {
			return p
		}
	}
	return Players{}
}
