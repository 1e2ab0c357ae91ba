//go:build e2e

package e2e

import (
	"context"
	"encoding/json"
	"io"
	"net"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"

	"outnumbered/combat/frame"
	"outnumbered/game/internal/replay"
)

// startRelay returns the HOST:PORT of one that runs until the test ends.
func startRelay(t *testing.T, flags ...string) string {
	args := append([]string{game(t), "relay", "--listen", "127.0.0.1:0"}, flags...)
	return regexp.MustCompile(`127\.0\.0\.1:\d+`).FindString(<-start(t, command(t, nil, args...)))
}

// cable passes connections on to a server, while it is plugged in.
type cable struct {
	address string

	mu      sync.Mutex
	plugged context.Context
	pull    context.CancelFunc
}

func newCable(t *testing.T, to string) *cable {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	c := &cable{address: listener.Addr().String()}
	c.plug(t)
	t.Cleanup(func() { listener.Close() })
	go func() {
		for near, err := listener.Accept(); err == nil; near, err = listener.Accept() {
			c.mu.Lock()
			go carry(c.plugged, near, to)
			c.mu.Unlock()
		}
	}()
	return c
}

func (c *cable) plug(t *testing.T) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.plugged, c.pull = context.WithCancel(t.Context())
}

func carry(plugged context.Context, near net.Conn, to string) {
	defer near.Close()
	far, err := new(net.Dialer).DialContext(plugged, "tcp", to)
	if err != nil {
		return
	}
	defer far.Close()
	ended, end := context.WithCancel(plugged)
	for _, way := range [][2]net.Conn{{near, far}, {far, near}} {
		go func() {
			_, _ = io.Copy(way[0], way[1])
			end()
		}()
	}
	<-ended.Done()
	end()
}

func TestAWindowAndAPageFinishARoomTogetherThroughADroppedConnection(t *testing.T) {
	// Nobody can fall until the host's designer says so, in a folder that the page must be sent.
	folder := t.TempDir()
	tune := func(health string) {
		check(t, os.WriteFile(filepath.Join(folder, "ours.toml"), []byte("[assist]\ninvincible = true\n[enemy.thug]\npoise = 0\nhealth = "+health), 0o644))
	}
	tune("10000")
	relay := startRelay(t, "--site", site(t))
	line := newCable(t, relay)
	window, xdotool := openWindow(t, []string{game(t), "play", "--events", "--data", folder, "--relay", "ws://" + relay, "--room", "ours"})
	xdotool("search --name Outnumbered windowsize %1 640 360")()
	window.until("a room", nil, func(t tick) bool { return t.Players == 1 })

	tab, console := chromium(t)
	check(t, chromedp.Do(tab, chromedp.Navigate("http://"+line.address+"/?events&room=OURS")))
	page := &player{T: t, lines: console}
	page.until("a seat", nil, func(t tick) bool { return t.Player == 2 })
	// Each is heard by the other, and not by an understudy, which never switches weapons.
	switched := func(by frame.ID) func(tick) bool {
		return func(t tick) bool {
			return slices.ContainsFunc(t.Events, func(e frame.Event) bool { return e.Type == frame.Switch && e.By == by })
		}
	}
	window.until("the page's press", chord(t, tab, "KeyL"), switched(2))
	page.until("the window's press", xdotool("key l"), switched(1))

	line.pull()
	page.until("the loss of the connection", nil, func(t tick) bool { return t.Lost })
	window.until("an understudy's blow", nil, func(t tick) bool {
		return window.screen.Away > 0 && slices.ContainsFunc(t.Events, func(e frame.Event) bool { return e.Type == frame.Attack && e.By == 2 })
	})
	line.plug(t)
	page.until("the connection", nil, func(t tick) bool { return t.Room != "" && !t.Lost })
	window.until("the page's press, once it is back", chord(t, tab, "KeyL"), switched(2))

	tune("1")
	page.until("the host's edit", nil, func(t tick) bool { return t.Edits["enemy.thug.health"].Plain() == "1" })
	attack := func() {
		xdotool("key j key k")()
		chord(t, tab, "KeyJ")()
	}
	over := func(t tick) bool { return t.Hash != "" }
	ours, theirs := window.until("the end", attack, over), page.until("the same end", nil, over)
	if ours.Hash != theirs.Hash || theirs.Outcome != frame.Win {
		t.Errorf("the window ends with %+v, and the page with %+v", ours, theirs)
	}
	if theirs.Page != "result" {
		page.until("the result", nil, func(t tick) bool { return t.Page == "result" })
	}
}

func TestThreeModelsInOneRoomPrintOneHash(t *testing.T) {
	relay, recording := startRelay(t), filepath.Join(t.TempDir(), "ours.rec")
	var outputs []<-chan string
	for _, more := range [][]string{{"--bot", "reader", "--record", recording}, {"--bot", "expert"}, {"--bot", "idle"}} {
		args := append([]string{game(t), "sim", "--relay", "ws://" + relay, "--room", "bcdf-ghjk", "--players", "3", "--scenario", "gauntlet", "--ticks", "300", "--json"}, more...)
		outputs = append(outputs, start(t, command(t, nil, args...)))
	}
	results := make([]replay.Result, len(outputs))
	for i, lines := range outputs {
		check(t, json.Unmarshal([]byte(<-lines), &results[i]))
		if results[i].Hash != results[0].Hash || results[i].Ticks != 300 {
			t.Errorf("the results are %+v", results)
		}
	}
	if verified := run(t, nil, game(t), "replay", "--verify", recording); !regexp.MustCompile(results[0].Hash).MatchString(verified) {
		t.Errorf("the recording gives %q, and the fight gave %+v", verified, results[0])
	}
}
