package audio

import (
	"math/rand/v2"
	"slices"

	"outnumbered/audio/internal/synth"
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
)

const (
	// staleTicks is how long a sound waits to be mixed. With no device, or in a
	// browser before the first click, nothing is read and nothing may pile up.
	staleTicks = 15

	// A tick starts at most maxTwins of one sound, twinGap seconds apart. More
	// would only add level, and together they would sum to one loud spike.
	maxTwins = 3
	twinGap  = 0.014

	maxClimb = 12 // steps of a combo that raise the pitch

	// Distances in units. A sound is at its widest at the edge of the ring or so,
	// never wholly in one ear, and starts to fade about the edge of the view.
	panWidth, maxPan = 130, 0.75
	earshot          = 200
)

// sound is one playing of a recipe.
type sound struct {
	name  string
	event frame.EventType
	tick  int
	pitch float64 // semitones
	gain  float64
	pan   float64
	wait  int // samples
}

// listener stands where the players do, and decides what each tick sounds like.
type listener struct {
	heard  []sound // not yet mixed, oldest first
	mood   mood
	tick   int
	ear    geom.Vec
	chance *rand.Rand
}

func newListener() listener {
	return listener{tick: -1, chance: rand.New(rand.NewPCG(1, 2))}
}

// observe adds a frame's sounds to those heard, or reports that it is a seek.
func (l *listener) observe(f *frame.Frame, tuning *data.Tuning, bank *Bank) (sought bool) {
	if f.Tick == l.tick {
		return false // the fight stands still, and its last sounds may ring out
	}
	sought = f.Tick != l.tick+1
	l.tick = f.Tick
	l.follow(f)
	l.mood.observe(f, tuning, sought)
	l.heard = slices.DeleteFunc(l.heard, func(s sound) bool { return sought || s.tick < f.Tick-staleTicks })
	if sought {
		return true
	}
	for i := range f.Events {
		e := &f.Events[i]
		names, pitch := bank.cast(e, f, tuning)
		for _, name := range names {
			if name != "" {
				l.hear(e, name, bank.book.Sounds[name], pitch, comboOf(f, e.By))
			}
		}
	}
	return false
}

// follow puts the ear among the players' bodies, or leaves it if there are none.
func (l *listener) follow(f *frame.Frame) {
	var sum geom.Vec
	players := 0.0
	for i := range f.Fighters {
		if body := &f.Fighters[i]; body.Player != 0 {
			sum = sum.Add(body.Pos())
			players++
		}
	}
	if players > 0 {
		l.ear = sum.Scale(1 / players)
	}
}

func (l *listener) hear(e *frame.Event, name string, r synth.Recipe, pitch float64, combo int) {
	weight := within(e.Weight, 0, 1)
	pitch += r.Heft * (0.5 - weight)
	pitch += r.Climb * float64(min(combo, maxClimb))
	pitch += r.Vary * (2*l.chance.Float64() - 1)
	s := sound{
		name:  name,
		event: e.Type,
		tick:  l.tick,
		pitch: pitch,
		gain:  synth.Amplitude(r.Heft * (weight - 1)),
	}
	if e.Type != frame.Wave && e.Type != frame.Finish { // those are news, and come from nowhere
		s.pan = maxPan * within((e.At.X-l.ear.X)/panWidth, -1, 1)
		if e.Type != frame.Warn { // a far archer's cue matters as much as any
			s.gain *= within(earshot/e.At.Dist(l.ear), 0, 1)
		}
	}
	l.keep(s)
}

// keep adds a sound, or with enough twins already has it replace the faintest.
func (l *listener) keep(s sound) {
	twins := 0
	var faintest *sound
	for i := range l.heard {
		if twin := &l.heard[i]; twin.tick == s.tick && twin.name == s.name {
			twins++
			if faintest == nil || twin.gain < faintest.gain {
				faintest = twin
			}
		}
	}
	switch {
	case twins < maxTwins:
		s.wait = synth.Samples(twinGap * float64(twins))
		l.heard = append(l.heard, s)
	case s.gain > faintest.gain:
		s.wait = faintest.wait
		*faintest = s
	}
}

// comboOf returns the combo of the player who drives a body, or 0.
func comboOf(f *frame.Frame, body frame.ID) int {
	for i := range f.Players {
		if f.Players[i].Body == body {
			return max(f.Players[i].Combo, 0)
		}
	}
	return 0
}

// within clamps x. A recording may hold any number, and one nan would ring in
// the reverb for good, so that counts as lo.
func within(x, lo, hi float64) float64 {
	if !(x > lo) {
		return lo
	}
	return min(x, hi)
}
