package app

import (
	"time"

	"outnumbered/render"
)

// The frame rates under which a quality gives way to the next, and over which it
// may be tried again. A screen that saves its battery at 30 Hz is spared the lowest.
var (
	shedUnder = map[render.Quality]float64{render.High: 55, render.Medium: 20}
	retryOver = map[render.Quality]float64{render.High: 55, render.Medium: 28}
)

const (
	verdictTime = 2 * time.Second  // of frames, for each look at their rate
	longestStep = time.Second / 8  // that one frame counts for: a stall is not slowness
	firstRetry  = 10 * time.Second // of smooth play, before better is tried again
	mostDoubled = 8
)

// governor sheds effects on a machine that cannot draw them in time. The fight's
// own speed never depends on it.
type governor struct {
	quality render.Quality

	frames   int
	took     time.Duration
	smooth   time.Duration // for which a retry has been in reach
	setbacks int           // each doubles the wait for one
}

func (g *governor) observe(elapsed time.Duration) {
	g.frames, g.took = g.frames+1, g.took+min(elapsed, longestStep)
	if g.took < verdictTime {
		return
	}
	switch rate := float64(g.frames) / g.took.Seconds(); {
	case rate < shedUnder[g.quality]:
		g.quality, g.smooth, g.setbacks = g.quality+1, 0, min(g.setbacks+1, mostDoubled)
	case g.quality == render.High || rate < retryOver[g.quality-1]:
		g.smooth = 0
	case g.smooth+g.took >= firstRetry<<(g.setbacks-1):
		g.quality, g.smooth = g.quality-1, 0
	default:
		g.smooth += g.took
	}
	g.frames, g.took = 0, 0
}

// choose returns the quality that a setting asks for, which may be the governor's own.
func (g *governor) choose(setting string) render.Quality {
	if q, ok := map[string]render.Quality{"high": render.High, "medium": render.Medium, "low": render.Low}[setting]; ok {
		return q
	}
	return g.quality
}
