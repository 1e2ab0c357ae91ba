package session

import (
	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/game/internal/timeline"
)

// Sharer is a [Session] that can hold a fight which several machines agree on. It then
// takes no step of its own, and passes every change that is asked of it to a [Director].
type Sharer interface {
	// Share puts such a fight in the place of its own.
	Share(*timeline.Live, Director)
	// Confirmed says that the fight has gone on by a tick.
	Confirmed()
	// Unshare makes the fight this machine's alone.
	Unshare()
}

// Director takes the changes that are asked of a shared fight, and may drop them.
type Director interface {
	Edit(*data.Tuning, ...fight.Action) // nil for the same values
	// Replace may instead have the session Unshare, which then makes the change itself.
	Replace(timeline.Timeline, Event)
}
