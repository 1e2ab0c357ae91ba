package relay

import "outnumbered/game/internal/wire"

// Event is a change in who is connected. It holds no token, and too little of a code to join by.
type Event struct {
	What    Change
	Room    string // the start of its code
	Member  wire.Member
	Address string
	Reason  wire.Reason // with Refused
}

// Change is the sort of an [Event].
type Change string

// The changes.
const (
	Opened   Change = "room opened"
	Ended    Change = "room ended"
	Joined   Change = "joined"
	Returned Change = "returned"
	Dropped  Change = "connection lost"
	Left     Change = "left"
	Refused  Change = "refused"
)

func (r *Relay) notify(code string, e Event) {
	if r.Notify != nil {
		e.Room = code[:min(len(code)/2, 3)]
		r.Notify(e)
	}
}
