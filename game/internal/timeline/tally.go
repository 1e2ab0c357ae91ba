package timeline

import (
	"sort"

	"outnumbered/combat/frame"
)

// Tally is the players' totals that a frame does not keep.
type Tally struct{ Parries, BestCombo int }

// After returns the tally once a frame has been counted.
func (t Tally) After(f *frame.Frame) Tally {
	for _, p := range f.Players {
		t.BestCombo = max(t.BestCombo, p.Combo)
	}
	for _, e := range f.Events {
		if e.Type == frame.Parry {
			t.Parries++
		}
	}
	return t
}

// tallies holds the tally at each tick that changed it, from frames that it is
// shown in order.
type tallies []tallyAt

type tallyAt struct {
	tick int
	Tally
}

func (t *tallies) observe(f *frame.Frame) {
	before := t.at(f.Tick)
	now := before.After(f)
	if now != before {
		*t = append(*t, tallyAt{f.Tick, now})
	}
}

// until returns those of a tick and of the ones before it.
func (t tallies) until(tick int) tallies {
	return t[:sort.Search(len(t), func(i int) bool { return t[i].tick > tick })]
}

func (t tallies) at(tick int) Tally {
	t = t.until(tick)
	if len(t) > 0 {
		return t[len(t)-1].Tally
	}
	return Tally{}
}
