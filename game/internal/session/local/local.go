// Package local is the [session.Session] of one machine. Beyond what the game asks
// of any session, the lab can retune its fight, rewind it and run it again.
//
//	s := local.New(timeline.NewLive(setup), values, show)
//	s.Step(players) // once a tick
//
//	s.Seek(hit - 60)
//	s.Retune(wider) // the recorded presses now meet these values
//
// The past plays as it went until a value is changed. From that tick on the new
// values hold, and the outcome that they replace is kept as a ghost.
package local

import (
	"io"
	"time"

	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/game/internal/lab/meter"
	"outnumbered/game/internal/overrides"
	"outnumbered/game/internal/session"
	"outnumbered/game/internal/timeline"
)

// Session is one fight at a time, and the overrides that its values come from.
type Session struct {
	timeline.Pacer

	overrides *overrides.Stack
	listeners []func(session.Event)
	director  session.Director // nil unless the fight is shared

	fight    timeline.Timeline
	watching bool // a recording that nobody has taken over
	meter    meter.Meter
	ghost    *ghost
	show     func(played bool)

	tuning  *data.Tuning // the designer's
	changed bool         // since the fight last moved on
	stopAt  int          // the tick at which to pause, or 0
	fault   error
	queued  []fight.Action

	botName string // of the model that has the first hero
	seats   int
	drivers [fight.MaxPlayers]driver

	stepTime time.Duration
}

// New returns a session of a fight that has the overrides' values. show is called
// whenever the fight has come to another tick: played is false for those that a
// seek only passes through.
//
// All of a live fight's players keep their seats until the game starts another
// fight. A model plays those for whom a step brings no command.
func New(f timeline.Timeline, values *overrides.Stack, show func(played bool)) *Session {
	s := &Session{fight: f, overrides: values, show: show, tuning: f.Tuning()}
	s.watching = s.Live() == nil
	if !s.watching {
		s.seats = s.Live().Setup().Players
	}
	s.meter.Observe(f.Frame(), f.Commands())
	return s
}

// Overrides returns the values, for the lab to edit. [Session.Retune] puts them in force.
func (s *Session) Overrides() *overrides.Stack { return s.overrides }

// Fight returns the fight with all of its history, which only the session may move.
func (s *Session) Fight() timeline.Timeline { return s.fight }

// Current implements [session.Session].
func (s *Session) Current() session.Fight { return s.fight }

// Live returns the fight if it runs the rules, and nil if it is only watched.
func (s *Session) Live() *timeline.Live {
	live, _ := s.fight.(*timeline.Live)
	return live
}

// Status implements [session.Session].
func (s *Session) Status() session.Status {
	status := session.Status{
		Provisional: s.InPast(), Watching: s.watching, Seats: s.seats,
		Preset: s.overrides.Preset(), Assisted: s.botName != "" || s.overrides.Edits() > 0,
	}
	if recording, ok := s.fight.(*timeline.Watched); ok {
		status.Damage = recording.Notice()
	}
	return status
}

// Snapshot implements [session.Session].
func (s *Session) Snapshot() *fight.Fight { return s.Live().Snapshot() }

// Recorder implements [session.Session].
func (s *Session) Recorder() func(io.Writer) error { return s.Live().Fork().(*timeline.Live).Save }

// Watching reports whether the fight is a recording that nobody has taken over.
func (s *Session) Watching() bool { return s.watching }

// Tick returns the tick that the fight stands at.
func (s *Session) Tick() int { return s.fight.Frame().Tick }

// InPast reports whether the next tick's presses are recorded ones.
func (s *Session) InPast() bool { return s.Tick() < s.fight.End() }

// Meter returns the frame meter's memory.
func (s *Session) Meter() *meter.Meter { return &s.meter }

// StepTime returns how long the last tick took to work out.
func (s *Session) StepTime() time.Duration { return s.stepTime }

// Fault returns, once, why the last change to a recording could not be made.
func (s *Session) Fault() (err error) {
	err, s.fault = s.fault, nil
	return err
}

// Retune puts values in force from the next tick that is played. If the fight is
// rewound first, that is an earlier one.
func (s *Session) Retune(t *data.Tuning) {
	if s.Shared() {
		s.director.Edit(t)
		return
	}
	s.tuning, s.changed = t, true
}

// Act implements [session.Session].
func (s *Session) Act(actions ...fight.Action) { s.queued = append(s.queued, actions...) }

// Step plays one tick, if there is one: a recorded one in the past, and at the
// end a new one. It pauses as the past runs out, so that a player has time to
// take over.
func (s *Session) Step(players session.Pilot) bool {
	s.rerun()
	began, past := time.Now(), s.InPast()
	if !past && !s.stepLive(players) || past && !s.fight.Forward() {
		return false
	}
	s.stepTime = time.Since(began)
	s.moved(true)
	if s.Tick() == s.stopAt || past && !s.InPast() && !s.watching && s.fight.Frame().Over == "" {
		s.stopAt = 0
		s.Pause(true)
	}
	return true
}

func (s *Session) stepLive(players session.Pilot, actions ...fight.Action) bool {
	if s.watching {
		return false
	}
	live := s.Live()
	in := fight.Input{Commands: s.withBots(players(live.Frame())), Actions: append(s.queued, actions...)}
	s.queued = nil
	// A new tuning deals the roles again, so one that changes nothing is held
	// back: a recording would have no trace of it.
	if s.changed && len(s.tuning.Diff(live.Tuning())) > 0 {
		in.Tuning = s.tuning
	}
	stepped := live.Step(in)
	s.changed = s.changed && !stepped
	return stepped
}

func (s *Session) moved(played bool) {
	s.meter.Observe(s.fight.Frame(), s.fight.Commands())
	s.ghost.follow(s.Tick())
	s.show(played)
}
