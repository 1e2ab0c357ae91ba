package fight

import (
	"slices"

	"outnumbered/combat"
	"outnumbered/combat/arena"
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
)

// objective is what a scenario asks for besides a clear floor. Once it is met
// the crowd leaves. Once it is failed, those on the floor must still be beaten.
type objective struct {
	frame.Objective
	goals []geom.Vec `hash:"-"`
	spent int        // ticks of its time
}

func newObjective(w *combat.World, s *data.Scenario) objective {
	if s.Objective == "" || s.Objective == data.Clear {
		return objective{}
	}
	o := objective{Objective: frame.Objective{Type: string(s.Objective)}, goals: goalsOf(w, s)}
	switch t := w.Tuning().Objectives; s.Objective {
	case data.Survive:
		o.Left = t.Survive.Ticks()
	case data.Protect:
		if f := w.Spawn(combat.Spawn{Recruit: data.Recruit{Kind: t.Protect, Ally: true}, At: o.goals[0]}); f != nil {
			o.Target = f.ID()
		}
	case data.Capture:
		o.At, o.Radius, o.Goals = o.goals[0], t.Radius, len(o.goals)
	}
	return o
}

// goalsOf returns the goals that can be walked to, the nearest to the start first,
// or with none the floor that is nearest to the middle of the map.
func goalsOf(w *combat.World, s *data.Scenario) (goals []geom.Vec) {
	start := w.Fighters()[0].Pos()
	for _, c := range s.Goals() {
		if at := (arena.Cell{X: c[0], Y: c[1]}).Centre(); w.Arena().Connected(start, at) {
			goals = append(goals, at)
		}
	}
	slices.SortStableFunc(goals, nearerTo(start))
	if len(goals) > 0 {
		return goals
	}
	middle := w.Arena().Settle(arena.Cell{X: s.Map.Width / 2, Y: s.Map.Height / 2}.Centre(), data.CellSize/2-1)
	if !w.Arena().Connected(start, middle) {
		middle = start
	}
	return []geom.Vec{middle}
}

func nearerTo(p geom.Vec) func(a, b geom.Vec) int {
	return func(a, b geom.Vec) int { return int(a.Dist(p)) - int(b.Dist(p)) }
}

func (o *objective) is(kind data.Objective) bool { return o.Type == string(kind) }

// presses reports whether waves are to come before the floor is clear.
func (o *objective) presses() bool { return o.Open() && !o.is(data.Protect) }

// pursue judges the objective by what has happened on this tick.
func (f *Fight) pursue() {
	o, w := &f.objective, f.world
	switch {
	case !o.Open() || w.Over() != "":
	case o.is(data.Hunt):
		f.hunt()
	case f.waves.beaten(w) && (!o.is(data.Protect) || standing(w.Fighter(o.Target))):
		f.decide(frame.Met)
	case o.is(data.Survive):
		f.survive()
	case o.is(data.Protect):
		f.protect()
	case o.is(data.Capture):
		f.capture()
	}
	if o.Result == frame.Met {
		for _, foe := range w.Fighters() {
			if foe.Foe() && !foe.Kind().Boss && !foe.Crew() {
				w.Dismiss(foe)
			}
		}
	}
}

func standing(f *combat.Fighter) bool { return f != nil && f.State().Alive() }

func (f *Fight) decide(result frame.Result) {
	o, w := &f.objective, f.world
	o.Result, o.Left, o.Fleeing, o.Held, o.Contested = result, 0, false, false, false
	if result == frame.Met || o.is(data.Hunt) {
		f.waves.callOff()
	}
	f.announce(string(result), w.Fighters()[0])
	if result == frame.Met {
		w.Reward(w.Tuning().Objectives.Points, "objective")
	}
}

func (f *Fight) announce(detail string, by *combat.Fighter) {
	f.world.Announce(frame.Event{Type: frame.Goal, By: by.ID(), At: by.Pos(), Detail: detail})
}

// count takes a tick, and any more, off a time.
func (o *objective) count(ticks int, of data.Seconds) {
	o.spent += ticks
	o.Left, o.Progress = max(of.Ticks()-o.spent, 0), min(float64(o.spent)/float64(of.Ticks()), 1)
}

func (f *Fight) survive() {
	o, t, ticks := &f.objective, &f.world.Tuning().Objectives, 1
	for _, e := range f.world.Events() {
		if fallen := f.world.Fighter(e.On); e.Type == frame.Death && fallen != nil && !fallen.Friendly() && !fallen.Prop() {
			ticks += int(float64(t.Respite.Ticks()) / crowdGrowth(f.world)) // there are that many more to fell
		}
	}
	o.count(ticks, t.Survive)
	if o.Left == 0 {
		f.decide(frame.Met)
	}
}

func (f *Fight) protect() {
	if ward := f.world.Fighter(f.objective.Target); standing(ward) {
		f.objective.Progress = 1 - ward.Health()
		return
	}
	f.objective.Progress = 1
	f.decide(frame.Failed)
}

func (f *Fight) capture() {
	o, w, t := &f.objective, f.world, &f.world.Tuning().Objectives
	o.Radius, o.Held, o.Contested = t.Radius, false, false
	for _, body := range w.Fighters() {
		if body.Present() && body.Pos().Dist(o.At) <= o.Radius {
			o.Held = o.Held || body.Player() != 0
			o.Contested = o.Contested || (body.Foe() && !body.Friendly())
		}
	}
	if !o.Held {
		return
	}
	gain := float64(o.Goals) / float64(t.Capture.Ticks())
	if o.Contested {
		gain = float64(gain * t.Contested)
	}
	o.Progress = min(o.Progress+gain, 1)
	if o.Progress < 1 {
		return
	}
	o.Taken++
	w.Announce(frame.Event{Type: frame.Goal, By: w.Fighters()[0].ID(), At: o.At, Detail: "taken"})
	if o.Taken == o.Goals {
		f.decide(frame.Met)
		return
	}
	o.At, o.Progress = o.goals[o.Taken], 0
}
