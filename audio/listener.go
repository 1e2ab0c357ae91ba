package audio

import (
	"math/rand/v2"
	"slices"

	"outnumbered/audio/internal/synth"
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/internal/own"
)

const (
	// staleTicks is how long a sound waits to be mixed. With no device, or in a
	// browser before the first click, nothing is read and nothing may pile up.
	staleTicks = 15

	// A tick starts at most maxCopies of one sound, copyGap seconds apart. More
	// would only add level, and together they would sum to one loud spike.
	maxCopies = 3
	copyGap   = 0.014

	maxClimb = 12 // steps of a combo that raise the pitch

	// Distances in units. A sound is at its widest at the edge of the ring or so,
	// never wholly in one ear, and starts to fade about the edge of the view.
	panWidth, maxPan = 130, 0.75
	earshot          = 200
)

// sound is one playing of a recipe.
type sound struct {
	name   string
	event  frame.EventType
	tick   int
	pitch  float64 // semitones
	gain   float64
	pan    float64
	wait   int  // samples
	remote bool // it is of a player at another screen, and does not duck the music
}

// listener stands where the players do, and decides what each tick sounds like.
type listener struct {
	pending                     []sound     // not yet mixed, oldest first
	own, followed               own.Players // whose ears these are, and whom they go with
	covering                    covering
	intensity                   intensity
	tick                        int
	position                    geom.Vec
	hissing, humming, capturing bool
	boss                        boss
	secondsLeft                 int // of the objective, on the last tick
	windUps                     windUps
	build                       build
	throttle                    throttle
	rng                         *rand.Rand
}

func newListener() listener {
	return listener{tick: -1, throttle: throttle{}, rng: rand.New(rand.NewPCG(1, 2))}
}

// observe adds a frame's sounds to those pending, or reports that it is a seek.
func (l *listener) observe(f *frame.Frame, tuning *data.Tuning, bank *Bank) (jumped bool) {
	if f.Tick == l.tick {
		return false // the fight stands still, and its last sounds may ring out
	}
	jumped = f.Tick != l.tick+1
	l.tick = f.Tick
	l.follow(f)
	l.boss.observe(f, tuning, bank, jumped)
	l.intensity.observe(f, l.followed, l.boss.stage, jumped)
	l.pending = slices.DeleteFunc(l.pending, func(s sound) bool { return jumped || s.tick < f.Tick-staleTicks })
	l.hearWindUps(f, tuning, bank, jumped)
	l.hearCovers(f, bank, jumped)
	l.hearCountdown(&f.Objective, bank, jumped)
	if jumped {
		clear(l.throttle)
		l.build.last = buildSound{}
		return true
	}
	l.sustain(l.hissFor(f, tuning, bank), &l.hissing)
	l.sustain(l.humFor(f, tuning, bank), &l.humming)
	l.sustain(captureFor(f), &l.capturing)
	l.hearEntrance(f, tuning, bank)
	for i := range f.Events {
		e := &f.Events[i]
		if e.Type == frame.Stage && makesEntrance(f.Fighter(e.By), tuning) {
			continue // the entrance has its own sting
		}
		if l.private(e, f) {
			continue
		}
		l.hearDefeat(e, f, tuning, bank)
		l.hearAlarm(e, &f.Objective, bank)
		names, pitch := bank.soundsFor(e, f, tuning)
		if l.offerToBuild(e, names[0], f, tuning, bank) {
			names[0] = ""
		}
		if l.own.Remote(own.Driver(f, e.On)) {
			names[playerAccent] = ""
		}
		for _, name := range names {
			if name == "" {
				continue
			}
			recipe := bank.catalog.Sounds[name]
			s := l.place(e, name, recipe, pitch, comboOf(f, e.By))
			if remote(l.own, e, f) {
				s.remote, s.gain = true, remoteGain*s.gain
			}
			l.admit(e, s, recipe)
		}
	}
	l.hearBuild()
	return false
}

// sustain asks for a loop on this tick. A sound with no name ends it.
func (l *listener) sustain(s sound, playing *bool) {
	if s.name != "" || *playing {
		l.pending, *playing = append(l.pending, s), s.name != ""
	}
}

// follow puts the listener among the bodies that it follows, or leaves it if there are none.
func (l *listener) follow(f *frame.Frame) {
	var sum geom.Vec
	players := 0.0
	l.followed = l.own.Followed(f, l.followed)
	for i := range f.Fighters {
		if body := &f.Fighters[i]; l.followed.Has(body.Player) {
			sum = sum.Add(body.Pos())
			players++
		}
	}
	if players > 0 {
		l.position = sum.Scale(1 / players)
	}
}

func (l *listener) hear(e *frame.Event, name string, r synth.Recipe, pitch float64, combo int) {
	l.admit(e, l.place(e, name, r, pitch, combo), r)
}

// admit keeps an event's sound, unless the throttle holds it back.
func (l *listener) admit(e *frame.Event, s sound, r synth.Recipe) {
	if !ofAnEffect(e) || l.throttle.admit(s, r.Gap) {
		l.keep(s)
	}
}

// place returns an event's sound as it is heard from here.
func (l *listener) place(e *frame.Event, name string, r synth.Recipe, pitch float64, combo int) sound {
	weight := clamp(e.Weight, 0, 1)
	pitch += r.Heft * (0.5 - weight)
	pitch += r.Climb * float64(min(combo, maxClimb))
	pitch += r.Vary * (2*l.rng.Float64() - 1)
	s := sound{
		name:  name,
		event: e.Type,
		tick:  l.tick,
		pitch: pitch,
		gain:  synth.Amplitude(r.Heft * (weight - 1)),
	}
	nearness := clamp(earshot/e.At.Dist(l.position), 0, 1)
	switch {
	case e.Type == frame.Wave, e.Type == frame.Finish, e.Type == frame.Goal, sting(e.Type): // news, which comes from nowhere
	case e.Type == frame.Warn, e.Type == frame.Haunt, e.Type == frame.Expel: // these matter as much from afar
		s.pan = l.panOf(e.At)
	case ofAnEffect(e): // a map's far traps never stop, so they fade twice as fast
		s.pan, s.gain = l.panOf(e.At), s.gain*nearness*nearness
	default:
		s.pan, s.gain = l.panOf(e.At), s.gain*nearness
	}
	return s
}

func (l *listener) panOf(at geom.Vec) float64 {
	return maxPan * clamp((at.X-l.position.X)/panWidth, -1, 1)
}

// keep adds a sound, or with enough copies already has it replace the faintest.
func (l *listener) keep(s sound) {
	copies := 0
	var faintest *sound
	for i := range l.pending {
		if other := &l.pending[i]; other.tick == s.tick && other.name == s.name {
			copies++
			if faintest == nil || other.gain < faintest.gain {
				faintest = other
			}
		}
	}
	switch {
	case copies < maxCopies:
		s.wait = synth.Samples(copyGap * float64(copies))
		l.pending = append(l.pending, s)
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

// clamp limits x to a range. A recording may hold any number, and one nan would ring in
// the reverb for good, so that counts as lo.
func clamp(x, lo, hi float64) float64 {
	if !(x > lo) {
		return lo
	}
	return min(x, hi)
}
