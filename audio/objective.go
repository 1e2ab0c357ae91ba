package audio

import (
	"outnumbered/combat/frame"
	"outnumbered/data"
)

// capture is the tone of ground that is being taken. Like the hiss, it is read on each tick.
const capture frame.EventType = "capture"

const (
	countFrom   = 10 // the seconds of a countdown that tick
	urgentFrom  = 3  // those that have a sound of their own
	captureRise = 12 // semitones, from the first step on the ground until it is taken
	alarmRise   = 5  // semitones, from the full health of what is protected to none
)

// hearCountdown ticks as each of the last seconds begins. A kill can take time off,
// so it listens for a change of second and not for a whole one.
func (l *listener) hearCountdown(o *frame.Objective, bank *Bank, jumped bool) {
	before := l.secondsLeft
	l.secondsLeft = (o.Left + data.TickRate - 1) / data.TickRate
	if jumped || !o.Open() || l.secondsLeft >= before || l.secondsLeft <= 0 || l.secondsLeft > countFrom {
		return
	}
	name := bank.named(frame.Goal, "tick")
	if l.secondsLeft <= urgentFrom {
		name = bank.named(frame.Goal, "last")
	}
	l.hear(&frame.Event{Type: frame.Goal}, name, bank.catalog.Sounds[name], 0, 0)
}

// captureFor returns the tone of the ground that a player is taking, or a sound with no name.
func captureFor(f *frame.Frame) sound {
	o, s := &f.Objective, sound{event: capture, tick: f.Tick}
	if !o.Open() || !o.Held || f.Over != "" {
		return s
	}
	s.name, s.gain, s.pitch = "objective-capture", 1, captureRise*clamp(o.Progress, 0, 1)
	if o.Contested {
		s.name = "objective-contested"
	}
	return s
}

// hearAlarm calls a player back to what they are to protect: from its side, and from any distance.
func (l *listener) hearAlarm(e *frame.Event, o *frame.Objective, bank *Bank) {
	if e.Type != frame.Hit || e.On != o.Target || o.Type != string(data.Protect) || !o.Open() {
		return
	}
	s := sound{
		name: bank.named(frame.Goal, "alarm"), event: frame.Goal, tick: l.tick,
		pitch: alarmRise * clamp(o.Progress, 0, 1), gain: 1, pan: l.panOf(e.At),
	}
	if l.throttle.admit(s, bank.catalog.Sounds[s.name].Gap) {
		l.keep(s)
	}
}
