package relay

import (
	"time"

	"golang.org/x/time/rate"

	"outnumbered/game/internal/wire"
)

// Limits are the bounds that depend on the machine and its users.
type Limits struct {
	Rooms       int
	Connections int
	PerAddress  int // connections from one address, and rooms that it has made
	LogBytes    int // over all rooms
}

// DefaultLimits suit a small server, and a class of players behind one router.
var DefaultLimits = LimitsFor(500, 64)

// LimitsFor returns limits under which every room can be full, with a newcomer at its door.
func LimitsFor(rooms, perAddress int) Limits {
	return Limits{Rooms: rooms, Connections: rooms * (wire.MostPlayers + 1), PerAddress: perAddress, LogBytes: 256 << 20}
}

const (
	// HelloWithin is how long a new connection has to say Hello.
	HelloWithin = 10 * time.Second
	// Grace is how long a place is kept for a member who says nothing, connected or not.
	Grace = 10 * time.Minute
	// LargestBacklog is the most bytes that follow a Welcome at once.
	LargestBacklog = 2 * stretchBytes
)

// stretchBytes is about a quarter of an hour of a full room's fight.
const stretchBytes = 2 << 20

// A member sends some 27 messages a second, and a host who drags a slider up to 300 kB.
// After a stall, many seconds of those arrive together.
const (
	messageRate, messageBurst = 150, 1500
	byteRate, byteBurst       = 512 << 10, 4 << 20
)

// A Welcome may bring a large backlog, so coming in again and again is limited too.
const (
	arrivalRate, arrivalBurst = 1, 30 // of newcomers to one room
	returnCost                = 75    // in messages, to a member who shows a token
)

// tryEvery is how often an address that is being slowed may try a code or ask for a room.
const tryEvery = 2 * time.Second

// address is what one caller's network has used of its share.
type address struct {
	conns, rooms int
	tries        *rate.Limiter
}

func (r *Relay) addressOf(name string) *address {
	a := r.addresses[name]
	if a == nil {
		const enoughForAGame = 4
		a = &address{tries: rate.NewLimiter(rate.Every(tryEvery), max(r.limits.PerAddress/2, enoughForAGame))}
		r.addresses[name] = a
	}
	return a
}

func (a *address) slowed(now time.Time) bool { return a.tries.TokensAt(now) < 1 }

func (a *address) spendTry(now time.Time) { a.tries.AllowN(now, 1) }

// idle reports whether the address is as good as new.
func (a *address) idle(now time.Time) bool {
	return a.conns == 0 && a.rooms == 0 && a.tries.TokensAt(now) >= float64(a.tries.Burst())
}

// allowance is what a member may still send. It outlives their connection.
type allowance struct{ messages, bytes *rate.Limiter }

func newAllowance() allowance {
	return allowance{rate.NewLimiter(messageRate, messageBurst), rate.NewLimiter(byteRate, byteBurst)}
}

func (a allowance) spend(now time.Time, messages, bytes int) bool {
	return a.messages.AllowN(now, messages) && a.bytes.AllowN(now, bytes)
}
