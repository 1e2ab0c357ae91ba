package rollback

import (
	"slices"

	"outnumbered/combat/frame"
)

// identity is what stays the same of an event when a rollback moves it by a few
// ticks or a few units.
type identity struct {
	what   frame.EventType
	by, on frame.ID
	effect string
}

func identityOf(e *frame.Event) identity { return identity{e.Type, e.By, e.On, e.Effect} }

// echo is an event that has been shown, and is not confirmed yet.
type echo struct {
	identity
	tick    int
	matched bool // by an event of the prediction as it now stands
}

// drift is by how many ticks a rollback may move an event that is still the same one.
const drift = 20

// echoes sees to it that each event is shown once, however often its tick is played.
type echoes struct {
	shown []echo
	fresh []frame.Event // to be shown next
}

// awaitsTruth reports whether an event is too weighty to be shown on a guess.
func awaitsTruth(t frame.EventType) bool {
	return t == frame.Warn || t == frame.Marked || t == frame.Goal || t == frame.Finish
}

// confirm takes in a tick of the truth.
func (e *echoes) confirm(f *frame.Frame) {
	e.shown = slices.DeleteFunc(e.shown, func(o echo) bool { return o.tick < f.Tick-drift }) // they never happened
	for i := range f.Events {
		id := identityOf(&f.Events[i])
		if at := e.nearest(id, f.Tick, true); at >= 0 {
			e.shown = slices.Delete(e.shown, at, at+1)
		} else {
			e.fresh = append(e.fresh, f.Events[i])
		}
	}
}

// predict takes in a tick of the prediction, which may have been played before.
func (e *echoes) predict(f *frame.Frame) {
	for i := range f.Events {
		id := identityOf(&f.Events[i])
		if at := e.nearest(id, f.Tick, false); at >= 0 {
			e.shown[at].tick, e.shown[at].matched = f.Tick, true
		} else if !awaitsTruth(id.what) {
			e.shown, e.fresh = append(e.shown, echo{id, f.Tick, true}), append(e.fresh, f.Events[i])
		}
	}
}

// nearest returns the index of the echo that an event of a tick is, or −1.
func (e *echoes) nearest(id identity, tick int, evenIfMatched bool) int {
	best, least := -1, drift+1
	for i := range e.shown {
		o := &e.shown[i]
		if gap := max(o.tick-tick, tick-o.tick); gap < least && (evenIfMatched || !o.matched) && o.identity == id {
			best, least = i, gap
		}
	}
	return best
}

// rewind is for a prediction that is about to be played again.
func (e *echoes) rewind() {
	for i := range e.shown {
		e.shown[i].matched = false
	}
}

func (e *echoes) forget() { e.shown, e.fresh = e.shown[:0], e.fresh[:0] }

// take appends the events that have yet to be shown.
func (e *echoes) take(events []frame.Event) []frame.Event {
	events, e.fresh = append(events, e.fresh...), e.fresh[:0]
	return events
}
