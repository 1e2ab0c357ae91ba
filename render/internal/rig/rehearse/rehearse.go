// Package rehearse scripts a fighter without a fight, to show or test its poses.
//
//	script := rehearse.Start("thug", tuning).Travel(geom.V(35, 0), 60).Move(tuning.Move("thug.jab"))
//	for _, fighter := range script {
//		animator.Observe(library, &fighter, tuning)
//	}
package rehearse

import (
	"slices"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/render/internal/space"
)

// Script is a fighter on each of a run of ticks. Its methods return a longer one.
type Script []frame.Fighter

// Start returns one tick of a kind standing at the origin, facing right, with
// its first weapon in hand and any plating shut.
func Start(kind string, tuning *data.Tuning) Script {
	f := frame.Fighter{ID: 1, Kind: kind, Face: geom.V(1, 0)}
	if known := tuning.Kind(kind); known != nil && len(known.Weapons) > 0 {
		f.Weapon = known.Weapons[0]
	}
	if known := tuning.Kind(kind); known != nil && len(known.Stages) > 0 {
		f.Plated = tuning.Stage(known.Stages[0]).Plating > 0
	}
	return Script{f}
}

// Last returns the fighter on the last tick.
func (s Script) Last() frame.Fighter { return s[len(s)-1] }

// With adds a tick on which something about the fighter has changed.
func (s Script) With(change func(*frame.Fighter)) Script {
	f := s.Last()
	change(&f)
	return append(slices.Clip(s), f)
}

// Travel adds ticks of standing, walking or running, at some units a second.
func (s Script) Travel(velocity geom.Vec, ticks int) Script {
	return s.State(frame.Free, velocity, ticks)
}

// State adds a state from start to end, through which the fighter is pushed
// along at some units a second.
func (s Script) State(state frame.State, velocity geom.Vec, ticks int) Script {
	f := s.Last()
	f.State, f.Action, f.Phase, f.Push = state, "", "", velocity.UnitOr(geom.Vec{})
	f.Plated = f.Plated && state != frame.Dazed
	return s.play(f, velocity, ticks)
}

// Move adds a move, on the spot, with its phases as long as their data says.
func (s Script) Move(move *data.Move) Script {
	for i, part := range []data.Segment{move.Windup, move.Swing, move.Recovery} {
		f := s.Last()
		f.State, f.Action, f.Phase = frame.Attacking, move.Name, []frame.Phase{frame.Windup, frame.Swing, frame.Recovery}[i]
		s = s.play(f, geom.Vec{}, max((part.Time/data.Seconds(part.Rate)).Ticks(), 1))
	}
	return s
}

func (s Script) play(f frame.Fighter, velocity geom.Vec, ticks int) Script {
	s = slices.Clip(s)
	for tick := range ticks {
		f.X, f.Y, f.Progress = f.X+velocity.X*space.Tick, f.Y+velocity.Y*space.Tick, 0
		if f.State != frame.Free {
			f.Progress = float64(tick) / float64(ticks)
		}
		s = append(s, f)
	}
	return s
}

// Until cuts the script at the first tick that is some way through a phase, or
// with no phase, through a state. A phase too short to get so far is kept whole.
func (s Script) Until(phase frame.Phase, progress float64) Script {
	for i, f := range s {
		if f.Phase == phase && (f.Progress >= progress || phase != "" && i+1 < len(s) && s[i+1].Phase != phase) {
			return s[:i+1]
		}
	}
	return s
}
