package timeline

import (
	"slices"

	"outnumbered/data"
	"outnumbered/game/fight"
)

// mostTunings is how many edits keep the whole tuning that they made. One takes
// about a megabyte, and a few milliseconds to make again.
const mostTunings = 96

// entry is the input of one tick.
type entry struct {
	fight.Input
	edits data.Values // what its Tuning changed, which outlasts that; nil if it had none
}

// history is every input of a fight. Entry n leads from tick n to the next.
type history []entry

// note makes an entry of an input that follows the given tuning.
func note(in fight.Input, before *data.Tuning) entry {
	if in.Tuning == nil {
		return entry{Input: in}
	}
	return entry{in, in.Tuning.Diff(before)}
}

// input returns the entry as it was given.
func (e entry) input(before *data.Tuning) fight.Input {
	if e.edits != nil && e.Tuning == nil {
		e.Tuning, _ = before.With("an earlier edit", e.edits) // they went together before
	}
	return e.Input
}

// thin lets go of all but the latest tunings.
func (h history) thin() {
	kept := 0
	for i := range slices.Backward(h) {
		if h[i].Tuning != nil {
			if kept++; kept > mostTunings {
				h[i].Tuning = nil
			}
		}
	}
}
