package motion

import (
	"outnumbered/render/internal/rig/pose"
	"outnumbered/render/internal/space"
)

// quickest is the fewest ticks that a blend takes, whatever the data asks for.
const quickest = 3

// blend hides a change of clip. It keeps the gap between the old pose and the
// new, and closes it while the new clip plays on, so a blend can itself be cut
// short by another with no jump.
type blend struct {
	gap        pose.Pose
	left, rate float64 // shares of the blend: still to go, and gone in a tick
}

func (b *blend) begin(gap pose.Pose, seconds float64) {
	// Coming up from a deep lunge takes a tick or two more than a change of guard.
	far := gap.Joint[pose.Pelvis].Add(gap.Joint[pose.Chest]).Len()
	b.gap, b.left, b.rate = gap, 1, 1/max(seconds/space.Tick, quickest+2*space.Ramp(6, 16, far))
}

// advance returns the pose for this tick. An urgent blend goes at its quickest.
func (b *blend) advance(goal pose.Pose, urgent bool) pose.Pose {
	if urgent {
		b.rate = 1.0 / quickest
	}
	b.left = max(b.left-b.rate, 0)
	// Halfway to a line, so that the very first tick shows a change.
	return goal.Plus(b.gap, (space.Smooth(b.left)+b.left*b.left)/2)
}
