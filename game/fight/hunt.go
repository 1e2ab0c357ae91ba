package fight

import (
	"slices"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
)

// hunt brings the runner in behind the second wave, when it has a crowd to hide in.
func (f *Fight) hunt() {
	o, w := &f.objective, f.world
	runner := w.Fighter(o.Target)
	switch {
	case o.Target == 0:
		if f.waves.begun > 1 || (len(f.waves.coming) == 0 && !f.waves.endless) {
			f.releaseRunner()
		}
	case runner == nil || runner.State() == frame.Leaving:
		f.decide(frame.Failed)
	case !runner.State().Alive():
		f.decide(frame.Met)
	case o.Fleeing && runner.Pos().Dist(o.At) <= runner.Kind().Radius && !runner.Helpless():
		w.Dismiss(runner)
	case !o.Fleeing:
		o.count(1, w.Tuning().Objectives.Escape)
		if o.Left == 0 {
			o.Fleeing, o.At = true, farthestEntrance(w, runner.Pos())
			f.crowd.Send(runner.ID(), o.At)
			f.announce("flees", runner)
		}
	}
}

func (f *Fight) releaseRunner() {
	w, t := f.world, &f.world.Tuning().Objectives
	hero := w.Bodies()[0].Pos()
	at := farthestEntrance(w, hero)
	runner := w.Spawn(combat.Spawn{Recruit: data.Recruit{Kind: t.Runner}, At: at, Face: at.Toward(hero), Entering: true})
	if runner == nil {
		f.decide(frame.Failed)
		return
	}
	f.objective.Target, f.objective.Left = runner.ID(), t.Escape.Ticks()
	w.Announce(frame.Event{Type: frame.Enter, By: runner.ID(), At: runner.Pos()})
}

// farthestEntrance returns the floor before the farthest entrance that can be walked to from a point.
func farthestEntrance(w *combat.World, from geom.Vec) geom.Vec {
	spots := slices.DeleteFunc(w.Arena().Doorsteps(), func(at geom.Vec) bool { return !w.Arena().Connected(from, at) })
	if len(spots) == 0 {
		return from
	}
	return slices.MaxFunc(spots, nearerTo(from))
}
