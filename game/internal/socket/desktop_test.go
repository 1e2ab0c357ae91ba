//go:build !js

package socket

import (
	"bytes"
	"errors"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"outnumbered/game/internal/wire"
)

func dialTo(t *testing.T, handler http.HandlerFunc) wire.Conn {
	t.Helper()
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	dial, err := Dialer(server.URL + "/sub")
	if err != nil {
		t.Fatal(err)
	}
	conn := dial("bcdf-ghjk")
	t.Cleanup(conn.Close)
	return conn
}

// untilEnd returns all that a connection receives, and why it ended.
func untilEnd(conn wire.Conn) (messages [][]byte, err error) {
	for conn.Err() == nil {
		if message, ok := conn.Receive(); ok {
			messages = append(messages, message)
		} else {
			time.Sleep(time.Millisecond)
		}
	}
	return messages, conn.Err()
}

func TestWhatIsSentBeforeItOpensArrivesBeforeItCloses(t *testing.T) {
	closed, heard := make(chan struct{}), make(chan string, 1)
	conn := dialTo(t, func(w http.ResponseWriter, r *http.Request) {
		<-closed
		ws, _ := websocket.Accept(w, r, nil)
		all := r.URL.String()
		for {
			_, message, err := ws.Read(t.Context())
			if err != nil {
				heard <- all + " " + websocket.CloseStatus(err).String()
				return
			}
			all += " " + string(message)
		}
	})
	conn.Send([]byte("one"))
	conn.Send([]byte("two"))
	conn.Close()
	conn.Send([]byte("late"))
	close(closed)
	Flush()
	if got, want := <-heard, "/sub/relay?room=BCDFGHJK one two StatusCode(4000)"; got != want {
		t.Errorf("the server heard %q, want %q", got, want)
	}
	if !errors.Is(conn.Err(), wire.ErrClosed) {
		t.Errorf("it ended with %v", conn.Err())
	}
}

func TestAMessageThatIsTooLargeEndsItAfterThoseBefore(t *testing.T) {
	largest := bytes.Repeat([]byte{7}, wire.LargestMessage)
	got, err := untilEnd(dialTo(t, func(w http.ResponseWriter, r *http.Request) {
		ws, _ := websocket.Accept(w, r, nil)
		ws.Write(t.Context(), websocket.MessageBinary, largest)
		ws.Write(t.Context(), websocket.MessageBinary, append(largest, 7, 7))
		ws.Read(t.Context())
	}))
	if len(got) != 1 || !bytes.Equal(got[0], largest) || !errors.Is(err, wire.ErrMalformed) {
		t.Errorf("%d messages came, and then %v", len(got), err)
	}
}

func TestAHostWithNoRelaySaysWhatItAnswered(t *testing.T) {
	if _, err := untilEnd(dialTo(t, http.NotFound)); !errors.Is(err, errUnreachable) || !strings.Contains(err.Error(), "404") {
		t.Errorf("got %v", err)
	}
}

func TestAQueueHoldsAHiddenTabsMinutesAndNotMore(t *testing.T) {
	var q queue
	input, held := make([]byte, 21), 0
	for range 10 * 60 * 4 * 45 {
		q.push(input)
		held++
	}
	for pack := make([]byte, wire.LargestMessage); q.push(pack); held++ {
		if held > 1e6 {
			t.Fatal("it has no bound")
		}
	}
	for range held {
		if err := q.err(); err != nil {
			t.Fatalf("%v came before the messages", err)
		}
		q.pop()
	}
	if !errors.Is(q.err(), errOverflow) {
		t.Errorf("it ended with %v", q.err())
	}
}
