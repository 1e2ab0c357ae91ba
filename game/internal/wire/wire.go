// Package wire is what a game and a relay say to each other.
//
//	conn := dial("BCDFGHJK")
//	conn.Send(wire.JSON(wire.Hello, 0, wire.Greeting{Protocol: wire.Protocol}).Bytes())
//	for text, ok := conn.Receive(); ok; text, ok = conn.Receive() {
//		m, err := wire.Parse(text)
//	}
//
// A room is a log. The relay puts the members' messages in one order and sends each
// to every member, its sender too, so all machines read the same log.
package wire

import (
	"encoding/json"
	"errors"
	"time"
)

// Protocol is the version of the messages.
const Protocol = 1

// MostPlayers is how many a room holds, over all of its members.
const MostPlayers = 4

// Silence is how long a member may say nothing before the relay calls them away.
const Silence = 600 * time.Millisecond

// Member is a machine in a room, from 1 to [MostPlayers]. The relay itself is 0.
type Member uint8

// Kind says what a message is, and so who may send it and who gets it.
type Kind uint8

// Between one machine and the relay.
const (
	Hello   Kind = iota + 1 // a machine's first message: a [Greeting]
	Code                    // the answer to a Hello that names no room: a new code, as text. The relay then hangs up
	Welcome                 // the answer to any other: an [Admission]. The log follows
	Refusal                 // or else this: a [Denial]. The relay then hangs up
	Beat                    // a sign of life, which the relay sends back as it came
	Profile                 // replaces the sender's [Entry.Profile]
	Bye                     // gives up the sender's place
)

// The log.
const (
	Roster Kind = iota + 16 // from the relay, on any change: a [Roll]
	Input                   // from any member: their own presses
	Say                     // from any member: anything else of their own
	Edit                    // from the host: a change to the fight
	Begin                   // from the host: another fight, which is where a newcomer starts to read
	Pack                    // from the host: the data that fights use from now on, which the relay keeps for newcomers
)

// Logged reports whether messages of the kind are in the log.
func (k Kind) Logged() bool { return k >= Roster && k <= Pack }

// HostOnly reports whether the relay takes them from the host alone.
func (k Kind) HostOnly() bool { return k >= Edit && k <= Pack }

// Largest returns the most bytes that the body of a message may have.
func (k Kind) Largest() int {
	switch k {
	case Pack:
		return largestPack
	case Begin, Edit:
		return 256 << 10
	case Roster:
		return 16 << 10
	case Hello, Profile, Welcome, Refusal, Say:
		return 2 << 10
	case Input:
		return 512
	}
	return 256
}

// HeaderSize is the bytes of a message before its body.
const HeaderSize = 3

// LargestMessage is the most bytes that a message of any kind may have.
const LargestMessage = HeaderSize + largestPack

const largestPack = 1 << 20

// Message is one binary WebSocket message.
type Message struct {
	Kind Kind
	From Member // set by the relay, whatever the sender wrote

	// Epoch counts a room's fights, and wraps round. An Input, Say, Edit or Pack has that
	// of the fight that its sender is in, and a Begin one more. The relay drops any
	// other, since it was sent before its sender heard of the latest fight.
	Epoch uint8

	Body []byte
}

// Bytes returns the message as it is sent.
func (m Message) Bytes() []byte {
	return m.Append(make([]byte, 0, HeaderSize+len(m.Body)))
}

// Append adds [Message.Bytes] to a text.
func (m Message) Append(text []byte) []byte {
	return append(append(text, byte(m.Kind), byte(m.From), m.Epoch), m.Body...)
}

// ErrMalformed is the error of a message that is too short or too long.
var ErrMalformed = errors.New("a message is malformed")

// Parse is the inverse of [Message.Bytes]. The body shares the text's memory.
func Parse(text []byte) (Message, error) {
	if len(text) < HeaderSize || len(text)-HeaderSize > Kind(text[0]).Largest() {
		return Message{}, ErrMalformed
	}
	return Message{Kind(text[0]), Member(text[1]), text[2], text[HeaderSize:]}, nil
}

// JSON returns a message whose body is one of the types that are sent so.
func JSON[Body Greeting | Admission | Denial | Roll](kind Kind, epoch uint8, body Body) Message {
	text, _ := json.Marshal(body) // which none of them can fail
	return Message{Kind: kind, Epoch: epoch, Body: text}
}

// Conn is a machine's end of a connection to a relay. No method waits.
type Conn interface {
	// Send queues a message, even while the connection is still being made.
	Send(message []byte)
	// Receive returns the next message that has come, if there is one. It must not be changed.
	Receive() (message []byte, ok bool)
	// Err is nil until the connection has ended and all that came has been received.
	Err() error
	// Close ends it, after what has been sent. The place is kept for the token, unless a Bye was sent.
	Close()
}

// ErrClosed is the [Conn.Err] of a connection that was closed at this end.
var ErrClosed = errors.New("the connection is closed")

// Dial starts a connection for the room of a code, or with "" for a new code.
type Dial func(code string) Conn
