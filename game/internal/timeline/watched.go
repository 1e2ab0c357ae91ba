package timeline

import (
	"cmp"
	"fmt"
	"io"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/internal/replay"
)

// Watched is a recording being watched. It never runs the rules.
type Watched struct {
	recording *replay.Recording
	tuning    *data.Tuning
	marks     marker
	firings   firings
	tallies   tallies

	seen     *frame.Frame
	commands []combat.Command
}

// Watch reads a recording, and returns it at tick 0.
func Watch(file io.ReadSeeker) (*Watched, error) {
	w := &Watched{}
	recording, err := replay.Read(file, func(f *frame.Frame) {
		w.marks.observe(f)
		w.firings.observe(f)
		w.tallies.observe(f)
	}, frame.Hit, frame.Parry, frame.Dodge, frame.Evade, frame.Fire) // a combo grows only by the first two
	if err != nil {
		return nil, err
	}
	w.recording, w.tuning = recording, recording.Tuning()
	w.Seek(0)
	return w, nil
}

// Notice is a sentence for whoever watches a recording that is cut off, or that
// has turned out to be damaged. It is empty for a whole one.
func (w *Watched) Notice() string {
	switch seconds := w.End() / data.TickRate; {
	case w.recording.Damaged != 0:
		return fmt.Sprintf("This recording is damaged. Tick %d cannot be shown.", w.recording.Damaged)
	case w.recording.CutOff:
		return fmt.Sprintf("This recording is cut off. It plays up to %d:%02d.", seconds/60, seconds%60)
	}
	return ""
}

// Revive runs the recorded inputs through today's rules, and returns that fight
// at the same tick, to be taken over or run again with other tuning. If the
// rules have changed since, it is not the fight that was watched.
func (w *Watched) Revive() (*Live, error) {
	setup, inputs, err := w.recording.Inputs()
	if err != nil {
		return nil, err
	}
	l := NewLive(setup)
	tuning := setup.Tuning
	for _, in := range inputs {
		l.inputs.add(in, tuning)
		tuning = cmp.Or(in.Tuning, tuning)
	}
	l.Seek(l.End())
	l.Seek(w.seen.Tick)
	return l, nil
}

// Forward implements [Timeline].
func (w *Watched) Forward() bool {
	if w.seen.Tick == w.End() {
		return false
	}
	w.Seek(w.seen.Tick + 1)
	return true
}

// Seek implements [Timeline].
func (w *Watched) Seek(tick int) { w.seen, w.commands = w.recording.At(min(max(tick, 0), w.End())) }

// End implements [Timeline].
func (w *Watched) End() int { return w.recording.End() }

// Fork implements [Timeline].
func (w *Watched) Fork() Timeline {
	fork := *w
	return &fork
}

// Scenario implements [Timeline].
func (w *Watched) Scenario() *data.Scenario { return w.recording.Scenario }

// Seed implements [Timeline].
func (w *Watched) Seed() uint64 { return w.recording.Seed }

// Frame implements [Timeline].
func (w *Watched) Frame() *frame.Frame { return w.seen }

// Commands implements [Timeline].
func (w *Watched) Commands() []combat.Command { return w.commands }

// Tuning is that of [replay.Recording.Tuning], on every tick.
func (w *Watched) Tuning() *data.Tuning { return w.tuning }

// Inspection implements [Timeline].
func (w *Watched) Inspection() *frame.Inspection { return nil }

// Marks implements [Timeline].
func (w *Watched) Marks() []Mark { return w.marks }

// Firings implements [Timeline].
func (w *Watched) Firings() []Firing { return w.firings }

// Tally implements [Timeline].
func (w *Watched) Tally() Tally { return w.tallies.at(w.seen.Tick) }
