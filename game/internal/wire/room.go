package wire

// Greeting asks for a place in a room.
type Greeting struct {
	Protocol int    `json:"protocol"`
	Rules    string `json:"rules"`            // sums up the game's; a room takes only those of its first member
	Release  string `json:"release,omitzero"` // for a message about that
	Create   bool   `json:"create,omitzero"`  // make the room if there is none
	Players  int    `json:"players"`          // at this machine
	Profile  []byte `json:"profile,omitempty"`

	// Of a member who comes back: the token of their last Admission, and the
	// number of the first message of the log that they lack. The log is
	// numbered from 1, so 0 asks for a fresh start.
	Token string `json:"token,omitzero"`
	Next  uint64 `json:"next,omitzero"`
}

// Admission gives a machine its place.
type Admission struct {
	Member Member `json:"member"`
	Token  string `json:"token"` // a secret, with which to come back

	// Resumed says that the log goes on from the Greeting's Next. Otherwise the
	// machine starts afresh, in this Epoch, with the Pack and the Roster that
	// held at the room's last Begin, and then the log from that Begin on. If the relay
	// has had to let that go, or there has been none, only the Pack and a Roster come.
	Resumed bool  `json:"resumed,omitzero"`
	Epoch   uint8 `json:"epoch"`

	// Backlog is how many messages of the log follow at once, and Next the
	// number of the one after those.
	Backlog int    `json:"backlog"`
	Next    uint64 `json:"next"`

	// Address is the HOST:PORT by which other machines can reach the relay, if this
	// one has come by loopback and there is such an address.
	Address string `json:"address,omitzero"`
}

// Denial says why a machine has no place, or has lost it.
type Denial struct {
	Reason  Reason `json:"reason"`
	Release string `json:"release,omitzero"` // the room's, with OtherVersion
}

// Reason is the cause of a [Denial].
type Reason string

// The reasons.
const (
	NoRoom       Reason = "no room"
	RoomFull     Reason = "room full"
	RelayFull    Reason = "relay full"
	OtherVersion Reason = "other version"
	SlowDown     Reason = "slow down"  // too many wrong codes, new rooms or connections from one address
	Misconduct   Reason = "misconduct" // a message that is malformed, too large or too soon
	Replaced     Reason = "replaced"   // the same member has come in by another connection
	Closing      Reason = "closing"    // the relay is stopping
)

// Roll is who has a place in a room, in the order in which they came.
type Roll struct {
	// Host is the first of them who is not away. While all are, it stays as it was.
	Host    Member  `json:"host"`
	Members []Entry `json:"members"`
}

// Entry is one member of a room.
type Entry struct {
	Member  Member `json:"member"`
	Players int    `json:"players"`

	// Away is set from a Welcome, a lost connection or [Silence], until the member's
	// next message. So one who is still reading the backlog holds nobody up.
	Away bool `json:"away,omitzero"`

	Profile []byte `json:"profile,omitempty"` // which the relay does not read
}
