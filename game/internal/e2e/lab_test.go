//go:build e2e

package e2e

import (
	"bytes"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/game/internal/lab"
	"outnumbered/game/internal/overrides"
	"outnumbered/game/internal/replay"
	"outnumbered/game/internal/session/local"
	"outnumbered/game/internal/timeline"
	"outnumbered/game/internal/ui"
)

// openLab returns the widgets of a lab that has just been opened on a screen.
func openLab(t *testing.T, screen image.Point) *ui.UI {
	values, err := overrides.Open(data.Sources{})
	check(t, err)
	l := lab.New(nil, local.New(timeline.NewLive(fight.Setup{Scenario: values.Scenario(), Tuning: values.Tuning()}), values, nil))
	l.Toggle()
	l.Update(ui.Input{}, ui.Display{Size: screen}, 0)
	return l.Widgets()
}

// slotsTrack returns the middle of the ring.slots slider on a screen, and a
// place past its right end.
func slotsTrack(t *testing.T, screen image.Point) (middle, beyond geom.Vec) {
	widgets := openLab(t, screen)
	track, ok := widgets.Find("ring.slots")
	if !ok {
		t.Fatal("the lab opens with no slider for ring.slots")
	}
	middle = widgets.Pixels(track.Centre())
	return middle, middle.Add(geom.V(track.W/2, 0))
}

func sets(key string, passes func(float64) bool) func(tick) bool {
	return func(t tick) bool {
		n, _ := t.Edits[key].Number()
		return n != 0 && passes(n)
	}
}

func exactly(want float64) func(float64) bool { return func(n float64) bool { return n == want } }

// mouse works the left button.
type mouse struct {
	move        func(geom.Vec)
	down, letGo func()
}

// dragSlots drags the slider of a running fight to its end.
func (p *player) dragSlots(screen image.Point, m mouse) {
	p.Helper()
	middle, beyond := slotsTrack(p.T, screen)
	p.until("a blow", nil, has(frame.Warn))
	m.move(middle)
	m.down()
	p.until("the press", nil, sets("ring.slots", func(n float64) bool { return n > 6 && n < 24 }))
	m.move(beyond)
	p.until("the drag", nil, sets("ring.slots", exactly(24)))
	m.letGo()
	p.until("a blow after it", nil, has(frame.Warn))
	if p.heroDid(frame.Attack, anyhow) {
		p.Error("the click reached the hero")
	}
}

// saved returns a file once it is whole, pressing a key for it just once.
func (p *player) saved(path string, press func(), whole func([]byte) bool) (content []byte) {
	p.Helper()
	press()
	p.until(filepath.Base(path), nil, func(tick) bool {
		content, _ = os.ReadFile(path)
		return whole(content)
	})
	return content
}

// wantWideRing saves the fight, which must verify and end with the dragged ring.
func (p *player) wantWideRing(dir string, press func()) {
	p.Helper()
	file := p.saved(filepath.Join(dir, "fight-1.rec"), press, func(content []byte) bool {
		_, err := replay.Verify(bytes.NewReader(content))
		return err == nil
	})
	recording, err := timeline.Watch(bytes.NewReader(file))
	check(p.T, err)
	first := len(recording.Frame().Slots)
	if recording.Seek(recording.End()); first != 6 || len(recording.Frame().Slots) <= 12 {
		p.Errorf("the ring begins with %d slots and ends with %d", first, len(recording.Frame().Slots))
	}
}

func holds(text string) func([]byte) bool {
	return func(content []byte) bool { return bytes.Contains(content, []byte(text)) }
}

func TestTheLabTunesTheRunningFightInTheWindow(t *testing.T) {
	dir := t.TempDir()
	p, xdotool := openWindow(t, []string{"env", "-C", dir, game(t), "play", "--events", "--seed", "5", "--data", ".", "--set", "assist.invincible=true"})
	p.until("the start", nil, has(frame.Warn))
	xdotool("key F1")()
	p.dragSlots(windowSize, mouse{
		move: func(to geom.Vec) { xdotool(fmt.Sprintf("mousemove %.0f %.0f", to.X, to.Y))() },
		down: xdotool("mousedown 1"), letGo: xdotool("mouseup 1"),
	})
	p.wantWideRing(dir, xdotool("key F9"))
	p.saved(filepath.Join(dir, "presets", "lab-1.toml"), xdotool("key F2"), holds("ring.slots = 24"))

	check(t, os.WriteFile(filepath.Join(dir, "mine.toml"), []byte("ring.radius = 91"), 0o666))
	p.until("the saved file", nil, sets("ring.radius", exactly(91)))
}

func TestTheLabTunesTheRunningFightInThePage(t *testing.T) {
	page, console := browse(t, "events&lab&seed=5&assist.invincible=true")
	dir := t.TempDir()
	_, err := chromedp.CallBrowser(page, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: dir})
	check(t, err)
	var at geom.Vec
	send := func(kind input.DispatchMouseEventType) {
		check(t, chromedp.Do(page, chromedp.MouseEvent(kind, at.X, at.Y, chromedp.ButtonLeft)))
	}
	p := &player{T: t, lines: console}
	p.dragSlots(pageSize, mouse{
		move:  func(to geom.Vec) { at = to; send(input.DispatchMouseEventTypeMouseMoved) },
		down:  func() { send(input.DispatchMouseEventTypeMousePressed) },
		letGo: func() { send(input.DispatchMouseEventTypeMouseReleased) },
	})
	guarded := func() bool {
		asks, err := chromedp.Run(page, chromedp.Evaluate[bool](`!dispatchEvent(new Event("beforeunload", {cancelable: true}))`))
		check(t, err)
		return asks
	}
	if !guarded() {
		t.Error("the page would close on unsaved edits")
	}
	p.wantWideRing(dir, chord(t, page, "F9"))
	preset := p.saved(filepath.Join(dir, "lab-1.toml"), chord(t, page, "F2"), holds("ring.slots = 24"))
	if guarded() || strings.Count(string(preset), "=") != 2 {
		t.Errorf("the page still asks, or downloads more than the changes:\n%s", preset)
	}

	drop := tab{p, page, dir}.drop
	check(t, os.WriteFile(filepath.Join(dir, "wide.toml"), []byte("ring.radius = 91"), 0o666))
	drop(filepath.Join(dir, "wide.toml"))
	p.until("the dropped preset", nil, sets("ring.radius", exactly(91)))
	drop(filepath.Join(dir, "fight-1.rec"))
	p.until("the dropped recording", nil, begins)
}
