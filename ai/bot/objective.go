package bot

import (
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
)

// urgency returns how much farther the objective would have the bot go for an
// enemy, in multiples of its range.
func (b *Bot) urgency(s *scene, o *frame.Fighter) float64 {
	const hunted, haunted, threatens, intrudes = 8, 6, 3, 3
	goal := &s.Objective
	switch {
	case !b.can(data.UseObjective):
		return 0
	case o.Ghost.ID != 0:
		return haunted
	case !goal.Open():
		return 0
	case o.ID == goal.Target:
		return hunted
	case goal.Target != 0 && o.Target == goal.Target:
		return threatens
	case goal.Radius > 0 && o.Pos().Dist(goal.At) <= goal.Radius:
		return intrudes
	}
	return 0
}

// takeGround returns the way back to ground that is to be taken, or zero to wait
// on it. It returns false if the bot should fight instead.
func (b *Bot) takeGround(s *scene) (way geom.Vec, goes bool) {
	goal := &s.Objective
	if !b.can(data.UseObjective) || !goal.Open() || goal.Radius == 0 || b.routine.running(b.now) {
		return way, false
	}
	if s.prey != nil && s.prey.Pos().Dist(goal.At) <= goal.Radius+float64(b.model.Range/2) {
		return way, false
	}
	if s.pos.Dist(goal.At) > goal.Radius/2 {
		way = b.toward(s.pos, goal.At, s.body.Radius)
	}
	return way, true
}
