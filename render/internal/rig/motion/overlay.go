package motion

import "outnumbered/render/internal/rig/pose"

// overlay is how much of a clip shows over the pose beneath. It fades in while
// something is true of a fighter, and out again afterwards.
type overlay float64

func (o *overlay) over(p pose.Pose, clip *pose.Clip, on bool, clock float64, atOnce bool) pose.Pose {
	step := 0.1
	if atOnce {
		step = 1
	}
	*o = overlay(approach(float64(*o), on, step))
	if *o == 0 || clip == nil {
		return p
	}
	return p.Lerp(clip.After(p, clock), float64(*o))
}
