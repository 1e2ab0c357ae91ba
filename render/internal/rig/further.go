package rig

import (
	"math"

	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/render/internal/space"
)

// Seconds that the poses of a further hitbox take, before it lands and after.
const furtherWindup, furtherSwing, furtherRecovery = 0.3, 0.1, 0.4

// withFurtherBlow returns a fighter as it is to be posed. Around a further hitbox
// of its move, it plays the move that the hitbox names, so that each blow is seen
// to be thrown. The move's own swing, and the end of its wind-up, are left alone.
func withFurtherBlow(f frame.Fighter, tuning *data.Tuning) frame.Fighter {
	const windupKeptFrom = 0.75
	move := tuning.Move(f.Action)
	if move == nil || f.Phase == frame.Swing || f.Phase == frame.Windup && f.Progress > windupKeptFrom {
		return f
	}
	firstBeat, phase := 0.0, move.Windup
	if f.Phase == frame.Recovery {
		firstBeat, phase = 2, move.Recovery
	}
	nearest, since := "", math.Inf(1)
	for _, name := range move.Effects {
		e := tuning.Effect(name)
		seconds := (firstBeat + f.Progress - e.Beat) * float64(phase.Time) / phase.Rate
		if e.Hitbox != "" && e.Beat >= firstBeat && e.Beat < firstBeat+1 && math.Abs(seconds) < math.Abs(since) {
			nearest, since = e.Hitbox, seconds
		}
	}
	switch {
	case since < -furtherWindup || since > furtherSwing+furtherRecovery:
		return f
	case since < 0:
		f.Phase, f.Progress = frame.Windup, space.Ramp(-furtherWindup, 0, since)
	case since < furtherSwing:
		f.Phase, f.Progress = frame.Swing, since/furtherSwing
	default:
		f.Phase, f.Progress = frame.Recovery, (since-furtherSwing)/furtherRecovery
	}
	f.Action = nearest
	return f
}
