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
	"net/netip"
	"os"
	"slices"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/coder/websocket"

	"outnumbered/game/internal/relay"
	"outnumbered/game/internal/wire"
)

const (
	inputEvery  = time.Second / 20
	inputSize   = 19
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
// All its players are one loop, which looks at their sockets once a millisecond. A goroutine
// for each would take more of the cores than the relay does.
func play(b *testing.B, address string, rooms, copies int) []time.Duration {
	poller, err := syscall.EpollCreate1(0)
	check(b, err)
	defer syscall.Close(poller)
	players := make([]*bareClient, rooms*wire.MostPlayers)
	for i := range players {
		c := dialBare(b, address, fmt.Sprint("ROOM", i/wire.MostPlayers))
		defer c.file.Close()
		check(b, c.send(hello(wire.Greeting{Create: true})))
		check(b, syscall.EpollCtl(poller, syscall.EPOLL_CTL_ADD, c.fd, &syscall.EpollEvent{Events: syscall.EPOLLIN, Fd: int32(i)}))
		check(b, c.receive(func([]byte) {}))
		players[i] = c
	}

	// Real machines do not tick together, which would let the relay send their inputs together.
	turns, rounds := rand.Perm(len(players)), int((warmUp+measuredFor)/inputEvery)
	dueAt := func(n int) time.Duration { return time.Duration(n) * inputEvery / time.Duration(len(players)) }
	inputs := rounds * len(players)
	delays, awaited := make([]time.Duration, 0, inputs*copies), inputs*copies
	text, ready := wire.Message{Kind: wire.Input, Body: make([]byte, inputSize)}.Bytes(), make([]syscall.EpollEvent, len(players))
	start := time.Now()
	arrived := func(text []byte) {
		if wire.Kind(text[0]) != wire.Input {
			return
		}
		awaited--
		if due := time.Duration(binary.BigEndian.Uint64(text[wire.HeaderSize:])); due > warmUp {
			delays = append(delays, time.Since(start)-due)
		}
	}
	for sent := 0; awaited > 0; time.Sleep(time.Millisecond) {
		for ; sent < inputs && dueAt(sent) <= time.Since(start); sent++ {
			binary.BigEndian.PutUint64(text[wire.HeaderSize:], uint64(dueAt(sent))) // so a loop that is late hides nothing
			check(b, players[turns[sent%len(players)]].send(text))
		}
		count, _ := syscall.EpollWait(poller, ready, 0)
		for _, event := range ready[:max(count, 0)] {
			check(b, players[event.Fd].receive(arrived))
		}
		if time.Since(start) > time.Minute {
			b.Fatalf("%d inputs never came", awaited)
		}
	}
	return delays
}

// bareClient is a WebSocket client with no library, on a socket that Go's poller does not watch.
type bareClient struct {
	file       *os.File
	fd         int
	out, inbox []byte
}

func dialBare(b *testing.B, address, code string) *bareClient {
	request, err := http.NewRequest(http.MethodGet, address+"/relay?room="+code, nil)
	check(b, err)
	request.Header = http.Header{
		"Connection": {"Upgrade"}, "Upgrade": {"websocket"},
		"Sec-WebSocket-Version": {"13"}, "Sec-WebSocket-Key": {"AAAAAAAAAAAAAAAAAAAAAA=="},
	}
	fd, err := syscall.Socket(syscall.AF_INET, syscall.SOCK_STREAM, 0)
	check(b, err)
	check(b, syscall.SetsockoptInt(fd, syscall.IPPROTO_TCP, syscall.TCP_NODELAY, 1))
	to := netip.MustParseAddrPort(request.Host)
	check(b, syscall.Connect(fd, &syscall.SockaddrInet4{Addr: to.Addr().As4(), Port: int(to.Port())}))
	c := &bareClient{file: os.NewFile(uintptr(fd), code), fd: fd, inbox: make([]byte, 0, 16<<10)}
	check(b, request.Write(c.file))
	_, err = http.ReadResponse(bufio.NewReader(c.file), request)
	check(b, err)
	return c
}

const binaryFrame, masked, twoByteLength = 0x82, 0x80, 126

// send takes a message of under 126 bytes.
func (c *bareClient) send(text []byte) error {
	c.out = append(append(c.out[:0], binaryFrame, masked|byte(len(text)), 0, 0, 0, 0), text...)
	_, err := c.file.Write(c.out)
	return err
}

// receive reads once, and hands on each message that is then whole.
func (c *bareClient) receive(take func([]byte)) error {
	const shortHeader, longHeader = 2, 4
	n, err := c.file.Read(c.inbox[len(c.inbox):cap(c.inbox)])
	rest := c.inbox[:len(c.inbox)+n]
	for len(rest) >= longHeader {
		start, length := shortHeader, int(rest[1])
		if length == twoByteLength {
			start, length = longHeader, int(binary.BigEndian.Uint16(rest[shortHeader:]))
		}
		if len(rest) < start+length {
			break
		}
		if rest[0] == binaryFrame {
			take(rest[start : start+length])
		}
		rest = rest[start+length:]
	}
	c.inbox = append(c.inbox[:0], rest...)
	return err
}
