package local

import (
	"bytes"

	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/game/internal/lab/meter"
	"outnumbered/game/internal/session"
	"outnumbered/game/internal/timeline"
)

// Load implements [session.Session]. The lab's edits stay, over the new sources.
func (s *Session) Load(src data.Sources, scenario *data.Scenario) (data.Setup, error) {
	if err := s.overrides.Move(src, scenario); err != nil {
		return data.Setup{}, err
	}
	return data.Setup{Scenario: s.overrides.Scenario(), Tuning: s.overrides.Tuning()}, nil
}

// Start implements [session.Session].
func (s *Session) Start(setup fight.Setup) {
	s.seats = 0
	s.Pause(false)
	s.Put(timeline.NewLive(setup), session.Started)
}

// Restart implements [session.Session].
func (s *Session) Restart(seed uint64, players int) {
	s.Pause(false)
	if s.watching {
		s.Seek(0)
		s.show(true)
		return
	}
	setup := s.Live().Setup()
	setup.Tuning, setup.Seed, setup.Players = s.overrides.Tuning(), seed, players
	s.Put(timeline.NewLive(setup), session.Started)
}

// Watch implements [session.Session].
func (s *Session) Watch(file []byte) error {
	recording, err := timeline.Watch(bytes.NewReader(file))
	if err != nil {
		return err
	}
	if err := s.overrides.Follow("the recording", data.Setup{Scenario: recording.Scenario(), Tuning: recording.Tuning()}); err != nil {
		return err
	}
	s.seats = 0
	s.Pause(false)
	s.Put(recording, session.Started)
	return nil
}

// Listen implements [session.Session].
func (s *Session) Listen(listener func(session.Event)) { s.listeners = append(s.listeners, listener) }

// Put replaces the fight with another, which has the overrides' values, and tells
// the listeners why.
func (s *Session) Put(f timeline.Timeline, why session.Event) {
	if s.Shared() {
		s.director.Replace(f, why)
	}
	if !s.Shared() {
		s.put(f, why)
	}
}

func (s *Session) put(f timeline.Timeline, why session.Event) {
	s.fight, s.ghost, s.tuning, s.changed, s.stopAt = f, nil, f.Tuning(), false, 0
	s.meter, s.watching, s.queued = meter.Meter{}, s.Live() == nil, nil
	s.forgetBots()
	s.moved(true)
	for _, listener := range s.listeners {
		listener(why)
	}
}
