// Package session is the seam between the game and whatever runs its fights.
//
//	s.Listen(func(e session.Event) { /* another fight has begun */ })
//	setup, err := s.Load(data.Sources{Scenario: "duel"}, nil)
//	s.Start(fight.Setup{Scenario: setup.Scenario, Tuning: setup.Tuning, Seed: 1})
//	for s.Step(players) {
//		observe(s.Current().Frame())
//	}
//
// Package flow knows a fight only through a [Session]. The one in package local
// runs it on this machine, where the lab can rewind and retune it. Online, it is a
// [Sharer], and holds the ticks that every machine has agreed on.
package session

import (
	"io"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/game/internal/timeline"
)

// Session runs one fight at a time. Changes are requests for a tick yet to be
// played, so a session may first agree on them with other machines.
type Session interface {
	// Load returns the scenario and the values of some sources, with any overrides
	// of the session's own. A scenario that is not nil stands in for the sources'.
	Load(src data.Sources, scenario *data.Scenario) (data.Setup, error)

	// Start begins a fight, with values that Load has just given.
	Start(fight.Setup)
	// Restart begins the same fight again, with the values now in force. A
	// recording plays again as it went.
	Restart(seed uint64, players int)
	// Watch plays a recording in place of the fight.
	Watch(recording []byte) error

	// Step plays the next tick, and reports whether there was one.
	Step(players Pilot) bool
	// Act asks for actions on the next new tick.
	Act(...fight.Action)
	// Retune asks for values that Load has just given, from the next tick on.
	Retune(*data.Tuning)
	// HandTo gives the first hero to a model of a player, or with "" takes them back.
	HandTo(model string)

	// Current returns the fight, which is there to be read only.
	Current() Fight
	Status() Status
	// Snapshot returns a copy of the fight as it stands. A recording has none.
	Snapshot() *fight.Fight
	// Recorder returns a function that writes the fight so far as a recording. It
	// may be called on another goroutine, while the session goes on.
	Recorder() func(io.Writer) error

	// Listen has a function called whenever one fight has taken another's place.
	Listen(func(Event))
}

// Pilot replies to a frame with the next commands of the players at this machine.
type Pilot func(*frame.Frame) []combat.Command

// Fight is a session's fight, at the tick that it stands at. What its methods
// return holds until the session moves it.
type Fight interface {
	Scenario() *data.Scenario
	Seed() uint64
	Tuning() *data.Tuning
	Frame() *frame.Frame
	Tally() timeline.Tally
}

// Status says how far the game may trust the tick that a fight stands at.
type Status struct {
	// Provisional is set while other ticks than those now shown may turn out to be
	// the real ones, as in a rewound past. The game takes no door and asks for no
	// action until it clears.
	Provisional bool

	Watching bool   // it is a recording that nobody has taken over
	Damage   string // a sentence about a recording that is cut off or damaged, or ""

	Preset   string // the one in force
	Assisted bool   // by a model at the controls, or by values that the game did not ask for

	// Seats is how many players stay in the fight with or without a device here.
	Seats int
}

// Event says why one fight has taken another's place.
type Event int

// The events.
const (
	Started   Event = iota // the game asked for it, by Start, Restart or Watch
	Restarted              // something else, such as the lab, began the same fight again
	Replaced               // something else put in a fight that is no part of the game
)
