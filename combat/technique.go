package combat

import (
	"math/bits"

	"outnumbered/data"
)

// techniques is a set of ways to hurt an enemy, each of which takes a decision
// that tapping attack does not. A wave pays for each that it has felt.
type techniques int

const (
	switchStrike techniques = 1 << iota
	chargedHit
	ultimateMove
	pauseBranch
	evadeAttack
	borrowedBody
	kickedProp
	groundTakedown
)

func (t techniques) count() int { return bits.OnesCount(uint(t)) }

// techniqueOf returns what a move would be if a player began it now. A switch
// strike is a heavy like any other, so that is for its button to say.
func (f *Fighter) techniqueOf(m *data.Move) techniques {
	switch arm := f.arm(); {
	case m.Name == arm.Charged:
		return chargedHit
	case m.Name == arm.Ultimate:
		return ultimateMove
	case m.Name == arm.AfterEvade:
		return evadeAttack
	case f.chain.last != nil && m.Name == f.chain.last.AfterPause:
		return pauseBranch
	}
	return 0
}
