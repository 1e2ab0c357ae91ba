package timeline

import (
	"cmp"
	"io"
	"slices"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/game/internal/replay"
)

// aftermath is how many ticks a fight goes on once it is over, so that the last
// body can fall. It bounds the history of a game left on its result.
const aftermath = 4 * data.TickRate

// Live is a fight that runs the rules. It keeps every input and a bounded set of
// snapshots, and makes any other tick again from those.
type Live struct {
	setup  fight.Setup
	inputs history
	input  fight.Input // scratch

	fight      *fight.Fight
	seen       frame.Frame
	inspection frame.Inspection

	// What the inputs lead to has been worked out up to the tick known.
	known     int
	snapshots snapshots
	marks     marker
	firings   firings
	tallies   tallies
	overAt    int          // 0 until the fight is known to end
	scout     *fight.Fight // not past known; may be nil
	scouted   frame.Frame
}

// NewLive returns a fight at tick 0.
func NewLive(setup fight.Setup) *Live {
	l := &Live{setup: setup, fight: fight.New(setup)}
	l.snapshots = newSnapshots(l.fight)
	l.fight.Frame(&l.seen)
	l.firings.observe(&l.seen)
	return l
}

// Step goes on a tick with a new input. From a past tick that takes the
// controls, and what came after is forgotten. It returns false, and does
// nothing, a few seconds after the fight is over. A sealed room that is won goes
// on, since its players have yet to walk out.
func (l *Live) Step(in fight.Input) bool {
	if l.Ended() {
		return false
	}
	now := l.seen.Tick
	l.forgetAfter(now)
	l.inputs.dropFrom(now)
	l.inputs.add(in, l.Tuning())
	return l.Forward()
}

// Rerun asks what if: the given values hold from the next tick on, in place of
// any later edits, and the recorded commands and actions stay. Nothing is run
// until the fight moves or scouts, so Marks stops at this tick. At the End there
// is nothing to run again: give the tuning to [Live.Step].
func (l *Live) Rerun(t *data.Tuning) {
	now := l.seen.Tick
	if !l.Differs(t) || now >= l.inputs.len() {
		return
	}
	l.forgetAfter(now)
	l.inputs.dropEditsFrom(now)
	if len(t.Diff(l.Tuning())) > 0 {
		l.inputs.retune(now, t, l.Tuning())
	}
}

// Differs reports whether any tick from the next on was played with other values.
func (l *Live) Differs(t *data.Tuning) bool {
	ahead, next := l.inputs.editsFrom(l.seen.Tick), l.Tuning()
	if len(ahead) > 0 && ahead[0].tick == l.seen.Tick {
		next, ahead = ahead[0].after(next), ahead[1:]
	}
	return len(ahead) > 0 || len(t.Diff(next)) > 0
}

func (l *Live) forgetAfter(tick int) {
	if tick >= l.known {
		return
	}
	l.known, l.scout = tick, nil
	l.snapshots.dropAfter(tick)
	l.marks = slices.DeleteFunc(l.marks, func(m Mark) bool { return m.Tick > tick })
	l.firings, l.tallies = l.firings.until(tick), l.tallies.until(tick)
	if l.overAt > tick {
		l.overAt = 0
	}
}

// Forward implements [Timeline].
func (l *Live) Forward() bool {
	before := l.seen.Tick
	l.Seek(before + 1)
	return l.seen.Tick > before
}

// Seek implements [Timeline].
func (l *Live) Seek(tick int) {
	tick = min(max(tick, 0), l.End())
	if from := l.snapshots.before(tick); tick < l.fight.Tick() || from.Tick() > l.fight.Tick()+1 {
		l.fight = from.Clone()
	}
	for l.fight.Tick() < min(tick, l.End()) { // a rerun may turn out to end sooner
		l.step(l.fight)
	}
	l.fight.Frame(&l.seen)
}

// learn takes note of a tick that has been reached for the first time.
func (l *Live) learn(f *fight.Fight) {
	l.known++
	f.Frame(&l.scouted)
	l.snapshots.offer(f)
	l.marks.observe(&l.scouted)
	l.firings.observe(&l.scouted)
	l.tallies.observe(&l.scouted)
	if opened := l.setup.Sealed && l.scouted.Over == frame.Win; l.scouted.Over != "" && l.overAt == 0 && !opened {
		l.overAt = l.known
	}
}

// Scout works out at most so many more ticks of a rerun, and leaves the fight
// where it stands. Done a little at a time, it brings back the Marks and the
// quick seeks without a stall.
func (l *Live) Scout(ticks int) {
	for ; ticks > 0 && l.known < l.End(); ticks-- {
		if from := l.snapshots.before(l.known); l.scout == nil || l.scout.Tick() < from.Tick() {
			l.scout = from.Clone()
		}
		l.step(l.scout)
	}
}

func (l *Live) step(f *fight.Fight) {
	l.inputs.read(f.Tick(), f.Tuning(), &l.input)
	f.Step(l.input)
	if f.Tick() > l.known {
		l.learn(f)
	}
}

// End implements [Timeline].
func (l *Live) End() int {
	if l.overAt != 0 {
		return min(l.inputs.len(), l.overAt+aftermath)
	}
	return l.inputs.len()
}

// Fork implements [Timeline].
func (l *Live) Fork() Timeline {
	fork := &Live{
		setup: l.setup, inputs: l.inputs.clone(), fight: l.fight.Clone(),
		known: l.known, snapshots: snapshots{l.snapshots.stride, slices.Clone(l.snapshots.kept)},
		marks: slices.Clone(l.marks), firings: slices.Clip(l.firings), tallies: slices.Clone(l.tallies), overAt: l.overAt,
	}
	fork.seen.CopyFrom(&l.seen)
	return fork
}

// Save writes the whole fight as a recording, wherever it stands.
func (l *Live) Save(out io.Writer) error { return l.SaveUntil(out, l.inputs.len()) }

// Salvage is [Live.Save] after a panic. It leaves out the ticks that have never
// been worked out, one of which may be the cause.
func (l *Live) Salvage(out io.Writer) error { return l.SaveUntil(out, l.known) }

// SaveUntil is [Live.Save] as far as a tick that has been played.
func (l *Live) SaveUntil(out io.Writer, ticks int) error {
	var in fight.Input
	tuning := l.setup.Tuning
	return replay.Save(out, l.setup, ticks, func(tick int) fight.Input {
		l.inputs.read(tick, tuning, &in)
		tuning = cmp.Or(in.Tuning, tuning)
		return in
	})
}

// Setup returns what the fight started from.
func (l *Live) Setup() fight.Setup { return l.setup }

// Hash returns the hash of the tick that the fight stands at.
func (l *Live) Hash() string { return l.fight.Hash() }

// Snapshot returns a copy of the fight at the tick that it stands at.
func (l *Live) Snapshot() *fight.Fight { return l.fight.Clone() }

// CopyTo is [Live.Snapshot] into memory that a fight already has.
func (l *Live) CopyTo(f *fight.Fight) { f.CopyFrom(l.fight) }

// Ended reports whether [Live.Step] would do nothing.
func (l *Live) Ended() bool { return l.overAt != 0 && l.seen.Tick >= l.overAt+aftermath }

// Frozen reports whether the brains are stopped.
func (l *Live) Frozen() bool { return l.fight.Frozen() }

// Scenario implements [Timeline].
func (l *Live) Scenario() *data.Scenario { return l.setup.Scenario }

// Seed implements [Timeline].
func (l *Live) Seed() uint64 { return l.setup.Seed }

// Frame implements [Timeline].
func (l *Live) Frame() *frame.Frame { return &l.seen }

// Tuning implements [Timeline].
func (l *Live) Tuning() *data.Tuning { return l.fight.Tuning() }

// Marks implements [Timeline].
func (l *Live) Marks() []Mark { return l.marks }

// Firings implements [Timeline].
func (l *Live) Firings() []Firing { return l.firings }

// Tally implements [Timeline].
func (l *Live) Tally() Tally { return l.tallies.at(l.seen.Tick) }

// Commands implements [Timeline].
func (l *Live) Commands() []combat.Command {
	if l.seen.Tick == 0 {
		return nil
	}
	return l.inputs.commands(l.seen.Tick-1, nil)
}

// Inspection implements [Timeline].
func (l *Live) Inspection() *frame.Inspection {
	l.fight.Inspect(&l.inspection)
	return &l.inspection
}
