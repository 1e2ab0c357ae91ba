package combat

import (
	"math"

	"outnumbered/combat/frame"
	"outnumbered/data"
)

// phase indexes the three parts of a move.
type phase int

const (
	windup phase = iota
	swing
	recovery
)

var phaseNames = [...]frame.Phase{frame.Windup, frame.Swing, frame.Recovery}

// curve plays one phase. Its rate goes evenly from one value to another in the
// time ease, and then stays; the phase ends once it has covered its length.
type curve struct{ length, from, to, ease float64 }

func curveOf(m *data.Move, p phase) curve {
	segments := [...]data.Segment{m.Windup, m.Swing, m.Recovery}
	c := curve{float64(segments[p].Time), 1, segments[p].Rate, float64(segments[p].Ease)}
	if p > windup {
		c.from = segments[p-1].Rate
	}
	return c
}

// covered returns how much of the length has been played after t seconds.
func (c curve) covered(t float64) float64 {
	easing := min(t, c.ease)
	covered := float64(c.to * (t - easing))
	if easing > 0 {
		meanRate := c.from + float64((c.to-c.from)*easing)/(c.ease+c.ease)
		covered += float64(meanRate * easing)
	}
	return covered
}

// seconds returns how long the phase takes.
func (c curve) seconds() float64 {
	if eased := c.covered(c.ease); eased < c.length {
		return c.ease + (c.length-eased)/c.to
	}
	// It ends while still easing, at the rate that the equations of motion give.
	last := math.Sqrt(max(float64(c.from*c.from)+float64(2*(c.to-c.from)*c.length)/c.ease, 0))
	return (c.length + c.length) / (c.from + last)
}

// progress returns the share of the length played once that share of the time has gone.
func (c curve) progress(share float64) float64 {
	return min(c.covered(float64(share*c.seconds()))/c.length, 1)
}

// ticksAt converts a time in a move that is played at some tempo.
func ticksAt(seconds data.Seconds, tempo float64) int { return (seconds / data.Seconds(tempo)).Ticks() }

// phaseTicks returns how long each phase of a move takes f, before any floor.
func (w *World) phaseTicks(f *Fighter, m *data.Move, approach bool) (ticks [3]int) {
	for p := range ticks {
		seconds := data.Seconds(curveOf(m, phase(p)).seconds())
		if phase(p) == windup && approach {
			seconds += m.Approach.Time
		}
		if phase(p) == windup && w.borrowed(f, m) {
			seconds *= data.Seconds(f.tuning.Possession.Windup)
		}
		ticks[p] = max(ticksAt(seconds, f.tempo()), 1)
	}
	return ticks
}

func (f *Fighter) tempo() float64 { return f.kind.Tempo * f.mods.tempo }
