package motion

import (
	"outnumbered/combat/frame"
	"outnumbered/render/internal/rig/pose"
	"outnumbered/render/internal/space"
)

// flinch answers a blow that does not change a fighter's state: one taken on
// armour or a guard, or by a body that is already dazed.
type flinch struct {
	left   float64 // seconds, counted down from longestFlinch
	hp     float64
	frozen bool
}

const longestFlinch = 2

// follow keeps up with a fighter. One that is busy starting something new is
// showing the blow already.
func (l *flinch) follow(f *frame.Fighter, busy bool) {
	hurt := f.HP < l.hp
	blocked := f.Frozen && !l.frozen && (f.State == frame.Guarding || f.State == frame.Free)
	l.hp, l.frozen, l.left = f.HP, f.Frozen, max(l.left-space.Tick, 0)
	if !busy && (hurt || blocked) {
		l.left = longestFlinch - space.Tick
	}
}

func (l *flinch) over(p pose.Pose, clip *pose.Clip) pose.Pose {
	if l.left == 0 {
		return p
	}
	return clip.After(p, longestFlinch-l.left)
}
