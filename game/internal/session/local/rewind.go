package local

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
func (s *Session) Seek(tick int) {
	if s.Shared() {
		return
	}
	if tick > s.Tick() {
		s.rerun() // the ticks passed over are played with the change
	}
	tick = min(max(tick, 0), s.fight.End())
	s.stopAt = 0
	s.forgetBots()
	if now := s.Tick(); tick < now || tick-now > RunUp {
		s.fight.Seek(tick - RunUp)
		s.moved(false)
	}
	for s.Tick() < tick && s.fight.Forward() {
		s.moved(false)
	}
}

// Again plays the recorded presses from one tick with the given values, and
// pauses at another.
func (s *Session) Again(from, until int, t *data.Tuning) {
	s.Seek(from)
	s.Retune(t)
	s.stopAt = until
	s.Pause(false)
}

// rerun writes a change of values into the past.
func (s *Session) rerun() {
	if !s.changed || !s.InPast() {
		return
	}
	s.changed = false
	s.fault = s.revive()
	if s.fault != nil {
		return
	}
	if s.Live().Differs(s.tuning) {
		s.diverge()
		s.Live().Rerun(s.tuning)
	}
}

// TakeControls forgets what came after this tick, and plays a new one with the
// designer's values and the given actions.
func (s *Session) TakeControls(actions ...fight.Action) error {
	if s.Shared() {
		s.director.Edit(nil, actions...)
		return nil
	}
	if err := s.revive(); err != nil {
		return err
	}
	s.watching = false
	if s.InPast() {
		s.diverge()
		s.changed, s.stopAt = true, 0
	}
	held := s.fight.Commands() // so that this tick makes no press, and ends no hold
	if !s.stepLive(func(*frame.Frame) []combat.Command { return held }, actions...) {
		return errors.New("the fight is over: rewind it, or start it again")
	}
	s.moved(true)
	return nil
}

// revive turns a recording into a fight that runs today's rules.
func (s *Session) revive() error {
	watched, ok := s.fight.(*timeline.Watched)
	if !ok {
		return nil
	}
	live, err := watched.Revive()
	if err != nil {
		return fmt.Errorf("this recording can be watched and not changed: %w", err)
	}
	s.fight = live
	return nil
}

// Wake lets a recording be inspected, by running the rules in its place if they
// still give the very same fight. It returns the values that the fight ends
// with, or nil if it is left as it was.
func (s *Session) Wake() *data.Tuning {
	watched, ok := s.fight.(*timeline.Watched)
	if !ok {
		return nil
	}
	live, err := watched.Revive()
	if err != nil {
		return nil
	}
	live.Seek(watched.End())
	if !endsAlike(live, watched.Fork()) {
		return nil
	}
	s.tuning = live.Tuning()
	live.Seek(s.Tick())
	s.fight = live
	return s.tuning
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
func (s *Session) diverge() {
	if s.ghost == nil || s.fight.End() > s.ghost.fight.End() {
		s.ghost = &ghost{fight: s.fight.Fork()}
		for tick := s.Tick() - RunUp; tick <= s.Tick(); tick++ {
			s.ghost.follow(tick)
		}
	}
	s.meter.ForgetAfter(s.Tick())
}

func (g *ghost) follow(tick int) {
	if g != nil && tick <= g.fight.End() {
		g.fight.Seek(tick)
		g.meter.Observe(g.fight.Frame(), g.fight.Commands())
	}
}

// Ghost returns the earlier outcome and its meter, or nil.
func (s *Session) Ghost() (timeline.Timeline, *meter.Meter) {
	if s.ghost == nil {
		return nil, nil
	}
	return s.ghost.fight, &s.ghost.meter
}

// GhostFrame returns this tick of the earlier outcome, or nil if it had none.
func (s *Session) GhostFrame() *frame.Frame {
	if s.ghost == nil || s.ghost.fight.Frame().Tick != s.Tick() {
		return nil
	}
	return s.ghost.fight.Frame()
}

// DropGhost forgets the earlier outcome.
func (s *Session) DropGhost() { s.ghost = nil }
