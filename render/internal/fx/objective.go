package fx

import (
	"outnumbered/combat/frame"
	"outnumbered/render/internal/indicator"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/space"
)

// objective marks the place of a turn in an objective. The HUD has the words for it.
func (x *Effects) objective(e event) {
	switch e.Detail {
	case string(frame.Met):
		x.wave(e.At, 150, paint.Healing)
		x.flecks(e.At, 18, paint.Healing)
	case string(frame.Failed):
		x.wave(e.At, 60, paint.Muted)
	case "taken":
		x.pillar(e.At, indicator.GoalColour)
		for i := range 3 {
			x.add(particle{form: sinking, born: 6 * i, life: 34, at: space.Above(e.At, 0), travel: space.Up.Scale(70), size: e.frame.Objective.Radius, colour: indicator.GoalColour, layer: behind})
		}
	default:
		x.wave(e.At, 50, indicator.GoalColour)
		x.dust(e.At, e.Dir, 6, 22)
	}
}
