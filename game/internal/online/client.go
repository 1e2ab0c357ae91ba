package online

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"time"

	"outnumbered/game/internal/wire"
)

const (
	beatEvery   = wire.Silence / 4
	deafAfter   = 2 * time.Second // with no word from the relay, the connection is taken for dead
	dialFor     = 6 * time.Second
	redialAfter = time.Second
)

// ErrNoRelay is the error of a first connection that nothing has answered.
var ErrNoRelay = errors.New("no relay answers")

// Refused is the error of a relay that gives this machine no place.
type Refused wire.Denial

func (r Refused) Error() string {
	switch r.Reason {
	case wire.NoRoom:
		return "there is no room with that code: check it, or ask for a new one"
	case wire.RoomFull:
		return fmt.Sprintf("that room is full: it holds %d players", wire.MostPlayers)
	case wire.RelayFull:
		return "the relay has no space for another room just now"
	case wire.OtherVersion:
		return fmt.Sprintf("that room plays another version of the game (%.40q, and this is %q): all need the same one", r.Release, release())
	case wire.SlowDown:
		return "the relay has had too many tries from here: wait a minute"
	case wire.Replaced:
		return "another tab or copy of the game has taken this place"
	case wire.Closing:
		return "the relay has stopped"
	}
	return fmt.Sprintf("the relay has hung up: %.40q", r.Reason)
}

// client keeps a place in a room through any number of connections, and reads its log
// with no gap and no repeat. It has no clock but the time that it is told has passed.
type client struct {
	dial     wire.Dial
	code     string // "" until the relay has made one
	greeting wire.Greeting
	place    wire.Admission // the latest

	conn     wire.Conn // nil between two tries
	admitted bool      // on that connection
	backlog  int       // messages of it that are still to come
	failure  error     // after which there are no more tries

	now, heard, beaten time.Duration
	roundTrip          time.Duration // of the last beat
}

func (c *client) connect() {
	c.conn, c.admitted, c.heard = c.dial(c.code), false, c.now
	c.conn.Send(wire.JSON(wire.Hello, 0, c.greeting).Bytes())
}

func (c *client) hangUp() {
	if c.conn != nil {
		c.conn.Close()
	}
	c.conn, c.admitted, c.heard = nil, false, c.now
}

func (c *client) fail(err error) {
	c.hangUp()
	c.failure = err
}

// lose gives up on a first connection, and tries any later one again.
func (c *client) lose() {
	if c.hangUp(); c.greeting.Token == "" {
		c.failure = ErrNoRelay
	}
}

// watch is due once all that has come has been received.
func (c *client) watch() {
	switch quiet := c.now - c.heard; {
	case c.failure != nil:
	case c.conn == nil && quiet >= redialAfter:
		c.connect()
	case c.conn == nil:
	case c.conn.Err() != nil || quiet >= dialFor || c.admitted && quiet >= deafAfter:
		c.lose()
	case c.current() && c.now-c.beaten >= beatEvery:
		c.beaten = c.now
		c.send(wire.Message{Kind: wire.Beat, Body: binary.BigEndian.AppendUint32(nil, uint32(c.now.Milliseconds()))})
	}
}

// current reports whether it has a connection, and no backlog.
func (c *client) current() bool { return c.admitted && c.backlog == 0 }

// send drops a message while there is no connection.
func (c *client) send(m wire.Message) {
	if c.admitted {
		c.conn.Send(m.Bytes())
	}
}

// receive returns the next message of the log, or a Welcome.
func (c *client) receive() (wire.Message, bool) {
	for c.conn != nil {
		text, ok := c.conn.Receive()
		if !ok {
			break
		}
		c.heard = c.now
		m, err := wire.Parse(text)
		if err == nil {
			err = c.take(m)
		}
		if err != nil {
			c.fail(err)
		} else if m.Kind.Logged() || m.Kind == wire.Welcome {
			return m, true
		}
	}
	return wire.Message{}, false
}

func (c *client) take(m wire.Message) (err error) {
	switch {
	case m.Kind == wire.Refusal:
		return c.refuse(m.Body)
	case m.Kind == wire.Code && c.code == "":
		if c.code, err = wire.ParseCode(string(m.Body)); err == nil {
			c.hangUp()
			c.connect()
		}
	case m.Kind == wire.Welcome && !c.admitted:
		return c.admit(m.Body)
	case !c.admitted:
		return wire.ErrMalformed
	case m.Kind == wire.Beat && len(m.Body) == 4:
		c.roundTrip = time.Duration(uint32(c.now.Milliseconds())-binary.BigEndian.Uint32(m.Body)) * time.Millisecond
	case m.Kind.Logged():
		c.count()
	}
	return err
}

func (c *client) refuse(body []byte) error {
	var denial wire.Denial
	if json.Unmarshal(body, &denial) != nil {
		return wire.ErrMalformed
	}
	if denial.Reason == wire.SlowDown && c.greeting.Token != "" {
		c.lose()
		return nil
	}
	return Refused(denial)
}

func (c *client) admit(body []byte) error {
	var place wire.Admission
	if json.Unmarshal(body, &place) != nil || place.Member < 1 || place.Member > wire.MostPlayers || place.Backlog < 0 {
		return wire.ErrMalformed
	}
	c.place, c.admitted, c.backlog = place, true, place.Backlog
	c.greeting.Token, c.greeting.Create = place.Token, false
	if c.backlog == 0 {
		c.greeting.Next = place.Next
	} else if !place.Resumed {
		c.greeting.Next = math.MaxInt64 // half of a fresh start cannot be resumed
	}
	return nil
}

func (c *client) count() {
	c.greeting.Next++
	if c.backlog == 1 {
		c.greeting.Next = c.place.Next
	}
	c.backlog = max(c.backlog-1, 0)
}
