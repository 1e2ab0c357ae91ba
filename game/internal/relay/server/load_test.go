package server

import (
	"context"
	"encoding/binary"
	"fmt"
	"io"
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
	for _, rooms := range []int{50, 200} {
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
	s, err := New(Options{Limits: relay.LimitsFor(rooms, rooms*wire.MostPlayers), Log: slog.New(slog.NewTextHandler(io.Discard, nil))})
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
	players := make([]*websocket.Conn, rooms*wire.MostPlayers)
	for i := range players {
		ws, _, err := websocket.Dial(b.Context(), fmt.Sprintf("%s/relay?room=ROOM%d", address, i/wire.MostPlayers), nil)
		check(b, err)
		defer ws.CloseNow()
		check(b, ws.Write(b.Context(), websocket.MessageBinary, hello(wire.Greeting{Create: true})))
		_, _, err = ws.Read(b.Context())
		check(b, err)
		players[i] = ws
	}

	const inputs = int((warmUp + measuredFor) / inputEvery)
	start := time.Now()
	delays := make([][]time.Duration, len(players))
	var playing sync.WaitGroup
	for i, ws := range players {
		// Real machines do not tick together, which would let the relay send their inputs together.
		phase := rand.N(inputEvery)
		playing.Go(func() { sendInputs(b, ws, start, phase, inputs) })
		playing.Go(func() { delays[i] = timeInputs(b, ws, start, inputs*copies) })
	}
	playing.Wait()
	if b.Failed() {
		b.FailNow()
	}
	return slices.Concat(delays...)
}

func sendInputs(b *testing.B, ws *websocket.Conn, start time.Time, phase time.Duration, count int) {
	text := wire.Message{Kind: wire.Input, Body: make([]byte, inputSize)}.Bytes()
	for i := range count {
		time.Sleep(phase + time.Duration(i)*inputEvery - time.Since(start))
		binary.BigEndian.PutUint64(text[wire.HeaderSize:], uint64(time.Since(start)))
		if err := ws.Write(context.Background(), websocket.MessageBinary, text); err != nil {
			b.Error(err)
			return
		}
	}
}

func timeInputs(b *testing.B, ws *websocket.Conn, start time.Time, count int) []time.Duration {
	lost := time.AfterFunc(10*measuredFor, func() { ws.CloseNow() })
	defer lost.Stop()
	delays := make([]time.Duration, 0, count)
	for in := (reader{largest: wire.LargestMessage}); count > 0; {
		text, err := in.next(ws)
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
