package local

import (
	"outnumbered/game/internal/session"
	"outnumbered/game/internal/timeline"
)

// Share implements [session.Sharer].
func (s *Session) Share(f *timeline.Live, d session.Director) {
	s.director, s.seats, s.Pacer = d, 0, timeline.Pacer{}
	s.put(f, session.Started)
}

// Confirmed implements [session.Sharer]. The tick is not shown, since the players are ahead of it.
func (s *Session) Confirmed() { s.meter.Observe(s.fight.Frame(), s.fight.Commands()) }

// Unshare implements [session.Sharer].
func (s *Session) Unshare() { s.director = nil }

// Shared reports whether the fight is one that several machines agree on, and so cannot be paused or rewound.
func (s *Session) Shared() bool { return s.director != nil }
