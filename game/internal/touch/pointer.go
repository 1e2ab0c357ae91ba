package touch

import (
	"slices"
	"time"

	"outnumbered/combat/geom"
	"outnumbered/game/internal/ui"
)

// Pointer is the finger that works the widgets: the latest to land on them. The
// zero value is ready to use.
type Pointer struct {
	down, swiping bool
	finger        int
	landing       geom.Vec
	trail         []Event // its last moments

	// Widgets take one step an update, and a slow frame may bring a whole swipe, or two taps.
	steps []step
}

// step is what widgets are told of a finger on one update.
type step struct {
	at, swipe, fling geom.Vec
	down, tap        bool
}

// Nowhere is the place of a finger that is not on the screen.
var Nowhere = geom.V(-1e6, -1e6)

// slop is how many points a finger may stray, and still be tapping.
const slop = 10

// Feel takes in an event. It ignores a finger that did not land on it.
func (p *Pointer) Feel(e Event, density float64) {
	if e.Phase == Land {
		if p.down {
			p.Feel(Event{Phase: Cancel, Finger: p.finger}, density)
		}
		*p = Pointer{down: true, finger: e.Finger, landing: e.At, trail: []Event{e}, steps: p.steps}
	}
	if !p.down || e.Finger != p.finger {
		return
	}
	switch e.Phase {
	case Move:
		p.note(e)
		if off := e.At.Sub(p.landing); !p.swiping && off.Len() > slop*max(density, 1) {
			p.swiping, p.steps = true, append(p.steps, step{at: p.landing, swipe: off, down: true})
		}
	case Lift:
		p.note(e)
		if p.down = false; p.swiping {
			p.steps = append(p.steps, step{at: e.At, fling: p.velocity()})
		} else {
			p.steps = append(p.steps, step{at: p.landing, tap: true})
		}
	case Cancel:
		p.down, p.steps = false, append(p.steps, step{at: p.place()})
	}
}

func (p *Pointer) note(e Event) {
	const recent = 100 * time.Millisecond // a finger that has rested this long flings nothing
	p.trail = append(slices.DeleteFunc(p.trail, func(old Event) bool { return e.Time-old.Time > recent }), e)
}

func (p *Pointer) velocity() geom.Vec {
	first, last := p.trail[0], p.trail[len(p.trail)-1]
	if last.Time <= first.Time {
		return geom.Vec{}
	}
	return last.At.Sub(first.At).Scale(1 / (last.Time - first.Time).Seconds())
}

// place is where it landed, until it swipes.
func (p *Pointer) place() geom.Vec {
	if p.swiping {
		return p.trail[len(p.trail)-1].At
	}
	return p.landing
}

// Busy reports whether there is a finger to tell of.
func (p *Pointer) Busy() bool { return p.down || len(p.steps) > 0 }

// Read returns an update's input with the finger in place of the mouse.
func (p *Pointer) Read(in ui.Input) ui.Input {
	now := step{at: Nowhere}
	if len(p.steps) > 0 {
		now, p.steps = p.steps[0], p.steps[1:]
	} else if p.down {
		now = step{at: p.place(), down: true}
	}
	in.Finger, in.Cursor, in.Down, in.Click, in.Swipe, in.Fling = true, now.at, now.down, now.tap, now.swipe, now.fling
	return in
}
