package timeline

import (
	"time"

	"outnumbered/data"
)

// The slowest and fastest that a fight can be played, 1 being real time.
const (
	MinSpeed = 0.1
	MaxSpeed = 4
)

// longestWait is the most time that one draw makes up for. After a longer stall
// the fight goes on from where it was, or a whole cue could pass unseen.
const longestWait = time.Second / 6

// Pacer says when to step. It changes how often the rules run and never what
// they do. The zero value runs in real time.
type Pacer struct {
	speed  float64 // 0 means 1
	paused bool
	owed   float64 // the share of a tick that has passed since the last step
	asked  int     // single steps
}

// Speed returns the speed, which a pause does not change.
func (p *Pacer) Speed() float64 {
	if p.speed == 0 {
		return 1
	}
	return p.speed
}

// SetSpeed takes the nearest speed from [MinSpeed] to [MaxSpeed].
func (p *Pacer) SetSpeed(speed float64) { p.speed = min(max(speed, MinSpeed), MaxSpeed) }

// Paused reports whether time is stopped.
func (p *Pacer) Paused() bool { return p.paused }

// Pause stops time, or lets it go on.
func (p *Pacer) Pause(paused bool) { p.paused = paused }

// Step pauses, and makes one more tick due.
func (p *Pacer) Step() { p.paused, p.asked = true, p.asked+1 }

// Due returns how many ticks to step now that more time has passed. The game's
// own slow motion comes in as pace, 1 being none.
func (p *Pacer) Due(elapsed time.Duration, pace float64) int {
	due := p.asked
	p.asked = 0
	if !p.paused {
		p.owed += min(elapsed, longestWait).Seconds() * data.TickRate * p.Speed() * pace
		whole := int(p.owed)
		due, p.owed = due+whole, p.owed-float64(whole)
	}
	return due
}

// Alpha returns how far to draw from the tick before to the latest, from 0 to
// 1. A paused fight shows the very tick that it stands at.
func (p *Pacer) Alpha() float64 {
	if p.paused {
		return 1
	}
	return p.owed
}
