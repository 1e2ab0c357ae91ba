package bench

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/game/internal/lab/meter"
	"outnumbered/game/internal/timeline"
)

// RunUp is how many ticks a seek passes through on its way. They fill the frame
// meter, and leave the poses and the camera as they were at the time.
const RunUp = 80

// Seek goes to a tick, or the nearest that there is.
func (b *Bench) Seek(tick int) {
	if tick > b.Tick() {
		b.rerun() // the ticks passed over are played with the change
	}
	tick = min(max(tick, 0), b.fight.End())
	b.bot, b.stopAt = nil, 0
	if now := b.Tick(); tick < now || tick-now > RunUp {
		b.fight.Seek(tick - RunUp)
		b.moved(false)
	}
	for b.Tick() < tick && b.fight.Forward() {
		b.moved(false)
	}
}

// Again plays the recorded presses from one tick with the given values, and
// pauses at another.
func (b *Bench) Again(from, until int, t *data.Tuning) {
	b.Seek(from)
	b.Retune(t)
	b.stopAt = until
	b.Pause(false)
}

// rerun writes a change of values into the past.
func (b *Bench) rerun() {
	if !b.changed || !b.InPast() {
		return
	}
	b.changed = false
	if b.fault = b.revive(); b.fault != nil {
		return
	}
	if b.Live().Differs(b.tuning) {
		b.diverge()
		b.Live().Rerun(b.tuning)
	}
}

// TakeControls forgets what came after this tick, and plays a new one with the
// designer's values and the given actions.
func (b *Bench) TakeControls(actions ...fight.Action) error {
	if err := b.revive(); err != nil {
		return err
	}
	if b.watching = false; b.InPast() {
		b.diverge()
		b.changed, b.stopAt = true, 0
	}
	held := b.fight.Commands() // so that this tick makes no press, and ends no hold
	if !b.stepLive(func(*frame.Frame) []combat.Command { return held }, actions...) {
		return errors.New("the fight is over: rewind it, or start it again")
	}
	b.moved(true)
	return nil
}

// revive turns a recording into a fight that runs today's rules.
func (b *Bench) revive() error {
	watched, ok := b.fight.(*timeline.Watched)
	if !ok {
		return nil
	}
	live, err := watched.Revive()
	if err != nil {
		return fmt.Errorf("this recording can be watched and not changed: %w", err)
	}
	b.fight = live
	return nil
}

// Wake lets a recording be inspected, by running the rules in its place if they
// still give the very same fight. It returns the values that the fight ends
// with, or nil if it is left as it was.
func (b *Bench) Wake() *data.Tuning {
	watched, ok := b.fight.(*timeline.Watched)
	if !ok {
		return nil
	}
	live, err := watched.Revive()
	if err != nil {
		return nil
	}
	if live.Seek(watched.End()); !endsAlike(live, watched.Fork()) {
		return nil
	}
	b.tuning = live.Tuning()
	live.Seek(b.Tick())
	b.fight = live
	return b.tuning
}

// endsAlike allows for a recording's numbers being rounded.
func endsAlike(live *timeline.Live, recording timeline.Timeline) bool {
	recording.Seek(recording.End())
	return live.Frame().Tick == recording.End() && slices.EqualFunc(live.Frame().Fighters, recording.Frame().Fighters, func(a, b frame.Fighter) bool {
		return a.ID == b.ID && a.State == b.State && a.Pos().Dist(b.Pos())+math.Abs(a.HP-b.HP) < 0.02
	})
}

// ghost is an outcome that has been replaced.
type ghost struct {
	fight timeline.Timeline
	meter meter.Meter
}

// diverge keeps the first outcome through any number of tries at one moment,
// and a newer one once the fight has gone on.
func (b *Bench) diverge() {
	if b.ghost == nil || b.fight.End() > b.ghost.fight.End() {
		b.ghost = &ghost{fight: b.fight.Fork()}
		for tick := b.Tick() - RunUp; tick <= b.Tick(); tick++ {
			b.ghost.follow(tick)
		}
	}
	b.meter.ForgetAfter(b.Tick())
}

func (g *ghost) follow(tick int) {
	if g != nil && tick <= g.fight.End() {
		g.fight.Seek(tick)
		g.meter.Observe(g.fight.Frame(), g.fight.Commands())
	}
}

// Ghost returns the earlier outcome and its meter, or nil.
func (b *Bench) Ghost() (timeline.Timeline, *meter.Meter) {
	if b.ghost == nil {
		return nil, nil
	}
	return b.ghost.fight, &b.ghost.meter
}

// GhostFrame returns this tick of the earlier outcome, or nil if it had none.
func (b *Bench) GhostFrame() *frame.Frame {
	if b.ghost == nil || b.ghost.fight.Frame().Tick != b.Tick() {
		return nil
	}
	return b.ghost.fight.Frame()
}

// DropGhost forgets the earlier outcome.
func (b *Bench) DropGhost() { b.ghost = nil }

// FromTheTop plays the fight again from its first tick.
func (b *Bench) FromTheTop() {
	b.Pause(false)
	b.Seek(0)
	b.show(true)
}
