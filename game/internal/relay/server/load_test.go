package server

import (
	"bufio"
	"context"
	"encoding/binary"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"net"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/coder/websocket"

	"outnumbered/game/internal/relay"
	"outnumbered/game/internal/wire"
)

const (
	inputEvery  = time.Second / 30
	inputSize   = 18
	warmUp      = time.Second
	measuredFor = 5 * time.Second
)

// BenchmarkFullRooms times each Input from its sending to its arrival at each member, beside
// the same senders with a bare echo. The players run in this process, and take their share of its cores.
func BenchmarkFullRooms(b *testing.B) {
	for _, rooms := range []int{50, 100, 200} {
		b.Run(fmt.Sprint(rooms), func(b *testing.B) {
			var echoed, relayed []time.Duration
			for b.Loop() {
				echoed = append(echoed, echoDelays(b, rooms)...)
				relayed = append(relayed, relayDelays(b, rooms)...)
			}
			b.ReportMetric(0, "ns/op")
			for _, percent := range []int{50, 99} {
				echo, relay := percentile(echoed, percent), percentile(relayed, percent)
				b.ReportMetric(echo, fmt.Sprintf("echo-p%d-ms", percent))
				b.ReportMetric(relay, fmt.Sprintf("relay-p%d-ms", percent))
				b.ReportMetric(relay-echo, fmt.Sprintf("added-p%d-ms", percent))
			}
		})
	}
}

func percentile(delays []time.Duration, percent int) (milliseconds float64) {
	slices.Sort(delays)
	return delays[len(delays)*percent/100].Seconds() * 1000
}

func echoDelays(b *testing.B, rooms int) []time.Duration {
	echo := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		ws, err := websocket.Accept(w, r, nil)
		for in := (reader{largest: wire.LargestMessage}); err == nil; {
			var text []byte
			if text, err = in.next(ws); err == nil {
				err = ws.Write(context.Background(), websocket.MessageBinary, text)
			}
		}
	}))
	defer echo.Close()
	return play(b, echo.URL, rooms, 1)
}

func relayDelays(b *testing.B, rooms int) []time.Duration {
	s, err := New(Options{Limits: relay.LimitsFor(rooms, rooms*wire.MostPlayers), Log: slog.New(slog.DiscardHandler)})
	check(b, err)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check(b, err)
	ctx, stop := context.WithCancel(b.Context())
	var serving sync.WaitGroup
	serving.Go(func() { s.Serve(ctx, listener) })
	defer serving.Wait()
	defer stop()
	return play(b, "http://"+listener.Addr().String(), rooms, wire.MostPlayers)
}

// play fills rooms, and returns the delay of every copy of every Input after the warm-up.
func play(b *testing.B, address string, rooms, copies int) []time.Duration {
	players := make([]*bareClient, rooms*wire.MostPlayers)
	for i := range players {
		c := dialBare(b, address, fmt.Sprint("ROOM", i/wire.MostPlayers))
		defer c.Close()
		check(b, c.send(hello(wire.Greeting{Create: true})))
		_, err := c.receive()
		check(b, err)
		players[i] = c
	}

	const inputs = int((warmUp + measuredFor) / inputEvery)
	start := time.Now()
	delays := make([][]time.Duration, len(players))
	var playing sync.WaitGroup
	for i, c := range players {
		// Real machines do not tick together, which would let the relay send their inputs together.
		phase := rand.N(inputEvery)
		playing.Go(func() { sendInputs(b, c, start, phase, inputs) })
		playing.Go(func() { delays[i] = timeInputs(b, c, start, inputs*copies) })
	}
	playing.Wait()
	if b.Failed() {
		b.FailNow()
	}
	return slices.Concat(delays...)
}

// bareClient is a WebSocket client with no library, so that 800 of them leave as much as they can of the cores.
type bareClient struct {
	net.Conn
	in    *bufio.Reader
	frame []byte
}

func dialBare(b *testing.B, address, code string) *bareClient {
	request, err := http.NewRequest(http.MethodGet, address+"/relay?room="+code, nil)
	check(b, err)
	request.Header = http.Header{
		"Connection": {"Upgrade"}, "Upgrade": {"websocket"},
		"Sec-WebSocket-Version": {"13"}, "Sec-WebSocket-Key": {"AAAAAAAAAAAAAAAAAAAAAA=="},
	}
	conn, err := net.Dial("tcp", request.Host)
	check(b, err)
	check(b, conn.SetDeadline(time.Now().Add(time.Minute)))
	c := &bareClient{Conn: conn, in: bufio.NewReader(conn)}
	check(b, request.Write(conn))
	_, err = http.ReadResponse(c.in, request)
	check(b, err)
	return c
}

const binaryFrame, masked, twoByteLength = 0x82, 0x80, 126

// send takes a message of under 126 bytes.
func (c *bareClient) send(text []byte) error {
	c.frame = append(append(c.frame[:0], binaryFrame, masked|byte(len(text)), 0, 0, 0, 0), text...)
	_, err := c.Write(c.frame)
	return err
}

// receive returns the next frame's payload, which is good until the next call.
func (c *bareClient) receive() ([]byte, error) {
	const shortHeader, longHeader = 2, 4
	header, err := c.in.Peek(shortHeader)
	if err != nil {
		return nil, err
	}
	start, length := shortHeader, int(header[1])
	if length == twoByteLength {
		if header, err = c.in.Peek(longHeader); err != nil {
			return nil, err
		}
		start, length = longHeader, int(binary.BigEndian.Uint16(header[shortHeader:]))
	}
	frame, err := c.in.Peek(start + length)
	if err != nil {
		return nil, err
	}
	_, err = c.in.Discard(len(frame))
	return frame[start:], err
}

func sendInputs(b *testing.B, c *bareClient, start time.Time, phase time.Duration, count int) {
	text := wire.Message{Kind: wire.Input, Body: make([]byte, inputSize)}.Bytes()
	for i := range count {
		time.Sleep(phase + time.Duration(i)*inputEvery - time.Since(start))
		binary.BigEndian.PutUint64(text[wire.HeaderSize:], uint64(time.Since(start)))
		if err := c.send(text); err != nil {
			b.Error(err)
			return
		}
	}
}

func timeInputs(b *testing.B, c *bareClient, start time.Time, count int) []time.Duration {
	delays := make([]time.Duration, 0, count)
	for count > 0 {
		text, err := c.receive()
		if err != nil {
			b.Errorf("%d inputs never came: %v", count, err)
			break
		}
		if wire.Kind(text[0]) != wire.Input {
			continue
		}
		count--
		if sent := time.Duration(binary.BigEndian.Uint64(text[wire.HeaderSize:])); sent > warmUp {
			delays = append(delays, time.Since(start)-sent)
		}
	}
	return delays
}
