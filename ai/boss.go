package ai

import (
	"slices"

	"outnumbered/data"
)

// bossRole is what a boss may do. It is dealt no role, so it never has to wait for one.
var bossRole = data.Role{
	Post: data.OnRing, Pace: 1,
	Actions:   []data.Action{data.MayStrike, data.MayShoot},
	Reactions: []data.Reaction{data.MayGuard, data.MayPunish, data.MayRetreat},
}

// bossStrikes has a boss with both shots and attacks take them in turn, and
// close in when it has no line of fire.
func (b *brain) bossStrikes() bool {
	return b.f.Kind().Boss && b.may(data.MayStrike) && (slices.Contains(b.moves().Shots, b.turn.opener) || b.lineOfFire() != "")
}
