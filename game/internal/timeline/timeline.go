// Package timeline is a fight in time: how fast it goes, and the way back to
// any tick of it.
//
//	live := timeline.NewLive(setup)
//	var pacer timeline.Pacer
//	for range pacer.Due(sinceLastDraw, 1) {
//		live.Step(input)
//		view.Observe(live.Frame(), live.Tuning())
//	}
//	view.Draw(screen, pacer.Alpha(), options)
//
// A [Live] fight runs the rules and remembers its inputs, and a [Watched] one
// reads a recording's frames. Both are a [Timeline].
package timeline

import (
	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/data"
)

// Timeline is a fight that stands at one tick, from 0 to End. What its methods
// return must not be changed, and holds until it moves.
type Timeline interface {
	Scenario() *data.Scenario
	Seed() uint64

	// Frame is the tick that it stands at, and Commands those that led to it.
	Frame() *frame.Frame
	Commands() []combat.Command
	Tuning() *data.Tuning
	// Inspection is nil for a recording, which holds only what could be seen.
	Inspection() *frame.Inspection

	// End is the last tick so far.
	End() int
	// Forward goes on a tick as the fight went before, unless it is at the End.
	Forward() bool
	// Seek goes to a tick, or to the nearest that there is.
	Seek(tick int)
	// Marks lists the moments worth finding again, in order.
	Marks() []Mark
	// Firings lists what effects have done, in order: the latest [MostFirings] at most.
	Firings() []Firing
	// Tally is the totals from tick 0 to the one that it stands at, however it got there.
	Tally() Tally
	// Fork returns the fight as it is known now, to be moved on its own: for a
	// look at other ticks, or to keep an outcome that is about to be changed.
	Fork() Timeline
}

// Mark is a hit on a player, or a player's parry, dodge or escape of a blow.
type Mark struct {
	Tick int
	frame.Event
}

// marker finds the marks in frames that it is shown in order.
type marker []Mark

func (m *marker) observe(f *frame.Frame) {
	for _, e := range f.Events {
		if marks(f, e) {
			*m = append(*m, Mark{f.Tick, e})
		}
	}
}

func marks(f *frame.Frame, e frame.Event) bool {
	switch e.Type {
	case frame.Hit:
		victim := f.Fighter(e.On)
		return victim != nil && victim.Player != 0
	case frame.Parry, frame.Dodge, frame.Evade:
		return e.On != 0
	}
	return false
}
