package audio

import (
	"cmp"
	"math"
)

// A sound starts again only if it is louder than what is left of its last playing.
// By these numbers one that is as loud waits a quarter of a second, unless its
// recipe has a gap of its own.
const (
	retriggerMargin = 1.5   // a factor on gain
	retriggerDecay  = 0.973 // share of a playing's gain that is left after a tick
	usualGap        = 0.25  // seconds
)

// throttle thins out the sounds of effects. Tokens limit how often a crowd swings,
// but any number of traps and burning bodies can act at once.
type throttle map[string]playing

// playing is the last start of one sound.
type playing struct {
	tick int
	gain float64
}

// admit reports whether a sound may start, and notes it if so.
func (t throttle) admit(s sound, gap float64) bool {
	if !t.allows(s, gap) {
		return false
	}
	t.note(s)
	return true
}

func (t throttle) allows(s sound, gap float64) bool {
	last := t[s.name]
	return s.gain > retriggerMargin*last.gain*math.Pow(retriggerDecay, float64(s.tick-last.tick)*usualGap/cmp.Or(gap, usualGap))
}

func (t throttle) note(s sound) { t[s.name] = playing{s.tick, s.gain} }
